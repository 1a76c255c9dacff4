#include "media/helper/speech.h"

#include "base/alloc.h"

#include <espeak-ng/speak_lib.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): espeak-ng sets the type. */
static int append_samples(short *samples, int count, espeak_EVENT *events)
{
    SampleBuffer *buffer = events->user_data;
    if (!samples || count <= 0)
        return 0;
    buffer->samples = check_allocation(
        realloc(buffer->samples, (size_t)(buffer->count + count) * sizeof *samples));
    memcpy(buffer->samples + buffer->count, samples, (size_t)count * sizeof *samples);
    buffer->count += count;
    return 0;
}

/* SSML and phoneme input are disabled, so a player's name is always spoken as plain text. */
static SampleBuffer synthesize_speech(const Utterance *utterance, int rate)
{
    const Voice *voice = utterance->voice;
    SampleBuffer buffer = {.rate = rate, .volume_percent = utterance->volume_percent};
    if (!voice || rate <= 0 || espeak_SetVoiceByName(voice->language) != EE_OK)
        return buffer;
    espeak_SetParameter(espeakPITCH, voice->pitch, false);
    espeak_SetParameter(espeakRANGE, voice->pitch_range, false);
    espeak_SetParameter(espeakRATE, voice->words_per_minute, false);
    espeak_Synth(utterance->text.text, sizeof utterance->text.text, 0, POS_CHARACTER, 0,
                 espeakCHARS_UTF8, nullptr, &buffer);
    return buffer;
}

static bool wait_for_utterance(Speech *speech, Utterance *utterance)
{
    SDL_SemWait(speech->semaphore);
    SDL_LockMutex(speech->lock);
    *utterance = speech->pending_utterance;
    const bool closing = speech->closing;
    SDL_UnlockMutex(speech->lock);
    return !closing;
}

static int run_speech_thread(void *data)
{
    Speech *speech = data;
    const int rate =
        espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, 0, nullptr, espeakINITIALIZE_DONT_EXIT);
    espeak_SetSynthCallback(append_samples);
    for (Utterance utterance; wait_for_utterance(speech, &utterance);)
        mixer_play_speech(speech->mixer, synthesize_speech(&utterance, rate));
    return 0;
}

void speech_open(Speech *speech, Mixer *mixer)
{
    *speech = (Speech){.mixer = mixer,
                       .semaphore = check_allocation(SDL_CreateSemaphore(0)),
                       .lock = check_allocation(SDL_CreateMutex())};
    if (mixer->device)
        speech->thread = SDL_CreateThread(run_speech_thread, "speech", speech);
}

static void send_to_thread(Speech *speech, Utterance utterance, bool closing)
{
    SDL_LockMutex(speech->lock);
    speech->pending_utterance = utterance;
    speech->closing = closing;
    SDL_UnlockMutex(speech->lock);
    SDL_SemPost(speech->semaphore);
}

void speech_close(Speech *speech)
{
    send_to_thread(speech, (Utterance){}, true);
    SDL_WaitThread(speech->thread, nullptr);
    SDL_DestroySemaphore(speech->semaphore);
    SDL_DestroyMutex(speech->lock);
}

void speech_enqueue(Speech *speech, Utterance utterance)
{
    send_to_thread(speech, utterance, false);
}
