#include "session/command_source.h"

/* Seats are on autopilot after the end of the recording. */
static void get_recorded_commands(const Timeline *recording, int tick, Command commands[MAX_SEATS])
{
    if (tick < recording->logged_tick_count)
        timeline_get_commands(recording, tick, commands);
    else
        fill_solo_commands(commands, 0, AUTOPILOT_COMMAND);
}

Command command_source_peek(const CommandSource *source, const ModeView *view, const Race *race)
{
    if (source->kind == SOURCE_SIMULATED)
        return key_input_get_command(&source->simulated_player.key_input);
    if (source->kind == SOURCE_REPLAY) {
        Command commands[MAX_SEATS];
        get_recorded_commands(source->recording, race->tick, commands);
        return commands[source->controlled_seat];
    }
    return player_controls_get_command(&source->controls, view, race);
}

void command_source_step(CommandSource *source, Timeline *timeline, Command command)
{
    Command commands[MAX_SEATS];
    switch (source->kind) {
    case SOURCE_LOCAL:
        fill_solo_commands(commands, source->controlled_seat, command);
        break;
    case SOURCE_SIMULATED:
        fill_solo_commands(commands, source->controlled_seat,
                           simulated_player_step(&source->simulated_player, &timeline->race));
        break;
    case SOURCE_REPLAY:
        get_recorded_commands(source->recording, timeline->race.tick, commands);
        break;
    case SOURCE_NETWORK:
        prediction_step(&source->sync->prediction, command);
        return;
    }
    timeline_step(timeline, commands);
}

KeyInput *command_source_get_keys(CommandSource *source)
{
    return source->kind == SOURCE_SIMULATED ? &source->simulated_player.key_input
                                            : &source->controls.keys;
}
