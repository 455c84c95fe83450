/* Reads a group of five prefix codes into tables. */
#ifndef WEBPXI_VP8L_DECODE_GROUPS_H
#define WEBPXI_VP8L_DECODE_GROUPS_H

#include "code_lengths.h"
#include "storage.h"

/* Red, blue and alpha entries add up to the pixel rotated right by 8 bits, with their lengths in green's place. */
enum { WEBPXI_SHIFT_OF_SYMBOL = 8, WEBPXI_SHIFT_OF_RED = 8, WEBPXI_SHIFT_OF_ALPHA = 16, WEBPXI_SHIFT_OF_BLUE = 24 };

typedef struct webpxi_code_group {
    webpxi_lookup codes[WEBPXI_VP8L_CODES];
    webpxi_lookup pair; /* a literal's last two coded channels at once, or a mask of 0 */
    int is_constant;    /* it gives one pixel over and over, for no bits */
} webpxi_code_group;

typedef struct webpxi_group_reader {
    webpxi_code_reader code_reader;
    int codes_done;
} webpxi_group_reader;

static inline int webpxi_group_is_constant(const webpxi_code_group *group) {
    const webpxi_lookup *codes = group->codes;
    if (codes[WEBPXI_VP8L_GREEN].mask) return 0;
    const uint32_t green = codes[WEBPXI_VP8L_GREEN].entries[0] >> WEBPXI_SHIFT_OF_SYMBOL;
    if (green >= WEBPXI_VP8L_LITERALS) return green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL;
    return !(codes[WEBPXI_VP8L_RED].mask | codes[WEBPXI_VP8L_BLUE].mask | codes[WEBPXI_VP8L_ALPHA].mask);
}

static inline const webpx_error *webpxi_store_lookup(webpxi_table_store *store, webpxi_code_listing *code, int shift,
                                                     uint32_t reads, webpxi_lookup *lookup) {
    const int root_bits = webpxi_lookup_root_bits(code, reads);
    WEBPXI_TRY(webpxi_table_store_reserve(store, webpxi_lookup_bound(code, root_bits)));
    uint32_t *table = store->next;
    store->next += webpxi_lookup_fill(table, root_bits, code, shift);
    lookup->entries = table;
    lookup->mask = ((size_t)1 << root_bits) - 1;
    return NULL;
}

/* Each look-up waits for the one before, so it pays to join two, if they nearly always fit one table. An entry where
   they do not is marked as a link. */
static inline const webpx_error *webpxi_pair_channels(webpxi_table_store *store, uint32_t pixels,
                                                      webpxi_code_group *group) {
    const uint32_t bits = 9, size = 1u << bits, most_misses = size / 5, least_pixels = 8 * size;
    const webpxi_lookup *first =
        &group->codes[group->codes[WEBPXI_VP8L_ALPHA].mask ? WEBPXI_VP8L_BLUE : WEBPXI_VP8L_RED];
    const webpxi_lookup *second = first + 1;
    uint32_t misses = 0;
    group->pair.mask = 0;
    if (pixels < least_pixels) return NULL;
    WEBPXI_TRY(webpxi_table_store_reserve(store, size));
    uint32_t *table = store->next;
    for (size_t i = 0; i < size; i++) {
        const uint32_t one = first->entries[i & first->mask], other = second->entries[i >> (one & 31) & second->mask];
        const uint32_t fits = (one & 255) + (other & 255) <= bits;
        table[i] = fits ? one + other : (uint32_t)WEBPXI_LOOKUP_LINK;
        misses += !fits;
        if (misses > most_misses) return NULL;
    }
    store->next += size;
    group->pair.entries = table;
    group->pair.mask = size - 1;
    return NULL;
}

/* `pixels` is about how many the group covers. Without `group`, the codes are only checked.
   Raises *last_distance_symbol to the highest that the group has. */
static inline const webpx_error *webpxi_read_group(webpxi_bit_reader *reader, webpxi_group_reader *state,
                                                   int cache_bits, uint32_t pixels, webpxi_table_store *store,
                                                   webpxi_code_group *group, int *last_distance_symbol) {
    static const uint8_t shifts[WEBPXI_VP8L_CODES] = {WEBPXI_SHIFT_OF_SYMBOL, WEBPXI_SHIFT_OF_RED, WEBPXI_SHIFT_OF_BLUE,
                                                      WEBPXI_SHIFT_OF_ALPHA, WEBPXI_SHIFT_OF_SYMBOL};
    webpxi_code_listing *code = &state->code_reader.code;
    for (int i = state->codes_done; i < WEBPXI_VP8L_CODES; state->codes_done = ++i) {
        WEBPXI_TRY(webpxi_read_code(reader, webpxi_vp8l_alphabet_size(i, cache_bits), &state->code_reader));
        if (group) WEBPXI_TRY(webpxi_store_lookup(store, code, shifts[i], pixels, &group->codes[i]));
    }
    state->codes_done = 0;
    if (!group) return NULL;
    *last_distance_symbol = WEBPXI_MAX(*last_distance_symbol, code->symbols[code->count - 1] >> 4);
    group->is_constant = webpxi_group_is_constant(group);
    return webpxi_pair_channels(store, pixels, group);
}

#endif
