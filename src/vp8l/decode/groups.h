/* Reads a group of five prefix codes into tables. */
#ifndef WEBPXI_VP8L_DECODE_GROUPS_H
#define WEBPXI_VP8L_DECODE_GROUPS_H

#include "code_lengths.h"
#include "quick_table.h"
#include "storage.h"

typedef struct webpxi_code_group {
    const webpxi_quick_table *quick; /* or NULL */
    int is_constant;                 /* it gives one pixel over and over, for no bits */
    webpxi_lookup slot_pairs;        /* its entries may be NULL */
    webpxi_lookup tails;
    webpxi_lookup codes[WEBPXI_VP8L_CODES];
} webpxi_code_group;

/* How often a group's codes will be read, about. */
typedef struct webpxi_group_load {
    uint32_t greens, literals;
} webpxi_group_load;

typedef struct webpxi_group_reader {
    webpxi_code_reader code_reader;
    int codes_done;
    webpxi_group_load load;
} webpxi_group_reader;

static inline int webpxi_group_is_constant(const webpxi_code_group *group) {
    const webpxi_lookup *codes = group->codes;
    if (codes[WEBPXI_VP8L_GREEN].mask) return 0;
    const uint32_t green = codes[WEBPXI_VP8L_GREEN].entries[0] >> WEBPXI_SHIFT_OF_SYMBOL;
    if (green >= WEBPXI_VP8L_LITERALS) return green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL;
    return !(codes[WEBPXI_VP8L_RED].mask | codes[WEBPXI_VP8L_BLUE].mask | codes[WEBPXI_VP8L_ALPHA].mask);
}

static inline const webpx_error *webpxi_store_lookup(webpxi_table_store *store, webpxi_code_listing *code, int shift,
                                                     int root_bits, webpxi_lookup *lookup) {
    WEBPXI_TRY(webpxi_table_store_reserve(store, webpxi_lookup_bound(code, root_bits)));
    uint32_t *table = store->next;
    store->next += webpxi_lookup_fill(table, root_bits, code, shift);
    lookup->entries = table;
    lookup->mask = ((size_t)1 << root_bits) - 1;
    return NULL;
}

/* Takes each symbol to be as frequent as its code's length says. */
static inline webpxi_group_load webpxi_load_of_group(const webpxi_code_listing *greens, uint32_t pixels) {
    const uint32_t one = 1 << WEBPXI_VP8L_MAX_CODE_BITS;
    uint32_t covered = one, literals = 0;
    for (int i = 0; i < greens->count && greens->symbols[i] >> 4 < WEBPXI_VP8L_FIRST_CACHE_SYMBOL; i++) {
        const int length_symbol = (greens->symbols[i] >> 4) - WEBPXI_VP8L_LITERALS;
        const uint32_t chance = one >> (greens->symbols[i] & 15);
        if (length_symbol < 0) {
            literals += chance;
        } else {
            covered += chance * (webpxi_vp8l_symbol_base(length_symbol) - 1);
        }
    }
    const webpxi_group_load load = {(uint32_t)((uint64_t)pixels * one / covered),
                                    (uint32_t)((uint64_t)pixels * literals / covered)};
    return load;
}

/* Found by timing pictures of every class, to within a factor of two either way. */
enum {
    WEBPXI_LITERALS_WORTH_A_QUICK_TABLE = 3000,
    WEBPXI_PIXELS_OF_AN_IDLE_GROUP = 1024, /* it gets none of the extra tables */
    WEBPXI_LITERALS_WORTH_TAILS = 128,
    WEBPXI_GREENS_WORTH_SLOT_PAIRS = 2048,
    WEBPXI_READS_WORTH_AN_ENTRY = 8
};

static inline int webpxi_bits_worth_filling(uint32_t reads, int most) {
    return WEBPXI_MIN(webpxi_floor_log2(reads / WEBPXI_READS_WORTH_AN_ENTRY | 1), most);
}

static inline int webpxi_is_busy(webpxi_group_load load, int has_cache) {
    return has_cache ? load.greens >= WEBPXI_GREENS_WORTH_SLOT_PAIRS
                     : load.literals >= WEBPXI_LITERALS_WORTH_A_QUICK_TABLE;
}

/* A busy group's green root is no wider than the table that stands in for it. */
static inline int webpxi_green_root_bits(const webpxi_code_listing *code, webpxi_group_load load, int has_cache) {
    const int usual = webpxi_lookup_root_bits(code, load.greens);
    if (!webpxi_is_busy(load, has_cache)) return usual;
    const int wanted = WEBPXI_MAX(usual, webpxi_bits_worth_filling(load.greens, WEBPXI_MOST_SLOT_PAIR_BITS));
    const int bits = has_cache ? WEBPXI_MIN(wanted, (int)WEBPXI_MOST_SLOT_PAIR_BITS) : WEBPXI_QUICK_BITS;
    return WEBPXI_MIN(webpxi_code_longest(code), bits);
}

/* Makes room for a table and its steps, and returns it through *entries to be filled. */
WEBPXI_NOINLINE const webpx_error *webpxi_store_stepped_table(webpxi_table_store *store, int bits, int most_bits,
                                                              webpxi_lookup *lookup, uint32_t **entries) {
    const size_t size = (size_t)1 << bits, step_words = ((size_t)1 << most_bits) / sizeof **entries;
    WEBPXI_TRY(webpxi_table_store_reserve(store, step_words + size));
    lookup->entries = *entries = store->next + step_words;
    lookup->mask = size - 1;
    store->next += step_words + size;
    return NULL;
}

static inline const webpx_error *webpxi_store_slot_pairs(webpxi_table_store *store, uint32_t reads,
                                                         webpxi_code_group *group) {
    const int root_bits = webpxi_floor_log2((uint32_t)group->codes[WEBPXI_VP8L_GREEN].mask + 1);
    const int bits = WEBPXI_MAX(root_bits, webpxi_bits_worth_filling(reads, WEBPXI_MOST_SLOT_PAIR_BITS));
    uint32_t *table;
    WEBPXI_TRY(webpxi_store_stepped_table(store, bits, WEBPXI_MOST_SLOT_PAIR_BITS, &group->slot_pairs, &table));
    webpxi_fill_slot_pairs(table, (uint32_t)bits, group->codes[WEBPXI_VP8L_GREEN]);
    return NULL;
}

/* Its parts are put together in the room after it. */
static inline const webpx_error *webpxi_store_quick_table(webpxi_table_store *store, webpxi_code_group *group) {
    const size_t words = sizeof(webpxi_quick_table) / sizeof *store->next;
    WEBPXI_TRY(webpxi_table_store_reserve(store, 1 + words + sizeof(webpxi_quick_parts) / sizeof *store->next));
    store->next += (uintptr_t)store->next % sizeof(uint64_t) != 0;
    webpxi_quick_table *table = (webpxi_quick_table *)(void *)store->next;
    webpxi_quick_table_fill(table, group->codes, (webpxi_quick_parts *)(void *)(table + 1));
    group->quick = table;
    store->next += words;
    return NULL;
}

/* Takes the literals that the table will serve off *literals. One that is too narrow for most would only add a branch
   that cannot be predicted. */
static inline const webpx_error *webpxi_store_tails(webpxi_table_store *store, uint32_t *literals,
                                                    webpxi_code_group *group) {
    int useful_bits = 0;
    for (int i = WEBPXI_VP8L_RED; i <= WEBPXI_VP8L_ALPHA; i++)
        useful_bits += webpxi_floor_log2((uint32_t)group->codes[i].mask + 1);
    const int bits = webpxi_bits_worth_filling(*literals, WEBPXI_MIN(useful_bits, (int)WEBPXI_MOST_TAIL_BITS));
    webpxi_lookup tails;
    uint32_t *table;
    WEBPXI_TRY(webpxi_store_stepped_table(store, bits, WEBPXI_MOST_TAIL_BITS, &tails, &table));
    const uint32_t too_long = (1u << bits) - webpxi_fill_tails(table, (uint32_t)bits, group->codes);
    if (2 * too_long > 1u << bits) return NULL;
    group->tails = tails;
    *literals = (*literals >> bits) * too_long;
    return NULL;
}

/* Adds the tables that speed a group up, as far as they pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_finish_group(webpxi_table_store *store, webpxi_group_load load, int has_cache,
                                                       webpxi_code_group *group) {
    enum { WEBPXI_TAIL_STEP_WORDS = (1 << WEBPXI_MOST_TAIL_BITS) / sizeof(uint32_t) };
    static const uint32_t all_too_long[WEBPXI_TAIL_STEP_WORDS + 1] = {0};
    const webpxi_lookup no_tails = {all_too_long + WEBPXI_TAIL_STEP_WORDS, 0}, no_pairs = {NULL, 0};
    const int is_busy = webpxi_is_busy(load, has_cache);
    group->is_constant = webpxi_group_is_constant(group);
    group->quick = NULL;
    group->slot_pairs = no_pairs;
    group->tails = no_tails;
    if (group->is_constant) return NULL;
    if (is_busy && !has_cache && !group->codes[WEBPXI_VP8L_ALPHA].mask) return webpxi_store_quick_table(store, group);
    if (load.literals >= WEBPXI_LITERALS_WORTH_TAILS) WEBPXI_TRY(webpxi_store_tails(store, &load.literals, group));
    /* Each literal without a tail ends a run. */
    return is_busy && has_cache && load.literals < load.greens / 3 ? webpxi_store_slot_pairs(store, load.greens, group)
                                                                   : NULL;
}

/* `pixels` is about how many the group covers. Without `group`, the codes are only checked.
   Raises *last_distance_symbol to the highest that the group has. */
static inline const webpx_error *webpxi_read_group(webpxi_bit_reader *reader, webpxi_group_reader *state,
                                                   int cache_bits, uint32_t pixels, webpxi_table_store *store,
                                                   webpxi_code_group *group, int *last_distance_symbol) {
    static const uint8_t shifts[WEBPXI_VP8L_CODES] = {WEBPXI_SHIFT_OF_SYMBOL, WEBPXI_SHIFT_OF_RED, WEBPXI_SHIFT_OF_BLUE,
                                                      WEBPXI_SHIFT_OF_ALPHA, WEBPXI_SHIFT_OF_SYMBOL};
    const webpxi_group_load idle = {pixels, 0};
    webpxi_code_listing *code = &state->code_reader.code;
    for (int i = state->codes_done; i < WEBPXI_VP8L_CODES; state->codes_done = ++i) {
        WEBPXI_TRY(webpxi_read_code(reader, webpxi_vp8l_alphabet_size(i, cache_bits), &state->code_reader));
        if (!group) continue;
        if (i == WEBPXI_VP8L_GREEN)
            state->load = pixels > WEBPXI_PIXELS_OF_AN_IDLE_GROUP ? webpxi_load_of_group(code, pixels) : idle;
        const int root_bits = i == WEBPXI_VP8L_GREEN ? webpxi_green_root_bits(code, state->load, cache_bits)
                                                     : webpxi_lookup_root_bits(code, state->load.greens);
        WEBPXI_TRY(webpxi_store_lookup(store, code, shifts[i], root_bits, &group->codes[i]));
    }
    state->codes_done = 0;
    if (!group) return NULL;
    *last_distance_symbol = WEBPXI_MAX(*last_distance_symbol, code->symbols[code->count - 1] >> 4);
    return webpxi_finish_group(store, state->load, cache_bits, group);
}

#endif
