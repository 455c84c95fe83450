/* Seeded random numbers that are the same everywhere (SplitMix64). */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

static inline uint32_t rng_next(rng *random) {
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15u;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

/* Both ends are included. */
static inline int rng_between(rng *random, int lowest, int highest) {
    const uint32_t drawn = rng_next(random), count = (uint32_t)(highest - lowest + 1);
    return lowest + (int)(count ? drawn % count : drawn);
}

static inline void rng_fill(rng *random, void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)bytes)[i] = (uint8_t)rng_next(random);
}

#endif
