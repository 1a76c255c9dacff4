#include "session/race_session.h"

#include "base/alloc.h"

#include <stdlib.h>

constexpr int64_t FINISH_DISPLAY_TIME = 1600 * MILLISECONDS;
/* After a longer gap between updates the race pauses, rather than simulate ticks that the player
 * could not see. */
constexpr int64_t MAX_UPDATE_GAP = 400 * MILLISECONDS;
/* Particles and meters are redrawn at least this often. */
constexpr int MAX_FRAME_INTERVAL_TICKS = 3;

RaceSession *race_session_create(const RaceOptions *options, const Tuning *tuning,
                                 const ControlSettings *controls, ProfileFile *profile_file,
                                 RacePresenter presenter)
{
    const Ruleset *ruleset = &tuning->rulesets[options->mode_id];
    const RaceSetup *setup = &options->setup;
    const bool tuned = tuning_has_changed_rules(tuning, options->mode_id, setup) ||
                       profile_has_cheated(&profile_file->profile);
    const char *level_id = ruleset_get_level(ruleset, setup->level_index).id;

    RaceSession *session = allocate_zeroed(1, sizeof *session);
    session->options = *options;
    session->ledger =
        payout_ledger_create(profile_file, make_record_key(ruleset->mode->id, level_id, tuned));
    session->presenter = presenter;
    session->source.controls.keys = key_input_create(controls);
    timeline_start(&session->timeline, ruleset, setup);
    if (options->simulated_skill) {
        session->source.kind = SOURCE_SIMULATED;
        session->source.simulated_player = simulated_player_create(
            &session->timeline.race, 0, options->simulated_skill, &tuning->preferences.controls,
            options->latency_ms, setup->seed);
    }
    return session;
}

/* The only function through which a race changes the profile. */
static void commit_payout(RaceSession *session, RaceResult result)
{
    if (command_source_is_player(&session->source))
        payout_ledger_commit(&session->ledger, result);
}

void race_session_close(RaceSession *session)
{
    if (!session)
        return;
    commit_payout(session, race_session_get_result(session));
    race_presenter_free(&session->presenter);
    timeline_free(&session->timeline);
    free(session);
}

void race_session_cancel_payout(RaceSession *session)
{
    session->ledger.settled = true;
}

void race_session_use_network(RaceSession *session, ClientSync *sync)
{
    session->multiplayer = true;
    session->source.kind = SOURCE_NETWORK;
    session->source.sync = sync;
    session->source.controlled_seat = sync->prediction.local_seat;
}

void race_session_use_replay(RaceSession *session, const Timeline *recording)
{
    session->source.kind = SOURCE_REPLAY;
    session->source.recording = recording;
}

void race_session_detach_network(RaceSession *session)
{
    timeline_truncate(&session->timeline, race_session_get_confirmed_race(session)->tick);
    session->source.kind = SOURCE_LOCAL;
}

const Race *race_session_get_displayed_race(const RaceSession *session)
{
    return session->source.kind == SOURCE_NETWORK ? &session->source.sync->prediction.displayed
                                                  : &session->timeline.race;
}

const Race *race_session_get_confirmed_race(const RaceSession *session)
{
    return session->source.kind == SOURCE_NETWORK ? &session->source.sync->prediction.confirmed
                                                  : &session->timeline.race;
}

RaceResult race_session_get_result(const RaceSession *session)
{
    return race_get_result(race_session_get_confirmed_race(session),
                           session->source.controlled_seat);
}

Command race_session_peek_command(const RaceSession *session)
{
    return command_source_peek(&session->source, session->presenter.view,
                               race_session_get_displayed_race(session));
}

bool race_session_has_payout(const RaceSession *session)
{
    return command_source_is_player(&session->source) &&
           payout_ledger_is_eligible(&session->ledger);
}

int64_t race_session_get_countdown_step(const RaceSession *session)
{
    return session->presenter.view->countdown_step_ms * MILLISECONDS;
}

int race_session_get_countdown_number(const RaceSession *session, int64_t now)
{
    const int64_t steps =
        (now - session->phase_start_time) / race_session_get_countdown_step(session);
    return max_int(COUNTDOWN_STEP_COUNT - (int)steps, 1);
}

void race_session_enter_phase(RaceSession *session, RacePhase phase, int64_t now)
{
    session->phase = phase;
    session->phase_start_time = now;
    session->phase_tick_count = 0;
    if (phase == PHASE_PAUSED) {
        key_input_release_all(&session->source.controls.keys);
        commit_payout(session, race_session_get_result(session));
    }
}

void race_session_finish(RaceSession *session)
{
    commit_payout(session, race_session_get_result(session));
    while (session->source.kind != SOURCE_NETWORK && race_is_running(&session->timeline.race)) {
        Command commands[MAX_SEATS];
        fill_solo_commands(commands, session->source.controlled_seat, (Command){});
        timeline_step(&session->timeline, commands);
    }
}

/* After a local race has ended, only its effects advance. */
static void step_race(RaceSession *session, Command command)
{
    Race *race = &session->timeline.race;
    if (session->source.kind == SOURCE_NETWORK || race_is_running(race))
        command_source_step(&session->source, &session->timeline, command);
    else
        race->events.count = 0;
    race_presenter_update(&session->presenter, race_session_get_displayed_race(session),
                          race_session_peek_command(session));
    key_input_step(&session->source.controls.keys);
}

/* Returns the number of ticks until the frame next changes. */
static int get_ticks_to_next_frame(const RaceSession *session)
{
    const ModeView *view = session->presenter.view;
    /* The view predicts from the velocity, which does not yet reflect new steering. */
    if (view->scrolls_by_cells && command_source_is_player(&session->source) &&
        abs(race_session_peek_command(session).steer) > STEER_FULL / 2)
        return 1;
    return min_int(view->get_ticks_to_next_cell(race_session_get_displayed_race(session)),
                   MAX_FRAME_INTERVAL_TICKS);
}

void race_session_update_network(RaceSession *session, int64_t now, LinkState link)
{
    PayoutLedger *ledger = &session->ledger;
    /* As at a pause, the earnings so far are committed before the autopilot can forfeit them. */
    if (link.stalled)
        commit_payout(session, race_session_get_result(session));

    const bool uses_autopilot = link.stalled || session->phase == PHASE_PAUSED;
    while (client_sync_is_tick_due(session->source.sync, now)) {
        if (!ledger->settled)
            (*(uses_autopilot ? &ledger->autopilot_ticks : &ledger->driven_ticks))++;
        step_race(session, uses_autopilot ? AUTOPILOT_COMMAND : race_session_peek_command(session));
    }
    const RaceResult result = race_session_get_result(session);
    if (result.outcome != OUTCOME_RACING)
        commit_payout(session, result);
}

/* Derives the phase clock from the server's. Returns the time of the next frame. */
static int64_t sync_network_clock(RaceSession *session, int64_t now)
{
    const ClientSync *sync = session->source.sync;
    const bool has_started = race_session_get_displayed_race(session)->tick > 0;
    if (session->phase == PHASE_COUNTDOWN && has_started)
        race_session_enter_phase(session, PHASE_RACING, now);
    if (session->phase == PHASE_COUNTDOWN) {
        const int64_t duration = COUNTDOWN_STEP_COUNT * race_session_get_countdown_step(session);
        session->phase_start_time = min_int64(client_sync_get_tick_time(sync, 1) - duration, now);
    } else if (session->phase == PHASE_FINISHED) {
        session->phase_tick_count =
            (int)((now - session->phase_start_time) * TICKS_PER_SECOND / SECONDS);
    }
    const int64_t frame_time =
        client_sync_get_tick_time(sync, has_started ? get_ticks_to_next_frame(session) : 1);
    return frame_time > now ? frame_time : NEVER;
}

/* Returns the time of the countdown's next step, or 0 if it has ended. */
static int64_t update_countdown(RaceSession *session, int64_t now, LinkState link)
{
    const int64_t step = race_session_get_countdown_step(session);
    /* The countdown restarts until the link has delivered it to the player. */
    if (link.stalled || (link.lagging && now - session->phase_start_time < 2 * step))
        session->phase_start_time = now;
    const int64_t step_index = (now - session->phase_start_time) / step;
    return step_index < COUNTDOWN_STEP_COUNT ? session->phase_start_time + ((step_index + 1) * step)
                                             : 0;
}

/* Undoes one to two snapshot intervals, which is longer than a link stall takes to detect. Money
 * that was collected in them is kept. */
static void rewind_race(RaceSession *session)
{
    const RaceResult result = race_session_get_result(session);
    commit_payout(session, (RaceResult){.payout = {.currency = result.payout.currency,
                                                   .collected = result.payout.collected},
                                        .score = result.score,
                                        .win_ticks = result.win_ticks});
    const int interval_index = (session->timeline.race.tick - 1) / SNAPSHOT_INTERVAL_TICKS;
    session->min_rewind_tick =
        max_int((interval_index - 1) * SNAPSHOT_INTERVAL_TICKS, session->min_rewind_tick);
    timeline_truncate(&session->timeline, session->min_rewind_tick);
}

/* Returns the time at which tick_count more ticks of the current phase are due. */
static int64_t get_tick_time(const RaceSession *session, int tick_count)
{
    return session->phase_start_time +
           ((session->phase_tick_count + tick_count) * SECONDS / TICKS_PER_SECOND);
}

static void run_due_ticks(RaceSession *session, int64_t now)
{
    while (get_tick_time(session, 1) <= now) {
        step_race(session, race_session_peek_command(session));
        session->phase_tick_count++;
        const RaceResult result = race_session_get_result(session);
        if (session->phase != PHASE_RACING || result.outcome == OUTCOME_RACING)
            continue;
        /* A crash is committed later, because a link stall may yet be detected and rewind it. */
        if (result.outcome != OUTCOME_CRASH)
            commit_payout(session, result);
        race_session_enter_phase(session, PHASE_FINISHED, now);
    }
}

static RaceUpdate update_running_race(RaceSession *session, int64_t now, LinkState link)
{
    const bool has_gap = now - get_tick_time(session, 1) > MAX_UPDATE_GAP;
    if (link.stalled && !session->ledger.settled) {
        if (command_source_is_player(&session->source))
            rewind_race(session);
        race_session_enter_phase(session, PHASE_PAUSED, now);
        return (RaceUpdate){.transition = RACE_TRANSITION_PAUSED_FOR_LINK, .deadline = NEVER};
    }
    if (session->phase == PHASE_RACING && has_gap) {
        race_session_enter_phase(session, PHASE_PAUSED, now);
        return (RaceUpdate){.transition = RACE_TRANSITION_PAUSED_FOR_GAP, .deadline = NEVER};
    }
    if (session->phase == PHASE_FINISHED &&
        now - session->phase_start_time >= FINISH_DISPLAY_TIME &&
        (has_gap || !race_is_running(&session->timeline.race)))
        return (RaceUpdate){.transition = RACE_TRANSITION_RESULTS_DUE, .deadline = now};

    run_due_ticks(session, now);
    return (RaceUpdate){.deadline = get_tick_time(session, get_ticks_to_next_frame(session))};
}

RaceUpdate race_session_update(RaceSession *session, int64_t now, LinkState link)
{
    if (session->multiplayer && session->ledger.settled && session->phase != PHASE_FINISHED)
        race_session_enter_phase(session, PHASE_FINISHED, now);
    if (session->source.kind == SOURCE_NETWORK)
        return (RaceUpdate){.deadline = sync_network_clock(session, now)};
    if (session->phase == PHASE_PAUSED)
        return (RaceUpdate){.deadline = NEVER};
    if (session->phase != PHASE_COUNTDOWN)
        return update_running_race(session, now, link);

    const int64_t step_time = update_countdown(session, now, link);
    if (step_time != 0)
        return (RaceUpdate){.deadline = step_time};
    race_session_enter_phase(session, PHASE_RACING, now);
    return (RaceUpdate){.transition = RACE_TRANSITION_STARTED,
                        .deadline = get_tick_time(session, get_ticks_to_next_frame(session))};
}
