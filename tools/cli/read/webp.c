/* WebP, through the library. */
#include "../base/frame_list.h"
#include "canvas.h"

#include <string.h>

enum { RIFF_SIZE = 4, RIFF_START = 12, CHUNK_START = 8 };

static uint64_t size_at(const uint8_t *bytes) {
    return big_endian((const uint8_t[]){bytes[3], bytes[2], bytes[1], bytes[0]}, 4);
}

static int is_named(webpx_bytes chunk, const char *names) {
    for (; *names; names += 4)
        if (chunk.size >= 4 && !memcmp(chunk.data, names, 4)) return 1;
    return 0;
}

/* Notes what the library passes over, and gives what is left after the last whole chunk. */
static webpx_bytes survey_chunks(source *input, int *has_picture) {
    const webpx_bytes file = bytes_view(input->file);
    const size_t end = (size_t)MIN(CHUNK_START + size_at(file.data + RIFF_SIZE), file.size);
    webpx_bytes rest = bytes_after((webpx_bytes){file.data, end}, RIFF_START);
    while (rest.size >= CHUNK_START && size_at(rest.data + 4) <= rest.size - CHUNK_START) {
        *has_picture |= is_named(rest, "VP8 VP8LANMF");
        if (!*input->extras && !is_named(rest, "VP8XICCPANIMANMFALPHVP8 VP8LEXIFXMP "))
            snprintf(input->extras, sizeof input->extras, "the chunk '%.4s' was left out", rest.data);
        rest = bytes_after(rest, (size_t)(CHUNK_START + (size_at(rest.data + 4) + 1) / 2 * 2));
    }
    note_trailer(input, bytes_after(file, end));
    return rest;
}

/* Makes a whole file of the chunks that arrived. */
static const char *end_at_cut(source *input, const webpx_info *info, webpx_bytes rest) {
    input->file.size -= rest.size;
    if (input->file.size % 2) TRY(bytes_append(&input->file, "", 1));
    for (int i = 0; i < 4; i++) input->file.data[RIFF_SIZE + i] = (uint8_t)((input->file.size - CHUNK_START) >> 8 * i);
    if (info->is_animated && !is_named(rest, "EXIFXMP "))
        snprintf(input->damage, sizeof input->damage, "the file is cut short");
    else
        report_loss("the file is cut short, so EXIF and XMP may be missing");
    return NULL;
}

/* Damage is left to the decoder, since the frames before it may be all that is wanted. */
static void sum_changes(source *input) {
    frame_list list;
    frame_place last = {0};
    list_frames(bytes_view(input->file), &list);
    for (int i = 0; list.frames && i < list.count; i++) {
        const frame_place next = {list.frames[i].area, list.frames[i].disposes ? CLEAR_AREA : KEEP_AREA};
        input->changed_pixels += rect_area(change_between(last, next));
        last = next;
    }
    memory_free(list.frames);
}

static const char *open_webp(source *input) {
    webpx_info info;
    TRY(reason_for(webpx_read_info(input->file.data, input->file.size, &info)));
    TRY(set_picture_size(input, (uint32_t)info.width, (uint32_t)info.height));
    int has_picture = 0;
    const webpx_bytes rest = survey_chunks(input, &has_picture);
    if (!info.is_complete) {
        if (!has_picture) return "the file is cut short";
        TRY(end_at_cut(input, &info, rest));
        TRY(reason_for(webpx_read_info(input->file.data, input->file.size, &info)));
    }
    input->frame_count = info.is_animated ? info.frame_count : 1;
    if (!input->frame_count) return "the animation has no frames";
    input->loop_count = info.loop_count;
    input->background = info.background;
    input->is_lossy = !info.is_lossless;
    TRY(keep_first(&input->kept.icc, info.icc.data, info.icc.size));
    TRY(keep_exif(&input->kept, info.exif));
    TRY(keep_first(&input->kept.xmp, info.xmp.data, info.xmp.size));
    sum_changes(input);
    return allocate_decoder(input, sizeof(webpx_anim *));
}

/* The decoder crops and scales as it goes, and so holds no whole still picture. */
static void reduce_webp(source *input, webpx_rect crop, int width, int height, int is_only_size) {
    input->crop = crop;
    input->frame = (picture){NULL, is_only_size ? width : crop.width, is_only_size ? height : crop.height};
}

static webpx_decode_options decoding_for(const source *input) {
    return (webpx_decode_options){.plain_upsampling = input->settings->nofancy,
                                  .skip_loop_filter = input->settings->nofilter,
                                  .threads = input->threads,
                                  .max_pixels = input->settings->max_pixels,
                                  .dst = input->frame.pixels,
                                  .dst_size = picture_area(&input->frame) * 4,
                                  .progress = progress_show,
                                  .progress_user = "decoding",
                                  .allocator = memory_allocator,
                                  .crop = input->crop,
                                  .scaled_width = input->frame.width,
                                  .scaled_height = input->frame.height,
                                  .filter = (webpx_filter)input->settings->filter};
}

static const char *read_webp(source *input, int frame_index) {
    const webpx_decode_options decoding = decoding_for(input);
    webpx_anim **anim = input->decoder;
    webpx_frame frame;
    if (!*anim) TRY(reason_for(webpx_anim_open(input->file.data, input->file.size, &decoding, anim)));
    if (frame_index != input->frame_index + 1) TRY(reason_for(webpx_anim_seek(*anim, frame_index)));
    TRY(reason_for(webpx_anim_next(*anim, &frame)));
    input->duration_ms = frame.duration_ms;
    input->changed = frame.changed;
    return NULL;
}

static void close_webp(source *input) {
    webpx_anim_close(*(webpx_anim **)input->decoder);
}

const reader webp_reader = {open_webp, reduce_webp, read_webp, close_webp};
