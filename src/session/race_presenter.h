/* The presentation state of one race: the mode view's effects, and the pending audio events. It
 * never affects the simulation. A RacePresenter owns view_state and background_cache. */
#ifndef TROLLEY_SESSION_RACE_PRESENTER_H
#define TROLLEY_SESSION_RACE_PRESENTER_H

#include "view/common/mode_view.h"

typedef struct {
    const ModeView *view;
    void *view_state;
    BackgroundCache *background_cache;
    /* The audio code consumes these. */
    EventList pending_audio_events;
    bool bell_pending;
    /* The tempo that the race last requested, or 0. */
    int music_bpm;
    /* Consecutive ticks at full throttle without moving. */
    int stuck_ticks;
} RacePresenter;

/* previous is that of the preceding race, or nullptr. */
RacePresenter race_presenter_create(const ModeView *view, const RacePresenter *previous);
void race_presenter_free(RacePresenter *presenter);
/* Call after each tick. command is the displayed seat's input. */
void race_presenter_update(RacePresenter *presenter, const Race *race, Command command);
/* Returns the item that seat has in slot, or nullptr. */
const Item *race_presenter_get_slot_item(const RacePresenter *presenter, const Race *race, int seat,
                                         Slot slot);

#endif
