/* Drives a RaceSession tick by tick, without a real clock or a screen. */
#ifndef TROLLEY_TESTS_SUPPORT_SESSION_FIXTURE_H
#define TROLLEY_TESTS_SUPPORT_SESSION_FIXTURE_H

#include "session/race_session.h"
#include "support/profile_fixture.h"

constexpr int64_t FIXTURE_TICK_TIME = SECONDS / TICKS_PER_SECOND;

/* Uses the controls of tuning. The caller closes the result before file. */
RaceSession *session_fixture_start(const Tuning *tuning, const RaceOptions *options,
                                   ProfileFile *file);
/* Closes session without a further payout. */
void session_fixture_discard(RaceSession *session);

/* Ends any countdown or pause at time 0, and updates at FIXTURE_TICK_TIME, when one tick is due. */
RaceUpdate session_fixture_step(RaceSession *session);
/* Like session_fixture_step, but with a stalled link. */
RaceUpdate session_fixture_stall_link(RaceSession *session);
void session_fixture_pause(RaceSession *session);

/* Fills in the assets, hints, background cache and pending command of scene. */
void session_fixture_draw(const RaceSession *session, Scene scene, const Canvas *canvas);

#endif
