/* Replaces a file's metadata, and copies its other chunks as they are. */
#ifndef WEBPXI_ENCODE_METADATA_H
#define WEBPXI_ENCODE_METADATA_H

#include "frames.h"

WEBPXI_BEGIN_COMPACT

/* Measures the chunks that stay, and copies them if they have a place. `last` is the file's last frame. */
WEBPXI_NOINLINE const webpx_error *webpxi_keep_chunks(webpxi_riff riff, const webpxi_coded_frame *last,
                                                      webpxi_new_file *file, webpxi_new_chunk *kept) {
    uint8_t *const to = kept->place;
    webpxi_chunk chunk;
    int had_vp8x = 0;
    kept->size = 0;
    for (uint64_t place = riff.place; webpxi_riff_next(&riff, &chunk); place = riff.place) {
        if (chunk.overruns && place >= last->chunk_end) return NULL; /* as decoders do */
        WEBPXI_TRY(webpxi_check_chunk(&chunk, chunk.size));
        had_vp8x |= place == WEBPXI_RIFF_START && webpxi_chunk_is(&chunk, "VP8X");
        if (webpxi_chunk_is(&chunk, "VP8X") || webpxi_chunk_is(&chunk, "ICCP") || webpxi_chunk_is(&chunk, "EXIF") ||
            webpxi_chunk_is(&chunk, "XMP "))
            continue;
        /* A simple file starts with its picture. */
        const uint64_t start = place + WEBPXI_CHUNK_START;
        file->is_extended |= start < last->start || (had_vp8x && start > last->start);
        /* The pad byte is copied too, since libwebp lets a VP8 partition run into it. */
        const webpx_bytes bytes = webpxi_feed_bytes(&riff.file, place, WEBPXI_MIN(riff.place, riff.end));
        if (to) memcpy(to + kept->size, bytes.data, bytes.size);
        if (to && bytes.size % 2) to[kept->size + bytes.size] = 0;
        kept->size += riff.place - place;
    }
    return NULL;
}

/* Goes through a file's frames. *flags are those of VP8X that they call for. */
WEBPXI_NOINLINE const webpx_error *webpxi_pass_frames(const void *file, size_t size, webpxi_frame_finder *finder,
                                                      webpxi_coded_frame *last, int *flags) {
    webpxi_coded_frame frame;
    WEBPXI_TRY(webpxi_find_canvas(file, size, finder));
    /* An animation's canvas may show between opaque frames. */
    *flags = finder->info.is_animated ? WEBPXI_ANIMATION_FLAG | finder->info.has_alpha * WEBPXI_ALPHA_FLAG : 0;
    memset(last, 0, sizeof *last);
    for (;; *last = frame) {
        WEBPXI_TRY(webpxi_find_frame(finder, &frame));
        if (!frame.start) return NULL;
        if (frame.start == WEBPXI_RIFF_START || !webpxi_frame_holds_its_header(&frame))
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "a picture lies outside any chunk");
        *flags |= frame.has_alpha * WEBPXI_ALPHA_FLAG;
    }
}

static inline const webpx_error *webpxi_replace_metadata(webpxi_new_file *file, const void *old, size_t size) {
    const webpx_bytes whole = {(const uint8_t *)old, size};
    webpxi_new_chunk kept = webpxi_new_chunk_of(NULL, NULL, 0);
    webpxi_frame_finder finder;
    webpxi_coded_frame last;
    int flags;
    WEBPXI_TRY(webpxi_pass_frames(old, size, &finder, &last, &flags));
    WEBPXI_TRY(webpxi_check_dst_apart(&file->options, whole));
    finder.riff.place = WEBPXI_RIFF_START;
    WEBPXI_TRY(webpxi_keep_chunks(finder.riff, &last, file, &kept));
    file->width = finder.info.width;
    file->height = finder.info.height;
    WEBPXI_TRY(webpxi_new_file_write(file, flags, &kept, 1));
    if (!kept.place) return NULL;
    WEBPXI_TRY(webpxi_keep_chunks(finder.riff, &last, file, &kept));
    /* A damaged frame can run on past its chunk, into bytes that have not been kept. */
    return webpxi_pass_frames(file->block ? file->block : file->options.dst, (size_t)file->size, &finder, &last,
                              &flags);
}

WEBPX_API const webpx_error *webpx_set_metadata(const void *file, size_t size, const webpx_encode_options *options,
                                                webpx_buffer *out) {
    webpxi_new_file new_file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_new_file_open(&new_file, 1, 1, options);
    return webpxi_new_file_close(&new_file, error ? error : webpxi_replace_metadata(&new_file, file, size), out);
}

WEBPXI_END_COMPACT

#endif
