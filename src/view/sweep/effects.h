/* The state of the Store Sweep view that persists between ticks: announcements, speech bubbles,
 * particles and camera smoothing. Nothing is allocated. */
#ifndef TROLLEY_VIEW_SWEEP_EFFECTS_H
#define TROLLEY_VIEW_SWEEP_EFFECTS_H

#include "race/race.h"
#include "view/common/particles.h"
#include "view/sweep/dialogue.h"

constexpr int BUBBLE_TEXT_SIZE = 56;
constexpr int MAX_SKIDS = 40;

typedef struct {
    int until_tick;
    /* The bubble shows the horn text if is_horn; otherwise text, if it is not empty; otherwise the
     * dialogue selected by remark and line. */
    bool is_horn;
    char text[BUBBLE_TEXT_SIZE];
    Remark remark;
    int line;
} SpeechBubble;

typedef struct {
    Vec position, heading;
    int until_tick;
} SkidMark;

typedef struct {
    /* Carried over to the next race. */
    DialogueCursors dialogue_cursors;
    int tick;
    ParticleSystem particles;
    /* A ring buffer. */
    SkidMark skids[MAX_SKIDS];
    int next_skid_index;

    /* The current announcement, the tick at which its chime began, and its priority. */
    AnnouncementCue cue;
    int cue_tick, cue_priority;
    /* The first tick at which each topic may be announced again. */
    int topic_cooldown_end_ticks[TOPIC_COUNT];
    SpeechBubble bubbles[SWEEP_SEAT_COUNT];

    /* Smoothed values that lag behind the carts' headings and steering. */
    Vec chase_heading, overhead_lead;
    double sway_offsets[SWEEP_SEAT_COUNT];
    int shake_ticks;
    /* Remaining flash duration of each shopping list entry. */
    int flash_ticks[MAX_LIST_ENTRIES];
    /* The damage shown on the newest price tag, and the tick of its last increase. */
    int tag_cents, tag_tick;
} SweepEffects;

constexpr int CHIME_TICKS = 30;
constexpr int CAPTION_TICKS = 6 * TICKS_PER_SECOND;
constexpr int BUBBLE_TICKS = 150;

void sweep_update_effects(SweepEffects *effects, const Race *race);
/* Starts an announcement immediately, regardless of priority and cooldown. */
void sweep_start_announcement(SweepEffects *effects, AnnouncementCue cue);

#endif
