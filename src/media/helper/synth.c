#include "media/helper/synth.h"

constexpr double BLOCK_SECONDS = (double)BLOCK_SAMPLES / SAMPLE_RATE;
constexpr double SILENCE_THRESHOLD = 1e-3;

static void release_notes(Synth *synth)
{
    for (int i = 0; i < SOUND_PARTS; i++)
        synth->notes[i].held = false;
}

void synth_play(Synth *synth, const Sound *sound, Playback playback, bool loops)
{
    if (sound != synth->sound) {
        release_notes(synth);
        synth->step = 0;
    }
    synth->sound = sound;
    synth->loops = loops;
    if (sound)
        synth->playback = playback;
}

bool synth_is_silent(const Synth *synth)
{
    for (int i = 0; i < SOUND_PARTS; i++)
        if (synth->notes[i].patch)
            return false;
    return !synth->sound;
}

static void advance_step(Synth *synth)
{
    const Sound *sound = synth->sound;
    if (synth->step == sound->step_count)
        synth_play(synth, nullptr, synth->playback, synth->loops);
    if (!synth->sound && !synth->loops)
        return;
    synth->sound = sound;
    for (int i = 0; i < SOUND_PARTS && sound->parts[i].patch; i++) {
        const Part *part = &sound->parts[i];
        Note *note = &synth->notes[i];
        /* In a loop, a shorter part repeats until the longest part ends. */
        const int step = synth->loops || synth->step < part->step_count
                             ? part->steps[synth->step % part->step_count]
                             : STEP_REST;
        if (step == STEP_REST)
            note->held = false;
        else if (step != STEP_HOLD)
            *note = (Note){.patch = part->patch,
                           .midi_note = step,
                           .held = true,
                           .age_seconds = 0,
                           .release_gain = 1,
                           .amplitude = note->amplitude,
                           .phase = note->phase,
                           .noise = note->noise,
                           .filtered = note->filtered};
    }
    synth->step++;
    synth->step_fraction_left += 1;
}

static double sample_waveform(const Note *note)
{
    const double phase = note->phase;
    switch (note->patch->wave) {
    case WAVE_PULSE:
        /* Subtracting duty removes the DC offset. */
        return 2 * ((phase < note->patch->duty) - note->patch->duty);
    case WAVE_SAW:
        return 2 * phase - 1;
    case WAVE_TRIANGLE:
        return 4 * fabs(phase - 0.5) - 1;
    case WAVE_SINE:
        return sin(2 * M_PI * phase);
    case WAVE_NOISE:
        break;
    }
    return note->noise;
}

static double evaluate_envelope(const Note *note)
{
    const Patch *patch = note->patch;
    const double age_ms = 1000 * note->age_seconds;
    const double decayed =
        patch->sustain +
        (1 - patch->sustain) * exp(-max_real(age_ms - patch->attack_ms, 0) / patch->decay_ms);
    return note->release_gain * (age_ms < patch->attack_ms ? age_ms / patch->attack_ms : decayed);
}

static void add_note(Synth *synth, Note *note, double gain, double block[BLOCK_SAMPLES])
{
    const Patch *patch = note->patch;
    const double semitones =
        note->midi_note - 69 + synth->playback.semitones_up + patch->slide * note->age_seconds +
        patch->vibrato * sin(2 * M_PI * patch->vibrato_rate * note->age_seconds);
    const double phase_increment = min_real(440 * exp2(semitones / 12) / SAMPLE_RATE, 0.5);
    const double filter_coefficient = 1 - exp(-2 * M_PI * patch->cutoff / SAMPLE_RATE);
    /* Ramp the amplitude across the block, because a step would be audible as a click. */
    const double amplitude_increment =
        (gain * patch->level * evaluate_envelope(note) - note->amplitude) / BLOCK_SAMPLES;
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        note->phase += phase_increment;
        if (note->phase >= 1) {
            note->phase -= 1;
            note->noise = rng_generate_real(&synth->rng, -1, 1);
        }
        note->amplitude += amplitude_increment;
        note->filtered += filter_coefficient * (sample_waveform(note) - note->filtered);
        block[i] += note->amplitude * note->filtered;
    }
    note->age_seconds += BLOCK_SECONDS;
    if (!note->held)
        note->release_gain *= exp(-1000 * BLOCK_SECONDS / patch->release_ms);
    if (note->release_gain < SILENCE_THRESHOLD)
        *note = (Note){};
}

void synth_add_block(Synth *synth, double gain, double block[BLOCK_SAMPLES])
{
    if (synth->sound && synth->step_fraction_left <= 0)
        advance_step(synth);
    if (synth->sound)
        synth->step_fraction_left -=
            BLOCK_SECONDS / 60 * synth->sound->steps_per_beat *
            (synth->playback.bpm > 0 ? synth->playback.bpm : synth->sound->bpm);
    for (Note *note = synth->notes; note < synth->notes + SOUND_PARTS; note++)
        if (note->patch)
            add_note(synth, note, gain * synth->playback.volume_percent / 100, block);
}
