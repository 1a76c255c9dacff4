#include "session/preferences.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static const Setting DISPLAY_SETTINGS[] = {
    {FIELD(DisplaySettings, glyphs), AS_CHOICE("auto", "ascii")},
    {FIELD(DisplaySettings, color), AS_CHOICE("auto", "256", "16", "none")},
    {FIELD(DisplaySettings, detail), AS_CHOICE("auto", "full", "lean")},
    {FIELD(DisplaySettings, fps), AS_INT(1, TICKS_PER_SECOND, "frames a second")},
    {FIELD(DisplaySettings, reduced_motion), AS_BOOL},
    {FIELD(DisplaySettings, bell), AS_BOOL},
    {FIELD(DisplaySettings, camera), AS_CHOICE("auto", "first-person", "chase", "overhead")},
    {FIELD_AS("fine_picture", DisplaySettings, full_resolution), AS_BOOL},
    {FIELD(DisplaySettings, units), AS_CHOICE("km/h", "mph")},
};

static const Schema DISPLAY_SCHEMA = {.name = "display",
                                      .settings = DISPLAY_SETTINGS,
                                      .setting_count = COUNT_OF(DISPLAY_SETTINGS),
                                      .scope = SCOPE_PREFERENCE};

static const Setting SOUND_SETTINGS[] = {
    {FIELD(SoundSettings, mute), AS_BOOL},
    {FIELD_AS("music", SoundSettings, music_percent), AS_INT(0, 100, "percent")},
    {FIELD_AS("effects", SoundSettings, effects_percent), AS_INT(0, 100, "percent")},
    {FIELD_AS("voices", SoundSettings, voices_percent), AS_INT(0, 100, "percent")},
};

static const Setting GAMEPAD_SETTINGS[] = {
    {FIELD(GamepadSettings, rumble), AS_BOOL},
    {FIELD(GamepadSettings, tilt), AS_BOOL},
    {FIELD(GamepadSettings, tilt_degrees), AS_INT(5, 80, "degrees")},
};

static const Schema SOUND_SCHEMA = {.name = "sound",
                                    .settings = SOUND_SETTINGS,
                                    .setting_count = COUNT_OF(SOUND_SETTINGS),
                                    .scope = SCOPE_PREFERENCE};
static const Schema GAMEPAD_SCHEMA = {.name = "gamepad",
                                      .settings = GAMEPAD_SETTINGS,
                                      .setting_count = COUNT_OF(GAMEPAD_SETTINGS),
                                      .scope = SCOPE_PREFERENCE};

static const PreferenceKey SECTIONS[] = {
    {.schema = &DISPLAY_SCHEMA, .offset = offsetof(Preferences, display)},
    {.schema = &SOUND_SCHEMA, .offset = offsetof(Preferences, sound)},
    {.schema = &GAMEPAD_SCHEMA, .offset = offsetof(Preferences, gamepad)},
    {.schema = &CONTROLS_SCHEMA, .offset = offsetof(Preferences, controls)},
    {.schema = &BINDINGS_SCHEMA, .offset = offsetof(Preferences, keys)},
};

PreferenceKey preferences_get_key(int index)
{
    for (int section_index = 0; section_index < COUNT_OF(SECTIONS);
         index -= SECTIONS[section_index++].schema->setting_count)
        if (index < SECTIONS[section_index].schema->setting_count)
            return (PreferenceKey){.schema = SECTIONS[section_index].schema,
                                   .setting = &SECTIONS[section_index].schema->settings[index],
                                   .offset = SECTIONS[section_index].offset};
    return (PreferenceKey){};
}

static Label format_key_name(PreferenceKey key)
{
    return format_label("%s.%s", key.schema->name, key.setting->key);
}

PreferenceKey preferences_find(const char *name)
{
    PreferenceKey key = preferences_get_key(0);
    for (int i = 1; key.setting && !text_equals(format_key_name(key).text, name); i++)
        key = preferences_get_key(i);
    return key;
}

PreferenceKey preferences_find_binding(Action action)
{
    return (PreferenceKey){.schema = &BINDINGS_SCHEMA,
                           .setting = &BINDINGS_SCHEMA.settings[action],
                           .offset = offsetof(Preferences, keys)};
}

char *preferences_get(const Preferences *preferences, PreferenceKey key)
{
    return setting_format(key.setting, (const char *)preferences + key.offset);
}

bool preferences_set(Preferences *preferences, PreferenceKey key, const char *value)
{
    return setting_parse(key.setting, value, (char *)preferences + key.offset);
}

void preferences_load(Preferences *preferences, Config *config)
{
    for (int section_index = 0; section_index < COUNT_OF(SECTIONS); section_index++)
        config_read(config, SECTIONS[section_index].schema,
                    (char *)preferences + SECTIONS[section_index].offset);
    bindings_check(&preferences->keys, config);
}

void preferences_save(const Preferences *preferences, const Config *config, PreferenceKey key,
                      ProfileFile *file)
{
    Preferences from_files = *preferences;
    preferences_set(&from_files, key,
                    config_get_file_value(config, key.schema->name, key.setting->key));
    AUTO_FREE char *value = preferences_get(preferences, key);
    AUTO_FREE char *file_value = preferences_get(&from_files, key);
    ProfileChange change = {.kind = CHANGE_PREFERENCE, .preference = {}};
    text_copy(change.preference.value, sizeof change.preference.value, value);
    text_copy(change.preference.replaced_value, sizeof change.preference.replaced_value,
              file_value);
    text_copy(change.preference.name, sizeof change.preference.name, format_key_name(key).text);
    profile_file_commit(file, &change);
}

/* Restores the file's binding for each action whose stored keys have become invalid or conflict
 * with another action. Returns false if there was any. */
static bool reset_conflicting_keys(Preferences *preferences, const Bindings *from_files,
                                   const Config *config, ProfileFile *file, Error *conflict)
{
    bool all_valid = true;
    for (int iteration = 0; iteration < ACTION_COUNT * ACTION_COUNT; iteration++) {
        const Action action = (Action)(iteration % ACTION_COUNT);
        WordList *keys = &preferences->keys.keys[action];
        if (memcmp(keys, &from_files->keys[action], sizeof *keys) == 0 ||
            bindings_validate_action(&preferences->keys, action, conflict))
            continue;
        all_valid = false;
        *keys = from_files->keys[action];
        if (file)
            preferences_save(preferences, config, preferences_find_binding(action), file);
    }
    return all_valid;
}

bool preferences_restore(Preferences *preferences, const Config *config, ProfileFile *file,
                         bool uses_default_files, Error *conflict)
{
    const Bindings from_files = preferences->keys;
    for (int i = 0; preferences_get_key(i).setting; i++) {
        const PreferenceKey key = preferences_get_key(i);
        Preference stored;
        if (!profile_find_preference(&file->profile, format_key_name(key).text, &stored) ||
            origin_is_command_line(
                config_get_origin(config, key.schema->name, nullptr, key.setting->key)))
            continue;
        AUTO_FREE char *file_value = preferences_get(preferences, key);
        /* An invalid stored value is ignored, so that it cannot make the profile unusable. */
        if (text_equals(stored.replaced_value, file_value))
            preferences_set(preferences, key, stored.value);
        else if (uses_default_files)
            preferences_save(preferences, config, key, file);
    }
    return reset_conflicting_keys(preferences, &from_files, config,
                                  uses_default_files ? file : nullptr, conflict);
}

void preferences_apply_overrides(Preferences *preferences, const Overrides *overrides)
{
    const struct {
        const char *key, *value;
    } options[] = {{"glyphs", overrides->glyphs},
                   {"color", overrides->color},
                   {"detail", overrides->detail},
                   {"fps", overrides->fps}};
    for (int i = 0; i < COUNT_OF(options); i++)
        if (options[i].value)
            setting_parse(schema_find(&DISPLAY_SCHEMA, options[i].key), options[i].value,
                          &preferences->display);
    preferences->sound.mute |= overrides->mute;
}

DisplayMode preferences_get_display_mode(const DisplaySettings *display, TerminalInfo terminal)
{
    static const ColorDepth MAX_DEPTHS[] = {[COLOR_SETTING_AUTO] = COLOR_DEPTH_256,
                                            [COLOR_SETTING_256] = COLOR_DEPTH_256,
                                            [COLOR_SETTING_16] = COLOR_DEPTH_16,
                                            [COLOR_SETTING_NONE] = COLOR_DEPTH_NONE};
    const char *no_color = getenv("NO_COLOR");
    const bool colorless = display->color == COLOR_SETTING_AUTO
                               ? no_color && *no_color
                               : display->color == COLOR_SETTING_NONE;
    const bool lean =
        display->detail == DETAIL_AUTO ? terminal.link.slow : display->detail == DETAIL_LEAN;
    /* Escape sequences for the first 16 colours take half as many bytes. */
    const ColorDepth max_depth = lean ? COLOR_DEPTH_16 : MAX_DEPTHS[display->color];
    return (DisplayMode){
        .ascii = display->glyphs == GLYPHS_ASCII || !terminal.unicode,
        .color_depth =
            colorless ? COLOR_DEPTH_NONE : (ColorDepth)min_int(max_depth, terminal.color_depth),
        .lean = lean,
        .reduced_motion = display->reduced_motion,
    };
}
