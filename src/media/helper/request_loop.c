#include "media/helper/request_loop.h"

#include "base/alloc.h"
#include "media/helper/gamepad.h"
#include "media/helper/player_command.h"
#include "media/helper/speech.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

/* Poll intervals with and without a connected gamepad. */
constexpr int GAMEPAD_POLL_MS = 4;
constexpr int HOTPLUG_POLL_MS = 500;

typedef struct {
    SoundBank bank;
    Mixer mixer;
    Speech speech;
    Gamepad pad;
} Helper;

/* Falls back to the part of name before the first '-', so that a user-defined horn-kazoo plays
 * horn. */
static const Sound *find_sound(const SoundBank *bank, const char *name)
{
    const Sound *sound = sound_bank_find_sound(bank, name);
    return sound ? sound
                 : sound_bank_find_sound(bank,
                                         format_label("%.*s", (int)strcspn(name, "-"), name).text);
}

static void handle_request(Helper *helper, const HelperRequest *request)
{
    const Playback playback = request->playback;
    switch (request->kind) {
    case REQUEST_LOOP:
        mixer_set_loop(&helper->mixer, request->loop % LOOP_COUNT,
                       find_sound(&helper->bank, playback.name), playback);
        break;
    case REQUEST_PLAY:
        mixer_play(&helper->mixer, find_sound(&helper->bank, playback.name), playback);
        break;
    case REQUEST_SPEAK:
        speech_enqueue(&helper->speech,
                       (Utterance){.voice = sound_bank_find_voice(&helper->bank, playback.name),
                                   .text = request->text,
                                   .volume_percent = playback.volume_percent});
        break;
    case REQUEST_RUMBLE:
        gamepad_start_rumble(&helper->pad, playback.volume_percent);
        break;
    case REQUEST_RUN:
        player_command_run(request->text.text, request->uri);
        break;
    }
}

static void process_requests(Helper *helper)
{
    Gamepad *pad = &helper->pad;
    for (bool report_pending = false;;) {
        report_pending |= gamepad_poll(pad);
        report_pending = report_pending && write(STDOUT_FILENO, &pad->state, sizeof pad->state) < 0;
        HelperRequest request;
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN, .revents = 0}, 1,
                 pad->controller ? GAMEPAD_POLL_MS : HOTPLUG_POLL_MS) <= 0)
            continue;
        if (read(STDIN_FILENO, &request, sizeof request) != sizeof request)
            return;
        handle_request(helper, &request);
    }
}

int request_loop_run(void)
{
    Helper *helper = allocate_zeroed(1, sizeof *helper);
    const bool loaded = sound_bank_load(&helper->bank);
    if (loaded) {
        /* A suspended game does not read reports, and must not block the helper. */
        fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Trolley");
        /* Identify buttons by position, as on an Xbox gamepad, rather than by label. */
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        mixer_open(&helper->mixer);
        speech_open(&helper->speech, &helper->mixer);
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        process_requests(helper);
        speech_close(&helper->speech);
        mixer_close(&helper->mixer);
        SDL_Quit();
    }
    free(helper);
    return loaded ? EXIT_SUCCESS : EXIT_FAILURE;
}
