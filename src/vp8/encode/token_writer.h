/* Writes the symbols to the token partitions. What a symbol does to the boolean encoder depends only on the range, so
   for the common ones that is looked up, and three bools take one step. */
#ifndef WEBPXI_VP8_TOKEN_WRITER_H
#define WEBPXI_VP8_TOKEN_WRITER_H

#include "symbol_store.h"

/* A transition, from the top bit down:

       | added to the shifted bottom: 21 | shift: 4 | the next range, less 128: 7 |

   It is all ones if there is none, or the shift is too long. */
enum { WEBPXI_VP8_LONGEST_SHIFT = 13 };

/* A value's transitions take as long to find as to write it this many times without them. */
enum { WEBPXI_VP8_LEAST_TABLED_COUNT = 10, WEBPXI_VP8_MOST_TABLED_VALUES = 512 };

typedef struct webpxi_vp8_transition_tables {
    const webpxi_vp8_frame *frame;
    uint32_t least_count;
    int value_count;
    uint16_t *rows;        /* by symbol: its row of transitions. The first has none */
    uint32_t *transitions; /* by row and range */
} webpxi_vp8_transition_tables;

WEBPXI_INLINE int webpxi_vp8_is_tabled(const webpxi_vp8_transition_tables *tables, int index) {
    return tables->frame->scratch->counts->values[index] >= tables->least_count &&
           index % WEBPXI_VP8_VALUES <= WEBPXI_VP8_CATEGORY_5;
}

/* The tokens take `bytes`. A few are not worth a look. */
static inline void webpxi_vp8_choose_tabled(webpxi_vp8_transition_tables *tables, const webpxi_vp8_frame *frame,
                                            uint64_t bytes) {
    tables->frame = frame;
    tables->value_count = 0;
    for (tables->least_count = WEBPXI_VP8_LEAST_TABLED_COUNT; bytes > 2048; tables->least_count *= 2) {
        int count = 0;
        for (int i = 0; i < (int)WEBPXI_VP8_SETS * WEBPXI_VP8_VALUES; i++) count += webpxi_vp8_is_tabled(tables, i);
        tables->value_count = count;
        if (count <= WEBPXI_VP8_MOST_TABLED_VALUES) break;
    }
}

static inline void webpxi_vp8_plan_transition_tables(webpxi_layout *layout, webpxi_vp8_transition_tables *tables) {
    tables->rows = WEBPXI_LAY_OUT_ZEROED(layout, uint16_t, WEBPXI_VP8_SETS << WEBPXI_VP8_SET_SHIFT);
    tables->transitions = WEBPXI_LAY_OUT(layout, uint32_t, (1 + 2 * tables->value_count) * WEBPXI_BOOL_RANGES);
}

WEBPXI_NOINLINE void webpxi_vp8_pack_transitions(const webpxi_bool_ranges *WEBPXI_RESTRICT from,
                                                 uint32_t *WEBPXI_RESTRICT to) {
    for (int i = 0; i < WEBPXI_BOOL_RANGES; i++) {
        const uint16_t is_long = (uint16_t) - (from->shifts[i] > WEBPXI_VP8_LONGEST_SHIFT);
        const uint16_t low = (uint16_t)(from->lows[i] << 11 | from->shifts[i] << 7 | (from->ranges[i] & 127) | is_long);
        to[i] = (uint32_t)(uint16_t)(from->highs[i] << 3 | from->lows[i] >> 5 | is_long) << 16 | low;
    }
}

/* A value has two rows, for its signs. They differ in the last bool, or the second is never used. */
static inline void webpxi_vp8_fill_transition_tables(const webpxi_vp8_transition_tables *tables) {
    const webpxi_vp8_frame *frame = tables->frame;
    webpxi_bool_ranges start, before, after;
    memset(&start, 0, sizeof start);
    for (int i = 0; i < WEBPXI_BOOL_RANGES; i++) start.ranges[i] = (uint16_t)(WEBPXI_BOOL_RANGES + i);
    /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a plan that succeeds has placed it */
    memset(tables->transitions, 255, WEBPXI_BOOL_RANGES * sizeof *tables->transitions);
    for (int i = 0, row = 1; row < 2 * tables->value_count; i++) {
        uint16_t bools[WEBPXI_VP8_MOST_TOKEN_BOOLS + 1];
        if (!webpxi_vp8_is_tabled(tables, i)) continue;
        const uint16_t *last = webpxi_vp8_binarise_token(bools, &frame->header, 2 * i, i % WEBPXI_VP8_VALUES - 1) - 1;
        for (const uint16_t *next = bools; next < last; next++)
            frame->kernels.narrow_all(next == bools ? &start : &before, *next, &before);
        for (int sign = 0; sign < 2; sign++, row++) {
            if (sign && i % WEBPXI_VP8_VALUES < 2) continue;
            frame->kernels.narrow_all(last == bools ? &start : &before, *last + sign * WEBPXI_BOOL_ONE, &after);
            webpxi_vp8_pack_transitions(&after, tables->transitions + row * WEBPXI_BOOL_RANGES);
            tables->rows[2 * i + sign] = (uint16_t)row;
        }
    }
}

/* A row of macroblocks on its way to a partition. */
typedef struct webpxi_vp8_token_row {
    const webpxi_vp8_choice *next, *end;
    const uint16_t *symbols, *large; /* what is left of a macroblock's */
    int count;
    webpxi_bool_writer writer; /* its range is 128 less */
    uint16_t unpacked[WEBPXI_VP8_MOST_WORDS];
} webpxi_vp8_token_row;

WEBPXI_NOINLINE void webpxi_vp8_write_rare_symbol(const webpxi_vp8_frame *frame, webpxi_vp8_token_row *row,
                                                  int symbol) {
    uint16_t bools[WEBPXI_VP8_MOST_TOKEN_BOOLS];
    const int level = webpxi_vp8_value_in(symbol) - 1;
    const uint16_t *end =
        webpxi_vp8_binarise_token(bools, &frame->header, symbol, level < WEBPXI_VP8_CATEGORY_5 ? level : *row->large++);
    row->writer.interval.range += WEBPXI_BOOL_RANGES;
    frame->kernels.write_bools(&row->writer, bools, (size_t)(end - bools));
    row->writer.interval.range -= WEBPXI_BOOL_RANGES;
}

WEBPXI_INLINE void webpxi_vp8_write_symbol(const webpxi_vp8_transition_tables *tables, webpxi_vp8_token_row *row,
                                           webpxi_bool_interval *interval, uint16_t symbol) {
    const uint32_t *const transitions = tables->transitions + (size_t)tables->rows[symbol] * WEBPXI_BOOL_RANGES;
    const uint32_t transition = transitions[interval->range], shift = transition >> 7 & 15;
    if (WEBPXI_LIKELY(shift <= WEBPXI_VP8_LONGEST_SHIFT)) {
        interval->range = transition & 127;
        interval->bottom = (interval->bottom << shift) + (transition >> 11);
        interval->pending += (int)shift;
        webpxi_bool_drain(&row->writer, interval);
    } else {
        row->writer.interval = *interval;
        webpxi_vp8_write_rare_symbol(tables->frame, row, symbol);
        *interval = row->writer.interval;
    }
}

/* Moves past what was written, and on to the next macroblock with symbols if need be. */
WEBPXI_NOINLINE void webpxi_vp8_refill_row(webpxi_vp8_token_row *row, int written) {
    row->symbols += written;
    for (row->count -= written; !row->count && row->next < row->end; row->next++) {
        if (!row->next->symbol_count) continue;
        row->count = row->next->symbol_count;
        row->symbols = row->next->is_packed ? webpxi_vp8_unpack_symbols(row->next, row->unpacked) : row->next->symbols;
        row->large = row->symbols + row->count;
    }
}

/* Writes one row of macroblocks or two. Each symbol waits for the one before it, so a second row is almost free. */
WEBPXI_NOINLINE void webpxi_vp8_write_tokens(const webpxi_vp8_transition_tables *shared, int first, int count,
                                             webpxi_bool_writer *writers) {
    const webpxi_vp8_transition_tables tables = *shared;
    webpxi_vp8_token_row rows[2];
    rows[0].count = rows[1].count = 0;
    for (int i = 0; i < count; i++) {
        rows[i].next = tables.frame->choices + (first + i) * tables.frame->columns;
        rows[i].end = rows[i].next + tables.frame->columns;
        rows[i].symbols = rows[i].unpacked;
        rows[i].writer = writers[i];
        rows[i].writer.interval.range -= WEBPXI_BOOL_RANGES;
        webpxi_vp8_refill_row(rows + i, 0);
    }
    while (rows[0].count && rows[1].count) {
        const int both = WEBPXI_MIN(rows[0].count, rows[1].count);
        webpxi_bool_interval upper = rows[0].writer.interval, lower = rows[1].writer.interval;
        for (int i = 0; i < both; i++) {
            webpxi_vp8_write_symbol(&tables, rows, &upper, rows[0].symbols[i]);
            webpxi_vp8_write_symbol(&tables, rows + 1, &lower, rows[1].symbols[i]);
        }
        rows[0].writer.interval = upper;
        rows[1].writer.interval = lower;
        webpxi_vp8_refill_row(rows, both);
        webpxi_vp8_refill_row(rows + 1, both);
    }
    for (webpxi_vp8_token_row *row = rows; row < rows + count; row++) {
        webpxi_bool_interval interval = row->writer.interval;
        for (; row->count; webpxi_vp8_refill_row(row, row->count))
            for (int i = 0; i < row->count; i++) webpxi_vp8_write_symbol(&tables, row, &interval, row->symbols[i]);
        interval.range += WEBPXI_BOOL_RANGES;
        row->writer.interval = interval;
        *writers++ = row->writer;
    }
}

#endif
