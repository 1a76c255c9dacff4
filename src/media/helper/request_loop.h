/* The helper's main loop: reads requests from standard input and writes gamepad states to standard
 * output. */
#ifndef TROLLEY_MEDIA_HELPER_REQUEST_LOOP_H
#define TROLLEY_MEDIA_HELPER_REQUEST_LOOP_H

/* Returns the exit status when standard input is closed. */
int request_loop_run(void);

#endif
