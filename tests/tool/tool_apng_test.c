/* Animated PNG in. tests/browser holds seeded ones against Chromium; the values here follow from the specification. */
#include "samples.h"

enum { KEEP, CLEAR, RESTORE, WIDTH = 2, MOST_FRAMES = 8 };

/* Of one row, in grey and alpha. */
typedef struct apng_frame {
    int x, width, disposal, blends, numerator, denominator;
    uint8_t samples[2 * WIDTH];
} apng_frame;

static const apng_frame frames[] = {
    {0, 2, KEEP, 0, 1, 30, {200, 255, 100, 128}},
    {0, 2, RESTORE, 1, 1, 30, {0, 51, 255, 128}},
    {0, 1, CLEAR, 0, 1, 30, {7, 9}},
    {1, 1, KEEP, 1, 0, 1, {50, 0}},
    {1, 1, KEEP, 0, 7, 0, {60, 0}},
};

/* 200 under a fifth of black is 160. Half-clear 255 over half-clear 100 has an alpha of 192 and a grey of 203.5. */
static const uint8_t canvases[][2 * WIDTH] = {
    {200, 255, 100, 128}, {160, 255, 203, 192}, {7, 9, 100, 128}, {0, 0, 100, 128}, {0, 0, 0, 0}};
static const int durations[] = {33, 34, 33, 100, 70};

/* A zlib stream of one stored block. Gives its size. */
static size_t put_row(uint8_t *to, const apng_frame *frame) {
    const uint8_t size = (uint8_t)(1 + 2 * frame->width);
    uint32_t low = 1, high = 0;
    memcpy(to, (uint8_t[]){0x78, 1, 1, size, 0, (uint8_t)~size, 255, 0}, 8);
    memcpy(to + 8, frame->samples, size - 1u);
    for (int i = 0; i < size; i++) high += low += to[7 + i];
    return (size_t)(put_number(to + 7 + size, high << 16 | low) - to);
}

static size_t ends[MOST_FRAMES];

static webpx_bytes write_apng(int has_fallback) {
    static uint8_t file[1024] = "\x89PNG\r\n\x1a\n";
    uint8_t *to = put_chunk(file + 8, "IHDR", BYTES("\0\0\0\2\0\0\0\1\10\4\0\0\0")), data[32];
    size_t number = 0;
    to = put_chunk(to, "acTL", BYTES("\0\0\0\5\0\0\0\3"));
    if (has_fallback) to = put_chunk(to, "IDAT", data, put_row(data, &frames[1]));
    for (int i = 0; i < COUNT_OF(frames); i++) {
        const apng_frame *frame = &frames[i];
        const size_t fields[] = {number++,
                                 (size_t)frame->width,
                                 1,
                                 (size_t)frame->x,
                                 0,
                                 (size_t)(frame->numerator << 16 | frame->denominator),
                                 (size_t)(frame->disposal << 24 | frame->blends << 16)};
        for (int field = 0; field < COUNT_OF(fields); field++) put_number(data + 4 * field, fields[field]);
        to = put_chunk(to, "fcTL", data, 26);
        const size_t size = put_row(data + 4, frame);
        if (i || has_fallback) put_number(data, number++);
        to = i || has_fallback ? put_chunk(to, "fdAT", data, 4 + size) : put_chunk(to, "IDAT", data + 4, size);
        ends[i] = (size_t)(to - file);
    }
    to = put_chunk(to, "IEND", "", 0);
    scratch_reset();
    scratch_write("a.png", file, (size_t)(to - file));
    return (webpx_bytes){file, (size_t)(to - file)};
}

TEST plays(int first, int count) {
    const clip made = frames_by_libwebp("a.webp");
    ASSERT_EQ(count, made.count);
    for (int i = 0; i < count; i++) {
        if (count > 1) ASSERT_EQ_FMT(durations[first + i], made.durations[i], "%d");
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *expected = canvases[first + i] + 2 * x, *pixel = made.canvases[i] + 4 * x;
            ASSERT_EQ_FMT(expected[1], pixel[3], "%d");
            if (expected[1]) ASSERT_EQ_FMT(expected[0], pixel[1], "%d");
        }
    }
    PASS();
}

TEST disposal_blending_timing_and_plays_are_obeyed(void) {
    NEED_LIBPNG();
    NEED_LIBWEBP();
    for (int has_fallback = 0; has_fallback < 2; has_fallback++) {
        write_apng(has_fallback);
        ASSERT_SHELL(0, "animated, 5 frames, loop count 3", "webpx info a.png");
        ASSERT_SILENT("webpx --quiet a.png -o a.webp");
        CHECK_CALL(plays(0, 5));
        ASSERT_EQ(3, info_of("a.webp").loop_count);
        for (int i = 0; i < 5; i += 2) {
            ASSERT_SILENT(command("webpx --quiet a.png -o a.webp --frame %d", i + 1));
            CHECK_CALL(plays(i, 1));
        }
        ASSERT_SHELL(1, "not replaced, since only the first frame of 5", "webpx a.png -o a.png");
    }
    PASS();
}

TEST the_frames_before_a_cut_or_damage_can_be_had(void) {
    NEED_LIBPNG();
    NEED_LIBWEBP();
    const webpx_bytes file = write_apng(0);
    scratch_write("a.png", file.data, ends[2]);
    ASSERT_SHELL(0, "only 3 of the animation's 5 frames", "webpx a.png -o a.webp");
    CHECK_CALL(plays(0, 3));
    for (size_t size = ends[2] + 1; size < ends[3]; size += 37) {
        scratch_write("a.png", file.data, size);
        ASSERT_SHELL(1, "cut short; --force takes the 3 whole frames", "rm a.webp; webpx a.png -o a.webp");
        ASSERT_SILENT("webpx --quiet a.png -o a.webp --force");
        CHECK_CALL(plays(0, 3));
    }
    ((uint8_t *)file.data)[ends[2] - 9] ^= 1;
    scratch_write("a.png", file.data, file.size);
    ASSERT_SHELL(1, "damaged; --force takes the 2 whole frames", "webpx a.png -o a.webp");
    PASS();
}

SUITE(tool_apng) {
    RUN_TEST(disposal_blending_timing_and_plays_are_obeyed);
    RUN_TEST(the_frames_before_a_cut_or_damage_can_be_had);
}
