/* Replaces a file's metadata, and copies its other chunks as they are. */
#ifndef WEBPXI_ENCODE_METADATA_H
#define WEBPXI_ENCODE_METADATA_H

#include "../container/frames.h"
#include "file.h"

/* What a walk over the chunks has found. */
typedef struct webpxi_kept_chunks {
    int width, height, flags;
    int had_vp8x, needs_vp8x, has_alph, has_picture;
    uint64_t size;
} webpxi_kept_chunks;

static inline const webpx_error *webpxi_note_vp8x(webpxi_kept_chunks *kept, webpx_bytes payload) {
    if (payload.size < WEBPXI_VP8X_PAYLOAD) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8X chunk is too short");
    kept->had_vp8x = 1;
    kept->flags = payload.data[0] & (WEBPXI_ANIMATION_FLAG | WEBPXI_ALPHA_FLAG);
    kept->width = (int)webpxi_load_le24(payload.data + 4) + 1;
    kept->height = (int)webpxi_load_le24(payload.data + 7) + 1;
    return NULL;
}

/* A simple file has its size and alpha only in its bitstream's header. */
static inline const webpx_error *webpxi_note_still_picture(webpxi_kept_chunks *kept, const webpxi_chunk *chunk) {
    const uint8_t *const data = chunk->payload.data;
    int width, height;
    if (webpxi_chunk_is(chunk, "VP8L")) {
        if (chunk->size < WEBPXI_VP8L_HEADER_SIZE || data[0] != WEBPXI_VP8L_SIGNATURE)
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8L chunk has no lossless header");
        const uint32_t fields = webpxi_load_le32(data + 1);
        width = (int)(fields % WEBPXI_VP8L_MAX_SIDE) + 1;
        height = (int)((fields >> WEBPXI_VP8L_SIZE_BITS) % WEBPXI_VP8L_MAX_SIDE) + 1;
        if (fields >> 2 * WEBPXI_VP8L_SIZE_BITS & 1) kept->flags = WEBPXI_ALPHA_FLAG;
    } else {
        if (chunk->size < WEBPXI_VP8_TAG_SIZE || memcmp(data + 3, webpxi_vp8_signature, 3) != 0)
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 chunk has no key frame header");
        width = (int)webpxi_load_le16(data + 6) & WEBPXI_VP8_MAX_SIDE;
        height = (int)webpxi_load_le16(data + 8) & WEBPXI_VP8_MAX_SIDE;
        if (!width || !height) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 width or height is 0");
        kept->flags = kept->has_alph ? WEBPXI_ALPHA_FLAG : 0;
    }
    if (kept->had_vp8x && (width != kept->width || height != kept->height))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas size differs from the picture's");
    kept->width = width;
    kept->height = height;
    kept->has_picture = 1;
    return NULL;
}

static inline const webpx_error *webpxi_note_kept_chunk(webpxi_kept_chunks *kept, const webpxi_chunk *chunk) {
    if (kept->flags & WEBPXI_ANIMATION_FLAG) {
        kept->has_picture |= webpxi_chunk_is(chunk, "ANMF");
    } else if (!kept->has_picture && (webpxi_chunk_is(chunk, "VP8 ") || webpxi_chunk_is(chunk, "VP8L"))) {
        return webpxi_note_still_picture(kept, chunk);
    }
    /* A simple file starts with its picture. */
    kept->needs_vp8x |= kept->had_vp8x || !kept->has_picture;
    kept->has_alph |= webpxi_chunk_is(chunk, "ALPH");
    return NULL;
}

/* Measures the chunks that stay, and copies them unless `to` is NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_keep_chunks(webpxi_riff riff, webpxi_kept_chunks *kept, uint8_t *to) {
    const uint8_t *const file_end = riff.file.data + WEBPXI_MIN(riff.end, riff.file.end);
    webpxi_chunk chunk;
    memset(kept, 0, sizeof *kept);
    for (int is_first = 1; webpxi_riff_next(&riff, &chunk); is_first = 0) {
        if (chunk.overruns && kept->has_picture && !webpxi_chunk_is(&chunk, "ANMF")) return NULL; /* as decoders do */
        if (chunk.overruns) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk runs past the end of the RIFF");
        if (!webpxi_chunk_is_whole(&chunk)) return webpxi_file_is_cut_short();
        if (is_first && webpxi_chunk_is(&chunk, "VP8X")) WEBPXI_TRY(webpxi_note_vp8x(kept, chunk.payload));
        if (webpxi_chunk_is(&chunk, "VP8X") || webpxi_chunk_is(&chunk, "ICCP") || webpxi_chunk_is(&chunk, "EXIF") ||
            webpxi_chunk_is(&chunk, "XMP "))
            continue;
        WEBPXI_TRY(webpxi_note_kept_chunk(kept, &chunk));
        const size_t size = WEBPXI_CHUNK_START + chunk.payload.size;
        if (to) memcpy(to + kept->size, chunk.tag, size);
        /* The pad byte is copied too, since libwebp lets a VP8 partition run into it. */
        if (to && size % 2) to[kept->size + size] = chunk.tag + size < file_end ? chunk.tag[size] : 0;
        kept->size += size + size % 2;
    }
    if (webpxi_riff_is_cut_short(&riff)) return webpxi_file_is_cut_short();
    if (!kept->has_picture) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the file has no picture");
    return NULL;
}

static inline int webpxi_dst_overlaps(const webpx_encode_options *options, webpx_bytes bytes) {
    const uintptr_t dst = (uintptr_t)options->dst, start = (uintptr_t)bytes.data;
    return dst && bytes.size && (dst < start ? start - dst < options->dst_size : dst - start < bytes.size);
}

static inline int webpxi_any_frame_has_alpha(const void *file, size_t size) {
    webpxi_frame_finder finder;
    webpxi_coded_frame frame;
    if (webpxi_find_canvas(file, size, &finder)) return 0;
    while (!webpxi_find_frame(&finder, &frame) && frame.start)
        if (frame.has_alpha) return 1;
    return 0;
}

static inline const webpx_error *webpxi_replace_metadata(webpxi_new_file *file, const void *old, size_t size) {
    const webpx_encode_options *options = &file->options;
    webpxi_kept_chunks kept;
    webpxi_riff riff;
    WEBPXI_TRY(webpxi_check_dst(options));
    WEBPXI_TRY(webpxi_riff_open(old, size, &riff));
    if (webpxi_dst_overlaps(options, webpxi_feed_bytes(&riff.file, 0, riff.file.end)) ||
        webpxi_dst_overlaps(options, options->icc) || webpxi_dst_overlaps(options, options->exif) ||
        webpxi_dst_overlaps(options, options->xmp))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst overlaps the file or the metadata");
    WEBPXI_TRY(webpxi_keep_chunks(riff, &kept, NULL));
    webpxi_new_chunk body = webpxi_new_chunk_of(NULL, NULL, kept.size);
    if (webpxi_any_frame_has_alpha(old, size)) kept.flags |= WEBPXI_ALPHA_FLAG;
    file->width = kept.width;
    file->height = kept.height;
    file->is_extended = kept.needs_vp8x;
    WEBPXI_TRY(webpxi_new_file_write(file, kept.flags, &body, 1));
    return webpxi_keep_chunks(riff, &kept, body.place);
}

WEBPX_API const webpx_error *webpx_set_metadata(const void *file, size_t size, const webpx_encode_options *options,
                                                webpx_buffer *out) {
    webpxi_new_file new_file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_new_file_open(&new_file, 1, 1, options);
    return webpxi_new_file_close(&new_file, error ? error : webpxi_replace_metadata(&new_file, file, size), out);
}

#endif
