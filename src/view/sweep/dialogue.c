#include "view/sweep/dialogue.h"

#include <string.h>

const char *dialogue_get_topic_name(Topic topic)
{
    static const char *const NAMES[TOPIC_COUNT] = {
        "idle",    "bump",     "restock", "slick", "spin", "lost", "combo", "topple",  "start",
        "closing", "checkout", "oil",     "egg",   "mayo", "milk", "soda",  "kombucha"};
    return NAMES[topic];
}

const char *dialogue_get_remark_name(Remark remark)
{
    static const char *const NAMES[REMARK_COUNT] = {"bump", "horn", "spin", "finish"};
    return NAMES[remark];
}

Label format_zone_name(int zone)
{
    static const char *const NAMES[] = {"Produce", "Offers", "Dairy", "Checkout"};
    return zone > 0 ? format_label("Aisle %d", zone)
                    : format_label("%s", NAMES[zone - ZONE_PRODUCE]);
}

Label dialogue_format_announcement(const AssetStore *assets, const SweepWorld *world,
                                   const AnnouncementCue *cue, const char *const *names)
{
    const Label name =
        format_label("pa.%s.%s", world->map.store->announcer, dialogue_get_topic_name(cue->topic));
    const Label line = dialogue_get_line(assets, name.text, cue->line);
    const Label zone_name = format_zone_name(cue->zone);
    Label item = format_label("%s", world->rules->products[cue->product].name);
    if (strlen(item.text) > strlen("TV"))
        text_to_lowercase(item.text);
    const char *const values[PLACEHOLDER_COUNT] = {[PLACEHOLDER_WHO] = names[cue->seat],
                                                   [PLACEHOLDER_OTHER] = names[cue->other_seat],
                                                   [PLACEHOLDER_WHERE] = zone_name.text,
                                                   [PLACEHOLDER_ITEM] = item.text};
    return dialogue_expand_placeholders(line.text, values);
}
