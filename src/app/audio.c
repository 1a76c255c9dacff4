#include "app/audio.h"

Playback audio_make_playback(const Audio *audio, const char *name, double volume_percent)
{
    Playback playback = {.volume_percent = audio->settings->mute ? 0 : round_int(volume_percent)};
    text_copy(playback.name, ID_SIZE, playback.volume_percent > 0 ? name : "");
    return playback;
}

void audio_play_effect_with_gain(const Audio *audio, const char *name, double gain)
{
    const HelperRequest request = {
        .kind = REQUEST_PLAY,
        .playback = audio_make_playback(audio, name, gain * audio->settings->effects_percent)};
    if (*request.playback.name)
        helper_client_send(&audio->helper, &request);
}

void audio_play_effect(const Audio *audio, const char *name)
{
    audio_play_effect_with_gain(audio, name, 1);
}

static bool playback_equals(const Playback *first, const Playback *second)
{
    return text_equals(first->name, second->name) &&
           (!*first->name ||
            (first->volume_percent == second->volume_percent && first->bpm == second->bpm &&
             first->semitones_up == second->semitones_up));
}

void audio_set_loop(Audio *audio, LoopId loop_id, Playback playback)
{
    if (playback_equals(&audio->loops[loop_id], &playback))
        return;
    const HelperRequest request = {.kind = REQUEST_LOOP, .loop = loop_id, .playback = playback};
    if (helper_client_send(&audio->helper, &request))
        audio->loops[loop_id] = playback;
}

static_assert(COMMAND_SIZE <= sizeof(Label), "HelperRequest.text must hold any command");

void audio_set_song(Audio *audio, const Playlist *playlist, const Song *song)
{
    const char *uri = song ? song->uri : "";
    if (text_equals(uri, audio->song_uri))
        return;
    HelperRequest request = {
        .kind = REQUEST_RUN,
        .text = format_label("%s", song ? playlist->play_command : playlist->stop_command)};
    text_copy(request.uri, URI_SIZE, uri);
    if (!helper_client_send(&audio->helper, &request))
        return;
    text_copy(audio->song_uri, URI_SIZE, uri);
    audio->song_bpm = song ? song->bpm : 0;
}

void audio_start_speech(Audio *audio, const char *voice, Label text)
{
    const HelperRequest request = {
        .kind = REQUEST_SPEAK,
        .playback = audio_make_playback(audio, voice, audio->settings->voices_percent),
        .text = text};
    audio->speaking |= helper_client_send(&audio->helper, &request);
}

void audio_stop_speech(Audio *audio)
{
    if (audio->speaking)
        audio->speaking =
            !helper_client_send(&audio->helper, &(HelperRequest){.kind = REQUEST_SPEAK});
}

void audio_stop_all(Audio *audio, const Playlist *playlist)
{
    for (LoopId loop_id = 0; loop_id < LOOP_COUNT; loop_id++)
        audio_set_loop(audio, loop_id, (Playback){});
    audio_set_song(audio, playlist, nullptr);
    audio_stop_speech(audio);
}
