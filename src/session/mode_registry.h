/* The list of game modes. Outside their own directories, only the registries name a mode. */
#ifndef TROLLEY_SESSION_MODE_REGISTRY_H
#define TROLLEY_SESSION_MODE_REGISTRY_H

#include "view/common/mode_view.h"

typedef enum : uint8_t { MODE_MALL, MODE_RAINBOW, MODE_SWEEP, MODE_COUNT } ModeId;

/* The mode that a new player starts in. Its catalogue is the first. */
constexpr ModeId DEFAULT_MODE = 0;

typedef struct {
    const Mode *mode;
    const ModeView *view;
    /* The mode whose catalogue it uses: itself or an earlier one. */
    ModeId catalogue_mode_id;
    /* The arguments and description of its subcommand, for --help. */
    const char *usage_arguments, *usage_description;
} ModeEntry;

extern const ModeEntry MODES[MODE_COUNT];

/* Returns MODE_COUNT if no mode has this id. */
ModeId mode_registry_find(const char *id);
/* Returns the IDs of the multiplayer modes, as in "a, b or c". The caller frees the text. */
char *mode_registry_format_multiplayer_ids(void);

static inline bool mode_is_multiplayer(ModeId mode_id)
{
    return MODES[mode_id].mode->max_player_count > 1;
}

#endif
