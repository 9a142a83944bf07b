#include "engine/random.h"

#include <assert.h>

// One step of SplitMix64.
static uint64_t mix(uint64_t x) {
    x += UINT64_C(0x9e3779b97f4a7c15);
    x = (x ^ (x >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94d049bb133111eb);
    return x ^ (x >> 31);
}

uint64_t random_key(uint32_t seed, Stream stream, uint32_t n) {
    return mix(mix((uint64_t)stream << 32 | seed) + n);
}

uint32_t random_below(uint64_t key, uint32_t attempt, uint32_t bound) {
    assert(bound > 0);
    return (uint32_t)(mix(key + attempt) % bound);
}
