/* Supplies the commands of each tick to a race's Timeline. A CommandSource borrows sync and
 * recording, and allocates nothing. */
#ifndef TROLLEY_SESSION_COMMAND_SOURCE_H
#define TROLLEY_SESSION_COMMAND_SOURCE_H

#include "net/client_sync.h"
#include "race/simulated_player.h"
#include "session/player_controls.h"

typedef enum : uint8_t {
    /* The player's controls drive the controlled seat, and bots the others. */
    SOURCE_LOCAL,
    /* Like SOURCE_LOCAL, with a simulated player. */
    SOURCE_SIMULATED,
    /* The player's controls drive the controlled seat, and the server supplies the others. */
    SOURCE_NETWORK,
    /* Every seat's commands come from the log of another Timeline. */
    SOURCE_REPLAY,
} SourceKind;

typedef struct {
    SourceKind kind;
    int controlled_seat;
    PlayerControls controls;
    union {
        SimulatedPlayer simulated_player;
        ClientSync *sync;
        const Timeline *recording;
    };
} CommandSource;

static inline bool command_source_is_player(const CommandSource *source)
{
    return source->kind == SOURCE_LOCAL || source->kind == SOURCE_NETWORK;
}

/* Returns the controlled seat's current input, which the view shows before the next tick. race is
 * the displayed race. */
Command command_source_peek(const CommandSource *source, const ModeView *view, const Race *race);
/* Simulates the next tick of timeline. command is the controlled seat's if the player drives it. */
void command_source_step(CommandSource *source, Timeline *timeline, Command command);
/* Returns the keys that drive the controlled seat. */
KeyInput *command_source_get_keys(CommandSource *source);

#endif
