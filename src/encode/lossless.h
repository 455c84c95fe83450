/* The lossless encoder's entry points. */
#ifndef WEBPXI_ENCODE_LOSSLESS_H
#define WEBPXI_ENCODE_LOSSLESS_H

#include "../vp8l/encode/picture.h"
#include "file.h"

WEBPXI_BEGIN_COMPACT

/* Checks all but the pixels and the destination, and gives the largest size that the file can have. */
static inline const webpx_error *webpxi_open_lossless(webpxi_new_file *file, webpxi_input *input, const void *pixels,
                                                      int width, int height, const webpx_encode_options *options,
                                                      uint64_t *bound) {
    WEBPXI_TRY(webpxi_new_file_open(file, width, height, options));
    options = &file->options;
    if (width > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels wide");
    if (height > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels high");
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format WEBPX_YUV420 is for lossy pictures only");
    WEBPXI_TRY(
        webpxi_input_open(input, pixels, width, height, options->stride, options->format, options->premultiplied));
    const webpxi_new_chunk longest = webpxi_new_chunk_of("VP8L", NULL, webpxi_vp8l_size_bound(width, height));
    *bound = webpxi_new_file_measure(file, &longest, 1);
    if (*bound > WEBPXI_MAX_FILE_SIZE) WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file could pass WebP's 4 GiB");
    return NULL;
}

static const webpx_error *webpxi_place_in_file(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8L", NULL, size);
    WEBPXI_TRY(webpxi_new_file_write((webpxi_new_file *)owner, has_alpha ? WEBPXI_ALPHA_FLAG : 0, &chunk, 1));
    *room = chunk.place;
    return NULL;
}

static inline const webpx_error *webpxi_encode_lossless(webpxi_new_file *file, const webpxi_input *input,
                                                        uint64_t bound) {
    const webpx_encode_options *options = &file->options;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder encoder;
    webpxi_vp8l_request request;
    if (!input->pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    WEBPXI_TRY(webpxi_check_dst(options));
    memset(&request, 0, sizeof request);
    request.effort = options->effort;
    request.discard_hidden_color = options->discard_hidden_color;
    request.max_error = options->max_error;
    request.sink_memory = options->dst ? 0 : bound;
    request.progress = webpxi_progress_of(options->progress, options->progress_user);
    request.sink = webpxi_place_in_file;
    request.owner = file;
    webpxi_pool_open(&pool, options->threads, options->jobs);
    webpxi_vp8l_encoder_init(&encoder, &file->memory, &pool);
    const webpx_error *error = webpxi_vp8l_encode_picture(&encoder, input, &request);
    webpxi_pool_close(&pool);
    return error;
}

WEBPX_API const webpx_error *webpx_vp8l_encode(const void *pixels, int width, int height,
                                               const webpx_encode_options *options, webpx_buffer *out) {
    webpxi_new_file file;
    webpxi_input input;
    uint64_t bound;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_open_lossless(&file, &input, pixels, width, height, options, &bound);
    return webpxi_new_file_close(&file, error ? error : webpxi_encode_lossless(&file, &input, bound), out);
}

WEBPX_API size_t webpx_vp8l_bound(int width, int height, const webpx_encode_options *options) {
    webpxi_new_file file;
    webpxi_input input;
    uint64_t bound;
    return webpxi_open_lossless(&file, &input, NULL, width, height, options, &bound) ? 0 : (size_t)bound;
}

WEBPXI_END_COMPACT

#endif
