#include "base/rng.h"

#include <string.h>

/* The constants are those of the SplitMix64 generator. */
constexpr uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15U;

static uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

uint64_t hash_int(uint64_t hash, int64_t value)
{
    return mix_bits(mix_bits(hash + GOLDEN_GAMMA) ^ (uint64_t)value);
}

uint64_t hash_real(uint64_t hash, double value)
{
    /* Adding zero normalizes -0 to 0, so that both have the same hash. */
    const double canonical = value + 0.0;
    int64_t bits;
    memcpy(&bits, &canonical, sizeof bits);
    return hash_int(hash, bits);
}

uint64_t hash_vec(uint64_t hash, Vec v)
{
    return hash_real(hash_real(hash, v.x), v.y);
}

uint64_t hash_string(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_int(hash, (unsigned char)*text);
    return hash_int(hash, 0);
}

uint64_t hash_ints(uint64_t hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_int(hash, values[i]);
    return hash;
}

Rng rng_create_stream(uint64_t seed, int stream)
{
    return (Rng){.state = hash_int(seed, stream)};
}

uint64_t rng_generate(Rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return mix_bits(rng->state);
}

int rng_generate_int(Rng *rng, int low, int high)
{
    const uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return low + (int)(((rng_generate(rng) >> 32) * span) >> 32);
}

double rng_generate_real(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_generate(rng) >> 11) * 0x1p-53);
}

void rng_generate_permutation(Rng *rng, int *permutation, int count)
{
    for (int i = 0; i < count; i++) {
        const int swap_index = rng_generate_int(rng, 0, i);
        permutation[i] = swap_index < i ? permutation[swap_index] : i;
        permutation[swap_index] = i;
    }
}

bool rng_generate_bool(Rng *rng, double probability)
{
    return rng_generate_real(rng, 0, 1) < probability;
}
