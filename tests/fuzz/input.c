/* Fuzzes the input decoder: any byte stream decodes to the same valid inputs however it is split
 * across reads. */
#include "base/rng.h"
#include "fuzz/fuzzer.h"
#include "term/input_decoder.h"

#include <stdlib.h>

static uint64_t decode_all(InputDecoder *decoder, const char *cursor, size_t size, size_t read_size)
{
    uint64_t hash = 0;
    decoder->tokenizer = (InputTokenizer){};
    for (const char *data_end = cursor + size; cursor < data_end;) {
        const char *chunk_end =
            (size_t)(data_end - cursor) > read_size ? cursor + read_size : data_end;
        const Input input = input_decoder_read(decoder, &cursor, chunk_end);
        if (input.kind == INPUT_NONE)
            continue;
        /* A bindable key must round-trip through its name, which is how profiles store it. */
        if (input.key && input.key < CODE_INTERRUPT &&
            key_from_name(key_to_name(input.key).text) != input.key)
            abort();
        hash = hash_int(hash_int(hash_int(hash, input.kind), input.key), input.phase);
    }
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static InputDecoder decoder;
    if (!decoder.termkey) {
        text_init_locale();
        decoder = input_decoder_open();
    }
    if (decode_all(&decoder, (const char *)data, size, size) !=
        decode_all(&decoder, (const char *)data, size, 1))
        abort();
    return 0;
}
