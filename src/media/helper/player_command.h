/* Runs the commands that control the user's music player. */
#ifndef TROLLEY_MEDIA_HELPER_PLAYER_COMMAND_H
#define TROLLEY_MEDIA_HELPER_PLAYER_COMMAND_H

/* Splits command at spaces and tabs, replaces {} with uri, and starts the program without waiting.
 * No shell is involved, so uri always stays within one argument. */
void player_command_run(const char *command, const char *uri);

#endif
