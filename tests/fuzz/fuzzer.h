/* The entry point that each fuzzer defines. libFuzzer owns data, and calls it once per input. */
#ifndef TROLLEY_TESTS_FUZZ_FUZZER_H
#define TROLLEY_TESTS_FUZZ_FUZZER_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
