/* Keeps the macroblocks' symbols until their probabilities are known. Each row of macroblocks has room of its own,
   whose size does not depend on the picture's content: a macroblock that would pass its share is packed. */
#ifndef WEBPXI_VP8_SYMBOL_STORE_H
#define WEBPXI_VP8_SYMBOL_STORE_H

#include "tokens.h"

/* Packed, a block starts with its first set of probabilities. Each symbol is then its sign, the low bits of its whole
   value, and the high ones in unary. By Parseval's theorem those add up to under 400 in a macroblock. */
enum { WEBPXI_VP8_SET_BITS = 7, WEBPXI_VP8_LOW_VALUE_BITS = 7, WEBPXI_VP8_MOST_UNARY_BITS = 432 };

enum { WEBPXI_VP8_SETS_A_TYPE = WEBPXI_VP8_SETS / 4 };

typedef struct webpxi_vp8_packer {
    uint16_t *next;
    uint32_t bits;
    int count;
} webpxi_vp8_packer;

/* Up to 17 bits. */
WEBPXI_NOINLINE void webpxi_vp8_pack_bits(webpxi_vp8_packer *packer, int value, int count) {
    packer->bits |= (uint32_t)value << packer->count;
    for (packer->count += count; packer->count >= 16; packer->count -= 16, packer->bits >>= 16)
        *packer->next++ = (uint16_t)packer->bits;
}

WEBPXI_NOINLINE int webpxi_vp8_unpack_bits(webpxi_vp8_packer *packer, int count) {
    if (packer->count < count) {
        packer->bits |= (uint32_t)*packer->next++ << packer->count;
        packer->count += 16;
    }
    const int value = (int)(packer->bits & ((1u << count) - 1));
    packer->bits >>= count;
    packer->count -= count;
    return value;
}

/* Writes at most WEBPXI_VP8_PACKED_WORDS, and returns their end. */
WEBPXI_NOINLINE uint16_t *webpxi_vp8_pack_symbols(const uint16_t *symbols, int count, uint16_t *to) {
    const uint16_t *large = symbols + count;
    webpxi_vp8_packer packer = {to, 0, 0};
    for (int i = 0, position = 16, unary_left = WEBPXI_VP8_MOST_UNARY_BITS; i < count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): `count` of them are set */
        const int set = symbols[i] >> WEBPXI_VP8_SET_SHIFT, value = webpxi_vp8_value_in(symbols[i]);
        const int whole = value > WEBPXI_VP8_CATEGORY_5 ? *large++ + 1 : value;
        const int high = WEBPXI_MIN(whole >> WEBPXI_VP8_LOW_VALUE_BITS, unary_left);
        if (position == 16) {
            webpxi_vp8_pack_bits(&packer, set, WEBPXI_VP8_SET_BITS);
            position = webpxi_vp8_first_position(set / WEBPXI_VP8_SETS_A_TYPE);
        }
        webpxi_vp8_pack_bits(&packer, (2 * whole + symbols[i] % 2) % 256, WEBPXI_VP8_LOW_VALUE_BITS + 1);
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it is at most the unary bits */
        webpxi_vp8_pack_bits(&packer, 1 << high, high + 1);
        unary_left -= high;
        position = whole ? position + 1 : 16;
    }
    webpxi_vp8_pack_bits(&packer, 0, 15);
    return packer.next;
}

/* Gives back the symbols, and after them the large levels. */
WEBPXI_NOINLINE const uint16_t *webpxi_vp8_unpack_symbols(const webpxi_vp8_choice *choice,
                                                          uint16_t symbols[WEBPXI_VP8_MOST_WORDS]) {
    uint16_t *large = symbols + choice->symbol_count;
    webpxi_vp8_packer packer = {choice->symbols, 0, 0};
    for (int i = 0, position = 16, set = 0; i < choice->symbol_count; i++) {
        if (position == 16) {
            set = webpxi_vp8_unpack_bits(&packer, WEBPXI_VP8_SET_BITS);
            position = webpxi_vp8_first_position(set / WEBPXI_VP8_SETS_A_TYPE);
        }
        int signed_value = webpxi_vp8_unpack_bits(&packer, WEBPXI_VP8_LOW_VALUE_BITS + 1);
        while (!webpxi_vp8_unpack_bits(&packer, 1)) signed_value += 2 << WEBPXI_VP8_LOW_VALUE_BITS;
        const int level = signed_value / 2 - 1;
        const int value = WEBPXI_MIN(level, (int)WEBPXI_VP8_CATEGORY_5) + 1 + (level >= WEBPXI_VP8_CATEGORY_6);
        if (level >= WEBPXI_VP8_CATEGORY_5) *large++ = (uint16_t)level;
        symbols[i] = (uint16_t)(set << WEBPXI_VP8_SET_SHIFT | 2 * value | signed_value % 2);
        position = value ? position + 1 : 16;
        set += 3 * webpxi_vp8_bands[position % 16] + WEBPXI_MIN(level, 2) - set % WEBPXI_VP8_SETS_A_TYPE;
    }
    return symbols;
}

static inline uint16_t *webpxi_vp8_row_symbols(const webpxi_vp8_frame *frame, int row) {
    return frame->symbols + (ptrdiff_t)row * frame->columns * WEBPXI_VP8_PACKED_WORDS;
}

/* Stores and counts the symbols of the row's next macroblock. */
static inline void webpxi_vp8_store_outcome(const webpxi_vp8_frame *frame, int row, const webpxi_vp8_outcome *outcome,
                                            webpxi_vp8_counts *counts) {
    webpxi_vp8_row *state = frame->row_states + row;
    webpxi_vp8_choice *choice = frame->choices + row * frame->columns + state->done;
    uint16_t spare[WEBPXI_VP8_MOST_WORDS], *const place = choice->symbols = state->next_word;
    const ptrdiff_t room = webpxi_vp8_row_symbols(frame, row) + (state->done + 1) * WEBPXI_VP8_PACKED_WORDS - place;
    uint16_t *const start = room < WEBPXI_VP8_MOST_WORDS ? spare : place;
    const int count = webpxi_vp8_keep_symbols(outcome, start, counts);
    const ptrdiff_t words =
        outcome->summary[WEBPXI_VP8_LARGE_REACH] ? webpxi_vp8_keep_large_levels(outcome, start + count) - start : count;
    choice->symbol_count = (uint16_t)count;
    choice->is_packed = words > room;
    if (start == spare && words <= room) memcpy(place, spare, (size_t)words * sizeof *place);
    state->next_word = words > room ? webpxi_vp8_pack_symbols(spare, count, place) : place + words;
}

#endif
