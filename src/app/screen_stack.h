/* Storage for the stack of screens. A ScreenStack is zero-initialized and owns every Screen. */
#ifndef TROLLEY_APP_SCREEN_STACK_H
#define TROLLEY_APP_SCREEN_STACK_H

#include "app/screen.h"

typedef struct {
    /* nullptr if the stack is empty. */
    Screen *top;
    /* Popped screens, linked through below. They stay valid until screen_stack_free_popped, so a
     * screen can pop itself and still use its state. */
    Screen *popped;
    /* Counts pushes and pops, so that the main loop can detect a change of screen. */
    int change_count;
} ScreenStack;

Screen *screen_stack_push(ScreenStack *stack, const ScreenType *type);
Screen *screen_stack_pop(ScreenStack *stack);
/* Returns the topmost screen of this kind, or nullptr. */
const Screen *screen_stack_find_kind(const ScreenStack *stack, ScreenKind kind);
/* Returns the state of a popped screen whose type has retains_state, or nullptr. */
const void *screen_stack_find_retained_state(const ScreenStack *stack, const ScreenType *type);

/* Frees the popped screens, except those that retain their state. */
void screen_stack_free_popped(ScreenStack *stack);
/* The stack must be empty. */
void screen_stack_free(ScreenStack *stack);

#endif
