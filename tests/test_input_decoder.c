/* Tests of InputDecoder, which converts terminal bytes to key, mouse and reply events. */
#include "support/test.h"
#include "term/input_decoder.h"

/* Decodes input_text and returns a space-separated description of the events. In input_text, '|'
 * ends one read and '^' stands for the expiry of the ESC timeout. */
static Label decode_to_text(const char *input_text)
{
    static const char *const KIND_NAMES[] = {[INPUT_KEY] = "",
                                             [INPUT_MOUSE] = "mouse:",
                                             [INPUT_FOCUS_LOST] = "blur",
                                             [INPUT_STATUS] = "status",
                                             [INPUT_DEVICE_ATTRIBUTES] = "identity",
                                             [INPUT_KITTY_FLAGS] = "kitty",
                                             [INPUT_HAS_SYNC] = "sync"};
    static const char *const PHASE_SUFFIXES[] = {"", "/down", "/repeat", "/up"};
    InputDecoder decoder = input_decoder_open();
    Label text = {""};
    while (*input_text) {
        const char *end = input_text + strcspn(input_text, "|^");
        const bool timed_out = *input_text == '^';
        const Input input = timed_out ? input_decoder_flush_escape(&decoder)
                                      : input_decoder_read(&decoder, &input_text, end);
        input_text += timed_out || *input_text == '|';
        if (input.kind == INPUT_NONE)
            continue;
        const Label key_name =
            input.key == CODE_INTERRUPT ? format_label("^C") : key_to_name(input.key);
        text = format_label("%s%s%s%s%s%s%s", text.text, *text.text ? " " : "",
                            KIND_NAMES[input.kind], input.key ? key_name.text : "",
                            input.base_layout_key ? key_to_name(input.base_layout_key).text : "",
                            PHASE_SUFFIXES[input.phase],
                            input.value ? format_label("@%d", input.value).text : "");
    }
    input_decoder_close(&decoder);
    return text;
}

#define assert_decodes(input_text, expected) \
    assert_string_equal(decode_to_text(input_text).text, expected)

TEST(test_arrow_keys_decode_in_all_encodings_and_across_reads)
{
    assert_decodes("\033[A\033OB\033[1;2C\033[1;65D", "up down right left");
    assert_decodes("\033|[|A\033O|B", "up down");
    assert_decodes("\033^[Dx", "esc left x");
}

TEST(test_escape_decodes_as_separate_key)
{
    assert_decodes("\033^", "esc");
    assert_decodes("\033\033[0n", "esc status");
    assert_decodes("\033w", "esc w");
}

TEST(test_caps_lock_is_ignored)
{
    assert_decodes("WÉ", "w é");
    assert_decodes("\033[119;65u\033[119:87;66u\033[1;193:3A", "w w up/up");
}

TEST(test_kitty_protocol_reports_releases_shifted_and_base_layout_keys)
{
    assert_decodes("\033[97u\033[97;1:2u\033[97;1:3u\033[1;1:3D", "a a/repeat a/up left/up");
    assert_decodes("\033[27u\033[13u\033[32u\033[127u\033[57417u",
                   "esc enter space backspace left");
    assert_decodes("\033[47:63;2u\033[57441;2u\033[57447;1:3u\033[57442;5u", "? shift shift/up");
    assert_decodes("\033[1094::119u", "цw");
    assert_decodes("\033[99;5u\033[1089::99;69u", "^C ^Cc");
}

TEST(test_mouse_reports_and_replies_are_not_keys)
{
    assert_decodes("\033[<35;41;9M\033[<0;41;9M\033[<2;300;9m\033[<64;1;1M",
                   "mouse:/down@40 mouse:left-click/down@40 mouse:right-click/up@299");
    assert_decodes("\033[M#wax", "x");
    assert_decodes("\033[?15u\033[?2026;2$y\033[?2026;0$y\033[?62;22c\033[I\033[O\033[12;40R",
                   "kitty@15 sync identity blur");
}

TEST(test_malformed_sequences_are_dropped_without_losing_next_key)
{
    assert_decodes("\033[1 Aw\033[1$Dw\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Aw", "w w w");
    assert_decodes("\033[99999999999999999999Aw\xe2\x82w\033[1\033[B", "w w down");
}
