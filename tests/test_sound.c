/* Tests the audio that trolley-media renders, through SDL's disk driver, and the requests that the
 * real binary sends to it. */
#include "base/alloc.h"
#include "media/helper_client.h"
#include "modes/sweep/rules.h"
#include "support/pty_assertions.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int SAMPLE_RATE = 44100;
constexpr int MAX_SAMPLES = 12 * SAMPLE_RATE;
constexpr int FRAME_SAMPLES = SAMPLE_RATE / 100;
constexpr int MAX_REQUESTS = 4096;

typedef struct {
    int16_t samples[MAX_SAMPLES];
    int count;
} Recording;

static Label get_helper_path(void)
{
    return format_label("%s-media", get_game_path());
}

/* Skips leading silence. */
static void read_recording(Recording *recording, Label path)
{
    FILE *stream = fopen(path.text, "rb");
    recording->count = 0;
    for (int16_t sample;
         stream && recording->count < MAX_SAMPLES && fread(&sample, sizeof sample, 1, stream) == 1;)
        if (sample != 0 || recording->count > 0)
            recording->samples[recording->count++] = sample;
    if (stream)
        fclose(stream);
}

/* Renders faster than real time. The result is valid until the next call. */
static const Recording *record_requests(const HelperRequest *requests, int count, double seconds)
{
    static Recording recording;
    const Label path = fixture_join_path(fixture_create_directory(), "tape");
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path.text, true);
    setenv("SDL_DISKAUDIODELAY", "1", true);
    HelperClient client = helper_client_open(get_helper_path().text);
    for (int i = 0; i < count; i++)
        assert_true(helper_client_send(&client, &requests[i]));
    recording.count = 0;
    const int64_t deadline = clock_get_time() + 20 * SECONDS;
    while (recording.count < seconds * SAMPLE_RATE && wait_for_next_poll(deadline))
        read_recording(&recording, path);
    helper_client_close(&client);
    assert_true(recording.count >= seconds * SAMPLE_RATE);
    recording.count = (int)(seconds * SAMPLE_RATE);
    return &recording;
}

static HelperRequest make_request(RequestKind kind, const char *name, int bpm)
{
    HelperRequest request = {
        .kind = kind,
        .playback = {.name = "", .volume_percent = 100, .bpm = bpm},
        .text = {"Would the owner of the trolley in aisle four please get out of it."}};
    text_copy(request.playback.name, ID_SIZE, name);
    return request;
}

static const Recording *record_request(RequestKind kind, const char *name, int bpm, double seconds)
{
    const HelperRequest request = make_request(kind, name, bpm);
    return record_requests(&request, 1, seconds);
}

static double compute_rms(const int16_t *samples, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += (double)samples[i] * samples[i];
    return sqrt(sum / count) / INT16_MAX;
}

static int find_peak(const Recording *recording)
{
    int peak = 0;
    for (int i = 0; i < recording->count; i++)
        peak = max_int(peak, abs(recording->samples[i]));
    return peak;
}

/* Returns the tempo, from 97 to 200 bpm, that maximizes the autocorrelation of the bass energy. */
static double measure_bpm(const Recording *recording)
{
    double energies[MAX_SAMPLES / FRAME_SAMPLES] = {};
    const int frame_count = recording->count / FRAME_SAMPLES;
    double bass = 0;
    for (int i = 0; i < frame_count * FRAME_SAMPLES; i++) {
        bass += 0.02 * (recording->samples[i] - bass);
        energies[i / FRAME_SAMPLES] += bass * bass;
    }
    int best_lag = 0;
    double max_correlation = 0;
    for (int lag = 30; lag <= 62; lag++) {
        double correlation = 0;
        for (int i = 0; i + 62 < frame_count; i++)
            correlation += energies[i] * energies[i + lag];
        best_lag = correlation > max_correlation ? lag : best_lag;
        max_correlation = max_real(max_correlation, correlation);
    }
    return 6000.0 / best_lag;
}

TEST(test_tunes_are_audible_with_headroom_and_mixing_does_not_clip)
{
    static const char *const TUNE_NAMES[] = {"title",     "menu",      "mall",      "sweep",
                                             "rainbow-1", "rainbow-2", "rainbow-3", "rainbow-4"};
    for (int i = 0; i < COUNT_OF(TUNE_NAMES); i++) {
        const Recording *recording = record_request(REQUEST_LOOP, TUNE_NAMES[i], 0, 4);
        assert_true(compute_rms(recording->samples + 3 * (ptrdiff_t)SAMPLE_RATE, SAMPLE_RATE) >
                    0.05);
        assert_between(find_peak(recording), INT16_MAX / 5, INT16_MAX * 4 / 5);
    }
    HelperRequest overlapping[8];
    for (int i = 0; i < COUNT_OF(overlapping); i++)
        overlapping[i] = make_request(REQUEST_PLAY, i % 2 ? "wreck" : "horn-air-horn", 0);
    assert_between(find_peak(record_requests(overlapping, COUNT_OF(overlapping), 1)),
                   INT16_MAX * 4 / 5, INT16_MAX - 1000);
}

TEST(test_rainbow_tunes_play_at_requested_bpm)
{
    for (int i = 0; i < 4; i++) {
        const int bpm = 105 + 25 * i;
        assert_float_equal(measure_bpm(record_request(
                               REQUEST_LOOP, format_label("rainbow-%d", i + 1).text, bpm, 6)),
                           bpm, 4);
    }
}

/* Zero crossings per sample, and the audible duration. */
typedef struct {
    double zero_crossing_rate, seconds;
} Timbre;

static Timbre measure_timbre(const Recording *recording)
{
    int end = recording->count - FRAME_SAMPLES;
    while (end > 0 && compute_rms(recording->samples + end, FRAME_SAMPLES) < 0.005)
        end -= FRAME_SAMPLES;
    int crossing_count = 0;
    for (int i = 1; i < end; i++)
        crossing_count += (recording->samples[i] < 0) != (recording->samples[i - 1] < 0);
    assert_between(end, SAMPLE_RATE / 10.0, recording->count - 2 * FRAME_SAMPLES);
    return (Timbre){.zero_crossing_rate = (double)crossing_count / end,
                    .seconds = (double)end / SAMPLE_RATE};
}

static void assert_all_differ(const Timbre *timbres, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_true(fabs(log(timbres[i].zero_crossing_rate / timbres[j].zero_crossing_rate)) >
                            0.1 ||
                        fabs(log(timbres[i].seconds / timbres[j].seconds)) > 0.1);
}

TEST(test_announcer_voices_chimes_and_horns_are_distinct)
{
    const Tuning *tuning = fixture_load_tuning(nullptr);
    const SweepRules *rules = tuning->rules[MODE_SWEEP];
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_SWEEP);
    Timbre timbres[MAX_PARTS];
    for (int i = 0; i < rules->store_count; i++)
        timbres[i] =
            measure_timbre(record_request(REQUEST_SPEAK, rules->stores[i].announcer, 0, 7));
    assert_all_differ(timbres, rules->store_count);
    for (int i = 0; i < rules->store_count; i++)
        timbres[i] = measure_timbre(record_request(
            REQUEST_PLAY, format_label("chime-%s", rules->stores[i].announcer).text, 0, 3));
    assert_all_differ(timbres, rules->store_count);
    int horn_count = 0;
    for (const Item *part = catalogue->parts; part < catalogue->parts + catalogue->part_count;
         part++)
        if (part->slot == SLOT_HORN)
            timbres[horn_count++] = measure_timbre(
                record_request(REQUEST_PLAY, format_label("horn-%s", part->id).text, 0, 3));
    assert_int_equal(horn_count, 9);
    assert_all_differ(timbres, horn_count);
}

/* Starts the game with the real helper behind tee, which logs the requests to home/requests. */
static PtySession *spawn_game_with_request_log(Label home, const char *environment,
                                               const char *const *arguments)
{
    const Label script = fixture_join_path(home, "helper");
    fixture_write(
        script,
        format_label("#!/bin/sh\ntee ~/requests | '%s' \"$1\"\n", get_helper_path().text).text);
    chmod(script.text, 0700);
    const Label media_variable = format_label("TROLLEY_MEDIA=%s", script.text);
    return pty_spawn_game(
        (TerminalConfig){
            .home = home,
            .environment = STRING_LIST(media_variable.text, "SDL_AUDIODRIVER=dummy", environment)},
        arguments);
}

/* Returns the audible requests of the given kind whose names start with prefix, terminated by one
 * with volume_percent 0. The result is valid until the next call. */
static const HelperRequest *read_logged_requests(Label home, RequestKind kind, const char *prefix)
{
    static HelperRequest requests[MAX_REQUESTS];
    int count = 0;
    FILE *stream = fopen(fixture_join_path(home, "requests").text, "rb");
    while (stream && count + 1 < MAX_REQUESTS &&
           fread(&requests[count], sizeof(HelperRequest), 1, stream) == 1)
        count += requests[count].kind == kind &&
                 text_skip_prefix(requests[count].playback.name, prefix) &&
                 requests[count].playback.volume_percent > 0;
    requests[count] = (HelperRequest){};
    if (stream)
        fclose(stream);
    return requests;
}

static int count_requests(const HelperRequest *requests)
{
    int count = 0;
    while (requests[count].playback.volume_percent > 0)
        count++;
    return count;
}

static const HelperRequest *wait_for_request(PtySession *session, RequestKind kind,
                                             const char *prefix, int index)
{
    const Label home = session->terminal.home;
    poll_until(session, count_requests(read_logged_requests(home, kind, prefix)) > index,
               WAIT_TIMEOUT_US);
    return &read_logged_requests(home, kind, prefix)[index];
}

#define RAINBOW_RUN "watch", "rainbow", "--driver", "expert", "--seed", "3"

TEST(test_markers_increase_tempo_and_restart_resets_it)
{
    PtySession *session =
        spawn_game_with_request_log(fixture_create_directory(), nullptr, STRING_LIST(RAINBOW_RUN));
    const Playback first = wait_for_request(session, REQUEST_LOOP, "rainbow", 0)->playback;
    const Playback second = wait_for_request(session, REQUEST_LOOP, "rainbow", 1)->playback;
    const Playback third = wait_for_request(session, REQUEST_LOOP, "rainbow", 2)->playback;
    assert_true(0 < first.bpm && first.bpm < second.bpm && second.bpm < third.bpm);
    assert_string_not_equal(first.name, second.name);
    send_and_expect(session, "p", "PAUSED");
    pty_send(session, "r");
    int later_index = 3;
    while (wait_for_request(session, REQUEST_LOOP, "rainbow", later_index)->playback.bpm >
           third.bpm)
        later_index++;
    assert_int_equal(wait_for_request(session, REQUEST_LOOP, "rainbow", later_index)->playback.bpm,
                     first.bpm);
    quit_game(session);
}

TEST(test_speech_matches_caption_and_wheel_tempo_follows_speed)
{
    PtySession *session = spawn_game_with_request_log(
        fixture_create_directory(), nullptr, STRING_LIST("sweep", "cost-plenty", "--seed", "1"));
    expect_text(session, "to push");
    pty_send(session, UP);
    expect_text(
        session,
        format_label("GARY: %.30s", wait_for_request(session, REQUEST_SPEAK, "gary", 0)->text.text)
            .text);
    wait_for_request(session, REQUEST_PLAY, "chime-gary", 0);
    const int initial_bpm = wait_for_request(session, REQUEST_LOOP, "wheels", 0)->playback.bpm;
    assert_true(wait_for_request(session, REQUEST_LOOP, "wheels", 1)->playback.bpm > initial_bpm);
    pty_send(session, "he");
    wait_for_request(session, REQUEST_PLAY, "horn", 0);
    wait_for_request(session, REQUEST_LOOP, "boost", 0);
    quit_game(session);
}

TEST(test_mute_requests_no_sound_and_ssh_session_starts_no_helper)
{
    const Label homes[] = {fixture_create_directory(), fixture_create_directory()};
    PtySession *sessions[] = {
        spawn_game_with_request_log(homes[0], nullptr, STRING_LIST("mall", SHORT_RACE, "--mute")),
        spawn_game_with_request_log(homes[1], "SSH_CONNECTION=127.0.0.1 1 127.0.0.1 22",
                                    STRING_LIST("mall"))};
    expect_text(sessions[1], "to push");
    expect_text(sessions[0], "to push");
    send_and_expect(sessions[0], UP, "YOU WIN");
    quit_game(sessions[0]);
    quit_game(sessions[1]);
    assert_int_equal(access(fixture_join_path(homes[0], "requests").text, F_OK), 0);
    assert_int_equal(read_logged_requests(homes[0], REQUEST_LOOP, "")->playback.volume_percent, 0);
    assert_int_equal(read_logged_requests(homes[0], REQUEST_PLAY, "")->playback.volume_percent, 0);
    assert_int_equal(access(fixture_join_path(homes[1], "requests").text, F_OK), -1);
}

static void expect_file_text(PtySession *session, Label path, const char *text)
{
    poll_until(session, strstr(fixture_read(path), text), WAIT_TIMEOUT_US);
}

TEST(test_playlist_plays_in_bpm_order_without_shell_or_blocking)
{
    const Label home = fixture_create_directory();
    const Label player = fixture_join_path(home, "player");
    const Label config_path = fixture_join_path(home, "songs.ini");
    char text[1024];
    /* The sleep simulates a slow music player, for which the game must not wait. */
    fixture_write(player, "#!/bin/sh\necho \"$#:$2\" >> ~/played\nsleep 5\n");
    chmod(player.text, 0700);
    snprintf(text, sizeof text,
             "[jukebox]\nplay = %s open {}\nstop = %s now stop\n[song.a]\nuri = fast $(song) "
             "*\nbpm = 180\n"
             "[song.b]\nuri = slow\nbpm = 60\n[song.c]\nuri = middling\nbpm = 120\n",
             player.text, player.text);
    fixture_write(config_path, text);
    PtySession *session = spawn_game_with_request_log(
        home, nullptr, STRING_LIST(RAINBOW_RUN, "--config", config_path.text));
    expect_file_text(session, fixture_join_path(home, "played"),
                     "2:slow\n2:middling\n2:fast $(song) *\n");
    send_and_expect(session, "p", "PAUSED");
    expect_file_text(session, fixture_join_path(home, "played"), "*\n2:stop\n");
    quit_game(session);
    assert_int_equal(read_logged_requests(home, REQUEST_LOOP, "rainbow")->playback.volume_percent,
                     0);
}

TEST(test_host_rules_cannot_set_songs_or_player_commands)
{
    static const char *const TEXTS[] = {"[jukebox]\nplay = touch {}\n",
                                        "[song.a]\nuri = x\nbpm = 90\n"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const ConfigSources sources = {.host_text = TEXTS[i]};
        Tuning *tuning = tuning_load(&sources, fixture_get_assets());
        assert_true(tuning->config.errors.count > 0);
        tuning_free(tuning);
    }
}
