/* The bool reader and the token reader, against a writer that follows RFC 6386. */
#include "../support/check.h"
#include "../support/vp8_writer.h"

#include "../../src/vp8/decode/entropy.h"

enum { BITS = 600 };

/* The next bit in one of the reader's ways. */
static int read_bit(webpxi_bool_reader *reader, int probability, int way) {
    if (way == 0) return webpxi_bool_read(reader, (uint64_t)probability);
    webpxi_bool_prepare(reader);
    if (way == 1 && probability == 128) return webpxi_bool_signed(reader, 1) < 0;
    return webpxi_bool_bit(reader, (uint64_t)probability);
}

TEST bits_round_trip_at_every_probability(void) {
    rng random = {1};
    for (int round = 0; round < 3 * 256; round++) {
        /* Bits that follow their probability, bits that defy it, and a mixture of probabilities. */
        int probabilities[BITS], bits[BITS], wrong = 0;
        bool_writer writer = bool_writer_open(BITS + 2);
        for (int i = 0; i < BITS; i++) {
            probabilities[i] = round < 512 || i % 2 ? round % 256 : rng_between(&random, 0, 255);
            bits[i] = (rng_between(&random, 0, 255) >= probabilities[i]) ^ (round / 256 == 1);
            bool_put(&writer, probabilities[i], bits[i]);
        }
        webpxi_bool_reader reader;
        webpxi_bool_init(&reader, writer.data, bool_writer_size(&writer));
        for (int i = 0; i < BITS; i++) wrong += read_bit(&reader, probabilities[i], i % 3) != bits[i];
        free(writer.data);
        ASSERT_EQ(0, wrong);
        ASSERT_FALSE(webpxi_bool_has_run_out(&reader));
    }
    PASS();
}

TEST the_data_runs_out_when_a_read_starts_past_its_last_byte(void) {
    rng random = {2};
    for (int round = 0; round < 400; round++) {
        uint8_t data[40];
        const size_t size = (size_t)round % sizeof data;
        int range = 255, shifts = 0;
        webpxi_bool_reader reader;
        rng_fill(&random, data, sizeof data);
        data[0] &= 0xfe;
        webpxi_bool_init(&reader, data, size);
        ASSERT_FALSE(webpxi_bool_has_run_out(&reader));
        while (shifts < 8 * (int)size + 100) {
            const int probability = rng_between(&random, 0, 255), split = 1 + ((range - 1) * probability >> 8);
            range = read_bit(&reader, probability, round % 3) ? range - split : split;
            ASSERT_EQ(8 + shifts > 8 * (int)size, webpxi_bool_has_run_out(&reader));
            for (; range < 128; range *= 2) shifts++;
        }
    }
    PASS();
}

/* The zigzag from its definition: along the antidiagonals, turning at each edge. */
static int raster_index(int position) {
    for (int sum = 0;; sum++)
        for (int step = 0; step <= sum; step++) {
            const int y = sum % 2 ? step : sum - step, x = sum - y;
            if (x < 4 && y < 4 && !position--) return 4 * y + x;
        }
}

TEST block_round_trips(const webpxi_vp8_frame_header *header, webpxi_vp8_token_tables *tables, webpxi_vp8_token_way way,
                       int type, int context, const vp8_levels *levels) {
    static const uint32_t grids[3] = {0, 1 << 1, 1 << 1 | 1 << 5};
    int16_t block[WEBPXI_VP8_STRIP] = {0}, expected[WEBPXI_VP8_STRIP] = {0};
    uint16_t peaks[2] = {0, 0}, expected_peaks[2] = {0, 0};
    webpxi_bool_reader reader;
    bool_writer writer = bool_writer_open(512);
    vp8_put_block(&writer, (const uint8_t *)&header->token_probabilities[type], context, levels);
    for (int bit = 7; bit >= 0; bit--) bool_put(&writer, 128, 0xa5 >> bit & 1);
    for (int i = levels->first; i < levels->end; i++) {
        const int index = raster_index(i), value = levels->values[i];
        expected[type == WEBPXI_VP8_Y2 ? index : index / 4 * 16 + index % 4] = (int16_t)value;
        if (abs(value) > WEBPXI_MAX(10, expected_peaks[i > 0])) expected_peaks[i > 0] = (uint16_t)abs(value);
    }
    webpxi_bool_init(&reader, writer.data, bool_writer_size(&writer));
    const uint32_t grid = webpxi_vp8_read_blocks(way, &reader, tables->tree, &tables->planes[type],
                                                 webpxi_vp8_luma_places, 1, grids[context], block, peaks);
    const int sentinel = webpxi_bool_literal(&reader, 8);
    free(writer.data);
    ASSERT_MEM_EQ(expected, block, sizeof block);
    ASSERT_EQ(levels->end > levels->first, grid != grids[context]);
    ASSERT_MEM_EQ(expected_peaks, peaks, sizeof peaks);
    ASSERT_EQ(0xa5, sentinel);
    PASS();
}

TEST tokens_round_trip_at_both_ends_of_every_category(int path) {
    static uint64_t tree[5000];
    webpxi_vp8_entropy entropy;
    static webpxi_vp8_frame_header header;
    static webpxi_vp8_token_tables tables;
    rng random = {3};
    webpxi_vp8_entropy_init(&entropy, (webpxi_cpu)cpu_path_level(path));
    const webpxi_vp8_token_way way = entropy.build_tree == webpxi_vp8_build_token_tree ? WEBPXI_VP8_BY_TREE
                                     : cpu_path_level(path) == WEBPXI_CPU_AVX2         ? WEBPXI_VP8_BY_GRAPH_WITH_BMI2
                                                                                       : WEBPXI_VP8_BY_GRAPH;
    ASSERT(entropy.tree_size <= sizeof tree);
    tables.tree = tree;
    for (int round = 0; round < 4 * 3 * 16; round++) {
        const int type = round / 48, context = round / 16 % 3, position = round % 16;
        const int first = type == WEBPXI_VP8_LUMA_AFTER_Y2;
        rng_fill(&random, header.token_probabilities, sizeof header.token_probabilities);
        webpxi_vp8_build_token_tables(entropy.build_tree, &header, &tables);
        for (int choice = 0; choice < 4 * VP8_TOKEN_KINDS; choice++) {
            const int kind = choice / 4,
                      magnitude = choice & 1 ? vp8_token_starts[kind + 1] - 1 : vp8_token_starts[kind];
            vp8_levels levels = {first, position + 1, {0}};
            for (int i = first; i < 16; i++)
                levels.values[i] = choice % 3 ? rng_between(&random, -2, 2) : rng_between(&random, -12, 12);
            levels.values[position] = choice & 2 ? -magnitude : magnitude;
            /* End-of-block cannot follow a zero. */
            while (levels.end > first && levels.end < 16 && !levels.values[levels.end - 1]) levels.end++;
            CHECK_CALL(block_round_trips(&header, &tables, way, type, context, &levels));
        }
    }
    PASS();
}

SUITE(vp8_entropy) {
    RUN_TEST(bits_round_trip_at_every_probability);
    RUN_TEST(the_data_runs_out_when_a_read_starts_past_its_last_byte);
    for (int path = 0; path < cpu_path_count(); path++)
        RUN_TEST1(tokens_round_trip_at_both_ends_of_every_category, path);
}
