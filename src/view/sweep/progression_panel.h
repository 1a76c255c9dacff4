/* Draws the player's career rank and daily challenge progress. Nothing is allocated. */
#ifndef TROLLEY_VIEW_SWEEP_PROGRESSION_PANEL_H
#define TROLLEY_VIEW_SWEEP_PROGRESSION_PANEL_H

#include "profile/progression.h"
#include "ui/widgets.h"

constexpr int PROGRESSION_PANEL_ROWS = 2 + DAILY_CHALLENGE_COUNT;

void progression_panel_draw(const Canvas *pane, const Rewards *rewards, const IniDocument *profile,
                            int64_t day, int elapsed_ms);

#endif
