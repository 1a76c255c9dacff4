#include "app/screen_stack.h"

#include "base/alloc.h"

#include <stdlib.h>

/* Removes a retained screen of this type from the popped list and returns it, or else nullptr. */
static Screen *extract_retained_screen(ScreenStack *stack, const ScreenType *type)
{
    for (Screen **link = &stack->popped; *link && type->retains_state; link = &(*link)->below) {
        Screen *screen = *link;
        if (screen->type == type) {
            *link = screen->below;
            return screen;
        }
    }
    return nullptr;
}

Screen *screen_stack_push(ScreenStack *stack, const ScreenType *type)
{
    Screen *screen = extract_retained_screen(stack, type);
    if (!screen) {
        screen = allocate_zeroed(1, sizeof *screen);
        screen->type = type;
        screen->state = type->state_size > 0 ? allocate_zeroed(1, type->state_size) : nullptr;
    }
    screen->below = stack->top;
    screen->catalogue_index = stack->top ? stack->top->catalogue_index : 0;
    stack->top = screen;
    stack->change_count++;
    return screen;
}

Screen *screen_stack_pop(ScreenStack *stack)
{
    Screen *screen = stack->top;
    stack->top = screen->below;
    screen->below = stack->popped;
    stack->popped = screen;
    stack->change_count++;
    return screen;
}

const Screen *screen_stack_find_kind(const ScreenStack *stack, ScreenKind kind)
{
    const Screen *screen = stack->top;
    while (screen && screen->type->kind != kind)
        screen = screen->below;
    return screen;
}

const void *screen_stack_find_retained_state(const ScreenStack *stack, const ScreenType *type)
{
    for (const Screen *screen = stack->popped; screen; screen = screen->below)
        if (screen->type == type)
            return screen->state;
    return nullptr;
}

static void free_popped_screens(ScreenStack *stack, bool includes_retained)
{
    for (Screen **link = &stack->popped; *link;) {
        Screen *screen = *link;
        if (screen->type->retains_state && !includes_retained) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->type->free_state)
            screen->type->free_state(screen->state);
        free(screen->state);
        free(screen);
    }
}

void screen_stack_free_popped(ScreenStack *stack)
{
    free_popped_screens(stack, false);
}

void screen_stack_free(ScreenStack *stack)
{
    free_popped_screens(stack, true);
}
