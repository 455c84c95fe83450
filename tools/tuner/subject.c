#include "subject.h"

#define WEBPXI_TUNED static
#include "../../src/vp8/encode/encoder.h"

#include <stdlib.h>

#define TUNED(name, stride, low, high)                                                                                 \
    { "webpxi_vp8_" #name, (int16_t *)&webpxi_vp8_##name, (int)(sizeof webpxi_vp8_##name / 2), stride, low, high }

const tuned tuned_numbers[] = {
#include "list.h"
};
const int tuned_count = (int)(sizeof tuned_numbers / sizeof *tuned_numbers);

static webpxi_vp8_encoder encoder;
static uint8_t *unfiltered_planes[2];
static webpxi_progress silent;

int log_step_of(int quality, int effort) {
    return webpxi_vp8_log_step_of(quality) + webpxi_vp8_efforts[effort - 1].log_step_offset;
}

static void keep_unfiltered(const webpxi_vp8_frame *frame) {
    for (int i = 0; i < 2; i++) {
        const size_t size = (size_t)(frame->line * frame->rows * (16 >> i));
        free(unfiltered_planes[i]);
        unfiltered_planes[i] =
            memcpy(must_alloc(size), webpxi_vp8_shown_line(frame, i ? frame->chroma : frame->luma, 0), size);
    }
}

size_t code_picture(picture source, int effort, int log_step, uint8_t *rgba) {
    static const webpx_allocator allocator;
    static webpxi_memory memory;
    static webpxi_thread_pool pool;
    static webpxi_input input;
    static uint32_t row[WEBPXI_VP8_MAX_SIDE];

    webpxi_vp8_frame *frame = &encoder.frame;
    if (!frame->memory) {
        silent = webpxi_progress_of(NULL, NULL);
        webpxi_memory_init(frame->memory = &memory, &allocator, 0);
        webpxi_pool_open(frame->pool = &pool, 1, (webpx_jobs){0});
    }
    frame->input = &input;
    frame->effort = webpxi_vp8_efforts + effort - 1;
    frame->keeps_reconstruction = 1;
    frame->weighed_log_step = log_step;
    if (webpxi_input_open(&input, source.pixels, source.width, source.height, 0, WEBPX_RGBX, 0) ||
        webpxi_vp8_analyse(&encoder, &silent) || webpxi_vp8_code_frame(&encoder, log_step, &silent))
        exit(EXIT_FAILURE);
    keep_unfiltered(frame);
    webpxi_vp8_finish_reconstruction(frame, &silent);
    for (int y = 0; y < source.height; y++) {
        webpxi_vp8_shown_row(frame, y, row);
        for (int x = 0; x < source.width; x++, rgba += 4) webpxi_store_le32(rgba, webpxi_swap32(row[x] << 8 | 255));
    }
    return (size_t)webpxi_vp8_stream_size(&encoder.stream);
}

void read_block(int plane, int x, int y, uint8_t source[16], uint8_t unfiltered[16], uint8_t shown[16]) {
    const webpxi_vp8_frame *frame = &encoder.frame;
    const int lines = plane ? 8 : 16;
    for (int i = 0; i < 16; i++) {
        const int line = 4 * y + i / 4, byte = plane ? 2 * (4 * x + i % 4) + plane - 1 : 4 * x + i % 4;
        const webpxi_vp8_source *macroblock = frame->sources + line / lines * frame->columns + byte / 16;
        source[i] = (plane ? macroblock->chroma : macroblock->luma)[line % lines][byte % 16];
        unfiltered[i] = unfiltered_planes[plane > 0][line * frame->line + byte];
        shown[i] = webpxi_vp8_shown_line(frame, plane ? frame->chroma : frame->luma, line)[byte];
    }
}

void read_features(int x, int y, int16_t features[FEATURES]) {
    const webpxi_vp8_frame *frame = &encoder.frame;
    /* Coding overwrites the statistics. */
    if (!x && !y && webpxi_vp8_analyse(&encoder, &silent)) exit(EXIT_FAILURE);
    const int16_t *rows[2 * WEBPXI_VP8_REACH + 1];
    for (int i = 0; i <= 2 * WEBPXI_VP8_REACH; i++)
        rows[i] = webpxi_vp8_statistics_row(frame, y + i - WEBPXI_VP8_REACH);
    webpxi_vp8_find_features_scalar(rows + WEBPXI_VP8_REACH, frame->part, x, &frame->masking, features);
}

float frequency_weight(int plane, int place) {
    const int type = plane ? WEBPXI_VP8_CHROMA : WEBPXI_VP8_LUMA_WITH_DC;
    const int frequency = place / 4 + place % 4;
    const float weight = (float)webpxi_vp8_frequency_weights[type][frequency] / 256;
    return weight * weight;
}
