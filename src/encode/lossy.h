/* The lossy encoder's entry point. */
#ifndef WEBPXI_ENCODE_LOSSY_H
#define WEBPXI_ENCODE_LOSSY_H

#include "file.h"
#include "lossy_picture.h"

WEBPXI_BEGIN_COMPACT

static inline const webpx_error *webpxi_open_planes(const webpx_encode_options *options, int width, int height,
                                                    webpxi_planes *planes) {
    const ptrdiff_t row_size = (width + 1) / 2, stride = options->uv_stride ? options->uv_stride : row_size;
    if (!options->u || !options->v) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format WEBPX_YUV420 needs the planes u and v");
    if (stride < row_size && stride > -row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "uv_stride is shorter than a row");
    if (stride > PTRDIFF_MAX / height || stride < -(PTRDIFF_MAX / height))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "uv_stride is too long for the picture to be in memory");
    planes->u = options->u;
    planes->v = options->v;
    planes->a = options->a;
    planes->uv_stride = stride;
    return NULL;
}

/* The bytes of the file beyond the payloads. */
static inline uint64_t webpxi_lossy_overhead(const webpxi_new_file *file, int has_alpha) {
    const webpxi_new_chunk body[2] = {webpxi_new_chunk_of("ALPH", NULL, has_alpha ? 2 : 0),
                                      webpxi_new_chunk_of("VP8 ", NULL, 2)};
    return webpxi_new_file_measure(file, body, 2) - body[0].size - body[1].size;
}

static inline const webpx_error *webpxi_open_lossy(const webpxi_new_file *file, const void *pixels, webpxi_input *input,
                                                   webpxi_lossy_request *request) {
    const webpx_encode_options *options = &file->options;
    if (file->width > WEBPXI_VP8_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossy WebP is at most 16383 pixels wide");
    if (file->height > WEBPXI_VP8_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossy WebP is at most 16383 pixels high");
    WEBPXI_TRY(webpxi_input_open(input, pixels, file->width, file->height, options->stride, options->format,
                                 options->premultiplied));
    if (!pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    WEBPXI_TRY(webpxi_check_dst(options));
    memset(request, 0, sizeof *request);
    if (options->format == WEBPX_YUV420)
        WEBPXI_TRY(webpxi_open_planes(options, file->width, file->height, &request->planes));
    const uint64_t overhead = webpxi_lossy_overhead(file, 0);
    if (overhead > WEBPXI_MAX_FILE_SIZE)
        WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file would pass WebP's 4 GiB");
    request->is_alone = 1;
    request->sink_memory = overhead;
    request->effort = options->effort;
    request->quality = options->quality;
    request->alpha_quality = options->alpha_quality;
    request->hidden_color = options->keep_hidden_color ? WEBPXI_HIDDEN_IS_KEPT : WEBPXI_HIDDEN_IS_FREE;
    if (options->max_bytes) request->max_bytes = options->max_bytes > overhead ? options->max_bytes - overhead : 1;
    request->alpha_overhead = webpxi_lossy_overhead(file, 1) - overhead;
    request->progress = webpxi_progress_of(options->progress, options->progress_user);
    return NULL;
}

static inline const webpx_error *webpxi_write_lossy(webpxi_new_file *file, webpxi_lossy_encoder *encoder,
                                                    const webpxi_lossy_result *result) {
    webpxi_new_chunk body[2] = {webpxi_new_chunk_of("ALPH", result->alpha.data, result->alpha.size),
                                webpxi_new_chunk_of("VP8 ", NULL, result->vp8_size)};
    file->size = webpxi_new_file_measure(file, body, 2);
    if (webpxi_passes_max_bytes(file))
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the file passes max_bytes even at the lowest quality");
    WEBPXI_TRY(webpxi_new_file_write(file, result->alpha.size ? WEBPXI_ALPHA_FLAG : 0, body, 2));
    if (body[1].place) webpxi_lossy_write_vp8(encoder, body[1].place);
    return NULL;
}

static inline const webpx_error *webpxi_encode_lossy(webpxi_new_file *file, const void *pixels) {
    webpxi_input input;
    webpxi_lossy_request request;
    webpxi_lossy_result result;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder for_alpha;
    webpxi_lossy_encoder encoder;
    WEBPXI_TRY(webpxi_open_lossy(file, pixels, &input, &request));
    webpxi_pool_open(&pool, file->options.threads, file->options.jobs);
    webpxi_vp8l_encoder_init(&for_alpha, &file->memory, &pool);
    webpxi_lossy_encoder_init(&encoder, &file->memory, &pool, &for_alpha);
    const webpx_error *error = webpxi_lossy_encode_picture(&encoder, &input, &request, &result);
    webpxi_pool_close(&pool);
    return error ? error : webpxi_write_lossy(file, &encoder, &result);
}

WEBPX_API const webpx_error *webpx_vp8_encode(const void *pixels, int width, int height,
                                              const webpx_encode_options *options, webpx_buffer *out) {
    webpxi_new_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_new_file_open(&file, width, height, options);
    return webpxi_new_file_close(&file, error ? error : webpxi_encode_lossy(&file, pixels), out);
}

WEBPXI_END_COMPACT

#endif
