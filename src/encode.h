/* The lossless encoder's entry points. */
#ifndef WEBPXI_ENCODE_H
#define WEBPXI_ENCODE_H

#include "container/write.h"
#include "vp8l/encode/picture.h"

typedef struct webpxi_encoding {
    webpxi_encoder encoder;
    webpx_encode_options options;
    webpxi_wrapping wrapping;
    uint8_t *block; /* the file, unless it goes to the caller's dst */
    uint64_t file_size;
} webpxi_encoding;

static inline webpxi_wrapping webpxi_wrapping_of(int width, int height, const webpx_encode_options *options) {
    const webpxi_wrapping wrapping = {width, height, options->icc, options->exif, options->xmp};
    return wrapping;
}

/* Checks all but the pixels and the destination, and gives the largest size that the file can have. */
static inline const webpx_error *webpxi_check_encoding(int width, int height, const webpx_encode_options *options,
                                                       uint64_t *bound) {
    const webpxi_wrapping wrapping = webpxi_wrapping_of(width, height, options);
    if (width < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the width must be at least 1");
    if (height < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the height must be at least 1");
    if (width > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels wide");
    if (height > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels high");
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format WEBPX_YUV420 is for decoding only");
    const int row_size = width * webpxi_bytes_per_pixel(options->format);
    if (!row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format is not a webpx_format");
    if (options->stride && options->stride < row_size && options->stride > -row_size)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is shorter than a row");
    if (options->stride > PTRDIFF_MAX / height || options->stride < -(PTRDIFF_MAX / height))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is too long for the picture to be in memory");
    if (options->effort < 0 || options->effort > WEBPXI_MAX_EFFORT)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the effort must be 1 to 9, or 0 for the default");
    if (options->threads < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "threads must not be negative");
    if ((options->icc.size && !options->icc.data) || (options->exif.size && !options->exif.data) ||
        (options->xmp.size && !options->xmp.data))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "metadata has a size but its data is NULL");
    *bound = webpxi_wrapped_size(&wrapping, webpxi_stream_bound(width, height));
    if (*bound > WEBPXI_MAX_FILE_SIZE) WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file could pass WebP's 4 GiB");
    return NULL;
}

/* Streams only get shorter, so the first one's block holds them all. */
static const webpx_error *webpxi_place_stream(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpxi_encoding *encoding = (webpxi_encoding *)owner;
    uint8_t *file = (uint8_t *)encoding->options.dst;
    encoding->file_size = webpxi_wrapped_size(&encoding->wrapping, size);
    *room = NULL;
    if (file && encoding->file_size > encoding->options.dst_size) return NULL;
    if (!file && !encoding->block) {
        encoding->block = (uint8_t *)webpxi_alloc_result(&encoding->encoder.crew.memory, encoding->file_size);
        if (!encoding->block) return webpxi_memory_error(&encoding->encoder.crew.memory);
    }
    *room = webpxi_wrap(&encoding->wrapping, has_alpha, size, file ? file : encoding->block);
    return NULL;
}

static inline const webpx_error *webpxi_encode(webpxi_encoding *encoding, const void *pixels, int width, int height) {
    const webpx_encode_options *options = &encoding->options;
    webpxi_encoder *encoder = &encoding->encoder;
    webpxi_source *source = &encoder->model.source;
    uint64_t bound;
    WEBPXI_TRY(webpxi_check_encoding(width, height, options, &bound));
    if (!pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    if (!options->dst && options->dst_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_size is set but dst is NULL");

    encoding->wrapping = webpxi_wrapping_of(width, height, options);
    webpxi_encode_kernels_init(&encoder->crew.kernels, webpxi_cpu_level());
    encoder->crew.progress.callback = options->progress;
    encoder->crew.progress.user = options->progress_user;
    encoder->effort = webpxi_effort_row(options->effort ? options->effort : WEBPXI_DEFAULT_EFFORT);
    encoder->sink = webpxi_place_stream;
    encoder->owner = encoding;
    source->kernels = &encoder->crew.kernels;
    source->pixels = (const uint8_t *)pixels;
    source->stride = options->stride ? options->stride : (ptrdiff_t)width * webpxi_bytes_per_pixel(options->format);
    source->width = width;
    source->height = height;
    source->format = options->format;
    source->premultiplied = options->premultiplied && webpxi_format_has_alpha(options->format);
    source->discard_hidden_color = options->discard_hidden_color && webpxi_format_has_alpha(options->format);
    WEBPXI_TRY(webpxi_encoder_init(encoder, options->threads));
    WEBPXI_TRY(webpxi_crew_lead(&encoder->crew, webpxi_encode_picture, encoder));
    if (options->dst && encoding->file_size > options->dst_size)
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the file");
    return NULL;
}

WEBPX_API const webpx_error *webpx_vp8l_encode(const void *pixels, int width, int height,
                                               const webpx_encode_options *options, webpx_buffer *out) {
    webpxi_encoding encoding;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(&encoding, 0, sizeof encoding);
    if (options) encoding.options = *options;
    memset(out, 0, sizeof *out);
    webpxi_memory_init(&encoding.encoder.crew.memory, &encoding.options.allocator, 0);
    const webpx_error *error = webpxi_encode(&encoding, pixels, width, height);
    webpxi_crew_dismiss(&encoding.encoder.crew);
    if (!error || error->code == WEBPX_BUFFER_TOO_SMALL) out->size = (size_t)encoding.file_size;
    if (error) {
        webpxi_allocator_free(&encoding.options.allocator, encoding.block);
        return error;
    }
    out->data = encoding.block ? encoding.block : (uint8_t *)encoding.options.dst;
    out->private_block = encoding.block;
    out->private_allocator = encoding.options.allocator;
    return NULL;
}

WEBPX_API size_t webpx_vp8l_bound(int width, int height, const webpx_encode_options *options) {
    webpx_encode_options defaults;
    uint64_t bound;
    memset(&defaults, 0, sizeof defaults);
    return webpxi_check_encoding(width, height, options ? options : &defaults, &bound) ? 0 : (size_t)bound;
}

#endif
