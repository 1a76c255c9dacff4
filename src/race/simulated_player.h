/* A bot that models a human player over SSH. It uses the ordinary Driver, but acts through key
 * presses, with terminal auto-repeat and link latency. Nothing here allocates. */
#ifndef TROLLEY_RACE_SIMULATED_PLAYER_H
#define TROLLEY_RACE_SIMULATED_PLAYER_H

#include "race/key_input.h"
#include "race/race.h"

constexpr int MAX_LATENCY_MS = 1000;

typedef struct {
    int seat;
    Skill skill;
    Driver driver;
    KeyInput key_input;
    int tick;
    /* held_direction is the steering key being held: -1 (left), 0 or 1 (right). */
    int held_direction, ticks_since_press;
    int latency_ticks;
    Command delayed_commands[MAX_LATENCY_MS * TICKS_PER_SECOND / 1000 + 1];
    /* Sum of the steering in the commands still delayed, in ticks of full steering. */
    double delayed_steering_ticks;
} SimulatedPlayer;

SimulatedPlayer simulated_player_create(const Race *race, int seat, const Skill *skill,
                                        const ControlSettings *settings, int latency_ms,
                                        uint64_t seed);
/* Advances by one tick and returns the command that reaches the race after the latency. */
Command simulated_player_step(SimulatedPlayer *player, const Race *race);

#endif
