#include "term/input_decoder.h"

#include "base/alloc.h"

#include <string.h>
#include <termkey.h>
#include <wctype.h>

enum : int { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 4 };
constexpr int KITTY_REPEAT = 2;
constexpr int KITTY_RELEASE = 3;
/* The kitty protocol encodes non-character keys in this private-use range. */
constexpr int KITTY_FIRST_FUNCTION = 0xe000;
constexpr int KITTY_LAST_FUNCTION = 0xf8ff;
constexpr int KITTY_KEYPAD = 57399;
constexpr int KITTY_LEFT_SHIFT = 57441;
constexpr int KITTY_RIGHT_SHIFT = 57447;
constexpr int MOUSE_BUTTON_BITS = 3;
constexpr int MOUSE_MOVED = 32;
constexpr int MOUSE_WHEEL = 64;

static const Input NO_INPUT = {.kind = INPUT_NONE};

InputDecoder input_decoder_open(void)
{
    /* Every terminal sends the standard sequences for the keys that the game uses, and with the
     * real TERM's entry libtermkey 0.22 misreads the mouse. */
    return (InputDecoder){.termkey = check_allocation(termkey_new_abstract(
                              "vt100", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP))};
}

void input_decoder_close(InputDecoder *decoder)
{
    termkey_destroy(decoder->termkey);
}

static Key key_from_symbol(TermKeySym symbol)
{
    static const struct {
        TermKeySym symbol;
        Key key;
    } SYMBOLS[] = {
        {TERMKEY_SYM_UP, CODE_UP},
        {TERMKEY_SYM_DOWN, CODE_DOWN},
        {TERMKEY_SYM_LEFT, CODE_LEFT},
        {TERMKEY_SYM_RIGHT, CODE_RIGHT},
        {TERMKEY_SYM_ENTER, CODE_ENTER},
        {TERMKEY_SYM_KPENTER, CODE_ENTER},
        {TERMKEY_SYM_ESCAPE, CODE_ESC},
        {TERMKEY_SYM_TAB, CODE_TAB},
        {TERMKEY_SYM_BACKSPACE, CODE_BACKSPACE},
        {TERMKEY_SYM_DEL, CODE_BACKSPACE},
        {TERMKEY_SYM_HOME, CODE_HOME},
        {TERMKEY_SYM_FIND, CODE_HOME},
        {TERMKEY_SYM_END, CODE_END},
        {TERMKEY_SYM_SELECT, CODE_END},
        {TERMKEY_SYM_PAGEUP, CODE_PAGE_UP},
        {TERMKEY_SYM_PAGEDOWN, CODE_PAGE_DOWN},
        {TERMKEY_SYM_INSERT, CODE_INSERT},
        {TERMKEY_SYM_DELETE, CODE_DELETE},
        {TERMKEY_SYM_SPACE, ' '},
    };
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].symbol == symbol)
            return SYMBOLS[i].key;
    return 0;
}

static Key key_from_character(long character, int modifiers)
{
    const Key key = (Key)towlower((wint_t)character);
    if (!(modifiers & TERMKEY_KEYMOD_CTRL))
        return iswprint((wint_t)key) ? key : 0;
    switch (key) {
    case 'c':
    case '\\':
        return CODE_INTERRUPT;
    case 'z':
        return CODE_SUSPEND;
    case 'l':
        return CODE_REDRAW;
    case 'j':
        return CODE_ENTER;
    case 'h':
        return CODE_BACKSPACE;
    default:
        return 0;
    }
}

/* Returns false unless libtermkey decodes bytes as exactly one key. */
static bool decode_with_termkey(InputDecoder *decoder, const char *bytes, size_t length,
                                TermKeyKey *key)
{
    termkey_push_bytes(decoder->termkey, bytes, length);
    int key_count = 0;
    for (TermKeyKey next; termkey_getkey_force(decoder->termkey, &next) == TERMKEY_RES_KEY;
         key_count++)
        *key = next;
    /* An unknown sequence decodes as several keys. */
    return key_count == 1;
}

static Input decode_key(InputDecoder *decoder, const char *bytes, size_t length)
{
    TermKeyKey decoded;
    Key key = 0;
    if (!decode_with_termkey(decoder, bytes, length, &decoded))
        return NO_INPUT;
    if (decoded.type == TERMKEY_TYPE_UNICODE)
        key = key_from_character(decoded.code.codepoint, decoded.modifiers);
    else if (decoded.type == TERMKEY_TYPE_KEYSYM)
        key = key_from_symbol(decoded.code.sym);
    else if (decoded.type == TERMKEY_TYPE_FUNCTION && decoded.code.number >= 1 &&
             decoded.code.number <= 12)
        key = CODE_F1 + (Key)decoded.code.number - 1;
    const Key glyph = decoded.type == TERMKEY_TYPE_UNICODE ? (Key)decoded.code.codepoint : key;
    return key ? (Input){.kind = INPUT_KEY, .key = key, .glyph = key < CODE_UP ? glyph : 0}
               : NO_INPUT;
}

static Key key_from_kitty_function(int code)
{
    static const Key KEYPAD[] = {
        '0',       '1',        '2',         '3',        '4',          '5',
        '6',       '7',        '8',         '9',        '.',          '/',
        '*',       '-',        '+',         CODE_ENTER, '=',          ',',
        CODE_LEFT, CODE_RIGHT, CODE_UP,     CODE_DOWN,  CODE_PAGE_UP, CODE_PAGE_DOWN,
        CODE_HOME, CODE_END,   CODE_INSERT, CODE_DELETE};
    const int index = code - KITTY_KEYPAD;
    if (code == KITTY_LEFT_SHIFT || code == KITTY_RIGHT_SHIFT)
        return CODE_SHIFT;
    return index >= 0 && index < COUNT_OF(KEYPAD) ? KEYPAD[index] : 0;
}

/* ESC [ key : shifted key : base-layout key ; modifiers : event u */
static Input decode_kitty_key(InputDecoder *decoder, const Csi *csi)
{
    const int *keys = csi->values[0];
    const int modifiers = max_int(csi->values[1][0] - 1, 0);
    int code = (modifiers & MODIFIER_SHIFT) && keys[1] ? keys[1] : keys[0];
    if (code >= KITTY_FIRST_FUNCTION && code <= KITTY_LAST_FUNCTION)
        return key_from_kitty_function(code)
                   ? (Input){.kind = INPUT_KEY, .key = key_from_kitty_function(code)}
                   : NO_INPUT;
    const int base_layout_code = code >= 0x80 && keys[2] < 0x80 ? keys[2] : 0;
    if ((modifiers & MODIFIER_CTRL) && base_layout_code)
        code = base_layout_code;
    if (code >= CODE_UP)
        return NO_INPUT;
    const Label simplified = format_label("\033[%d;%du", code, 1 + (modifiers & MODIFIER_CTRL));
    Input input = decode_key(decoder, simplified.text, strlen(simplified.text));
    input.base_layout_key = (Key)base_layout_code;
    return input;
}

/* Strips the sub-parameters and lock modifiers, which libtermkey would misread. */
static Input decode_csi_key(InputDecoder *decoder, const Csi *csi)
{
    const Label simplified = format_label("\033[%d%c", max_int(csi->values[0][0], 1), csi->final);
    Input input = csi->final == 'u' ? decode_kitty_key(decoder, csi)
                                    : decode_key(decoder, simplified.text, strlen(simplified.text));
    if (csi->values[1][1] == KITTY_REPEAT)
        input.phase = KEY_PHASE_REPEAT;
    else if (csi->values[1][1] == KITTY_RELEASE)
        input.phase = KEY_PHASE_RELEASE;
    return input;
}

static Input decode_mouse(const Csi *csi)
{
    static const Key BUTTONS[] = {CODE_LEFT_CLICK, CODE_MIDDLE_CLICK, CODE_RIGHT_CLICK, 0};
    const int code = csi->values[0][0];
    if (csi->parameter_count != 3 || code >= MOUSE_WHEEL)
        return NO_INPUT;
    return (Input){.kind = INPUT_MOUSE,
                   .key = code & MOUSE_MOVED ? 0 : BUTTONS[code & MOUSE_BUTTON_BITS],
                   .phase = csi->final == 'M' ? KEY_PHASE_PRESS : KEY_PHASE_RELEASE,
                   .value = csi->values[1][0] - 1};
}

static Input decode_reply(const Csi *csi)
{
    /* DECRPM reports state 1 or 2 for a mode that can be set and reset. */
    const int state = csi->values[1][0];
    if (csi->final == 'y' && csi->values[0][0] == 2026 && (state == 1 || state == 2))
        return (Input){.kind = INPUT_HAS_SYNC};
    if (csi->final == 'u')
        return (Input){.kind = INPUT_KITTY_FLAGS, .value = csi->values[0][0]};
    return csi->final == 'c' ? (Input){.kind = INPUT_DEVICE_ATTRIBUTES} : NO_INPUT;
}

static Input decode_csi(InputDecoder *decoder, const Csi *csi)
{
    if (csi->marker == '?')
        return decode_reply(csi);
    if (csi->marker == '<' && strchr("Mm", csi->final))
        return decode_mouse(csi);
    if (csi->marker || csi->intermediate)
        return NO_INPUT;
    if (csi->final == 'n')
        return (Input){.kind = INPUT_STATUS};
    if (csi->final == 'O')
        return (Input){.kind = INPUT_FOCUS_LOST};
    return strchr("ABCDFHPQSu~", csi->final) ? decode_csi_key(decoder, csi) : NO_INPUT;
}

static Input decode_token(InputDecoder *decoder, const InputToken *token)
{
    switch (token->kind) {
    case TOKEN_ESC:
        return (Input){.kind = INPUT_KEY, .key = CODE_ESC};
    case TOKEN_BYTES:
        return decode_key(decoder, token->bytes, (size_t)token->length);
    case TOKEN_CSI:
        return decode_csi(decoder, &token->csi);
    case TOKEN_NONE:
        break;
    }
    return NO_INPUT;
}

Input input_decoder_read(InputDecoder *decoder, const char **next, const char *end)
{
    Input input = NO_INPUT;
    while (input.kind == INPUT_NONE && *next < end) {
        const InputToken token = input_tokenizer_read(&decoder->tokenizer, next, end);
        input = decode_token(decoder, &token);
    }
    return input;
}

Input input_decoder_flush_escape(InputDecoder *decoder)
{
    const InputToken token = input_tokenizer_flush_escape(&decoder->tokenizer);
    return decode_token(decoder, &token);
}
