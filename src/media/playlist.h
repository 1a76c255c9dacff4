/* The user's songs and the commands that control an external music player. Nothing here allocates.
 */
#ifndef TROLLEY_MEDIA_PLAYLIST_H
#define TROLLEY_MEDIA_PLAYLIST_H

#include "config/config.h"
#include "media/protocol.h"

constexpr int MAX_SONGS = 32;
constexpr int COMMAND_SIZE = 192;

typedef struct {
    Id id;
    char uri[URI_SIZE];
    int bpm;
} Song;

typedef struct {
    char play_command[COMMAND_SIZE], stop_command[COMMAND_SIZE];
    /* Sorted by ascending bpm. */
    Song songs[MAX_SONGS];
    int song_count;
} Playlist;

void playlist_load(Playlist *playlist, Config *config);

#endif
