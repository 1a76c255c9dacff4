/* Announcements and rivals' remarks, from data/lines/. */
#ifndef TROLLEY_VIEW_SWEEP_DIALOGUE_H
#define TROLLEY_VIEW_SWEEP_DIALOGUE_H

#include "assets/dialogue_lines.h"
#include "modes/sweep/sweep.h"

/* Topics from TOPIC_FIRST_SPILL correspond to the spill kinds, in order. */
typedef enum : uint8_t {
    TOPIC_IDLE,
    TOPIC_BUMP,
    TOPIC_RESTOCK,
    TOPIC_SLICK,
    TOPIC_SPIN,
    TOPIC_LOST,
    TOPIC_COMBO,
    TOPIC_TOPPLE,
    TOPIC_START,
    TOPIC_CLOSING,
    TOPIC_CHECKOUT,
    TOPIC_FIRST_SPILL,
    TOPIC_COUNT = TOPIC_FIRST_SPILL + SPILL_COUNT,
} Topic;

typedef enum : uint8_t {
    REMARK_BUMP,
    REMARK_HORN,
    REMARK_SPIN,
    REMARK_FINISH,
    REMARK_COUNT
} Remark;

/* Index of the next line for each topic and remark. The cursors persist across races, so a line
 * repeats only after all the others have been used. */
typedef struct {
    bool shuffled;
    uint16_t topics[TOPIC_COUNT];
    uint16_t remarks[MAX_SHOPPERS][REMARK_COUNT];
} DialogueCursors;

typedef struct {
    Topic topic;
    int line;
    int seat, other_seat, zone, product;
} AnnouncementCue;

const char *dialogue_get_topic_name(Topic topic);
const char *dialogue_get_remark_name(Remark remark);
/* Returns the line of cue with its placeholders substituted. names is indexed by seat. */
Label dialogue_format_announcement(const AssetStore *assets, const SweepWorld *world,
                                   const AnnouncementCue *cue, const char *const *names);
/* Returns a name such as "Aisle 4" or "Produce". */
Label format_zone_name(int zone);

#endif
