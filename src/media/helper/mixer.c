#include "media/helper/mixer.h"

constexpr int BUFFER_SAMPLES = 8 * BLOCK_SAMPLES;

constexpr double CHIME_SECONDS = 0.7;
constexpr double DUCKED_MUSIC_GAIN = 0.4;
/* Fraction of full scale. tanh compresses loud mixes below this limit instead of clipping them. */
constexpr double MAX_AMPLITUDE = 0.95;

static void add_speech(Mixer *mixer, double block[BLOCK_SAMPLES])
{
    const SampleBuffer *speech = &mixer->speech;
    for (int i = 0; i < BLOCK_SAMPLES && mixer->speech_position < speech->count - 1; i++) {
        const int index = floor_int(mixer->speech_position);
        const double fraction = mixer->speech_position - index;
        if (index >= 0)
            block[i] +=
                ((1 - fraction) * speech->samples[index] + fraction * speech->samples[index + 1]) *
                speech->volume_percent / 100 / INT16_MAX;
        mixer->speech_position += (double)speech->rate / SAMPLE_RATE;
    }
}

static void mix_block(Mixer *mixer, int16_t *samples)
{
    double block[BLOCK_SAMPLES] = {};
    const bool speaking = mixer->speech_position < mixer->speech.count - 1;
    mixer->music_gain += 0.01 * ((speaking ? DUCKED_MUSIC_GAIN : 1) - mixer->music_gain);
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++)
        synth_add_block(&mixer->loops[loop], loop == LOOP_MUSIC ? mixer->music_gain : 1, block);
    for (int i = 0; i < MAX_EFFECTS; i++)
        synth_add_block(&mixer->effects[i], 1, block);
    add_speech(mixer, block);
    for (int i = 0; i < BLOCK_SAMPLES; i++)
        samples[i] = (int16_t)(INT16_MAX * MAX_AMPLITUDE * tanh(block[i]));
}

static void fill_audio_buffer(void *mixer, Uint8 *bytes, int length)
{
    int16_t *samples = (void *)bytes;
    for (int i = 0; i < length / (int)sizeof *samples; i += BLOCK_SAMPLES)
        mix_block(mixer, samples + i);
}

void mixer_open(Mixer *mixer)
{
    const SDL_AudioSpec requested = {.freq = SAMPLE_RATE,
                                     .format = AUDIO_S16SYS,
                                     .channels = 1,
                                     .samples = BUFFER_SAMPLES,
                                     .callback = fill_audio_buffer,
                                     .userdata = mixer};
    *mixer = (Mixer){.music_gain = 1};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        mixer->device = SDL_OpenAudioDevice(nullptr, false, &requested, nullptr, 0);
    SDL_PauseAudioDevice(mixer->device, false);
}

void mixer_close(Mixer *mixer)
{
    SDL_CloseAudioDevice(mixer->device);
    free(mixer->speech.samples);
}

void mixer_set_loop(Mixer *mixer, LoopId loop, const Sound *sound, Playback playback)
{
    SDL_LockAudioDevice(mixer->device);
    synth_play(&mixer->loops[loop], sound, playback, true);
    SDL_UnlockAudioDevice(mixer->device);
}

void mixer_play(Mixer *mixer, const Sound *sound, Playback playback)
{
    Synth *synth = mixer->effects;
    SDL_LockAudioDevice(mixer->device);
    while (synth < mixer->effects + MAX_EFFECTS && !synth_is_silent(synth))
        synth++;
    if (synth < mixer->effects + MAX_EFFECTS)
        synth_play(synth, sound, playback, false);
    SDL_UnlockAudioDevice(mixer->device);
}

void mixer_play_speech(Mixer *mixer, SampleBuffer buffer)
{
    SDL_LockAudioDevice(mixer->device);
    int16_t *previous_samples = mixer->speech.samples;
    mixer->speech = buffer;
    mixer->speech_position = -CHIME_SECONDS * buffer.rate;
    SDL_UnlockAudioDevice(mixer->device);
    free(previous_samples);
}
