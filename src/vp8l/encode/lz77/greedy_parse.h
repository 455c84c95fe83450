/* The quick LZ77 parse. It takes a window of pixels at a time: bit maps show where runs and copies of the row above
   start, and a hash table guesses at a far copy for each other pixel. Neither takes a branch for each pixel. "Copy" is
   short for the format's backward reference. */
#ifndef WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H
#define WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H

#include "matching.h"

enum {
    WEBPXI_GREEDY_HASH_BITS = 12,
    WEBPXI_LONG_KEY = 32,        /* pixels; among few kinds of pixel, four say little about what follows */
    WEBPXI_RECENT_DISTANCES = 4, /* a tiling or a gradient repeats at the same few distances all over */
    WEBPXI_MOST_CREDIT = 1024    /* guesses */
};

enum {
    /* Guesses at prices, in quarter bits; on the benchmark's classes a third either way costs up to 1%. */
    WEBPXI_COPY_QUARTER_BITS = 50,     /* of a copy, but for its distance's extra bits */
    WEBPXI_PLAIN_COPY_DISCOUNT = 20,   /* among pixels that are not predicted, copies are common and so cheap */
    WEBPXI_RESIDUAL_QUARTER_BITS = 16, /* of a literal residual, beside its rough cost */

    /* Lengths, in pixels. */
    WEBPXI_GROWN_COPY = 6,       /* a shorter one is mostly chance, and not worth growing back */
    WEBPXI_SURE_COPY = 12,       /* pays whatever it holds */
    WEBPXI_FAR_COPY_HANDICAP = 3 /* for its extra bits */
};

/* How hard the parse looks. Far copies earn credit for guesses. Without any it rests, and guesses only at the start of
   a window and after a run. */
typedef struct webpxi_greed {
    int shortest;     /* copy: 4 to 16 pixels */
    int longest_rest; /* in windows */
    int least_gain;   /* a far copy earns this many guesses fewer than... */
    int gain_factor;  /* ...this many for each of the window's pixels that it spares being literals */
    int vain_loss;    /* and a guess that is looked into, and gives no copy, loses this many */
} webpxi_greed;

typedef struct webpxi_greedy_space {
    uint32_t entries[1 << WEBPXI_GREEDY_HASH_BITS];
    webpxi_guess_table table;
    int recent[WEBPXI_RECENT_DISTANCES]; /* the last first */
    int start;
} webpxi_greedy_space;

typedef struct webpxi_copy {
    int length, distance;
} webpxi_copy;

/* The bits at which at least 4 + more are set in a row. more is 0 to 4. */
WEBPXI_INLINE uint64_t webpxi_run_starts(uint64_t bits, int more) {
    bits &= bits >> 1;
    bits &= bits >> 2;
    return bits & bits >> more;
}

/* How far back from `place` an entry of the table is, or 1 if that cannot be used. */
WEBPXI_INLINE int webpxi_guessed_distance(uint32_t entry, int place) {
    const int distance = place - (int)(entry >> WEBPXI_TAG_BITS);
    return (uint32_t)(distance - 1) < WEBPXI_FARTHEST ? distance : 1;
}

/* The longest copy from those of the first four distances whose `short_lengths` are full, from the long key, and from
   the older recent distances. A long copy leaves time for that. */
WEBPXI_NOINLINE webpxi_copy webpxi_find_long_copy(const webpxi_new_image *image, webpxi_greedy_space *space, int at,
                                                  int limit, int above, int guess, uint32_t short_lengths) {
    const uint32_t *const here = image->pixels + at;
    int *const recent = space->recent;
    int distances[] = {above, 1, recent[0], guess, 1, recent[1], recent[2], recent[3]};
    uint32_t hopeful = ((short_lengths / WEBPXI_SHORT_MATCH & 0x01010101u) * 0x01020408u >> 24) | 0xf0;
    webpxi_copy best = {0, 1};
    if (limit >= WEBPXI_LONG_KEY) {
        const uint32_t entry =
            webpxi_exchange_place(&space->table, webpxi_hash_pixels(here, WEBPXI_LONG_KEY), at - space->start);
        if (!(entry & WEBPXI_TAG_MASK)) distances[4] = webpxi_guessed_distance(entry, at - space->start);
    }
    while (hopeful) {
        const int i = webpxi_trailing_zeros(hopeful), distance = distances[i];
        const int length = image->runner->kernels.match_length(here, here - distance, limit);
        if (length > best.length + (i > 1 && best.length ? WEBPXI_FAR_COPY_HANDICAP : 0))
            best.length = length, best.distance = distance;
        if (best.length == limit) break;
        /* A longer copy matches both the first pixel and the one at which the best fails. */
        uint32_t longer = 0;
        WEBPXI_UNROLL
        for (int k = 1; k < 8; k++)
            longer |=
                (uint32_t) !((here[best.length] ^ here[best.length - distances[k]]) | (here[0] ^ here[-distances[k]]))
                << k;
        hopeful &= (hopeful - 1) & longer;
    }
    for (int i = 0, pushed = best.distance; best.distance != 1 && best.distance != above && i < WEBPXI_RECENT_DISTANCES;
         i++) {
        const int older = recent[i];
        recent[i] = pushed;
        if ((pushed = older) == best.distance) break;
    }
    return best;
}

/* The best copy that starts at a pixel. It is under `shortest` if it would cost more than its pixels. */
WEBPXI_INLINE webpxi_copy webpxi_find_copy(const webpxi_new_image *image, webpxi_greedy_space *space, int at, int end,
                                           int guess, int shortest) {
    const uint32_t full = WEBPXI_SHORT_MATCH * 0x01010101u, *const here = image->pixels + at;
    const int above = at >= image->width ? image->width : 1, recent = space->recent[0],
              plain = image->content.literal_quarter_bits;
    const uint32_t lengths =
        end - at < WEBPXI_SHORT_MATCH ? full : image->runner->kernels.short_matches(here, above, 1, recent, guess);
    if (lengths & full)
        return webpxi_find_long_copy(image, space, at, WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH), above, guess,
                                     lengths);
    const int up = (int)(lengths & 255), run = (int)(lengths >> 8 & 255), again = (int)(lengths >> 16 & 255),
              guessed = (int)(lengths >> 24);
    const webpxi_copy nearby = {WEBPXI_MAX(up, run), run >= up ? 1 : above},
                      distant = {WEBPXI_MAX(again, guessed), again >= guessed ? recent : guess};
    const int literal = plain ? plain : WEBPXI_RESIDUAL_QUARTER_BITS + (int)webpxi_rough_cost(*here) * 3 / 4;
    const int price = WEBPXI_COPY_QUARTER_BITS - (plain ? WEBPXI_PLAIN_COPY_DISCOUNT : 0) +
                      4 * webpxi_floor_log2((uint32_t)distant.distance);
    const int is_distant =
        -(((nearby.length < shortest) | (distant.length > nearby.length + WEBPXI_FAR_COPY_HANDICAP)) &
          ((distant.length * literal >= price) | (distant.length >= WEBPXI_SURE_COPY)));
    const webpxi_copy copy = {nearby.length ^ ((nearby.length ^ distant.length) & is_distant),
                              nearby.distance ^ ((nearby.distance ^ distant.distance) & is_distant)};
    return copy;
}

/* Returns the end of the band's tokens, which are at most two for each five pixels, and two more. */
WEBPXI_NOINLINE uint32_t *webpxi_parse_band_greedily(const webpxi_new_image *image, int band, webpxi_greed greed,
                                                     webpxi_greedy_space *space) {
    const webpxi_encode_kernels *kernels = &image->runner->kernels;
    const int start = space->start = webpxi_band_start(image, band), end = webpxi_band_end(image, band),
              width = image->width;
    const int slot_bits = webpxi_hash_bits((end - start) / 4 + 1, WEBPXI_GREEDY_HASH_BITS);
    const int more = WEBPXI_MIN(greed.shortest - 4, 4);
    const uint32_t *const pixels = image->pixels;
    uint32_t *tokens = webpxi_band_tokens(image, band);
    int coded = start, credit = greed.gain_factor * WEBPXI_GUESSED_PIXELS, rest = 0;
    space->table.entries = (uint32_t *)memset(space->entries, 0, sizeof *space->entries << slot_bits);
    space->table.shift = 32 - slot_bits;
    for (int i = 0; i < WEBPXI_RECENT_DISTANCES; i++) space->recent[i] = 1;
    for (int first = WEBPXI_MAX(start, 1); first + 4 <= end; first = WEBPXI_MAX(first + WEBPXI_GUESSED_PIXELS, coded)) {
        const uint32_t *const window = pixels + first;
        const webpxi_near_bits equal =
            kernels->near_bits(window, window - (first >= width ? width : 1), WEBPXI_MIN(end - first, 64));
        const uint64_t inside = ((uint64_t)1 << WEBPXI_MIN(end - first - 3, WEBPXI_GUESSED_PIXELS)) - 1;
        const uint64_t runs = (webpxi_run_starts(equal.left, more) | webpxi_run_starts(equal.above, more)) & inside;
        uint64_t wanted = ~runs & inside;
        if (credit <= 0 && rest++ < greed.longest_rest) {
            wanted &= runs << greed.shortest | 1;
        } else {
            rest = 0;
            credit = WEBPXI_MIN(credit, WEBPXI_MOST_CREDIT) - (wanted ? WEBPXI_GUESSED_PIXELS / 2 : 0);
        }
        credit = WEBPXI_MAX(credit, 0);
        const uint64_t hits = kernels->guess(&space->table, window, end - first, first - start, wanted);
        for (uint64_t starts = runs | hits; starts;) {
            const int i = webpxi_trailing_zeros64(starts);
            int at = first + i;
            const int guess =
                webpxi_guessed_distance(space->table.found[i] | ((uint32_t)(hits >> i & 1) - 1), at - start);
            webpxi_copy copy = webpxi_find_copy(image, space, at, end, guess, greed.shortest);
            starts &= starts - 1;
            if (copy.length < greed.shortest) {
                credit -= greed.vain_loss;
                continue;
            }
            starts &= ~(uint64_t)0 << WEBPXI_MIN(i + copy.length, 63);
            const int earned =
                WEBPXI_MIN(copy.length, webpxi_trailing_zeros64(runs >> i | (uint64_t)1 << 32)) * greed.gain_factor;
            credit += WEBPXI_MAX(earned - greed.least_gain, 0);
            if (copy.length >= WEBPXI_GROWN_COPY) {
                /* A guess may come late, so the copy grows back over literals, and then over whole tokens. */
                const int stop = at + copy.length;
                const int earliest = WEBPXI_MAX(WEBPXI_MAX(stop - WEBPXI_VP8L_MAX_LENGTH, copy.distance), start);
                while (at > WEBPXI_MAX(earliest, coded) && pixels[at - 1] == pixels[at - 1 - copy.distance]) at--;
                while (at == coded && at > earliest) {
                    const int length = webpxi_token_length(tokens[-1]);
                    if (at - length < earliest ||
                        webpxi_copy_length(image, pixels + at - length, copy.distance, length) < length)
                        break;
                    at = coded -= length;
                    tokens--;
                }
                copy.length = stop - at;
            }
            if (at - coded > WEBPXI_VP8L_MAX_LENGTH) tokens = webpxi_put_literals(tokens, at - coded), coded = at;
            *tokens = webpxi_token(at - coded, 0);
            tokens += at > coded;
            *tokens++ = webpxi_token(copy.length, webpxi_distance_code(image, copy.distance));
            coded = at + copy.length;
        }
    }
    return webpxi_put_literals(tokens, end - coded);
}

/* Nearly every short far copy in a photograph is chance, and saves too little for its time. */
static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    const webpxi_greed greed = {image->is_greedy ? WEBPXI_SURE_COPY : 4, image->content.is_photographic ? 16 : 0, 0, 2,
                                0};
    webpxi_parse_band_greedily(image, band, greed, (webpxi_greedy_space *)scratch);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_new_image *image) {
    image->is_parsed = 1;
    return webpxi_each_band(image, webpxi_greedy_band, image);
}

#endif
