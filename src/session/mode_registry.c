#include "session/mode_registry.h"

#include "base/alloc.h"
#include "modes/mall/mode.h"
#include "modes/rainbow/mode.h"
#include "modes/sweep/mode.h"
#include "view/mall/view.h"
#include "view/rainbow/view.h"
#include "view/sweep/view.h"

const ModeEntry MODES[MODE_COUNT] = {
    [MODE_MALL] = {.mode = &MALL_MODE,
                   .view = &MALL_VIEW,
                   .catalogue_mode_id = MODE_MALL,
                   .usage_arguments = "[TRACK]",
                   .usage_description = "straight to the countdown"},
    [MODE_RAINBOW] = {.mode = &RAINBOW_MODE,
                      .view = &RAINBOW_VIEW,
                      .catalogue_mode_id = MODE_MALL,
                      .usage_arguments = "[endless]",
                      .usage_description = "the arcade game"},
    [MODE_SWEEP] = {.mode = &SWEEP_MODE,
                    .view = &SWEEP_VIEW,
                    .catalogue_mode_id = MODE_SWEEP,
                    .usage_arguments = "[STORE]",
                    .usage_description = "eight carts and a store that breaks"},
};

ModeId mode_registry_find(const char *id)
{
    ModeId mode_id = 0;
    while (mode_id < MODE_COUNT && !text_equals(MODES[mode_id].mode->id, id))
        mode_id++;
    return mode_id;
}

char *mode_registry_format_multiplayer_ids(void)
{
    int remaining_count = 0;
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        remaining_count += mode_is_multiplayer(mode_id);
    char *text = nullptr;
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        if (!mode_is_multiplayer(mode_id))
            continue;
        const char *separator = --remaining_count > 0 ? ", " : " or ";
        append_format(&text, "%s%s", text ? separator : "", MODES[mode_id].mode->id);
    }
    return text;
}
