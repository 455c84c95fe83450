/* No stretch of work between progress calls grows with the picture, and `done` follows the work. The work is measured
   as the bytes written to large blocks, which start out filled with a mark. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"
#include "../support/vp8l_writer.h"

enum { SIDE = 2048, MIB = 1 << 20, PROBE_STEP = 16381, MARK = 0xa7, MOST_BLOCKS = 4, MOST_CALLS = 4096 };

typedef struct meter {
    blob blocks[MOST_BLOCKS];
    int block_count, calls, cancelling_call;
    size_t written[MOST_CALLS];
    float done[MOST_CALLS];
} meter;

/* Large blocks are kept until the end, so that they can still be probed. */
static void *allocate(void *user, size_t size) {
    meter *gauge = user;
    uint8_t *block = must_alloc(size);
    if (size < 2 * MIB || gauge->block_count == MOST_BLOCKS) return block;
    gauge->blocks[gauge->block_count++] = (blob){block, size};
    return memset(block, MARK, size);
}

static void release(void *user, void *block) {
    const meter *gauge = user;
    for (int i = 0; i < gauge->block_count; i++)
        if (block == gauge->blocks[i].data) return;
    free(block);
}

/* It marks each probe again, so that a later frame's work shows too. */
static int measure(void *user, float done) {
    meter *gauge = user;
    size_t written = 0;
    for (const blob *block = gauge->blocks; block < gauge->blocks + gauge->block_count; block++) {
        for (size_t at = PROBE_STEP; at < block->size; at += PROBE_STEP) {
            written += block->data[at] != MARK ? PROBE_STEP : 0;
            block->data[at] = MARK;
        }
    }
    if (gauge->calls == MOST_CALLS) return 1;
    gauge->written[gauge->calls] = written;
    gauge->done[gauge->calls] = done;
    return ++gauge->calls == gauge->cancelling_call;
}

typedef const webpx_error *decoder(blob file, const webpx_decode_options *options);

static const webpx_error *play(blob file, const webpx_decode_options *options) {
    webpx_anim *anim;
    const webpx_error *error = webpx_anim_open(file.data, file.size, options, &anim);
    while (!error) error = webpx_anim_next(anim, &(webpx_frame){0});
    webpx_anim_close(anim);
    return error->code == WEBPX_END ? NULL : error;
}

static const webpx_error *stream_all_but_the_end(blob file, const webpx_decode_options *options) {
    webpx_stream *stream;
    const webpx_error *error = webpx_stream_open(options, &stream);
    if (!error) error = webpx_stream_append(stream, file.data, file.size - 4);
    while (!error) error = webpx_stream_next(stream, &(webpx_frame){0});
    webpx_stream_close(stream);
    return error->code == WEBPX_TRUNCATED ? NULL : error;
}

static const webpx_error *convert(blob gray, const webpx_decode_options *options) {
    const webpx_image in = {.pixels = gray.data, .width = SIDE, .height = SIDE, .format = WEBPX_GRAY};
    webpx_image out;
    const webpx_error *error = webpx_convert(&in, options, &out);
    webpx_image_free(&out);
    return error;
}

static const webpx_error *metered(decoder *decode, blob file, webpx_decode_options options, meter *gauge) {
    gauge->block_count = gauge->calls = 0;
    options.allocator = (webpx_allocator){allocate, release, gauge};
    options.progress = measure;
    options.progress_user = gauge;
    const webpx_error *error = decode(file, &options);
    if (!error) measure(gauge, 1);
    for (int i = 0; i < gauge->block_count; i++) free(gauge->blocks[i].data);
    return error;
}

/* `done` is held against the work only in a call of one frame, whose writes all cost about the same. */
TEST keeps_pace(decoder *decode, blob file, webpx_decode_options options, int checks_done) {
    static meter gauge;
    size_t total = 0, so_far = 0;
    gauge.cancelling_call = 0;
    ASSERT_OK(metered(decode, file, options, &gauge));
    for (int i = 0; i < gauge.calls; i++) total += gauge.written[i];
    ASSERT(total > 3 * MIB);
    for (int i = 0; i < gauge.calls; i++) {
        so_far += gauge.written[i];
        const double lead = gauge.done[i] - (double)so_far / (double)total;
        ASSERT(gauge.written[i] <= MIB * 3 / 2);
        ASSERT(!checks_done || (lead > -0.3 && lead < 0.3));
    }
    const int cancelling_call = gauge.cancelling_call = gauge.calls / 2;
    ASSERT_ERROR(WEBPX_CANCELLED, "progress", metered(decode, file, options, &gauge));
    ASSERT_EQ(cancelling_call, gauge.calls);
    PASS();
}

/* One colour, in a few bytes. */
static blob flat_file(int width, int height, uint32_t argb) {
    bit_writer writer = {0};
    vp8l_put_header(&writer, width, height, 1);
    bits_put(&writer, 0, 3);
    vp8l_put_constant_group(&writer, argb);
    return bits_finish_file(&writer);
}

static blob flat_animation(const frame_fields *frames, int count) {
    blob file = riff_start_extended(FLAG_ANIMATION | FLAG_ALPHA, SIDE, SIDE);
    riff_add_animation_header(&file, 0, 0);
    for (int i = 0; i < count; i++) {
        const blob still = flat_file(frames[i].width, frames[i].height, 0x80102030);
        riff_add_frame(&file, frames[i], (blob){still.data + RIFF_HEADER_SIZE, still.size - RIFF_HEADER_SIZE});
        free(still.data);
    }
    return file;
}

TEST the_rows_that_a_cut_file_lacks_are_cleared_at_a_pace(void) {
    const blob whole = flat_file(SIDE, SIDE, 0x80102030), canvas = riff_start_extended(0, SIDE, SIDE),
               start = {whole.data, 26};
    const webpx_decode_options lenient = {.allow_truncated = 1};
    put_little_endian(canvas.data + 4, 1000, 4);
    CHECK_CALL(keeps_pace(decoding_error, canvas, lenient, 1));
    CHECK_CALL(keeps_pace(decoding_error, start, lenient, 1));
    CHECK_CALL(keeps_pace(play, start, lenient, 1));
    CHECK_CALL(keeps_pace(stream_all_but_the_end, whole, lenient, 0));
    CHECK_CALL(
        keeps_pace(decoding_error, whole, (webpx_decode_options){.format = WEBPX_GRAY, .dst_stride = 4 * SIDE}, 0));
    free(canvas.data);
    free(whole.data);
    PASS();
}

TEST a_canvas_is_cleared_around_a_small_frame_at_a_pace(void) {
    const blob file = flat_animation(&(frame_fields){1000, 700, 3, 3, 0, 1, 0}, 1);
    for (webpx_format format = WEBPX_RGBA; format <= WEBPX_RGBX; format += WEBPX_RGBX) {
        CHECK_CALL(keeps_pace(decoding_error, file, (webpx_decode_options){.format = format}, 1));
        CHECK_CALL(keeps_pace(play, file, (webpx_decode_options){.format = format}, 1));
    }
    free(file.data);
    PASS();
}

TEST frames_are_blended_disposed_and_shown_at_a_pace(void) {
    static const frame_fields frames[] = {
        {0, 0, SIDE, SIDE, 0, 1, 0}, {0, 0, SIDE, SIDE - 1, 0, 1, 1}, {0, 0, 1, 1, 0, 1, 0}};
    const blob file = flat_animation(frames, COUNT_OF(frames));
    CHECK_CALL(keeps_pace(play, file, (webpx_decode_options){0}, 0));
    CHECK_CALL(keeps_pace(stream_all_but_the_end, file, (webpx_decode_options){.format = WEBPX_RGB}, 0));
    free(file.data);
    PASS();
}

TEST enlarging_and_converting_keep_the_pace(void) {
    const blob dot = flat_file(1, 1, 0xff102030), lossy = random_file_of_kind(&(rng){0}, LOSSY, 3, 3);
    const blob gray = {memset(must_alloc(SIDE * SIDE), 1, SIDE * SIDE), SIDE * SIDE};
    CHECK_CALL(keeps_pace(decoding_error, dot, (webpx_decode_options){.scaled_width = SIDE}, 1));
    CHECK_CALL(
        keeps_pace(decoding_error, lossy, (webpx_decode_options){.format = WEBPX_YUV420, .scaled_width = SIDE}, 0));
    CHECK_CALL(keeps_pace(convert, gray, (webpx_decode_options){0}, 1));
    free(dot.data);
    free(lossy.data);
    free(gray.data);
    PASS();
}

SUITE(decode_progress) {
    RUN_TEST(the_rows_that_a_cut_file_lacks_are_cleared_at_a_pace);
    RUN_TEST(a_canvas_is_cleared_around_a_small_frame_at_a_pace);
    RUN_TEST(frames_are_blended_disposed_and_shown_at_a_pace);
    RUN_TEST(enlarging_and_converting_keep_the_pace);
}
