/* Splits the terminal's input bytes into complete, well-formed tokens before libtermkey sees them.
 * libtermkey 0.22 merges sub-parameters, crashes on some malformed sequences, and drops an Esc that
 * is followed by a reply. Zero-initialize an InputTokenizer; it allocates nothing. */
#ifndef TROLLEY_TERM_INPUT_TOKENIZER_H
#define TROLLEY_TERM_INPUT_TOKENIZER_H

#include "base/util.h"

constexpr int CSI_MAX_PARAMETERS = 16;
constexpr int CSI_MAX_SUBPARAMETERS = 3;
constexpr int TOKEN_MAX_BYTES = 96;

/* ESC [ marker parameters intermediate final */
typedef struct {
    char marker, intermediate, final;
    int parameter_count;
    /* Each parameter and its sub-parameters; 0 where omitted. */
    int values[CSI_MAX_PARAMETERS][CSI_MAX_SUBPARAMETERS];
} Csi;

typedef enum : uint8_t { TOKEN_NONE, TOKEN_ESC, TOKEN_BYTES, TOKEN_CSI } TokenKind;

typedef struct {
    TokenKind kind;
    /* One UTF-8 character, or ESC O and a final byte. */
    char bytes[4];
    int length;
    Csi csi;
} InputToken;

typedef enum : uint8_t {
    TOKENIZER_GROUND,
    TOKENIZER_UTF8,
    TOKENIZER_ESC,
    /* An ESC has timed out, but the rest of its sequence may still arrive over a slow link. */
    TOKENIZER_EXPIRED_ESC,
    TOKENIZER_SS3,
    TOKENIZER_CSI,
    TOKENIZER_CONSOLE_KEY,
    /* The three bytes of an X10 mouse report, which must not be decoded as keys. */
    TOKENIZER_X10_MOUSE,
} TokenizerState;

typedef struct {
    TokenizerState state;
    char pending[TOKEN_MAX_BYTES];
    /* Exceeds TOKEN_MAX_BYTES if the sequence is too long, in which case it is dropped. */
    int length;
} InputTokenizer;

/* Consumes bytes from *next until they complete a token or *next reaches end. */
InputToken input_tokenizer_read(InputTokenizer *tokenizer, const char **next, const char *end);
/* Only a bare ESC needs a timeout: every other partial sequence will be completed. */
bool input_tokenizer_has_pending_escape(const InputTokenizer *tokenizer);
/* Returns the pending ESC as a token, after its timeout. */
InputToken input_tokenizer_flush_escape(InputTokenizer *tokenizer);

#endif
