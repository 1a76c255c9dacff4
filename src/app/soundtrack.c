#include "app/soundtrack.h"

/* The tunes of a mode with music stages are named MODE-1 to MODE-4. */
constexpr int STAGE_TUNE_COUNT = 4;
/* Other racers' effects fade to silence over this distance. */
constexpr double AUDIBLE_METRES = 20;
constexpr double OTHER_RACER_GAIN = 0.7;
/* Speed is quantized, so that few requests are sent. The wheels reach full volume at
 * FULL_VOLUME_SPEED_STEP, which is FULL_VOLUME_SPEED in metres per second. */
constexpr double FULL_VOLUME_SPEED = 12;
constexpr int FULL_VOLUME_SPEED_STEP = 12;
constexpr int MAX_SPEED_STEP = 18;
constexpr int STATIONARY_BPM = 60;
constexpr int BPM_PER_SPEED_STEP = 25;

typedef struct {
    const char *name;
    int rumble_percent;
    bool displayed_seat_only;
} EventSound;

static const EventSound EVENT_SOUNDS[] = {
    [EVENT_HIT] = {.name = "hit", .rumble_percent = 80},
    [EVENT_BUMP] = {.name = "bump", .rumble_percent = 50},
    [EVENT_SHOPPER] = {.name = "oof", .rumble_percent = 40},
    [EVENT_SPLASH] = {.name = "splash"},
    [EVENT_CASH] = {.name = "cash", .displayed_seat_only = true},
    [EVENT_HORN] = {.name = "horn"},
    [EVENT_WRECK] = {.name = "wreck", .rumble_percent = 100},
    [EVENT_MARKER] = {.name = "marker", .rumble_percent = 50},
    [EVENT_POWER_UP] = {.name = "power-up"},
    [EVENT_GRAB] = {.name = "grab", .displayed_seat_only = true},
    [EVENT_DROP] = {.name = "drop", .displayed_seat_only = true},
    [EVENT_BREAK] = {.name = "break"},
    [EVENT_ROCK] = {.name = "bump", .rumble_percent = 40},
    [EVENT_TOPPLE] = {.name = "topple", .rumble_percent = 100},
    [EVENT_SPIN] = {.name = "skid", .rumble_percent = 30},
    [EVENT_BOOST_TILE] = {.name = "strip", .displayed_seat_only = true},
    [EVENT_SLICK] = {.name = "splash"},
    [EVENT_COMBO] = {.name = "power-up", .displayed_seat_only = true},
    [EVENT_RESCUE] = {.name = "strip", .displayed_seat_only = true},
    [EVENT_CHECKOUT] = {.name = "cash"},
};

/* racing_session is nullptr unless a race is running on the top screen. */
static void update_music(App *app, const RaceSession *racing_session)
{
    const Playlist *playlist = &app->tuning->playlist;
    const Race *race = racing_session ? race_session_get_displayed_race(racing_session) : nullptr;
    const bool has_stages = race && racing_session->presenter.view->get_music_stage;
    const int stage = has_stages ? racing_session->presenter.view->get_music_stage(race) : 0;

    Label name = {};
    if (has_stages)
        name = format_label("%s-%d", race->mode->id, 1 + (stage % STAGE_TUNE_COUNT));
    else if (race)
        name = format_label("%s", race->mode->id);
    else if (!app_has_race_screen(app))
        name = format_label(app->stack.top->type->kind == SCREEN_KIND_TITLE ? "title" : "menu");

    Playback tune =
        audio_make_playback(&app->audio, name.text, app->preferences.sound.music_percent);
    tune.bpm = has_stages ? racing_session->presenter.music_bpm : 0;
    const bool uses_playlist = has_stages && *tune.name && playlist->song_count > 0;
    audio_set_loop(&app->audio, LOOP_MUSIC, uses_playlist ? (Playback){} : tune);
    audio_set_song(&app->audio, playlist,
                   uses_playlist ? &playlist->songs[min_int(stage, playlist->song_count - 1)]
                                 : nullptr);
}

/* body is that of a stationary vehicle outside a race. engine_item may be nullptr. */
static void set_vehicle_loops(Audio *audio, const Body *body, const Item *engine_item)
{
    const int volume = audio->settings->effects_percent;
    const int speed_step =
        min_int(round_int(FULL_VOLUME_SPEED_STEP * vec_length(body->velocity) / FULL_VOLUME_SPEED),
                MAX_SPEED_STEP);
    Playback wheels = audio_make_playback(audio, "wheels",
                                          volume * min_int(speed_step, FULL_VOLUME_SPEED_STEP) /
                                              (double)FULL_VOLUME_SPEED_STEP);
    Playback engine =
        engine_item
            ? audio_make_playback(audio, format_label("engine-%s", engine_item->id).text, volume)
            : (Playback){};
    wheels.bpm = engine.bpm = STATIONARY_BPM + (BPM_PER_SPEED_STEP * speed_step);
    engine.semitones_up = speed_step;
    audio_set_loop(audio, LOOP_WHEELS, wheels);
    audio_set_loop(audio, LOOP_ENGINE, engine);
    audio_set_loop(audio, LOOP_BOOST,
                   audio_make_playback(audio, "boost", body->boosting ? volume : 0));
}

static void update_vehicle_loops(Audio *audio, const RaceSession *racing_session)
{
    if (!racing_session) {
        set_vehicle_loops(audio, &(Body){}, nullptr);
        return;
    }
    const Race *race = race_session_get_displayed_race(racing_session);
    set_vehicle_loops(audio, race_get_vehicle(race, race->displayed_seat).body,
                      race_presenter_get_slot_item(&racing_session->presenter, race,
                                                   race->displayed_seat, SLOT_ENGINE));
}

static void play_event(const App *app, const Event *event)
{
    const RaceSession *session = app->race;
    const Race *race = race_session_get_displayed_race(session);
    const bool is_displayed_seat = event->seat == race->displayed_seat;
    if ((int)event->kind >= COUNT_OF(EVENT_SOUNDS))
        return;
    const EventSound *sound = &EVENT_SOUNDS[event->kind];
    if (!sound->name || (sound->displayed_seat_only && !is_displayed_seat))
        return;

    const Item *horn =
        event->kind == EVENT_HORN
            ? race_presenter_get_slot_item(&session->presenter, race, event->seat, SLOT_HORN)
            : nullptr;
    const double distance =
        vec_distance(event->position, race_get_vehicle(race, race->displayed_seat).body->position);
    audio_play_effect_with_gain(
        &app->audio, horn ? format_label("horn-%s", horn->id).text : sound->name,
        is_displayed_seat ? 1 : OTHER_RACER_GAIN * (1 - (distance / AUDIBLE_METRES)));

    if (sound->rumble_percent > 0 && app->preferences.gamepad.rumble &&
        command_source_is_player(&session->source) &&
        event->seat == session->source.controlled_seat)
        helper_client_send(&app->audio.helper,
                           &(HelperRequest){.kind = REQUEST_RUMBLE,
                                            .playback = {.volume_percent = sound->rumble_percent}});
}

static void update_announcer(Soundtrack *soundtrack, App *app)
{
    RacePresenter *presenter = &app->race->presenter;
    Announcement announcement = {.tick = soundtrack->announcement_tick};
    if (!presenter->view->poll_announcement ||
        !presenter->view->poll_announcement(presenter->view_state,
                                            race_session_get_displayed_race(app->race), app->assets,
                                            &announcement))
        return;
    soundtrack->announcement_tick = announcement.tick;
    presenter->bell_pending = true;
    audio_play_effect(&app->audio, format_label("chime-%s", announcement.speaker).text);
    audio_start_speech(&app->audio, announcement.speaker, announcement.text);
}

static void play_phase_effects(Soundtrack *soundtrack, const App *app)
{
    const RaceSession *session = app->race;
    const int countdown_number = session->phase == PHASE_COUNTDOWN
                                     ? race_session_get_countdown_number(session, app->now)
                                     : 0;
    if (countdown_number != soundtrack->countdown_number && session->phase != PHASE_PAUSED)
        audio_play_effect(&app->audio, countdown_number > 0 ? "count" : "go");
    if (session->phase == PHASE_FINISHED && !soundtrack->played_finish)
        audio_play_effect(&app->audio,
                          race_session_get_result(session).outcome == OUTCOME_WIN ? "win" : "lose");
    soundtrack->countdown_number = countdown_number;
    soundtrack->played_finish = session->phase == PHASE_FINISHED;
}

void soundtrack_update(Soundtrack *soundtrack, App *app)
{
    const RaceSession *session =
        app->stack.top->type->kind == SCREEN_KIND_RACE ? app->race : nullptr;
    const bool has_started = session && race_session_get_displayed_race(session)->tick > 0;
    if (session)
        play_phase_effects(soundtrack, app);
    if (session && !has_started)
        soundtrack->announcement_tick = -1;
    if (has_started && session->phase != PHASE_PAUSED)
        update_announcer(soundtrack, app);
    else
        audio_stop_speech(&app->audio);

    if (app->audio.helper.pid) {
        const bool is_racing = has_started && session->phase == PHASE_RACING;
        for (int i = 0; session && i < session->presenter.pending_audio_events.count; i++)
            play_event(app, &session->presenter.pending_audio_events.items[i]);
        update_music(app, is_racing ? session : nullptr);
        update_vehicle_loops(&app->audio, is_racing ? session : nullptr);
    }
    if (app->race)
        app->race->presenter.pending_audio_events.count = 0;
}
