/* The loops that take a group's pixels until a backward reference or a long code comes, or `stop`. They may write the
   pixel at `stop`, but take none of its bits. A refill comes just after a look-up, so that nothing waits for it. */
#ifndef WEBPXI_VP8L_DECODE_RUNS_H
#define WEBPXI_VP8L_DECODE_RUNS_H

#include "groups.h"
#include "window.h"

/* What the loops keep in registers. */
typedef struct webpxi_run {
    webpxi_bits bits;
    uint32_t *to, *stop;
    uint32_t green;    /* the next pixel's entry, whose bits have not been taken */
    uint32_t step;     /* that entry's, among slot pairs */
    size_t state;      /* of a quick table */
    uint64_t channels; /* those that it has given of the next pixel */
} webpxi_run;

WEBPXI_INLINE uint32_t *webpxi_bytes_on(uint32_t *pixels, uint32_t bytes) {
    return (uint32_t *)(void *)((uint8_t *)pixels + bytes);
}

/* Groups take turns, so a run finds its steps gone from the nearest cache, and would wait for them line by line. This
   fetches all those of slot pairs, or those of a quick table's two commonest states. */
WEBPXI_INLINE void webpxi_prefetch_steps(const void *steps) {
    enum { WEBPXI_LINE = 64, WEBPXI_BUSY_STEP_BYTES = 1024 };
    WEBPXI_UNROLL
    for (int i = 0; i < WEBPXI_BUSY_STEP_BYTES; i += WEBPXI_LINE) WEBPXI_PREFETCH((const uint8_t *)steps + i);
}

WEBPXI_INLINE int webpxi_quick_turn(webpxi_run *run, const webpxi_quick_table *table, int refills) {
    const size_t index = (size_t)run->bits.buffer % WEBPXI_QUICK_SIZE;
    const uint16_t *steps = table->steps + run->state;
    WEBPXI_COMPUTE_NOW(steps); /* beside the index, not after it */
    const uint32_t step = steps[index], half_shift = step >> 2 & 0x30;
    uint64_t value = table->values[run->state + index];
    if (refills) webpxi_bits_refill(&run->bits);
    WEBPXI_COMPUTE_NOW(value);
    if (WEBPXI_UNLIKELY(step & WEBPXI_STEP_MISS)) {
        run->green = (uint32_t)value;
        return 0;
    }
    const uint64_t pixels = run->channels + value, stored = WEBPXI_BIG_ENDIAN ? pixels << 32 | pixels >> 32 : pixels;
    memcpy(run->to, &stored, sizeof stored);
    run->channels = pixels >> half_shift >> half_shift;
    run->to = webpxi_bytes_on(run->to, half_shift >> 2);
    run->state = step & WEBPXI_STEP_STATE;
    if (WEBPXI_LIKELY(run->to < run->stop)) {
        webpxi_bits_drop(&run->bits, step);
        return 1;
    }
    const uint32_t overshot = (run->to != run->stop) | (run->state != 0);
    webpxi_bits_drop(&run->bits, step - (step >> WEBPXI_SHIFT_OF_SECOND_BITS & (0u - overshot)));
    run->to = run->stop;
    return 0;
}

/* Returns 1 if it stops before a green, whose entry it leaves, and with a full buffer. */
WEBPXI_INLINE int webpxi_take_quick_run(webpxi_run *run, const webpxi_code_group *group) {
    const webpxi_quick_table *table = group->quick;
    const webpxi_lookup *codes = group->codes;
    run->state = 0;
    run->channels = 0;
    while (webpxi_quick_turn(run, table, 1) && webpxi_quick_turn(run, table, 0) && webpxi_quick_turn(run, table, 0) &&
           webpxi_quick_turn(run, table, 0)) {
    }
    if (run->to == run->stop) return 0;
    webpxi_bits_refill(&run->bits);
    if (WEBPXI_LIKELY(run->green)) return 1;
    if (run->state == WEBPXI_LONG_GREEN_DUE * WEBPXI_QUICK_SIZE) {
        const size_t index = (((size_t)run->bits.buffer + 1) << table->long_code_ones) - 1;
        run->green = codes[WEBPXI_VP8L_GREEN].entries[index % WEBPXI_QUICK_SIZE] - table->long_code_ones;
        return 1;
    }
    uint32_t tail = codes[WEBPXI_VP8L_ALPHA].entries[0];
    if (run->state == WEBPXI_RED_DUE * WEBPXI_QUICK_SIZE)
        tail += webpxi_lookup_take(&codes[WEBPXI_VP8L_RED], &run->bits);
    tail += webpxi_lookup_take(&codes[WEBPXI_VP8L_BLUE], &run->bits);
    *run->to++ = (uint32_t)run->channels | webpxi_channels_of_tail(tail);
    return 0;
}

WEBPXI_INLINE void webpxi_peek_slot_pairs(webpxi_run *run, webpxi_lookup slot_pairs, uint64_t buffer) {
    const size_t index = (size_t)buffer & slot_pairs.mask;
    run->step = webpxi_steps_of(slot_pairs.entries, WEBPXI_MOST_SLOT_PAIR_BITS)[index];
    run->green = slot_pairs.entries[index];
}

/* Takes a literal, or the slots of one entry. */
WEBPXI_INLINE int webpxi_cached_turn(webpxi_run *run, const webpxi_code_group *group, webpxi_lookup slot_pairs,
                                     webpxi_lookup tails, webpxi_color_cache cache) {
    const uint32_t entry = run->green, step = run->step;
    const uint64_t rest = run->bits.buffer >> (step & 63);
    uint32_t *to = run->to;
    if (WEBPXI_LIKELY(step & WEBPXI_STEP_OF_SLOTS)) {
        webpxi_peek_slot_pairs(run, slot_pairs, rest);
        to[0] = webpxi_cache_fetch(cache, entry >> WEBPXI_SHIFT_OF_FIRST_SLOT);
        const uint32_t second = to[1] = cache.slots[webpxi_second_slot(entry)];
        run->to = webpxi_bytes_on(to, entry >> (WEBPXI_SHIFT_OF_SLOT_COUNT - 2) & 12);
        if (WEBPXI_UNLIKELY(second == WEBPXI_UNWRITTEN_SLOT)) {
            uint32_t again = entry;
            WEBPXI_COMPUTE_NOW(again); /* or gcc would test all three conditions every time */
            if (webpxi_second_slot(again) && run->to <= run->stop) run->to[-1] = cache.slots[0] = 0;
        }
        if (WEBPXI_LIKELY(run->to < run->stop)) {
            run->bits.buffer = rest;
            run->bits.count -= step;
            return 1;
        }
        const uint32_t first = webpxi_lookup_peek(&group->codes[WEBPXI_VP8L_GREEN], &run->bits);
        webpxi_bits_drop(&run->bits, step ^ ((step ^ first) & (0u - (run->to != run->stop))));
        run->to = run->stop;
        return 0;
    }
    if (WEBPXI_UNLIKELY(!step)) return 0;
    const size_t index = (size_t)rest & tails.mask;
    const uint32_t tail_step = webpxi_steps_of(tails.entries, WEBPXI_MOST_TAIL_BITS)[index];
    if (WEBPXI_UNLIKELY(!tail_step)) return 0;
    run->bits.buffer = rest >> (tail_step & 63);
    run->bits.count -= step + tail_step;
    webpxi_peek_slot_pairs(run, slot_pairs, run->bits.buffer);
    webpxi_cache_insert(cache, *run->to++ = webpxi_literal_of(entry, tails.entries[index]));
    return run->to != run->stop;
}

/* Likewise. */
WEBPXI_INLINE int webpxi_take_cached_run(webpxi_run *run, const webpxi_code_group *group, webpxi_lookup slot_pairs,
                                         webpxi_lookup tails, webpxi_color_cache cache) {
    webpxi_peek_slot_pairs(run, slot_pairs, run->bits.buffer);
    do {
        webpxi_bits_refill(&run->bits);
        /* NOLINTNEXTLINE(misc-redundant-expression): one refill serves two turns */
    } while (webpxi_cached_turn(run, group, slot_pairs, tails, cache) &&
             webpxi_cached_turn(run, group, slot_pairs, tails, cache));
    if (run->to == run->stop) return 0;
    webpxi_bits_refill(&run->bits);
    return 1;
}

#endif
