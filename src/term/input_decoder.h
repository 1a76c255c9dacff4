/* Decodes the terminal's input bytes into keys, using libtermkey, and into reports. It does no I/O.
 * An InputDecoder owns its TermKey until input_decoder_close. */
#ifndef TROLLEY_TERM_INPUT_DECODER_H
#define TROLLEY_TERM_INPUT_DECODER_H

#include "term/input_tokenizer.h"
#include "term/keys.h"

typedef enum : uint8_t {
    INPUT_NONE,
    INPUT_KEY,
    /* Mouse motion, or a button event with the button in key. */
    INPUT_MOUSE,
    INPUT_FOCUS_LOST,
    /* Replies to the game's queries. */
    INPUT_STATUS,
    INPUT_DEVICE_ATTRIBUTES,
    INPUT_KITTY_FLAGS,
    INPUT_HAS_SYNC,
} InputKind;

/* KEY_PHASE_TYPED has no matching release, and may be an auto-repeat. */
typedef enum : uint8_t {
    KEY_PHASE_TYPED,
    KEY_PHASE_PRESS,
    KEY_PHASE_REPEAT,
    KEY_PHASE_RELEASE
} KeyPhase;

typedef struct {
    InputKind kind;
    Key key;
    /* The key at the same position on a US keyboard, or 0 if the terminal does not report it. */
    Key base_layout_key;
    KeyPhase phase;
    /* The typed character with its case preserved, or 0. */
    uint32_t glyph;
    /* The mouse column, or the kitty flags. */
    int value;
} Input;

typedef struct {
    struct TermKey *termkey;
    InputTokenizer tokenizer;
} InputDecoder;

InputDecoder input_decoder_open(void);
void input_decoder_close(InputDecoder *decoder);
/* Consumes bytes from *next until they form an input or *next reaches end. A key press has
 * KEY_PHASE_TYPED, because only the caller knows whether release reporting is enabled. */
Input input_decoder_read(InputDecoder *decoder, const char **next, const char *end);
/* Call when the timeout after a pending ESC has expired. */
Input input_decoder_flush_escape(InputDecoder *decoder);

#endif
