/* Writes the symbols to the token partitions. What a symbol does to the boolean encoder depends only on the range, so
   for the common ones that is looked up, and three bools take one step. */
#ifndef WEBPXI_VP8_TOKEN_WRITER_H
#define WEBPXI_VP8_TOKEN_WRITER_H

#include "symbol_store.h"

/* What a symbol does from each range, less 128. The next ranges are kept apart, since the next symbol waits for them,
   and so they are more often in the nearest cache. A step, from the top bit down:

       | added to the shifted bottom: 24 | shift: 8 |

   The shift is 255 if the symbol has no transitions. */
typedef struct webpxi_vp8_transitions {
    uint8_t ranges[WEBPXI_BOOL_RANGES];
    uint32_t steps[WEBPXI_BOOL_RANGES];
} webpxi_vp8_transitions;

/* What is added after a longer shift may not fit. */
enum { WEBPXI_VP8_LONGEST_SHIFT = 16 };

/* A value's transitions take as long to find as to write it this many times without them. */
enum { WEBPXI_VP8_LEAST_TABLED_COUNT = 10, WEBPXI_VP8_MOST_TABLED_VALUES = 512 };

typedef struct webpxi_vp8_transition_tables {
    const webpxi_vp8_frame *frame;
    uint32_t least_count;
    int value_count;
    uint16_t *rows; /* by symbol: its place among the transitions. The first has none */
    webpxi_vp8_transitions *transitions;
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
    for (tables->least_count = WEBPXI_VP8_LEAST_TABLED_COUNT; bytes > 6000; tables->least_count *= 2) {
        int count = 0;
        for (int i = 0; i < (int)WEBPXI_VP8_SETS * WEBPXI_VP8_VALUES; i++) count += webpxi_vp8_is_tabled(tables, i);
        tables->value_count = count;
        if (count <= WEBPXI_VP8_MOST_TABLED_VALUES) break;
    }
}

static inline void webpxi_vp8_plan_transition_tables(webpxi_layout *layout, webpxi_vp8_transition_tables *tables) {
    if (!tables->value_count) return;
    tables->rows = WEBPXI_LAY_OUT_ZEROED(layout, uint16_t, WEBPXI_VP8_SETS << WEBPXI_VP8_SET_SHIFT);
    tables->transitions = WEBPXI_LAY_OUT(layout, webpxi_vp8_transitions, 1 + 2 * tables->value_count);
}

WEBPXI_NOINLINE void webpxi_vp8_pack_transitions(const webpxi_bool_ranges *WEBPXI_RESTRICT from,
                                                 webpxi_vp8_transitions *WEBPXI_RESTRICT to) {
    for (int i = 0; i < WEBPXI_BOOL_RANGES; i++) {
        to->ranges[i] = (uint8_t)(from->ranges[i] & 127);
        to->steps[i] = (uint32_t)from->highs[i] << 16 | (uint16_t)(from->lows[i] << 8 | from->shifts[i]);
    }
}

/* A value has two rows, for its signs. They differ in the last bool, or the second is never used. */
static inline void webpxi_vp8_fill_transition_tables(const webpxi_vp8_transition_tables *tables) {
    const webpxi_vp8_frame *frame = tables->frame;
    webpxi_bool_ranges start, before, after;
    memset(&start, 0, sizeof start);
    for (int i = 0; i < WEBPXI_BOOL_RANGES; i++) start.ranges[i] = (uint16_t)(WEBPXI_BOOL_RANGES + i);
    /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a plan that succeeds has placed it */
    memset(tables->transitions, 255, sizeof *tables->transitions);
    for (int i = 0, row = 1; row < 2 * tables->value_count; i++) {
        uint16_t bools[WEBPXI_VP8_MOST_TOKEN_BOOLS + 1];
        if (!webpxi_vp8_is_tabled(tables, i)) continue;
        const uint16_t *last =
            webpxi_vp8_binarise_token(bools, &frame->header, 2 * (unsigned)i, i % WEBPXI_VP8_VALUES - 1) - 1;
        for (const uint16_t *next = bools; next < last; next++)
            frame->kernels.narrow_all(next == bools ? &start : &before, *next, &before);
        for (int sign = 0; sign < 2; sign++, row++) {
            if (sign && i % WEBPXI_VP8_VALUES < 2) continue;
            frame->kernels.narrow_all(last == bools ? &start : &before, *last + sign * WEBPXI_BOOL_ONE, &after);
            webpxi_vp8_pack_transitions(&after, tables->transitions + row);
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

WEBPXI_NOINLINE void webpxi_vp8_write_untabled(const webpxi_vp8_frame *frame, webpxi_vp8_token_row *row,
                                               const uint16_t *symbols, int count) {
    uint16_t bools[WEBPXI_VP8_BOOL_ROOM], *to = bools;
    row->writer.interval.range += WEBPXI_BOOL_RANGES;
    while (count--) {
        const int level = webpxi_vp8_value_in(*symbols) - 1;
        to = webpxi_vp8_binarise_token(to, &frame->header, *symbols++,
                                       level < WEBPXI_VP8_CATEGORY_5 ? level : *row->large++);
        to = webpxi_vp8_flush(frame, &row->writer, bools, to, count ? (int)WEBPXI_VP8_BOOL_RUN : 0);
    }
    row->writer.interval.range -= WEBPXI_BOOL_RANGES;
}

WEBPXI_INLINE void webpxi_vp8_write_symbol(const webpxi_vp8_transition_tables *tables, webpxi_vp8_token_row *row,
                                           webpxi_bool_interval *interval, const uint16_t *symbol) {
    const webpxi_vp8_transitions *const transitions = tables->transitions + tables->rows[*symbol];
    const uint32_t step = transitions->steps[interval->range], shift = step & 255;
    if (WEBPXI_LIKELY(shift <= WEBPXI_VP8_LONGEST_SHIFT)) {
        interval->range = transitions->ranges[interval->range];
        interval->bottom = (interval->bottom << shift) + (step >> 8);
        interval->pending += (int)shift;
        webpxi_bool_drain(&row->writer, interval);
    } else {
        row->writer.interval = *interval;
        webpxi_vp8_write_untabled(tables->frame, row, symbol, 1);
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
        for (; !tables.value_count && rows[i].count; webpxi_vp8_refill_row(rows + i, rows[i].count))
            webpxi_vp8_write_untabled(tables.frame, rows + i, rows[i].symbols, rows[i].count);
    }
    while (rows[0].count && rows[1].count) {
        const int both = WEBPXI_MIN(rows[0].count, rows[1].count);
        webpxi_bool_interval upper = rows[0].writer.interval, lower = rows[1].writer.interval;
        for (int i = 0; i < both; i++) {
            webpxi_vp8_write_symbol(&tables, rows, &upper, rows[0].symbols + i);
            webpxi_vp8_write_symbol(&tables, rows + 1, &lower, rows[1].symbols + i);
        }
        rows[0].writer.interval = upper;
        rows[1].writer.interval = lower;
        webpxi_vp8_refill_row(rows, both);
        webpxi_vp8_refill_row(rows + 1, both);
    }
    for (webpxi_vp8_token_row *row = rows; row < rows + count; row++) {
        webpxi_bool_interval interval = row->writer.interval;
        for (; row->count; webpxi_vp8_refill_row(row, row->count))
            for (int i = 0; i < row->count; i++) webpxi_vp8_write_symbol(&tables, row, &interval, row->symbols + i);
        interval.range += WEBPXI_BOOL_RANGES;
        row->writer.interval = interval;
        *writers++ = row->writer;
    }
}

#endif
