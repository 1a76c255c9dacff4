#include "support/session_fixture.h"

RaceSession *session_fixture_start(const Tuning *tuning, const RaceOptions *options,
                                   ProfileFile *file)
{
    return race_session_create(options, tuning, &tuning->preferences.controls, file,
                               race_presenter_create(MODES[options->mode_id].view, nullptr));
}

void session_fixture_discard(RaceSession *session)
{
    race_session_cancel_payout(session);
    race_session_close(session);
}

static RaceUpdate update_session(RaceSession *session, LinkState link)
{
    race_session_enter_phase(session,
                             session->phase == PHASE_FINISHED ? PHASE_FINISHED : PHASE_RACING, 0);
    return race_session_update(session, FIXTURE_TICK_TIME, link);
}

RaceUpdate session_fixture_step(RaceSession *session)
{
    return update_session(session, (LinkState){});
}

RaceUpdate session_fixture_stall_link(RaceSession *session)
{
    return update_session(session, (LinkState){.stalled = true});
}

void session_fixture_pause(RaceSession *session)
{
    race_session_enter_phase(session, PHASE_PAUSED, 0);
}

void session_fixture_draw(const RaceSession *session, Scene scene, const Canvas *canvas)
{
    const RacePresenter *presenter = &session->presenter;
    const Hints hints = {};
    scene.assets = fixture_get_assets();
    scene.hints = &hints;
    scene.background_cache = presenter->background_cache;
    scene.pending_command = race_session_peek_command(session);
    scene.hides_money = !command_source_is_player(&session->source);
    presenter->view->draw(presenter->view_state, race_session_get_displayed_race(session), &scene,
                          canvas);
}
