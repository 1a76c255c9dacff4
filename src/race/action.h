/* The actions that a key can be bound to. Each mode states which of them its races use. */
#ifndef TROLLEY_RACE_ACTION_H
#define TROLLEY_RACE_ACTION_H

#include "base/util.h"

typedef enum : uint8_t {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_BOOST,
    ACTION_HORN,
    ACTION_PAUSE,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_LEAVE,
    ACTION_REMATCH,
    ACTION_HELP,
    /* The following actions may share a key with an action above, which then has priority. */
    ACTION_SPRINT,
    ACTION_NITRO,
    ACTION_RIDE,
    ACTION_ADD_ON,
    ACTION_RESCUE,
    ACTION_CAMERA,
    ACTION_MAP,
    ACTION_CONSOLE,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

/* One bit per Action. */
typedef uint32_t ActionSet;

#define ACTION_BIT(action) ((ActionSet)1 << (action))

constexpr ActionSet ALL_ACTIONS = ACTION_BIT(ACTION_COUNT) - 1;
/* The actions of the menus, and of a mode that needs no others. */
constexpr ActionSet DEFAULT_ACTIONS = (ACTION_BIT(ACTION_SPRINT) - 1) | ACTION_BIT(ACTION_CONSOLE);

static inline bool action_set_contains(ActionSet actions, Action action)
{
    return actions & ACTION_BIT(action);
}

#endif
