/* Lossless streams written bit by bit for the format's corners. Pixels follow from RFC 9649, and libwebp must agree. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"
#include "../support/vp8l_writer.h"

#include "../../src/vp8l/format.h"

static bit_writer start_stream(int width, int height) {
    bit_writer writer = {0};
    vp8l_put_header(&writer, width, height, 0);
    return writer;
}

/* The end of the transforms, the colour cache, and no map of groups. */
static void put_plain_image_start(bit_writer *writer, int cache_bits) {
    bits_put(writer, 0, 1);
    bits_put(writer, cache_bits ? (uint32_t)(1 | cache_bits << 1) : 0, cache_bits ? 5 : 1);
    bits_put(writer, 0, 1);
}

/* Each of the listed symbols has this length, so their codes count up from 0. */
static void put_level_code(bit_writer *writer, int alphabet, int length, const int *symbols, int count) {
    uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET] = {0};
    rng random = {0};
    for (int i = 0; i < count; i++) lengths[symbols[i]] = (uint8_t)length;
    vp8l_put_normal_code(writer, &random, lengths, alphabet);
}

static void put_word(bit_writer *writer, uint32_t word, int length) {
    while (length--) bits_put(writer, word >> length, 1);
}

static void put_codes_after_green(bit_writer *writer, int red, int blue, int alpha, int distance_symbol) {
    const int symbols[] = {red, blue, alpha, distance_symbol};
    for (int i = 0; i < COUNT_OF(symbols); i++) vp8l_put_simple_code(writer, symbols[i], -1);
}

/* The pixels are these, over and over. */
TEST gives(bit_writer *writer, const uint32_t *argb, size_t period) {
    static const webpx_decode_options options = {.format = WEBPX_BGRA};
    const webpx_error *error;
    const blob file = bits_finish_file(writer), bgra = decoded_pixels(file, &options, &error);
    const verdict result = judge_still(file, NULL);
    size_t wrong = 0;
    for (size_t i = 0; i < bgra.size / 4; i++) wrong += webpxi_load_le32(bgra.data + 4 * i) != argb[i % period];
    free(file.data);
    free(bgra.data);
    ASSERT_OK(error);
    ASSERT_EQ(0, wrong);
    ASSERT_EQ(VERDICT_ON_VALID_FILE, result);
    PASS();
}

TEST is_invalid(const char *words, bit_writer *writer, int spare_bytes) {
    while (spare_bytes--) bits_put(writer, 0, 8);
    const blob file = bits_finish_file(writer);
    const webpx_error *error = decoding_error(file, NULL);
    const verdict result = judge_still(file, NULL);
    free(file.data);
    ASSERT_ERROR(WEBPX_INVALID_DATA, words, error);
    ASSERT_EQ(BOTH_REFUSE, result);
    PASS();
}

TEST a_file_under_30_bytes_opens_with_a_side_of_16384(void) {
    static const uint32_t color = 0x01000100;
    for (int is_tall = 0; is_tall < 2; is_tall++) {
        bit_writer writer = start_stream(is_tall ? 1 : 16384, is_tall ? 16384 : 3);
        put_plain_image_start(&writer, 0);
        vp8l_put_constant_group(&writer, color);
        ASSERT(RIFF_HEADER_SIZE + CHUNK_HEADER_SIZE + (writer.bit_count + 7) / 8 <= 28);
        CHECK_CALL(gives(&writer, &color, 1));
    }
    PASS();
}

TEST alpha_is_kept_under_a_hint_of_0(void) {
    static const uint32_t color = 0x40aabbcc;
    bit_writer writer = start_stream(5, 4);
    put_plain_image_start(&writer, 0);
    vp8l_put_constant_group(&writer, color);
    return gives(&writer, &color, 1);
}

TEST single_rows_columns_and_odd_sizes_are_exact(void) {
    static const int sides[] = {1, 2, 3, 7, 9, 15, 17, 33};
    NEED_LIBWEBP();
    rng random = {0};
    for (int i = 0; i < FILE_KINDS * COUNT_OF(sides) * COUNT_OF(sides); i++) {
        const file_kind kind = (file_kind)(i / COUNT_OF(sides) / COUNT_OF(sides));
        const blob file = random_file_of_kind(&random, kind, sides[i % COUNT_OF(sides)],
                                              sides[i / COUNT_OF(sides) % COUNT_OF(sides)]);
        const verdict result = kind == ANIMATED ? judge_animation(file, NULL) : judge_still(file, NULL);
        free(file.data);
        ASSERT_EQ(BOTH_OPEN, result);
    }
    PASS();
}

/* Red's lone symbol has a length of 5, and blue's is named twice. The second pixel comes from the cache. */
TEST lone_symbols_take_no_bits_and_still_fill_the_cache(void) {
    static const uint32_t color = 0xff123456;
    const int greens[] = {0x34, 280 + (int)(color * 0x1e35a7bdu >> 28)}, red = 0x12;
    bit_writer writer = start_stream(4, 1);
    put_plain_image_start(&writer, 4);
    put_level_code(&writer, 280 + 16, 1, greens, 2);
    put_level_code(&writer, 256, 5, &red, 1);
    vp8l_put_simple_code(&writer, 0x56, 0x56);
    vp8l_put_simple_code(&writer, 0xff, -1);
    vp8l_put_simple_code(&writer, 0, -1);
    put_word(&writer, 0x5, 4);
    return gives(&writer, &color, 1);
}

/* The first pixel lands in slot 0 of two. Slot 1 has never been written, and its 0 then replaces that pixel. */
TEST a_pixel_from_an_unwritten_cache_slot_is_inserted(void) {
    static const uint32_t pixels[] = {0x00000100, 0x00000100, 0, 0};
    static const int greens[] = {1, 2, 280, 281};
    static const uint32_t words[] = {0, 2, 3, 2};
    bit_writer writer = start_stream(4, 1);
    ASSERT_EQ(0, pixels[0] * 0x1e35a7bdu >> 31);
    put_plain_image_start(&writer, 1);
    put_level_code(&writer, 282, 2, greens, 4);
    put_codes_after_green(&writer, 0, 0, 0, 0);
    for (int i = 0; i < COUNT_OF(words); i++) put_word(&writer, words[i], 2);
    return gives(&writer, pixels, 4);
}

/* Three colours are bundled four indices to a pixel, and index 3 names none. Five pixels end inside a bundle. */
TEST an_index_past_the_palette_is_transparent_black(void) {
    static const uint32_t pixels[] = {0x40010203, 0x80020406, 0xc0030609, 0, 0x40010203};
    bit_writer writer = start_stream(5, 2);
    bits_put(&writer, 1 | WEBPXI_VP8L_PALETTE << 1 | (3 - 1) << 3, 12);
    vp8l_put_constant_group(&writer, pixels[0]);
    put_plain_image_start(&writer, 0);
    vp8l_put_constant_group(&writer, (0 | 1 << 2 | 2 << 4 | 3 << 6) << 8);
    return gives(&writer, pixels, 5);
}

/* Green, red, blue and alpha each take 15 bits: 60 for a pixel, which is more than one refill gives. */
TEST the_longest_codes_follow_one_another(void) {
    static const uint32_t pixels[] = {0x0f0f0f0f, 0x0e0e0e0e};
    uint8_t lengths[280] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15};
    rng random = {0};
    bit_writer writer = start_stream(100, 100);
    put_plain_image_start(&writer, 0);
    for (int code = 0; code < 4; code++) vp8l_put_normal_code(&writer, &random, lengths, code ? 256 : 280);
    vp8l_put_simple_code(&writer, 0, -1);
    for (int i = 0; i < 4 * 100 * 100; i++) put_word(&writer, i & 4 ? 0x7ffe : 0x7fff, 15);
    return gives(&writer, pixels, 2);
}

/* Literals, copies that repeat them, and then copies from as far back as the format reaches. */
TEST the_farthest_copy_reaches_round_the_window(void) {
    enum { SIDE = 1536, LONGEST = 4096, FARTHEST = (1 << 20) - 120, PERIOD = 8 };
    static const uint32_t pixels[PERIOD] = {0x100, 0x200, 0x300, 0x300, 0x100, 0x100, 0x300, 0x200};
    static const int greens[] = {1, 2, 3, 279}, distances[] = {13, 39};
    const webpx_decode_options flipped = {.flip = 1};
    bit_writer writer = start_stream(SIDE, SIDE);
    put_plain_image_start(&writer, 0);
    put_level_code(&writer, 280, 2, greens, 4);
    for (int code = 0; code < 3; code++) vp8l_put_simple_code(&writer, 0, -1);
    put_level_code(&writer, 40, 1, distances, 2);
    for (int i = 0; i < LONGEST; i++) put_word(&writer, (pixels[i % PERIOD] >> 8) - 1, 2);
    for (int at = LONGEST; at < SIDE * SIDE; at += LONGEST) {
        put_word(&writer, 3, 2);
        bits_put(&writer, 0x3ff, 10);
        put_word(&writer, at >= FARTHEST, 1);
        bits_put(&writer, 0x3ffff, at >= FARTHEST ? 18 : 5);
    }
    bit_writer twin = writer;
    twin.data = blob_copy(writer.data, writer.capacity).data;
    const blob file = bits_finish_file(&twin);
    const verdict with_own_window = judge_still(file, &flipped);
    free(file.data);
    CHECK_CALL(gives(&writer, pixels, PERIOD));
    ASSERT_EQ(VERDICT_ON_VALID_FILE, with_own_window);
    PASS();
}

TEST a_code_must_be_exactly_complete(void) {
    static const struct {
        int length, count;
        const char *words;
    } cases[] = {{2, 3, "incomplete"}, {15, 2, "incomplete"}, {1, 3, "over-subscribed"}, {0, 0, "no symbols"}};
    static const int symbols[] = {3, 20, 31};
    for (int i = 0; i < COUNT_OF(cases) * WEBPXI_VP8L_CODES; i++) {
        const int code = i / COUNT_OF(cases), which = i % COUNT_OF(cases);
        bit_writer writer = start_stream(3, 3);
        put_plain_image_start(&writer, 0);
        for (int earlier = 0; earlier < code; earlier++) vp8l_put_simple_code(&writer, 0, -1);
        put_level_code(&writer, webpxi_vp8l_alphabet_size(code, 0), cases[which].length, symbols, cases[which].count);
        CHECK_CALL(is_invalid(cases[which].words, &writer, 16));
    }
    PASS();
}

/* The shape of CVE-2023-4863: far more long codes than a complete code has, to overflow the second-level tables. */
TEST a_code_that_would_overflow_its_table_is_refused(void) {
    uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET];
    rng random = {0};
    bit_writer writer = start_stream(64, 64);
    for (int i = 0; i < COUNT_OF(lengths); i++) lengths[i] = (uint8_t)(9 + i % 7);
    put_plain_image_start(&writer, 11);
    vp8l_put_normal_code(&writer, &random, lengths, COUNT_OF(lengths));
    return is_invalid("prefix code", &writer, 16);
}

/* A code of lengths in which symbols 17 and 18 take a bit each. */
static bit_writer start_green_lengths(void) {
    bit_writer writer = start_stream(3, 3);
    put_plain_image_start(&writer, 0);
    bits_put(&writer, 0, 5);
    bits_put(&writer, 1 | 1 << 3, 12);
    return writer;
}

TEST damage_to_the_headers_is_named(void) {
    bit_writer writer = start_stream(3, 3);
    for (int i = 0; i < 2; i++) bits_put(&writer, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    CHECK_CALL(is_invalid("appears twice", &writer, 16));

    writer = start_stream(3, 3);
    put_plain_image_start(&writer, 12);
    CHECK_CALL(is_invalid("cache's size", &writer, 16));

    writer = start_green_lengths();
    bits_put(&writer, 1 | 4 << 1 | (281 - 2) << 4, 14);
    CHECK_CALL(is_invalid("more lengths than symbols", &writer, 16));

    writer = start_green_lengths();
    bits_put(&writer, 0, 1);
    for (int i = 0; i < 3; i++) bits_put(&writer, 0xff, 8);
    CHECK_CALL(is_invalid("past its last symbol", &writer, 16));

    writer = start_stream(3, 3);
    put_plain_image_start(&writer, 0);
    for (int code = 0; code < 3; code++) vp8l_put_simple_code(&writer, 200, -1);
    return is_invalid("whole, but its data ends", &writer, 0);
}

TEST a_copy_must_stay_inside_the_picture(void) {
    static const int greens[] = {0, 256 + 3};
    for (int literals = 0; literals < 2; literals++) {
        bit_writer writer = start_stream(2, 2);
        put_plain_image_start(&writer, 0);
        put_level_code(&writer, 280, 1, greens, 2);
        put_codes_after_green(&writer, 0, 0, 0, 1);
        put_word(&writer, 1, 1 + literals);
        CHECK_CALL(is_invalid(literals ? "past the last pixel" : "before the first pixel", &writer, 16));
    }
    PASS();
}

SUITE(vp8l_bitstream) {
    RUN_TEST(a_file_under_30_bytes_opens_with_a_side_of_16384);
    RUN_TEST(alpha_is_kept_under_a_hint_of_0);
    RUN_TEST(single_rows_columns_and_odd_sizes_are_exact);
    RUN_TEST(lone_symbols_take_no_bits_and_still_fill_the_cache);
    RUN_TEST(a_pixel_from_an_unwritten_cache_slot_is_inserted);
    RUN_TEST(an_index_past_the_palette_is_transparent_black);
    RUN_TEST(the_longest_codes_follow_one_another);
    RUN_TEST(the_farthest_copy_reaches_round_the_window);
    RUN_TEST(a_code_must_be_exactly_complete);
    RUN_TEST(a_code_that_would_overflow_its_table_is_refused);
    RUN_TEST(damage_to_the_headers_is_named);
    RUN_TEST(a_copy_must_stay_inside_the_picture);
}
