/* WebP, through the library. */
#include "../../../webpx.h"
#include "source.h"
#include "../base/report.h"

static const char *message_of(const webpx_error *error) {
    return error ? error->message : NULL;
}

static const char *decode_frame(owned_bytes file, const webpx_decode_options *decoding, int number) {
    webpx_anim *anim;
    webpx_frame frame;
    const webpx_error *error = webpx_anim_open(file.data, file.size, decoding, &anim);
    for (int i = 0; i < number && !error; i++) {
        error = webpx_anim_next(anim, &frame);
        progress_show("decoding", (float)i / (float)number);
    }
    webpx_anim_close(anim);
    return message_of(error);
}

static const char *decode_pixels(owned_bytes file, const options *settings, picture *out) {
    webpx_decode_options decoding = {.plain_upsampling = settings->nofancy,
                                     .skip_loop_filter = settings->nofilter,
                                     .threads = settings->threads,
                                     .dst = out->pixels,
                                     .dst_size = picture_area(out) * 4};
    if (settings->frame > 1) return decode_frame(file, &decoding, settings->frame);
    decoding.progress = progress_show;
    decoding.progress_user = "decoding";
    webpx_image image;
    const webpx_error *error = webpx_decode(file.data, file.size, &decoding, &image);
    webpx_image_free(&image);
    return message_of(error);
}

const char *read_webp(owned_bytes file, const options *settings, picture *out) {
    webpx_info info;
    const char *reason = message_of(webpx_read_info(file.data, file.size, &info));
    if (reason) return reason;
    if (info.is_complete && settings->frame > info.frame_count)
        return failure("there is no frame %d: the last is %d", settings->frame, info.frame_count);
    reason = picture_allocate(out, (uint32_t)info.width, (uint32_t)info.height);
    if (!reason) reason = decode_pixels(file, settings, out);
    if (!reason) reason = copy_metadata(&out->icc, info.icc.data, info.icc.size);
    if (!reason) reason = copy_metadata(&out->exif, info.exif.data, info.exif.size);
    if (!reason) reason = copy_metadata(&out->xmp, info.xmp.data, info.xmp.size);
    if (!reason && !settings->frame && info.frame_count > 1)
        report_warning("only the first frame of %d was taken; --frame N takes another", info.frame_count);
    return reason;
}

const char *write_webp(const picture *image, const options *settings, FILE *out) {
    const webpx_encode_options encoding = {.effort = settings->effort,
                                           .threads = settings->threads,
                                           .icc = {image->icc.data, image->icc.size},
                                           .exif = {image->exif.data, image->exif.size},
                                           .xmp = {image->xmp.data, image->xmp.size},
                                           .progress = progress_show,
                                           .progress_user = "encoding"};
    webpx_buffer file;
    const webpx_error *error = webpx_vp8l_encode(image->pixels, image->width, image->height, &encoding, &file);
    if (!error) fwrite(file.data, 1, file.size, out);
    webpx_buffer_free(&file);
    return message_of(error);
}
