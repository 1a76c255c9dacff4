/* Mixes loops, effects and speech to the audio device. The functions are thread-safe. A Mixer owns
 * the device and the speech samples. */
#ifndef TROLLEY_MEDIA_HELPER_MIXER_H
#define TROLLEY_MEDIA_HELPER_MIXER_H

#include "media/helper/synth.h"

#include <SDL.h>

constexpr int MAX_EFFECTS = 12;

typedef struct {
    int16_t *samples;
    int count, rate, volume_percent;
} SampleBuffer;

typedef struct {
    /* 0 if there is no audio device; the functions then have no audible effect. */
    SDL_AudioDeviceID device;
    Synth loops[LOOP_COUNT], effects[MAX_EFFECTS];
    SampleBuffer speech;
    /* Index into speech.samples; negative while the chime plays. */
    double speech_position;
    double music_gain;
} Mixer;

void mixer_open(Mixer *mixer);
void mixer_close(Mixer *mixer);
void mixer_set_loop(Mixer *mixer, LoopId loop, const Sound *sound, Playback playback);
/* Drops sound if MAX_EFFECTS are already playing. */
void mixer_play(Mixer *mixer, const Sound *sound, Playback playback);
/* Takes ownership of buffer.samples. */
void mixer_play_speech(Mixer *mixer, SampleBuffer buffer);

#endif
