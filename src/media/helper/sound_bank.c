#include "media/helper/sound_bank.h"

#include <string.h>

static const Setting PATCH_SETTINGS[] = {
    {FIELD(Patch, wave), AS_CHOICE("pulse", "saw", "triangle", "sine", "noise")},
    {FIELD(Patch, level), AS_REAL(0, 1, "")},
    {FIELD(Patch, duty), AS_REAL(0, 1, ""), .optional = true},
    {FIELD(Patch, attack_ms), AS_INT(0, 5000, "ms"), .optional = true},
    {FIELD(Patch, decay_ms), AS_INT(1, 5000, "ms")},
    {FIELD(Patch, sustain), AS_REAL(0, 1, ""), .optional = true},
    {FIELD(Patch, release_ms), AS_INT(1, 1000, "ms")},
    {FIELD(Patch, slide), AS_REAL(-1000, 1000, "semitones a second"), .optional = true},
    {FIELD(Patch, vibrato), AS_REAL(0, 12, "semitones"), .optional = true},
    {FIELD(Patch, vibrato_rate), AS_REAL(0, 100, "Hz"), .optional = true},
    {FIELD(Patch, cutoff), AS_INT(50, 20000, "Hz")},
};

static const Setting SOUND_SETTINGS[] = {
    {FIELD(Sound, bpm), AS_INT(20, 2000, "beats a minute")},
    {FIELD_AS("steps", Sound, steps_per_beat), AS_INT(1, 8, "steps")},
    {FIELD_AS("part1", Sound, texts[0]), AS_TEXT},
    {FIELD_AS("part2", Sound, texts[1]), AS_TEXT, .optional = true},
    {FIELD_AS("part3", Sound, texts[2]), AS_TEXT, .optional = true},
    {FIELD_AS("part4", Sound, texts[3]), AS_TEXT, .optional = true},
    {FIELD_AS("part5", Sound, texts[4]), AS_TEXT, .optional = true},
};

static const Setting VOICE_SETTINGS[] = {
    {FIELD(Voice, language), AS_TEXT},
    {FIELD(Voice, pitch), AS_INT(0, 99, "")},
    {FIELD_AS("range", Voice, pitch_range), AS_INT(0, 99, "")},
    {FIELD_AS("pace", Voice, words_per_minute), AS_INT(80, 450, "words a minute")},
};

/* Returns false unless text is a patch ID followed by at least one step. */
static bool parse_part(Part *part, const SoundBank *bank, const char *text)
{
    /* An upper-case letter is the sharp of the lower-case note. */
    static const char NOTES[] = "cCdDefFgGaAb";
    const int id_length = (int)strcspn(text, " ");
    const int patch = FIND_RECORD_INDEX(bank->patches, bank->patch_count,
                                        format_label("%.*s", id_length, text).text);
    int octave = 4;
    for (const char *cursor = text + id_length; *cursor; cursor++) {
        const char *note = strchr(NOTES, *cursor);
        if (note)
            part->steps[part->step_count++] = (uint8_t)(12 * (octave + 1) + (int)(note - NOTES));
        else if (*cursor == '.' || *cursor == '-')
            part->steps[part->step_count++] = *cursor == '.' ? STEP_REST : STEP_HOLD;
        else if (*cursor >= '0' && *cursor <= '9')
            octave = *cursor - '0';
        else if (*cursor != ' ')
            return false;
    }
    part->patch = patch < 0 ? nullptr : &bank->patches[patch];
    return part->patch && part->step_count > 0;
}

bool sound_bank_load(SoundBank *bank)
{
    const ConfigSources sources = {};
    AssetStore assets = asset_store_open();
    Config config;
    config_open(&config, &sources, &assets);
    bank->patch_count = CONFIG_READ_FAMILY(&config, SCHEMA("patch", PATCH_SETTINGS), bank->patches);
    bank->sound_count = CONFIG_READ_FAMILY(&config, SCHEMA("sound", SOUND_SETTINGS), bank->sounds);
    bank->voice_count = CONFIG_READ_FAMILY(&config, SCHEMA("voice", VOICE_SETTINGS), bank->voices);
    for (Sound *sound = bank->sounds; sound < bank->sounds + bank->sound_count; sound++) {
        for (int i = 0; i < SOUND_PARTS && *sound->texts[i]; i++) {
            if (!parse_part(&sound->parts[i], bank, sound->texts[i]))
                error_list_add(&config.errors,
                               config_get_origin(&config, "sound", sound->id,
                                                 format_label("part%d", i + 1).text),
                               "part%d: '%s' is not a patch ID followed by steps", i + 1,
                               sound->texts[i]);
            sound->step_count = max_int(sound->step_count, sound->parts[i].step_count);
        }
    }
    config_report_unknown_sections(&config);
    error_list_print(&config.errors);
    const bool valid = config.errors.count == 0;
    config_close(&config);
    asset_store_close(&assets);
    return valid;
}

const Sound *sound_bank_find_sound(const SoundBank *bank, const char *name)
{
    const int index = FIND_RECORD_INDEX(bank->sounds, bank->sound_count, name);
    return index < 0 ? nullptr : &bank->sounds[index];
}

const Voice *sound_bank_find_voice(const SoundBank *bank, const char *name)
{
    const int index = FIND_RECORD_INDEX(bank->voices, bank->voice_count, name);
    return index < 0 ? nullptr : &bank->voices[index];
}
