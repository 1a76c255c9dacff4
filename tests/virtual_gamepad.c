/* trolley-media with an SDL virtual joystick, which a test controls through the FIFO $PAD_FIFO: "+
 * 0 0" attaches it, "- 0 0" detaches it, and "a AXIS VALUE" and "b BUTTON VALUE" set its state.
 * Each rumble appends a line to the file $PAD_RUMBLES. */
#include "base/alloc.h"
#include "base/text.h"
#include "media/helper/request_loop.h"
#include "support/wait.h"

#include <SDL.h>

static int log_rumble(void *, Uint16 low, Uint16 high)
{
    FILE *stream = check_allocation(fopen(check_allocation(getenv("PAD_RUMBLES")), "a"));
    if (low > 0)
        fprintf(stream, "rumble %d %d\n", low, high);
    return fclose(stream);
}

static SDL_Joystick *attach_gamepad(void)
{
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                 .Rumble = log_rumble};
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return joystick;
}

/* SDL applies a virtual button's state only when the request loop polls. Without this wait, the
 * next command could overwrite a state that the request loop has not read. */
static void wait_for_button_state(SDL_Joystick *joystick, int button, bool expected_pressed)
{
    const int64_t deadline = clock_get_time() + WAIT_TIMEOUT_US;
    for (;;) {
        SDL_LockJoysticks();
        const bool is_pressed = SDL_JoystickGetButton(joystick, button);
        SDL_UnlockJoysticks();
        if (is_pressed == expected_pressed)
            return;
        if (!wait_for_next_poll(deadline))
            abort();
    }
}

static int process_commands(void *fifo)
{
    SDL_Joystick *joystick = nullptr;
    for (char line[64]; fgets(line, sizeof line, fifo);) {
        char *rest = nullptr;
        const int control_index = (int)strtol(line + 1, &rest, 10);
        const long value = strtol(rest, nullptr, 10);
        SDL_LockJoysticks();
        if (*line == '+')
            joystick = attach_gamepad();
        else if (*line == '-')
            SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        else if (*line == 'a')
            SDL_JoystickSetVirtualAxis(joystick, control_index, (Sint16)value);
        else
            SDL_JoystickSetVirtualButton(joystick, control_index, (Uint8)value);
        SDL_UnlockJoysticks();
        if (*line == 'b')
            wait_for_button_state(joystick, control_index, value != 0);
    }
    return 0;
}

int main(void)
{
    text_init_locale();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);
    SDL_CreateThread(process_commands, "commands",
                     check_allocation(fopen(check_allocation(getenv("PAD_FIFO")), "r")));
    /* The command thread still holds the FIFO's stdio lock, on which exit would block. */
    _Exit(request_loop_run());
}
