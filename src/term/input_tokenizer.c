#include "term/input_tokenizer.h"

#include <string.h>

constexpr int ESC = 0x1b;
constexpr int MAX_VALUE = 9999999;

static const InputToken NO_TOKEN = {.kind = TOKEN_NONE};

static bool is_final_byte(char byte)
{
    return byte >= '@' && byte <= '~';
}

static void enter_state(InputTokenizer *tokenizer, TokenizerState state)
{
    tokenizer->state = state;
    tokenizer->length = 0;
}

static void append_byte(InputTokenizer *tokenizer, char byte)
{
    if (tokenizer->length < TOKEN_MAX_BYTES)
        tokenizer->pending[tokenizer->length] = byte;
    tokenizer->length += tokenizer->length <= TOKEN_MAX_BYTES;
}

static InputToken parse_csi(const char *body, int length, char final)
{
    InputToken token = {.kind = TOKEN_CSI, .csi = {.final = final}};
    Csi *csi = &token.csi;
    const char *end = body + length;
    if (body < end && *body >= '<')
        csi->marker = *body++;
    if (body < end && end[-1] < '0')
        csi->intermediate = *--end;

    csi->parameter_count = body < end;
    for (int subparameter = 0; body < end; body++) {
        int *value = &csi->values[csi->parameter_count - 1][subparameter];
        if (*body >= '0' && *body <= '9' && *value <= MAX_VALUE) {
            *value = *value * 10 + (*body - '0');
        } else if (*body == ':' && subparameter + 1 < CSI_MAX_SUBPARAMETERS) {
            subparameter++;
        } else if (*body == ';' && csi->parameter_count < CSI_MAX_PARAMETERS) {
            csi->parameter_count++;
            subparameter = 0;
        } else {
            return NO_TOKEN;
        }
    }
    return token;
}

static InputToken continue_csi(InputTokenizer *tokenizer, char byte)
{
    if ((byte == '[' || byte == 'M') && tokenizer->length == 0) {
        enter_state(tokenizer, byte == '[' ? TOKENIZER_CONSOLE_KEY : TOKENIZER_X10_MOUSE);
        return NO_TOKEN;
    }
    if (!is_final_byte(byte)) {
        append_byte(tokenizer, byte);
        return NO_TOKEN;
    }
    tokenizer->state = TOKENIZER_GROUND;
    return tokenizer->length > TOKEN_MAX_BYTES
               ? NO_TOKEN
               : parse_csi(tokenizer->pending, tokenizer->length, byte);
}

static InputToken continue_character(InputTokenizer *tokenizer, char byte)
{
    append_byte(tokenizer, byte);
    const unsigned char lead = (unsigned char)tokenizer->pending[0];
    if (tokenizer->length <= (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0))
        return NO_TOKEN;
    InputToken token = {.kind = TOKEN_BYTES, .length = tokenizer->length};
    memcpy(token.bytes, tokenizer->pending, (size_t)tokenizer->length);
    tokenizer->state = TOKENIZER_GROUND;
    return token;
}

static bool can_accept_byte(const InputTokenizer *tokenizer, char byte)
{
    switch (tokenizer->state) {
    case TOKENIZER_GROUND:
        return true;
    case TOKENIZER_X10_MOUSE:
        return tokenizer->length < 3 && byte != ESC;
    case TOKENIZER_EXPIRED_ESC:
        return byte == '[';
    case TOKENIZER_UTF8:
        return ((unsigned char)byte & 0xc0) == 0x80;
    case TOKENIZER_ESC:
        return byte == '[' || byte == 'O';
    case TOKENIZER_CSI:
        return byte >= ' ' && byte <= '~';
    case TOKENIZER_SS3:
    case TOKENIZER_CONSOLE_KEY:
        break;
    }
    return is_final_byte(byte);
}

static InputToken consume_byte(InputTokenizer *tokenizer, char byte)
{
    switch (tokenizer->state) {
    case TOKENIZER_GROUND:
        enter_state(tokenizer, byte == ESC ? TOKENIZER_ESC : TOKENIZER_UTF8);
        return byte == ESC ? NO_TOKEN : continue_character(tokenizer, byte);
    case TOKENIZER_UTF8:
        return continue_character(tokenizer, byte);
    case TOKENIZER_X10_MOUSE:
        append_byte(tokenizer, byte);
        return NO_TOKEN;
    case TOKENIZER_ESC:
    case TOKENIZER_EXPIRED_ESC:
        enter_state(tokenizer, byte == '[' ? TOKENIZER_CSI : TOKENIZER_SS3);
        return NO_TOKEN;
    case TOKENIZER_CSI:
        return continue_csi(tokenizer, byte);
    case TOKENIZER_SS3:
        tokenizer->state = TOKENIZER_GROUND;
        return (InputToken){.kind = TOKEN_BYTES, .bytes = {ESC, 'O', byte}, .length = 3};
    case TOKENIZER_CONSOLE_KEY:
        break;
    }
    /* The Linux console sends F1 to F5 as ESC [ [ A to E; translate to ESC [ 11 ~ to 15 ~. */
    tokenizer->state = TOKENIZER_GROUND;
    if (byte < 'A' || byte > 'E')
        return NO_TOKEN;
    return (InputToken){.kind = TOKEN_CSI,
                        .csi = {.final = '~', .parameter_count = 1, .values = {{11 + byte - 'A'}}}};
}

InputToken input_tokenizer_read(InputTokenizer *tokenizer, const char **next, const char *end)
{
    while (*next < end) {
        /* A byte that cannot continue the current sequence starts a new one. */
        if (!can_accept_byte(tokenizer, **next)) {
            if (input_tokenizer_has_pending_escape(tokenizer))
                return input_tokenizer_flush_escape(tokenizer);
            tokenizer->state = TOKENIZER_GROUND;
        }
        const InputToken token = consume_byte(tokenizer, *(*next)++);
        if (token.kind != TOKEN_NONE)
            return token;
    }
    return NO_TOKEN;
}

bool input_tokenizer_has_pending_escape(const InputTokenizer *tokenizer)
{
    return tokenizer->state == TOKENIZER_ESC;
}

InputToken input_tokenizer_flush_escape(InputTokenizer *tokenizer)
{
    tokenizer->state = TOKENIZER_EXPIRED_ESC;
    return (InputToken){.kind = TOKEN_ESC};
}
