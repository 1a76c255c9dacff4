#include "session/bindings.h"

#include "base/alloc.h"
#include "session/mode_registry.h"

#define BINDING(name, action) {FIELD_AS(name, Bindings, keys[action]), AS_LIST(nullptr, 1)}

static const Setting BINDING_SETTINGS[ACTION_COUNT] = {
    BINDING("up", ACTION_UP),           BINDING("down", ACTION_DOWN),
    BINDING("left", ACTION_LEFT),       BINDING("right", ACTION_RIGHT),
    BINDING("boost", ACTION_BOOST),     BINDING("horn", ACTION_HORN),
    BINDING("pause", ACTION_PAUSE),     BINDING("choose", ACTION_CONFIRM),
    BINDING("back", ACTION_BACK),       BINDING("leave", ACTION_LEAVE),
    BINDING("rematch", ACTION_REMATCH), BINDING("help", ACTION_HELP),
    BINDING("sprint", ACTION_SPRINT),   BINDING("nitro", ACTION_NITRO),
    BINDING("ride", ACTION_RIDE),       BINDING("add_on", ACTION_ADD_ON),
    BINDING("rescue", ACTION_RESCUE),   BINDING("camera", ACTION_CAMERA),
    BINDING("map", ACTION_MAP),         BINDING("console", ACTION_CONSOLE),
};

const Schema BINDINGS_SCHEMA = {.name = "keys",
                                .settings = BINDING_SETTINGS,
                                .setting_count = ACTION_COUNT,
                                .scope = SCOPE_PREFERENCE};

const char *action_get_title(Action action)
{
    static const char *const TITLES[ACTION_COUNT] = {
        [ACTION_UP] = "Push, up",
        [ACTION_DOWN] = "Brake, down",
        [ACTION_LEFT] = "Steer left",
        [ACTION_RIGHT] = "Steer right",
        [ACTION_BOOST] = "Boost",
        [ACTION_HORN] = "Horn",
        [ACTION_PAUSE] = "Pause",
        [ACTION_CONFIRM] = "Choose",
        [ACTION_BACK] = "Back, pause",
        [ACTION_LEAVE] = "Leave",
        [ACTION_REMATCH] = "Rematch",
        [ACTION_HELP] = "Help",
        [ACTION_SPRINT] = "Sprint",
        [ACTION_NITRO] = "Nitro",
        [ACTION_RIDE] = "Ride",
        [ACTION_ADD_ON] = "Add-on",
        [ACTION_RESCUE] = "Get unstuck",
        [ACTION_CAMERA] = "Camera",
        [ACTION_MAP] = "Map",
        [ACTION_CONSOLE] = "Console",
    };
    return TITLES[action];
}

static bool is_bound(const Bindings *bindings, Action action, Key key)
{
    const WordList *names = &bindings->keys[action];
    for (int i = 0; i < names->count; i++)
        if (key_from_name(names->words[i]) == key)
            return true;
    return false;
}

static bool can_conflict(Action action, Action other_action)
{
    if (other_action == action || (action < ACTION_SPRINT && other_action >= ACTION_SPRINT))
        return false;
    const ActionSet pair = ACTION_BIT(action) | ACTION_BIT(other_action);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        if ((MODES[mode_id].mode->actions & pair) == pair)
            return true;
    return (DEFAULT_ACTIONS & pair) == pair;
}

static Action find_action_by_key(const Bindings *bindings, ActionSet actions, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_set_contains(actions, action) && is_bound(bindings, action, key))
            return action;
    return ACTION_NONE;
}

Action bindings_find_action(const Bindings *bindings, ActionSet actions, Input input)
{
    const Action action = find_action_by_key(bindings, actions, input.key);
    return action == ACTION_NONE && input.base_layout_key
               ? find_action_by_key(bindings, actions, input.base_layout_key)
               : action;
}

Action bindings_find_menu_action(const Bindings *bindings, Input input)
{
    static const Key ARROW_KEYS[] = {[ACTION_UP] = CODE_UP,
                                     [ACTION_DOWN] = CODE_DOWN,
                                     [ACTION_LEFT] = CODE_LEFT,
                                     [ACTION_RIGHT] = CODE_RIGHT};
    const Action bound_action = bindings_find_action(bindings, DEFAULT_ACTIONS, input);
    if (bound_action != ACTION_NONE)
        return bound_action;
    for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++)
        if (input.key == ARROW_KEYS[action])
            return action;
    return ACTION_NONE;
}

char *bindings_format_keys(const Bindings *bindings, Action action, bool ascii)
{
    const WordList *names = &bindings->keys[action];
    char *captions = copy_string("");
    for (int i = 0; i < names->count; i++)
        append_format(&captions, "%s%s", i > 0 ? " " : "",
                      key_format_caption(key_from_name(names->words[i]), ascii).text);
    return captions;
}

Key bindings_get_primary_key(const Bindings *bindings, Action action)
{
    return key_from_name(bindings->keys[action].words[0]);
}

bool bindings_validate_action(const Bindings *bindings, Action action, Error *error)
{
    const WordList *names = &bindings->keys[action];
    bool has_portable_key = false;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->words[i];
        const Key key = key_from_name(name);
        if (!key)
            return error_set(error, "unknown key '%s'", name);
        has_portable_key |= key < CODE_SHIFT || key > CODE_RIGHT_CLICK;
        for (int earlier_index = 0; earlier_index < i; earlier_index++)
            if (key_from_name(names->words[earlier_index]) == key)
                return error_set(error, "'%s' is listed twice", name);
        for (Action other_action = 0; other_action < ACTION_COUNT; other_action++)
            if (can_conflict(action, other_action) && is_bound(bindings, other_action, key))
                return error_set(error, "'%s' is already bound to %s", name,
                                 BINDING_SETTINGS[other_action].key);
    }
    return has_portable_key ||
           error_set(
               error,
               "requires a key other than shift (not in all terminals) or a click (races only)");
}

void bindings_check(const Bindings *bindings, Config *config)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *setting = BINDING_SETTINGS[action].key;
        const Origin origin = config_get_origin(config, "keys", nullptr, setting);
        AUTO_ERROR error = {};
        /* A conflict is reported only where the user set it. The schema has already reported an
         * empty list. */
        if (!origin_is_default(origin) && bindings->keys[action].count > 0 &&
            !bindings_validate_action(bindings, action, &error))
            error_list_add(&config->errors, origin, "%s: %s", setting, error.message);
    }
}
