/* Speech synthesis. espeak-ng runs on its own thread so that it never delays gamepad polling. A
 * Speech owns that thread, its semaphore and its mutex. */
#ifndef TROLLEY_MEDIA_HELPER_SPEECH_H
#define TROLLEY_MEDIA_HELPER_SPEECH_H

#include "media/helper/mixer.h"

typedef struct {
    /* nullptr produces silence. */
    const Voice *voice;
    Label text;
    int volume_percent;
} Utterance;

typedef struct {
    Mixer *mixer;
    SDL_Thread *thread;
    SDL_sem *semaphore;
    /* Guards pending_utterance and closing. */
    SDL_mutex *lock;
    Utterance pending_utterance;
    bool closing;
} Speech;

void speech_open(Speech *speech, Mixer *mixer);
void speech_close(Speech *speech);
void speech_enqueue(Speech *speech, Utterance utterance);

#endif
