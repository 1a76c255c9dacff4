/* The game's connection to trolley-media. No function blocks: a request is dropped if the pipe is
 * full, and a helper that has exited is treated as absent. A HelperClient owns its two file
 * descriptors. */
#ifndef TROLLEY_MEDIA_HELPER_CLIENT_H
#define TROLLEY_MEDIA_HELPER_CLIENT_H

#include "media/protocol.h"

#include <sys/types.h>

/* Zero-initialized means no helper. The process must ignore SIGPIPE. */
typedef struct {
    pid_t pid;
    int request_fd, report_fd;
} HelperClient;

HelperClient helper_client_open(const char *program);
/* The helper exits after it has processed the pending requests. */
void helper_client_close(HelperClient *client);
/* Returns false if request was dropped. */
bool helper_client_send(const HelperClient *client, const HelperRequest *request);
/* Returns false if no report is pending. If the helper has exited, returns true once with *pad
 * zeroed. */
bool helper_client_receive(HelperClient *client, GamepadState *pad);
/* Returns the file descriptor to poll for reports, or -1. */
int helper_client_get_fd(const HelperClient *client);

#endif
