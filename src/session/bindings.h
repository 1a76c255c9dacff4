/* The table that maps keys to actions. Bindings is plain data and needs no freeing. */
#ifndef TROLLEY_SESSION_BINDINGS_H
#define TROLLEY_SESSION_BINDINGS_H

#include "base/error.h"
#include "config/config.h"
#include "race/action.h"
#include "term/input_decoder.h"

const char *action_get_title(Action action);

typedef struct {
    WordList keys[ACTION_COUNT];
} Bindings;

/* Its settings are indexed by Action. */
extern const Schema BINDINGS_SCHEMA;

/* Fails if the keys of action are unknown, duplicated, unavailable in some terminals, or bound to
 * another action that applies in the menus or the same mode. */
[[nodiscard]] bool bindings_validate_action(const Bindings *bindings, Action action, Error *error);
/* Adds the errors from bindings_validate_action to config->errors. */
void bindings_check(const Bindings *bindings, Config *config);
/* Returns the first of actions that is bound to input.key, or else to input.base_layout_key; or
 * ACTION_NONE. */
Action bindings_find_action(const Bindings *bindings, ActionSet actions, Input input);
/* Like bindings_find_action with DEFAULT_ACTIONS, and an unbound arrow key gives its direction. */
Action bindings_find_menu_action(const Bindings *bindings, Input input);
/* Returns the captions of all keys of action, separated by spaces. The caller frees the result. */
char *bindings_format_keys(const Bindings *bindings, Action action, bool ascii);
/* Returns the first key listed for action. */
Key bindings_get_primary_key(const Bindings *bindings, Action action);

#endif
