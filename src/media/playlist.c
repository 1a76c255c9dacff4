#include "media/playlist.h"

#include <stdlib.h>
#include <string.h>

static const Setting PLAYLIST_SETTINGS[] = {
    {FIELD_AS("play", Playlist, play_command), AS_TEXT},
    {FIELD_AS("stop", Playlist, stop_command), AS_TEXT},
};

static const Setting SONG_SETTINGS[] = {
    {FIELD(Song, uri), AS_TEXT},
    {FIELD(Song, bpm), AS_INT(20, 400, "beats a minute")},
};

static const Schema PLAYLIST_SCHEMA = {.name = "jukebox",
                                       .settings = PLAYLIST_SETTINGS,
                                       .setting_count = COUNT_OF(PLAYLIST_SETTINGS),
                                       .scope = SCOPE_COMMAND};
static const Schema SONG_SCHEMA = {.name = "song",
                                   .settings = SONG_SETTINGS,
                                   .setting_count = COUNT_OF(SONG_SETTINGS),
                                   .scope = SCOPE_PREFERENCE};

static int compare_tempos(const void *first_data, const void *second_data)
{
    const Song *first = first_data;
    const Song *second = second_data;
    return first->bpm != second->bpm ? first->bpm - second->bpm : strcmp(first->id, second->id);
}

void playlist_load(Playlist *playlist, Config *config)
{
    config_read(config, &PLAYLIST_SCHEMA, playlist);
    playlist->song_count = CONFIG_READ_FAMILY(config, &SONG_SCHEMA, playlist->songs);
    qsort(playlist->songs, (size_t)playlist->song_count, sizeof(Song), compare_tempos);
    if (playlist->song_count > 0 && !strstr(playlist->play_command, "{}"))
        error_list_add(&config->errors, config_get_origin(config, "jukebox", nullptr, "play"),
                       "play: the command must contain {}, the placeholder for the song's URI");
}
