/* User preferences. The tuning files supply the values, the settings screen stores overrides in the
 * profile, and the more recent edit applies. Preferences is plain data and needs no freeing. */
#ifndef TROLLEY_SESSION_PREFERENCES_H
#define TROLLEY_SESSION_PREFERENCES_H

#include "profile/profile_file.h"
#include "race/key_input.h"
#include "session/bindings.h"
#include "term/terminal.h"
#include "view/common/mode_view.h"

typedef enum : int { GLYPHS_AUTO, GLYPHS_ASCII } GlyphSetting;
typedef enum : int {
    COLOR_SETTING_AUTO,
    COLOR_SETTING_256,
    COLOR_SETTING_16,
    COLOR_SETTING_NONE
} ColorSetting;
typedef enum : int { DETAIL_AUTO, DETAIL_FULL, DETAIL_LEAN } DetailSetting;

typedef struct {
    GlyphSetting glyphs;
    ColorSetting color;
    DetailSetting detail;
    int fps;
    bool reduced_motion, bell, full_resolution;
    CameraMode camera;
    Units units;
} DisplaySettings;

/* The volumes are in percent. */
typedef struct {
    bool mute;
    int music_percent, effects_percent, voices_percent;
} SoundSettings;

typedef struct {
    bool rumble, tilt;
    int tilt_degrees;
} GamepadSettings;

typedef struct {
    DisplaySettings display;
    SoundSettings sound;
    GamepadSettings gamepad;
    ControlSettings controls;
    Bindings keys;
} Preferences;

/* One setting within Preferences. */
typedef struct {
    const Schema *schema;
    const Setting *setting;
    /* Offset of the schema's struct within Preferences. */
    size_t offset;
} PreferenceKey;

/* Command-line values for this run only; nullptr if the option was not given. */
typedef struct {
    const char *glyphs, *color, *detail, *fps;
    /* Whether --config or --no-config was given. */
    bool uses_custom_files;
    bool mute;
} Overrides;

/* Returns a key with a null setting if index is out of range. */
PreferenceKey preferences_get_key(int index);
/* name is SECTION.KEY. Returns a key with a null setting if there is no such preference. */
PreferenceKey preferences_find(const char *name);
PreferenceKey preferences_find_binding(Action action);
/* Formats the value of key as in an INI file. The caller frees the result. */
char *preferences_get(const Preferences *preferences, PreferenceKey key);
bool preferences_set(Preferences *preferences, PreferenceKey key, const char *value);

void preferences_load(Preferences *preferences, Config *config);
/* Applies the profile's stored preferences, except those given with --set. If uses_default_files is
 * true, removes from the profile those that a later edit of the tuning files has superseded.
 * Returns false, and sets conflict, if a stored key binding was invalid and has been reset. */
[[nodiscard]] bool preferences_restore(Preferences *preferences, const Config *config,
                                       ProfileFile *file, bool uses_default_files, Error *conflict);
void preferences_apply_overrides(Preferences *preferences, const Overrides *overrides);
/* Stores the current value of key in the profile. */
void preferences_save(const Preferences *preferences, const Config *config, PreferenceKey key,
                      ProfileFile *file);

DisplayMode preferences_get_display_mode(const DisplaySettings *display, TerminalInfo terminal);

#endif
