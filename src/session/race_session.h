/* The lifecycle of one race, in any mode and from any command source: countdown, real
 * time stepping, pauses and the payout. Times are in microseconds. A RaceSession borrows its tuning
 * and profile file, and race_session_close frees the rest. */
#ifndef TROLLEY_SESSION_RACE_SESSION_H
#define TROLLEY_SESSION_RACE_SESSION_H

#include "session/command_source.h"
#include "session/payout_ledger.h"
#include "session/race_options.h"
#include "session/race_presenter.h"

constexpr int COUNTDOWN_STEP_COUNT = 3;

/* PHASE_FINISHED shows the finish, and any racers who are still racing, before the results. */
typedef enum : uint8_t { PHASE_COUNTDOWN, PHASE_RACING, PHASE_PAUSED, PHASE_FINISHED } RacePhase;

typedef struct {
    RaceOptions options;
    Timeline timeline;
    CommandSource source;
    PayoutLedger ledger;
    RacePresenter presenter;
    /* Whether it started as a network race. It cannot be restarted, and during a pause the
     * autopilot drives. */
    bool multiplayer;

    RacePhase phase;
    int64_t phase_start_time;
    int phase_tick_count;
    /* The tick that the latest rewind restored, which is the lower bound for the next. */
    int min_rewind_tick;
} RaceSession;

typedef enum : uint8_t {
    RACE_TRANSITION_NONE,
    RACE_TRANSITION_STARTED,
    /* The interval between updates exceeded MAX_UPDATE_GAP. */
    RACE_TRANSITION_PAUSED_FOR_GAP,
    RACE_TRANSITION_PAUSED_FOR_LINK,
    RACE_TRANSITION_RESULTS_DUE,
} RaceTransition;

typedef struct {
    RaceTransition transition;
    /* When race_session_update is next due. */
    int64_t deadline;
} RaceUpdate;

/* The source is SOURCE_SIMULATED if options has a simulated_skill, and otherwise SOURCE_LOCAL.
 * The session takes ownership of presenter. */
RaceSession *race_session_create(const RaceOptions *options, const Tuning *tuning,
                                 const ControlSettings *controls, ProfileFile *profile_file,
                                 RacePresenter presenter);
/* Commits the payout so far, and frees session, which may be nullptr. */
void race_session_close(RaceSession *session);
/* Prevents any further payout. */
void race_session_cancel_payout(RaceSession *session);

/* These change the source before the first tick. recording has the same ruleset and setup. */
void race_session_use_network(RaceSession *session, ClientSync *sync);
void race_session_use_replay(RaceSession *session, const Timeline *recording);
/* Continues a network race locally from its last confirmed tick. */
void race_session_detach_network(RaceSession *session);

/* Advances the phase and, except in a network race, simulates the ticks that are due. */
RaceUpdate race_session_update(RaceSession *session, int64_t now, LinkState link);
/* Simulates the ticks of a network race that are due, whether or not it is displayed. */
void race_session_update_network(RaceSession *session, int64_t now, LinkState link);
/* Also restarts the clock of the current phase. Entering PHASE_PAUSED commits the payout so far. */
void race_session_enter_phase(RaceSession *session, RacePhase phase, int64_t now);
/* Commits the final payout, and simulates the rest of a local race at once. */
void race_session_finish(RaceSession *session);

/* The race to draw, which in a network race is predicted. */
const Race *race_session_get_displayed_race(const RaceSession *session);
/* The race without predicted ticks. */
const Race *race_session_get_confirmed_race(const RaceSession *session);
/* The controlled seat's confirmed result. */
RaceResult race_session_get_result(const RaceSession *session);
/* The controlled seat's current input. */
Command race_session_peek_command(const RaceSession *session);
bool race_session_has_payout(const RaceSession *session);
int64_t race_session_get_countdown_step(const RaceSession *session);
/* Returns 3, 2 or 1 during PHASE_COUNTDOWN. */
int race_session_get_countdown_number(const RaceSession *session, int64_t now);

static inline bool race_session_is_active(const RaceSession *session)
{
    return session->phase == PHASE_COUNTDOWN || session->phase == PHASE_RACING;
}

#endif
