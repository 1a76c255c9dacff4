/* Synthesizes the samples of one sound. It performs no I/O and no allocation. */
#ifndef TROLLEY_MEDIA_HELPER_SYNTH_H
#define TROLLEY_MEDIA_HELPER_SYNTH_H

#include "base/rng.h"
#include "media/helper/sound_bank.h"
#include "media/protocol.h"

/* Note, pitch and envelope updates happen once per block of BLOCK_SAMPLES. */
constexpr int SAMPLE_RATE = 44100;
constexpr int BLOCK_SAMPLES = 64;

typedef struct {
    const Patch *patch;
    int midi_note;
    bool held;
    double age_seconds, release_gain, amplitude;
    double phase, noise, filtered;
} Note;

/* A zero-initialized Synth is silent. */
typedef struct {
    const Sound *sound;
    Playback playback;
    bool loops;
    int step;
    /* Remaining fraction of the step that is playing; step is the index of the next one. */
    double step_fraction_left;
    Note notes[SOUND_PARTS];
    Rng rng;
} Synth;

/* Continues without restarting if sound is already playing. A null sound releases the current
 * notes. */
void synth_play(Synth *synth, const Sound *sound, Playback playback, bool loops);
bool synth_is_silent(const Synth *synth);
void synth_add_block(Synth *synth, double gain, double block[BLOCK_SAMPLES]);

#endif
