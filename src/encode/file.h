/* What the encoders' entry points share: the options' checks, and the file around a picture's chunks. */
#ifndef WEBPXI_ENCODE_FILE_H
#define WEBPXI_ENCODE_FILE_H

#include "../base/memory.h"
#include "../container/write.h"

WEBPXI_BEGIN_COMPACT

enum { WEBPXI_DEFAULT_EFFORT = 5, WEBPXI_MAX_EFFORT = 9, WEBPXI_DEFAULT_QUALITY = 75, WEBPXI_MAX_QUALITY = 100 };

/* The most chunks that stand between a file's ICCP and EXIF. */
enum { WEBPXI_MAX_BODY_CHUNKS = 2 };

/* A file in the making. It goes to the caller's dst, or to a block of its own. */
typedef struct webpxi_new_file {
    webpx_encode_options options; /* with the defaults filled in */
    webpxi_memory memory;
    int width, height;
    int is_extended; /* the body needs a VP8X chunk, whatever else does */
    uint8_t *block;
    uint64_t size;
} webpxi_new_file;

static inline const webpx_error *webpxi_check_encode_options(const webpx_encode_options *options) {
    if (options->effort < 1 || options->effort > WEBPXI_MAX_EFFORT)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the effort must be 1 to 9, or 0 for the default");
    if (options->quality < 1 || options->quality > WEBPXI_MAX_QUALITY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the quality must be 1 to 100, or 0 for the default");
    if (options->alpha_quality < 1 || options->alpha_quality > WEBPXI_MAX_QUALITY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "alpha_quality must be 1 to 100, or 0 for the default");
    if (options->max_error < 0 || options->max_error > 255)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_error must be 0 to 255");
    if (options->threads < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "threads must not be negative");
    if ((options->icc.size && !options->icc.data) || (options->exif.size && !options->exif.data) ||
        (options->xmp.size && !options->xmp.data))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "metadata has a size but its data is NULL");
    return NULL;
}

/* Whatever this returns, the file can be closed. options may be NULL. The largest sides are the codec's to check. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_open(webpxi_new_file *file, int width, int height,
                                                        const webpx_encode_options *options) {
    memset(file, 0, sizeof *file);
    if (options) file->options = *options;
    if (!file->options.effort) file->options.effort = WEBPXI_DEFAULT_EFFORT;
    if (!file->options.quality) file->options.quality = WEBPXI_DEFAULT_QUALITY;
    if (!file->options.alpha_quality) file->options.alpha_quality = WEBPXI_MAX_QUALITY;
    file->width = width;
    file->height = height;
    webpxi_memory_init(&file->memory, &file->options.allocator, file->options.max_memory);
    if (width < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the width must be at least 1");
    if (height < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the height must be at least 1");
    return webpxi_check_encode_options(&file->options);
}

static inline const webpx_error *webpxi_check_dst(const webpx_encode_options *options) {
    if (!options->dst && options->dst_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_size is set but dst is NULL");
    return NULL;
}

static inline int webpxi_metadata_flags(const webpx_encode_options *options) {
    return (options->icc.size ? WEBPXI_ICC_FLAG : 0) | (options->exif.size ? WEBPXI_EXIF_FLAG : 0) |
           (options->xmp.size ? WEBPXI_XMP_FLAG : 0);
}

/* VP8X, ICCP, the body, EXIF and XMP. A body of one chunk with no metadata makes a simple file. Gives the count. */
WEBPXI_NOINLINE int webpxi_list_chunks(const webpxi_new_file *file, const webpxi_new_chunk *body, int body_count,
                                       webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4]) {
    const webpx_encode_options *options = &file->options;
    const int is_extended = webpxi_metadata_flags(options) || file->is_extended || (body_count > 1 && body->size);
    int count = 0;
    chunks[count++] = webpxi_new_chunk_of("VP8X", NULL, is_extended ? WEBPXI_VP8X_PAYLOAD : 0);
    chunks[count++] = webpxi_new_chunk_of("ICCP", options->icc.data, options->icc.size);
    for (int i = 0; i < body_count; i++) chunks[count++] = body[i];
    chunks[count++] = webpxi_new_chunk_of("EXIF", options->exif.data, options->exif.size);
    chunks[count++] = webpxi_new_chunk_of("XMP ", options->xmp.data, options->xmp.size);
    return count;
}

static inline uint64_t webpxi_new_file_measure(const webpxi_new_file *file, const webpxi_new_chunk *body,
                                               int body_count) {
    webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4];
    return webpxi_riff_size(chunks, webpxi_list_chunks(file, body, body_count, chunks));
}

static inline int webpxi_passes_max_bytes(const webpxi_new_file *file) {
    return file->options.max_bytes && file->size > file->options.max_bytes;
}

static inline const webpx_error *webpxi_check_fit(const webpxi_new_file *file) {
    if (webpxi_passes_max_bytes(file))
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the file passes max_bytes, and has no quality to lower");
    if (file->options.dst && file->size > file->options.dst_size)
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the file");
    return NULL;
}

/* Writes the file, and sets each body chunk's place, or leaves it NULL if it does not fit. A later call replaces the
   file, and must not make it longer. `flags` are the VP8X flags that the body needs. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_write(webpxi_new_file *file, int flags, webpxi_new_chunk *body,
                                                         int body_count) {
    webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4];
    const int count = webpxi_list_chunks(file, body, body_count, chunks);
    uint8_t *const dst = (uint8_t *)file->options.dst;
    file->size = webpxi_riff_size(chunks, count);
    if (file->size > WEBPXI_MAX_FILE_SIZE) WEBPXI_FAIL(WEBPX_LIMIT, "the file would pass WebP's 4 GiB");
    if (webpxi_check_fit(file)) return NULL;
    if (!dst && !file->block) {
        file->block = (uint8_t *)webpxi_alloc_result(&file->memory, file->size);
        if (!file->block) return webpxi_memory_error(&file->memory);
    }
    webpxi_write_riff(chunks, count, dst ? dst : file->block);
    if (chunks->size)
        webpxi_fill_vp8x(chunks->place, flags | webpxi_metadata_flags(&file->options), file->width, file->height);
    for (int i = 0; i < body_count; i++) body[i].place = chunks[2 + i].place;
    return NULL;
}

/* Hands the file over, unless there is an error, and releases the working memory. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_close(webpxi_new_file *file, const webpx_error *error,
                                                         webpx_buffer *out) {
    memset(out, 0, sizeof *out);
    webpxi_memory_release(&file->memory);
    if (!error) error = webpxi_check_fit(file);
    if (!error || error->code == WEBPX_BUFFER_TOO_SMALL) out->size = (size_t)file->size;
    if (error) {
        webpxi_allocator_free(&file->options.allocator, file->block);
        return error;
    }
    out->data = file->block ? file->block : (uint8_t *)file->options.dst;
    out->private_block = file->block;
    out->private_allocator = file->options.allocator;
    return NULL;
}

WEBPXI_END_COMPACT

#endif
