/* Seeded random numbers, and the running hash that detects divergence between two races.
 *
 * C leaves the evaluation order of arguments and initializers unspecified, so generate one number
 * per statement. */
#ifndef TROLLEY_BASE_RNG_H
#define TROLLEY_BASE_RNG_H

#include "base/vec.h"

typedef struct {
    uint64_t state;
} Rng;

uint64_t hash_int(uint64_t hash, int64_t value);
uint64_t hash_real(uint64_t hash, double value);
uint64_t hash_vec(uint64_t hash, Vec v);
/* Includes the terminator, so that adjacent strings have an unambiguous boundary. */
uint64_t hash_string(uint64_t hash, const char *text);
uint64_t hash_ints(uint64_t hash, const int64_t *values, int count);
#define HASH_INTS(hash, ...) \
    hash_ints(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

/* Returns the generator for one of the independent streams derived from seed. */
Rng rng_create_stream(uint64_t seed, int stream);
uint64_t rng_generate(Rng *rng);
/* The range includes both low and high. */
int rng_generate_int(Rng *rng, int low, int high);
double rng_generate_real(Rng *rng, double low, double high);
/* Fills permutation with 0 to count - 1 in random order. */
void rng_generate_permutation(Rng *rng, int *permutation, int count);
bool rng_generate_bool(Rng *rng, double probability);

#endif
