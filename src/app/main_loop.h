/* The event loop: waits for input or a deadline, passes input to the top screen, updates, draws. */
#ifndef TROLLEY_APP_MAIN_LOOP_H
#define TROLLEY_APP_MAIN_LOOP_H

#include "app/app.h"

/* Runs until the screen stack is empty or the terminal requests an exit, and then closes the
 * screens and the race. media_helper_path is that of trolley-media, or nullptr. Returns the signal
 * that ended the loop, or 0. */
int main_loop_run(App *app, Terminal *terminal, const char *media_helper_path);

#endif
