/* The encoder's vector kernels against the scalar ones, and its logarithm and prefix codes against the mathematics. */
#include "../support/check.h"

#include "../../src/vp8l/encode/entropy/code_shaping.h"

#include <math.h>

enum { ROUNDS = 1500, ROW = 96, MARGIN = 16 };

static webpxi_encode_kernels scalar, vector;

/* Noise, small values either side of zero, or values near the ends of the range. */
static void fill_bytes(rng *random, void *bytes, size_t size) {
    static const uint8_t extremes[] = {0, 1, 2, 127, 128, 253, 254, 255};
    const uint32_t style = rng_next(random) % 3;
    for (size_t i = 0; i < size; i++) {
        const uint32_t draw = rng_next(random);
        ((uint8_t *)bytes)[i] = style == 0   ? (uint8_t)draw
                                : style == 1 ? (uint8_t)(draw % 25 - 12)
                                             : extremes[draw % 8];
    }
}

static void fill_counts(rng *random, uint32_t *counts, int size) {
    const int most_bits = rng_between(random, 1, 18), density = rng_between(random, 1, 20),
              even = rng_between(random, 0, 1);
    for (int i = 0; i < size; i++)
        counts[i] = rng_between(random, 1, 16) > density
                        ? 0
                        : rng_next(random) >> (32 - (even ? most_bits : rng_between(random, 1, most_bits)));
}

TEST pixel_kernels_agree(rng *random) {
    uint32_t block[5 * ROW + 2 * MARGIN], expected[ROW], got[ROW];
    webpxi_cell expected_cells[ROW / 4], got_cells[ROW / 4];
    uint32_t *const row = block + MARGIN + ROW;
    const int count = rng_between(random, 1, ROW - 8), padded = webpxi_round_up(count, WEBPXI_RESIDUAL_STEP);
    const size_t size = (size_t)count * sizeof *got;
    const uint32_t factors = rng_next(random), choices = rng_next(random);
    fill_bytes(random, block, sizeof block);
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        scalar.residuals(mode, row, row - ROW, expected, count);
        vector.residuals(mode, row, row - ROW, got, count);
        ASSERT_MEM_EQ(expected, got, size);
    }
    scalar.cross_color(row, expected, count, factors);
    vector.cross_color(row, got, count, factors);
    ASSERT_MEM_EQ(expected, got, size);
    scalar.rough_cells(row, ROW, padded, expected);
    vector.rough_cells(row, ROW, padded, got);
    ASSERT_MEM_EQ(expected, got, (size_t)padded);
    memset(expected_cells, 0, sizeof expected_cells);
    memset(got_cells, 0, sizeof got_cells);
    scalar.score_modes(row, ROW, padded, (int)(choices >> 18), factors, expected_cells);
    vector.score_modes(row, ROW, padded, (int)(choices >> 18), factors, got_cells);
    ASSERT_MEM_EQ(expected_cells, got_cells, sizeof got_cells);
    const int differs = rng_between(random, 0, count);
    memcpy(got, row, sizeof got);
    got[differs] ^= 1u << choices % 32;
    ASSERT_EQ(differs, vector.match_length(got, row, count));
    for (int i = 0; i < COUNT_OF(block); i++) block[i] &= rng_next(random) % 8 ? 0 : choices;
    const int rows = rng_between(random, 1, 4), step = rng_between(random, 1, 2);
    const webpxi_tile_measure measure = scalar.measure_tile(row, ROW, rows, step),
                              other = vector.measure_tile(row, ROW, rows, step);
    ASSERT_MEM_EQ(&measure, &other, sizeof measure);
    PASS();
}

/* Among few kinds of pixel, so that there are matches. */
TEST match_kernels_agree(rng *random) {
    uint32_t block[2 * ROW], entries[2][64] = {{0}};
    uint32_t *const row = block + ROW;
    const int count = rng_next(random) % 2 ? 64 : rng_between(random, 4, 64), rarity = rng_between(random, 2, 30);
    const uint32_t odd_one = 1u << rng_between(random, 0, 31);
    for (int i = 0; i < COUNT_OF(block); i++) block[i] = rng_between(random, 1, rarity) == 1 ? odd_one : 0;
    const webpxi_near_bits bits = vector.near_bits(row, block, count);
    for (int i = 0; i < 64; i++) {
        ASSERT_EQ(i < count && row[i] == row[i - 1], bits.left >> i & 1);
        ASSERT_EQ(i < count && row[i] == block[i], bits.above >> i & 1);
    }
    ASSERT_EQ(scalar.short_matches(row, 1, count, rarity, ROW), vector.short_matches(row, 1, count, rarity, ROW));
    webpxi_guess_table tables[2] = {{entries[0], 26, {0}}, {entries[1], 26, {0}}};
    uint64_t wanted = 0;
    for (int i = 0; i < count - 3 && i < WEBPXI_GUESSED_PIXELS; i++)
        wanted |= (uint64_t)(rng_between(random, 1, 30) <= rarity) << i;
    ASSERT_EQ(scalar.guess(&tables[0], row, count, 1000, wanted), vector.guess(&tables[1], row, count, 1000, wanted));
    ASSERT_MEM_EQ(entries[0], entries[1], sizeof entries[0]);
    for (int i = 0; i < WEBPXI_GUESSED_PIXELS; i++)
        ASSERT_EQ(tables[0].found[i] >> WEBPXI_TAG_BITS, tables[1].found[i] >> WEBPXI_TAG_BITS);
    PASS();
}

TEST count_kernels_agree(rng *random) {
    enum { SYMBOLS = 64, LANES = 2 * WEBPXI_GROUP_LANES };
    uint32_t a[SYMBOLS], b[SYMBOLS], totals[2][LANES];
    uint16_t prices[SYMBOLS * LANES];
    uint8_t used[2][SYMBOLS / 8];
    fill_counts(random, a, SYMBOLS);
    fill_counts(random, b, SYMBOLS);
    a[0] = rng_next(random) % 2 ? rng_next(random) >> 4 : (1u << rng_between(random, 1, 28)) - 1;
    const uint32_t *other = rng_next(random) % 2 ? b : NULL;
    const webpxi_count_sums expected = scalar.sum_counts(a, other, SYMBOLS, used[0]),
                            got = vector.sum_counts(a, other, SYMBOLS, used[1]);
    ASSERT(expected.weighted == got.weighted && expected.total == got.total && expected.most == got.most);
    ASSERT_MEM_EQ(used[0], used[1], sizeof used[0]);
    const webpxi_price_rule rule = {rng_between(random, 0, 29 << 16), rng_between(random, 0, 32),
                                    rng_between(random, 0, 1000)};
    scalar.price_counts(a, SYMBOLS, rule, prices);
    vector.price_counts(a, SYMBOLS, rule, prices + SYMBOLS);
    ASSERT_MEM_EQ(prices, &prices[SYMBOLS], SYMBOLS * sizeof *prices);

    for (int i = 0; i < SYMBOLS * LANES; i++) prices[i] = (uint16_t)rng_between(random, 0, 2000);
    for (int i = 0; i < SYMBOLS; i++)
        a[i] = (uint32_t)(rng_between(random, 0, SYMBOLS - 1) << 16 | rng_between(random, 0, 4096));
    const int entries = 2 * rng_between(random, 1, SYMBOLS / 2);
    scalar.price_tile(a, entries, prices, LANES, totals[0]);
    vector.price_tile(a, entries, prices, LANES, totals[1]);
    ASSERT_MEM_EQ(totals[0], totals[1], sizeof totals[0]);
    PASS();
}

/* Against a writer of one bit at a time, with the longest words that there are. */
TEST literals_are_their_words_in_order(rng *random) {
    static const int order[4][2] = {
        {WEBPXI_AT_GREEN, 8}, {WEBPXI_AT_RED, 16}, {WEBPXI_AT_BLUE, 0}, {WEBPXI_AT_ALPHA, 24}};
    uint32_t words[WEBPXI_AT_CACHE], pixels[23];
    uint8_t expected[8 * 24] = {0}, got[8 * 24];
    const int shortest = rng_between(random, 1, 15), channels = rng_between(random, 1, 4);
    for (int i = 0; i < WEBPXI_AT_CACHE; i++) {
        const uint32_t length = i < 768 && i / 256 >= channels - 1 ? 0 : (uint32_t)rng_between(random, shortest, 15);
        words[i] = rng_next(random) % (1u << length) << 16 | length;
    }
    rng_fill(random, pixels, sizeof pixels);
    uint32_t place = 0;
    for (int i = 0; i < 4 * COUNT_OF(pixels); i++) {
        const uint32_t word = (words + order[i % 4][0])[pixels[i / 4] >> order[i % 4][1] & 255];
        for (uint32_t bit = 0; bit < (word & 255); bit++, place++)
            expected[place / 8] |= (uint8_t)((word >> (16 + bit) & 1) << place % 8);
    }
    webpxi_bit_cursor cursor = {got, 0, 0};
    vector.push_literals(&cursor, words, pixels, COUNT_OF(pixels));
    ASSERT_EQ(place, (uint32_t)(cursor.next - got) * 8 + cursor.pending_count);
    ASSERT_MEM_EQ(expected, got, (place + 7) / 8);
    PASS();
}

TEST encoder_kernels_agree_with_scalar(void) {
    rng random = {1};
    webpxi_encode_kernels_init(&scalar, WEBPXI_CPU_SCALAR);
    for (int path = 0; path < cpu_path_count(); path++) {
        webpxi_encode_kernels_init(&vector, (webpxi_cpu)cpu_path_level(path));
        for (int round = 0; round < ROUNDS; round++) {
            CHECK_CALL(pixel_kernels_agree(&random));
            CHECK_CALL(match_kernels_agree(&random));
            CHECK_CALL(count_kernels_agree(&random));
            CHECK_CALL(literals_are_their_words_in_order(&random));
        }
    }
    PASS();
}

TEST the_integer_logarithm_is_close(void) {
    for (uint32_t value = 1; value < 1u << 30; value += 1 + value / 4096)
        ASSERT_IN_RANGE(log2(value), webpxi_log2_fixed(value) / 65536.0, 0.0003);
    PASS();
}

/* Every shape must give a complete code within the limit, and Huffman's is within a bit a symbol of the entropy. */
TEST prefix_codes_are_complete_and_short(void) {
    static webpxi_shaping_space space;
    static uint32_t counts[WEBPXI_VP8L_MAX_ALPHABET];
    static uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET];
    rng random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        const int size = webpxi_vp8l_alphabet_size(round % WEBPXI_VP8L_CODES, rng_between(&random, 0, 9));
        memset(counts, 0, sizeof counts);
        fill_counts(&random, counts, size);
        for (int i = 0; round % 7 == 0 && i < 38; i++) counts[i] = i < 2 ? 1 : counts[i - 1] + counts[i - 2];
        counts[size - 1]++, counts[size - 2]++;
        const uint64_t bits = webpxi_choose_lengths(&space, counts, size, round % 9, lengths);
        double kraft = 0, total = 0, entropy = 0;
        for (int i = 0; i < size; i++) total += counts[i];
        for (int i = 0; i < size; i++) {
            ASSERT(lengths[i] <= 15 && (lengths[i] || !counts[i]));
            kraft += lengths[i] ? ldexp(1, -lengths[i]) : 0;
            entropy += counts[i] ? counts[i] * log2(total / counts[i]) : 0;
        }
        ASSERT_EQ(1.0, kraft);
        ASSERT((double)bits >= entropy - 0.001 && (double)bits <= entropy + total + 8 * size);
    }
    PASS();
}

SUITE(encode_kernels) {
    RUN_TEST(encoder_kernels_agree_with_scalar);
    RUN_TEST(the_integer_logarithm_is_close);
    RUN_TEST(prefix_codes_are_complete_and_short);
}
