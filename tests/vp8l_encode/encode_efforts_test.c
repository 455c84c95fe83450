/* The table of efforts: every value in a row's range is valid, whatever the other rows hold. */
#include "../support/check.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "drawings.h"

#define WEBPXI_SEPARATE_BLOCKS
#include "../../src/vp8l/encode/picture.h"

#include <stdlib.h>

static const webpx_error *keep_stream(void *stream, size_t size, int has_alpha, uint8_t **room) {
    (void)has_alpha;
    ((blob *)stream)->size = size;
    *room = ((blob *)stream)->data;
    return NULL;
}

TEST the_table_sets_each_field_once_and_within_its_range(void) {
    int times_set[WEBPXI_EFFORT_ROWS] = {0};
    for (const webpxi_effort_row *row = webpxi_effort_table(); row < webpxi_effort_table() + WEBPXI_EFFORT_ROWS;
         row++) {
        ASSERT_EQ(1, ++times_set[row->offset / (int)sizeof(int)]);
        for (int i = 0; i < WEBPXI_LEVELS; i++) ASSERT(row->values[i] >= row->lowest && row->values[i] <= row->highest);
    }
    PASS();
}

/* Frees the picture. */
TEST survives_table(picture source, int effort, const webpxi_effort_row *table) {
    const webpx_encode_options defaults = {.effort = 0};
    blob stream = {must_alloc((size_t)webpxi_vp8l_size_bound(source.width, source.height)), 0};
    const webpxi_vp8l_request request = {.effort = effort, .sink = keep_stream, .owner = &stream};
    webpxi_memory memory;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder encoder;
    webpxi_input input;
    webpxi_memory_init(&memory, &defaults.allocator, 0);
    webpxi_pool_open(&pool, 1, defaults.jobs);
    webpxi_vp8l_encoder_init(&encoder, &memory, &pool);
    ASSERT_OK(webpxi_input_open(&input, source.pixels, source.width, source.height, 0, WEBPX_RGBA, 0));
    ASSERT_OK(webpxi_encode_by_table(&encoder, &input, &request, table));
    webpxi_memory_release(&memory);
    /* libwebp wants the length of a RIFF header, even of a bare stream. */
    while (stream.size < 12) stream.data[stream.size++] = 0;
    const blob rgba = oracle_decode(stream.data, stream.size, NULL);
    ASSERT(rgba.data && !memcmp(rgba.data, source.pixels, rgba.size));
    free(rgba.data);
    free(stream.data);
    free(source.pixels);
    PASS();
}

TEST any_table_gives_exact_files(void) {
    webpxi_effort_row table[WEBPXI_EFFORT_ROWS];
    rng random = {1};
    NEED_LIBWEBP();
    for (int round = 0; round < (getenv("WEBPX_TEST_ALL") ? 1200 : 72); round++) {
        const int kind = round / 3 % (PAINTINGS + (int)DRAWINGS), most = round % 24 == 23 ? 300 : 60;
        const int width = rng_between(&random, 1, most), height = rng_between(&random, 1, most);
        memcpy(table, webpxi_effort_table(), sizeof table);
        for (int i = 0; i < WEBPXI_EFFORT_ROWS * WEBPXI_LEVELS; i++) {
            webpxi_effort_row *row = &table[i / WEBPXI_LEVELS];
            const int choices[] = {row->lowest, row->highest, rng_between(&random, row->lowest, row->highest)};
            row->values[i % WEBPXI_LEVELS] = (int16_t)choices[rng_between(&random, 0, 2)];
        }
        CHECK_CALL(survives_table(kind < PAINTINGS ? paint_picture(&random, (painting)kind, width, height)
                                                   : draw_picture(&random, (drawing)(kind - PAINTINGS), width, height),
                                  2 + round % 7, table));
    }
    PASS();
}

SUITE(encode_efforts) {
    RUN_TEST(the_table_sets_each_field_once_and_within_its_range);
    RUN_TEST(any_table_gives_exact_files);
}
