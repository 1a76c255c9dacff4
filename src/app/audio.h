/* Sends sound requests to the media helper, omitting those that would change nothing. An Audio is
 * zero-initialized apart from settings, which it borrows. */
#ifndef TROLLEY_APP_AUDIO_H
#define TROLLEY_APP_AUDIO_H

#include "media/helper_client.h"
#include "media/playlist.h"
#include "session/preferences.h"

typedef struct {
    const SoundSettings *settings;
    HelperClient helper;
    /* The helper's playback state, as last requested. */
    Playback loops[LOOP_COUNT];
    char song_uri[URI_SIZE];
    int song_bpm;
    bool speaking;
} Audio;

/* Returns a Playback with an empty name if the sound would be inaudible. */
Playback audio_make_playback(const Audio *audio, const char *name, double volume_percent);
/* gain scales the effects volume. */
void audio_play_effect_with_gain(const Audio *audio, const char *name, double gain);
void audio_play_effect(const Audio *audio, const char *name);
void audio_set_loop(Audio *audio, LoopId loop_id, Playback playback);
/* Plays song through the player's own music player, or stops that if song is nullptr. */
void audio_set_song(Audio *audio, const Playlist *playlist, const Song *song);
void audio_start_speech(Audio *audio, const char *voice, Label text);
void audio_stop_speech(Audio *audio);
/* Stops the loops, song and speech. */
void audio_stop_all(Audio *audio, const Playlist *playlist);

#endif
