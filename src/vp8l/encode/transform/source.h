/* Reads the caller's picture a row at a time, through the transforms that need no neighbours. It is never copied
   whole: reading it again is cheaper than the memory. */
#ifndef WEBPXI_VP8L_ENCODE_SOURCE_H
#define WEBPXI_VP8L_ENCODE_SOURCE_H

#include "../../../dsp/vp8l_encode/kernels.h"
#include "../../../input/input.h"
#include "palette.h"

typedef struct webpxi_source {
    const webpxi_encode_kernels *kernels;
    const webpxi_input *input;
    int width, height;
    int discard_hidden_color;

    int sample_step, slice_bits; /* only one in this many slices of 1 << slice_bits rows is seen */
    int subtract_green;
    const webpxi_palette *palette; /* or NULL */
} webpxi_source;

static inline int webpxi_source_width(const webpxi_source *source) {
    if (!source->palette) return source->width;
    return webpxi_vp8l_tile_count(source->width, webpxi_vp8l_bundle_bits(source->palette->size));
}

static inline int webpxi_source_height(const webpxi_source *source) {
    if (source->sample_step == 1) return source->height;
    return (source->height >> source->slice_bits) / source->sample_step << source->slice_bits;
}

/* Has a row come from memory while the one before is worked on. */
static inline void webpxi_prefetch_row(const webpxi_source *source, int y) {
    const webpxi_input *input = source->input;
    if (source->palette || source->sample_step > 1 || y >= input->height) return;
    const uint8_t *const row = input->pixels + y * input->stride;
    for (int i = 0; i < input->width * input->format->bytes; i += 64) WEBPXI_PREFETCH(row + i);
}

/* Gives the row's colours or bundles of indices, and returns whether all are opaque. `to` has room for eight more. */
WEBPXI_NOINLINE int webpxi_source_row(const webpxi_source *source, int y, uint32_t *to) {
    const int slice = y >> source->slice_bits;
    const int steps = (source->subtract_green ? WEBPXI_INPUT_SUBTRACT_GREEN : 0) |
                      (source->discard_hidden_color ? WEBPXI_INPUT_CLEAR_HIDDEN : 0);
    y += (slice * source->sample_step + source->sample_step / 2 - slice) << source->slice_bits;
    if (!source->palette) return webpxi_input_row(source->input, y, to, steps);
    webpxi_index_row(source->palette, source->width, y, to);
    return source->palette->is_opaque;
}

#endif
