/* The synthesizer patches, sounds and speech voices of data/sound/. A SoundBank holds no
 * allocations, but points into itself and must not be copied. */
#ifndef TROLLEY_MEDIA_HELPER_SOUND_BANK_H
#define TROLLEY_MEDIA_HELPER_SOUND_BANK_H

#include "config/config.h"

constexpr int MAX_PATCHES = 48;
constexpr int MAX_SOUNDS = 96;
constexpr int MAX_VOICES = 16;
constexpr int SOUND_PARTS = 5;
constexpr int PART_SIZE = 192;

typedef enum : uint8_t { WAVE_PULSE, WAVE_SAW, WAVE_TRIANGLE, WAVE_SINE, WAVE_NOISE } Wave;

typedef struct {
    Id id;
    Wave wave;
    double level, duty;
    int attack_ms, decay_ms, release_ms;
    double sustain;
    /* In semitones per second, semitones and Hz respectively. */
    double slide, vibrato, vibrato_rate;
    int cutoff;
} Patch;

/* Any other step value is a MIDI note number. */
constexpr uint8_t STEP_REST = 0;
constexpr uint8_t STEP_HOLD = 1;

typedef struct {
    const Patch *patch;
    uint8_t steps[PART_SIZE];
    int step_count;
} Part;

typedef struct {
    Id id;
    int bpm, steps_per_beat;
    char texts[SOUND_PARTS][PART_SIZE];
    Part parts[SOUND_PARTS];
    /* The step_count of the longest part. */
    int step_count;
} Sound;

/* espeak-ng voice parameters. */
typedef struct {
    Id id;
    char language[ID_SIZE];
    int pitch, pitch_range, words_per_minute;
} Voice;

typedef struct {
    Patch patches[MAX_PATCHES];
    Sound sounds[MAX_SOUNDS];
    Voice voices[MAX_VOICES];
    int patch_count, sound_count, voice_count;
} SoundBank;

/* Prints the errors to stderr and returns false if the data is invalid. */
[[nodiscard]] bool sound_bank_load(SoundBank *bank);
/* These return nullptr if name is unknown. */
const Sound *sound_bank_find_sound(const SoundBank *bank, const char *name);
const Voice *sound_bank_find_voice(const SoundBank *bank, const char *name);

#endif
