#include "edits.h"

#include "../base/report.h"
#include "orientation.h"
#include "profile.h"

#include <string.h>

static int scale_side(int side, int to, int from) {
    const int64_t scaled = ((int64_t)side * to + from / 2) / from;
    return scaled < 1 ? 1 : (int)scaled;
}

static void fit_in_box(edits *planned, resize_box box) {
    const int width = planned->width, height = planned->height;
    if (!box.width || (!box.is_exact && box.width > width)) box.width = width;
    if (!box.height || (!box.is_exact && box.height > height)) box.height = height;
    const int width_decides = (int64_t)box.width * height <= (int64_t)box.height * width;
    planned->width = box.is_exact || width_decides ? box.width : scale_side(width, box.height, height);
    planned->height = box.is_exact || !width_decides ? box.height : scale_side(height, box.width, width);
}

/* Most browsers obey the tag in a JPEG and ignore it in a WebP, so it cannot just travel from one to the other. */
static int must_turn(const source *input, const edits *planned) {
    const options *settings = input->settings;
    return !planned->kept.exif.size || input->kind == INPUT_JPEG || settings->animate || settings->crop.width ||
           settings->resize.width || settings->resize.height;
}

static const char *plan_geometry(edits *planned, const source *input) {
    const options *settings = input->settings;
    planned->orientation = must_turn(input, planned) ? orientation_of(bytes_view(input->kept.exif)) : UPRIGHT;
    if (planned->orientation != UPRIGHT) mark_upright(&planned->kept);
    const int swaps = swaps_sides(planned->orientation);
    const int width = swaps ? input->frame.height : input->frame.width;
    const int height = swaps ? input->frame.width : input->frame.height;
    const webpx_rect crop = settings->crop.width ? settings->crop : (webpx_rect){0, 0, width, height};
    if (crop.width > width - crop.x || crop.height > height - crop.y)
        return failure("--crop %dx%d+%d+%d leaves the picture, which is %dx%d", crop.width, crop.height, crop.x, crop.y,
                       width, height);
    planned->crop = stored_rect(crop, planned->orientation, &input->frame);
    planned->width = crop.width;
    planned->height = crop.height;
    fit_in_box(planned, settings->resize);
    return source_check_size(input, (uint32_t)planned->width, (uint32_t)planned->height);
}

static const char *plan_metadata(edits *planned, const source *input, const output_format *format) {
    const metadata *given = &input->kept;
    const int strips = input->settings->strip;
    if (!strips && given->exif.size <= format->most_exif)
        TRY(bytes_append(&planned->kept.exif, given->exif.data, given->exif.size));
    if (!strips && format->keeps_xmp) TRY(bytes_append(&planned->kept.xmp, given->xmp.data, given->xmp.size));

    const int loses_exif = !strips && given->exif.size > format->most_exif;
    const int loses_xmp = !strips && given->xmp.size && !format->keeps_xmp;
    if (!format->keeps_icc && (given->icc.size || loses_exif || loses_xmp))
        report_warning("ICC, EXIF and XMP are carried over only to .png, .webp and .jpg");
    if (format->keeps_icc && loses_exif)
        report_warning("EXIF was left out, since it is too large for .%s", format->extension);
    return NULL;
}

static int are_equal(webpx_bytes a, webpx_bytes b) {
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

static int is_written_as_gray(const edits *planned, const source *input, const output_format *format) {
    if (planned->background != NOT_GIVEN && !picture_is_opaque(&input->frame)) return 0;
    return format->kind == OUTPUT_PNG ||
           (format->kind == OUTPUT_JPEG && input->settings->subsampling == SUBSAMPLING_GRAY);
}

/* A profile is attached only to the kind of pixels that it describes. */
static const char *plan_profile(edits *planned, const source *input, const output_format *format,
                                const metadata *joined) {
    webpx_bytes from = bytes_view(input->kept.icc), to = {NULL, 0};
    const profile_kind kind = kind_of_profile(from);
    const int is_gray = kind == PROFILE_GRAY && picture_is_gray(&input->frame);
    if (!format->keeps_icc) return NULL;
    if (!is_gray && kind != PROFILE_RGB && kind != PROFILE_NONE) {
        report_warning("the profile was left out, since it is not for RGB");
        from = to;
    }
    if (joined)
        to = bytes_view(joined->icc);
    else if (is_gray ? is_written_as_gray(planned, input, format)
                     : format->kind != OUTPUT_JPEG || input->settings->subsampling != SUBSAMPLING_GRAY)
        to = from;
    planned->from_profile = from;
    planned->converts_colors = !are_equal(from, to);
    return bytes_append(&planned->kept.icc, to.data, to.size);
}

/* Turning comes after scaling, when there are fewer pixels to move. */
static webpx_rect whole_before_turning(const edits *planned) {
    const int swaps = swaps_sides(planned->orientation);
    return (webpx_rect){0, 0, swaps ? planned->height : planned->width, swaps ? planned->width : planned->height};
}

const char *edits_plan_shape(edits *out, source *input, const output_format *format) {
    *out = (edits){0};
    TRY(plan_metadata(out, input, format));
    TRY(plan_geometry(out, input));
    const webpx_rect scaled = whole_before_turning(out);
    if (source_reshape(input, out->crop, scaled.width, scaled.height)) out->crop = scaled;
    return NULL;
}

const char *edits_plan_colors(edits *planned, const source *input, const output_format *format,
                              const metadata *joined) {
    planned->background = input->settings->background;
    if (planned->background == NOT_GIVEN && format->kind == OUTPUT_JPEG) planned->background = 0xffffff;
    if (planned->background == NOT_GIVEN && !format->keeps_alpha && !picture_is_opaque(&input->frame))
        report_warning("transparency was left out, since .%s has none; --background flattens it", format->extension);
    return plan_profile(planned, input, format, joined);
}

static const char *allocate_once(picture *image, int width, int height) {
    return image->pixels ? NULL : picture_allocate(image, width, height);
}

static const char *crop_and_scale(const picture *from, webpx_rect crop, const picture *to) {
    const webpx_image whole = {from->pixels, from->width, from->height, (ptrdiff_t)from->width * 4,
                               .format = WEBPX_RGBA};
    const webpx_decode_options converting = {.max_pixels = picture_area(from) + picture_area(to),
                                             .dst = to->pixels,
                                             .dst_size = picture_area(to) * 4,
                                             .allocator = memory_allocator,
                                             .crop = crop,
                                             .scaled_width = to->width,
                                             .scaled_height = to->height};
    webpx_image converted;
    const webpx_error *error = webpx_convert(&whole, &converting, &converted);
    webpx_image_free(&converted);
    return reason_for(error);
}

static void flatten(const picture *image, int background) {
    for (uint8_t *pixel = image->pixels; pixel < picture_row(image, image->height); pixel += 4) {
        for (int i = 0; i < 3 && pixel[3] != 255; i++)
            pixel[i] =
                (uint8_t)((pixel[i] * pixel[3] + (background >> (16 - 8 * i) & 255) * (255 - pixel[3]) + 127) / 255);
        pixel[3] = 255;
    }
}

static int is_all_of(webpx_rect part, const picture *image) {
    return part.width == image->width && part.height == image->height;
}

const char *edits_apply(edits *planned, const source *input, int may_overwrite, picture *out) {
    const webpx_rect scaled = whole_before_turning(planned);
    const int turns = planned->orientation != UPRIGHT;
    const int recolors = planned->converts_colors || planned->background != NOT_GIVEN;
    *out = input->frame;
    if (!is_all_of(planned->crop, out) || !is_all_of(scaled, out) || (recolors && !turns && !may_overwrite)) {
        TRY(allocate_once(&planned->scaled, scaled.width, scaled.height));
        TRY(crop_and_scale(out, planned->crop, &planned->scaled));
        *out = planned->scaled;
    }
    if (turns) {
        TRY(allocate_once(&planned->result, planned->width, planned->height));
        turn_upright(out, planned->orientation, &planned->result);
        *out = planned->result;
    }
    if (planned->converts_colors) convert_colors(out, planned->from_profile, bytes_view(planned->kept.icc));
    if (planned->background != NOT_GIVEN) flatten(out, planned->background);
    return NULL;
}

void edits_free(edits *planned) {
    memory_free(planned->scaled.pixels);
    memory_free(planned->result.pixels);
    metadata_free(&planned->kept);
}
