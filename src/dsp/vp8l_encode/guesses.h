/* Guesses at far copies, from a hash table of each four pixels' last place. An entry is a place above a tag, which is
   more bits of the hash and spares most misses a look at the pixels. */
#ifndef WEBPXI_VP8L_ENCODE_GUESSES_H
#define WEBPXI_VP8L_ENCODE_GUESSES_H

#include "../vectors.h"

enum { WEBPXI_GUESSED_PIXELS = 56, WEBPXI_TAG_BITS = 9, WEBPXI_TAG_MASK = (1 << WEBPXI_TAG_BITS) - 1 };

#define WEBPXI_GUESS_FACTORS                                                                                           \
    { 0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u, 0x27d4eb2fu }

typedef struct webpxi_guess_table {
    uint32_t *entries;
    int shift;                             /* leaves a hash's slot */
    uint32_t found[WEBPXI_GUESSED_PIXELS]; /* above the tag, the places that the last call replaced */
} webpxi_guess_table;

/* Notes a place under its hash. Returns the entry that it replaces, less the hash's tag. */
WEBPXI_INLINE uint32_t webpxi_exchange_place(const webpxi_guess_table *table, uint32_t hash, int place) {
    const uint32_t tag = hash & WEBPXI_TAG_MASK, entry = table->entries[hash >> table->shift];
    table->entries[hash >> table->shift] = (uint32_t)place << WEBPXI_TAG_BITS | tag;
    return entry ^ tag;
}

/* Exchanges the place of each pixel that has its bit in `wanted`, in order; the first's is `place`. Gives a bit for
   each that found its tag. `readable` pixels may be read, which are at least three past the last wanted. */
WEBPXI_INLINE uint64_t webpxi_guess(webpxi_guess_table *table, const uint32_t *pixels, int place, uint64_t wanted) {
    static const uint32_t factors[4] = WEBPXI_GUESS_FACTORS;
    uint64_t hits = 0;
    for (; wanted; wanted &= wanted - 1) {
        const int i = webpxi_trailing_zeros64(wanted);
        const uint32_t sum = pixels[i] * factors[0] + pixels[i + 1] * factors[1] + pixels[i + 2] * factors[2] +
                             pixels[i + 3] * factors[3];
        const uint32_t entry = table->found[i] = webpxi_exchange_place(table, sum ^ sum >> 18, place + i);
        hits |= (uint64_t) !(entry & WEBPXI_TAG_MASK) << i;
    }
    return hits;
}

static uint64_t webpxi_guess_scalar(webpxi_guess_table *table, const uint32_t *pixels, int readable, int place,
                                    uint64_t wanted) {
    (void)readable;
    return webpxi_guess(table, pixels, place, wanted);
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static uint64_t webpxi_guess_avx2(webpxi_guess_table *table, const uint32_t *pixels, int readable,
                                                     int place, uint64_t wanted) {
    enum { WEBPXI_FEWEST_WANTED = 10 }; /* for which hashing them all is quicker */
    static const uint32_t factors[4] = WEBPXI_GUESS_FACTORS;
    if (readable < WEBPXI_GUESSED_PIXELS + 3 ||
        _mm_popcnt_u32((uint32_t)wanted) + _mm_popcnt_u32((uint32_t)(wanted >> 32)) < WEBPXI_FEWEST_WANTED)
        return webpxi_guess(table, pixels, place, wanted);
    const __m256i tag_mask = _mm256_set1_epi32(WEBPXI_TAG_MASK);
    __m256i places = _mm256_slli_epi32(
        _mm256_add_epi32(_mm256_set1_epi32(place), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)), WEBPXI_TAG_BITS);
    uint32_t slots[WEBPXI_GUESSED_PIXELS], fresh[WEBPXI_GUESSED_PIXELS], *const entries = table->entries;
    uint64_t hits = 0;
    for (int i = 0; i < WEBPXI_GUESSED_PIXELS;
         i += 8, places = _mm256_add_epi32(places, _mm256_set1_epi32(8 << WEBPXI_TAG_BITS))) {
        __m256i sum = _mm256_setzero_si256();
        WEBPXI_UNROLL
        for (int k = 0; k < 4; k++)
            sum = _mm256_add_epi32(
                sum, _mm256_mullo_epi32(webpxi_load256(pixels + i + k), _mm256_set1_epi32((int)factors[k])));
        const __m256i hashes = _mm256_xor_si256(sum, _mm256_srli_epi32(sum, 18));
        webpxi_store256(slots + i, _mm256_srl_epi32(hashes, _mm_cvtsi32_si128(table->shift)));
        webpxi_store256(fresh + i, _mm256_or_si256(places, _mm256_and_si256(hashes, tag_mask)));
    }
    for (uint64_t left = wanted; left; left &= left - 1) {
        const size_t i = (size_t)webpxi_trailing_zeros64(left);
        uint32_t *const entry = entries + slots[i];
        table->found[i] = *entry;
        *entry = fresh[i];
    }
    for (int i = WEBPXI_GUESSED_PIXELS - 8; i >= 0; i -= 8) {
        const __m256i differences =
            _mm256_and_si256(_mm256_xor_si256(webpxi_load256(table->found + i), webpxi_load256(fresh + i)), tag_mask);
        hits = hits << 8 | (uint32_t)_mm256_movemask_ps(
                               _mm256_castsi256_ps(_mm256_cmpeq_epi32(differences, _mm256_setzero_si256())));
    }
    return hits & wanted;
}
#endif

#endif
