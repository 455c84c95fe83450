/* WebP, through the library. */
#include "readers.h"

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
                                  .scaled_height = input->frame.height};
}

/* A file that is cut short may still have all of the frame that is wanted. It is taken to have more frames than have
   arrived, and the decoder says what is wrong with those. */
static int count_frames(const webpx_info *info, int wanted) {
    if (!info->is_animated) return 1;
    return info->is_complete ? info->frame_count : wanted > info->frame_count ? wanted : info->frame_count + 1;
}

const char *open_webp(source *input) {
    webpx_info info;
    TRY(reason_for(webpx_read_info(input->file.data, input->file.size, &info)));
    input->frame_count = count_frames(&info, input->settings->frame);
    if (!input->frame_count) return "the animation has no frames";
    input->may_lack_metadata = !info.is_complete;
    input->loop_count = info.loop_count;
    input->background = info.background;
    input->is_lossy = !info.is_lossless;
    TRY(keep_first(&input->kept.icc, info.icc.data, info.icc.size));
    TRY(keep_exif(&input->kept, info.exif));
    TRY(keep_first(&input->kept.xmp, info.xmp.data, info.xmp.size));
    return source_admit(input, (uint32_t)info.width, (uint32_t)info.height);
}

const char *read_webp(source *input, int frame_index) {
    if (!input->frame.pixels) TRY(picture_allocate(&input->frame, input->frame.width, input->frame.height));
    const webpx_decode_options decoding = decoding_for(input);
    webpx_anim *anim = input->decoder;
    webpx_frame frame;
    if (!anim) TRY(reason_for(webpx_anim_open(input->file.data, input->file.size, &decoding, &anim)));
    input->decoder = anim;
    if (frame_index != input->frame_index + 1) TRY(reason_for(webpx_anim_seek(anim, frame_index)));
    TRY(reason_for(webpx_anim_next(anim, &frame)));
    input->duration_ms = frame.duration_ms;
    return NULL;
}

void close_webp(source *input) {
    webpx_anim_close(input->decoder);
}
