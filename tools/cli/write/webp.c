#include "webp.h"

#include "../base/progress.h"
#include "../base/report.h"

webpx_anim_coding choose_coding(const options *settings, int is_lossy) {
    if (settings->mixed) return WEBPX_ANIM_MIXED;
    return settings->lossy || (is_lossy && !settings->lossless) ? WEBPX_ANIM_LOSSY : WEBPX_ANIM_LOSSLESS;
}

webpx_encode_options options_with(const metadata *kept) {
    return (webpx_encode_options){.icc = bytes_view(kept->icc),
                                  .exif = bytes_view(kept->exif),
                                  .xmp = bytes_view(kept->xmp),
                                  .allocator = memory_allocator,
                                  .max_memory = memory_left()};
}

webpx_encode_options options_for(const encoding *how, webpx_anim_coding coding) {
    webpx_encode_options result = options_with(how->kept);
    result.effort = how->settings->effort;
    result.threads = how->threads;
    result.progress = progress_show;
    result.progress_user = "encoding";
    result.discard_hidden_color = how->settings->discard_hidden;
    if (coding != WEBPX_ANIM_LOSSY) result.max_error = how->settings->max_error;
    if (coding == WEBPX_ANIM_LOSSLESS) return result;
    result.quality = how->quality;
    result.alpha_quality = how->settings->alpha_quality;
    return result;
}

const char *take_file(const webpx_error *error, webpx_buffer *file, owned_bytes *out) {
    const char *reason = error ? reason_for(error) : bytes_append(out, file->data, file->size);
    webpx_buffer_free(file);
    return reason;
}

static const char *write_lossless(const picture *image, const encoding *how, owned_bytes *out) {
    const webpx_encode_options lossless = options_for(how, WEBPX_ANIM_LOSSLESS);
    webpx_buffer file;
    return take_file(webpx_vp8l_encode(image->pixels, image->width, image->height, &lossless, &file), &file, out);
}

static const char *write_lossy(const picture *image, const encoding *how, owned_bytes *out) {
    webpx_encode_options lossy = options_for(how, WEBPX_ANIM_LOSSY);
    lossy.max_bytes = how->settings->max_bytes < SIZE_MAX ? (size_t)how->settings->max_bytes : 0;
    webpx_buffer file;
    const webpx_error *error = webpx_vp8_encode(image->pixels, image->width, image->height, &lossy, &file);
    const char *reason = take_file(error, &file, out);
    return error && error->code == WEBPX_BUFFER_TOO_SMALL ? NO_QUALITY_FITS : reason;
}

/* The lossless file also serves where there can be no lossy one, as at a side of 16384. */
static const char *write_smaller(const picture *image, const encoding *how, owned_bytes *out) {
    owned_bytes lossy = {0};
    progress_at(PROGRESS_STEP, 1, 3);
    TRY(write_lossless(image, how, out));
    progress_at(PROGRESS_STEP, 2, 3);
    const char *reason = write_lossy(image, how, &lossy);
    if (!reason && lossy.size < out->size) {
        bytes_free(out);
        *out = lossy;
        return NULL;
    }
    bytes_free(&lossy);
    return how->settings->max_bytes && out->size > how->settings->max_bytes ? reason : NULL;
}

const char *write_webp(const picture *image, const encoding *how, owned_bytes *out) {
    if (how->coding == WEBPX_ANIM_MIXED) return write_smaller(image, how, out);
    return (how->coding == WEBPX_ANIM_LOSSY ? write_lossy : write_lossless)(image, how, out);
}

const char *copy_webp(webpx_bytes file, owned_bytes *out) {
    webpx_info info;
    TRY(reason_for(webpx_read_info(file.data, file.size, &info)));
    if (!info.is_animated || info.has_alpha) return bytes_append(out, file.data, file.size);
    /* Writing the container again sets the alpha flag of an animation that lacks it. */
    const webpx_encode_options same = {.icc = info.icc, .exif = info.exif, .xmp = info.xmp};
    webpx_buffer result;
    return take_file(webpx_set_metadata(file.data, file.size, &same, &result), &result, out);
}
