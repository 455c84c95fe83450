#include "edits.h"

#include "../base/report.h"
#include "../metadata/carry.h"
#include "inspection.h"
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

/* The largest part in the middle that has the box's shape. */
static webpx_rect middle_of(webpx_rect whole, resize_box box) {
    const int is_wider = (int64_t)whole.width * box.height > (int64_t)whole.height * box.width;
    const int width = is_wider ? scale_side(whole.height, box.width, box.height) : whole.width;
    const int height = is_wider ? whole.height : scale_side(whole.width, box.height, box.width);
    return (webpx_rect){whole.x + (whole.width - width) / 2, whole.y + (whole.height - height) / 2, width, height};
}

static int is_taken_as_it_is(const source *input) {
    return input->settings->copy && input->format == &webp_reader;
}

/* Browsers ignore the tag in a WebP, so it can travel there only from where they ignored it before. */
static int must_turn(const source *input, const output_format *format) {
    const options *settings = input->settings;
    if (is_taken_as_it_is(input)) return 0;
    return input->is_turned_by_browsers || format->kind != OUTPUT_WEBP || settings->strip || settings->animate ||
           settings->crop.width || settings->resize.width || settings->resize.height || settings->cover.width ||
           settings->widths;
}

/* Turning comes after scaling, when there are fewer pixels to move. */
static webpx_rect whole_before_turning(const edits *planned) {
    const int swaps = swaps_sides(planned->orientation);
    return (webpx_rect){0, 0, swaps ? planned->height : planned->width, swaps ? planned->width : planned->height};
}

const char *edits_plan_shape(edits *out, const source *input, const output_format *format, int most_width) {
    const options *settings = input->settings;
    const picture stored = {NULL, input->width, input->height};
    *out = (edits){.orientation = must_turn(input, format) ? orientation_of(bytes_view(input->kept.exif)) : UPRIGHT};
    const int swaps = swaps_sides(out->orientation);
    const int width = swaps ? stored.height : stored.width, height = swaps ? stored.width : stored.height;
    webpx_rect crop = settings->crop.width ? settings->crop : (webpx_rect){0, 0, width, height};
    if (crop.width > width - crop.x || crop.height > height - crop.y)
        return failure("--crop %dx%d+%d+%d leaves the picture, which is %dx%d", crop.width, crop.height, crop.x, crop.y,
                       width, height);
    resize_box box = most_width ? (resize_box){.width = most_width} : settings->resize;
    if (settings->cover.width) {
        box = (resize_box){settings->cover.width, settings->cover.height, .is_exact = 1};
        crop = middle_of(crop, box);
    }
    out->crop = stored_rect(crop, out->orientation, &stored);
    out->width = crop.width;
    out->height = crop.height;
    fit_in_box(out, box);
    out->reshapes = out->orientation != UPRIGHT || !rect_is_all_of(out->crop, &stored) ||
                    !rect_is_all_of(whole_before_turning(out), &stored);
    TRY(check_size(settings, (uint32_t)out->width, (uint32_t)out->height));
    return check_total(settings, rect_area(whole_before_turning(out)) * (uint64_t)input->frame_count);
}

void edits_reduce_source(const edits *largest, source *input, int is_only_size) {
    const webpx_rect scaled = whole_before_turning(largest);
    source_reduce(input, largest->crop, scaled.width, scaled.height, is_only_size);
}

static int is_written_as_gray(const edits *planned, const source *input, const output_format *format) {
    if (planned->background != NOT_GIVEN && !picture_is_opaque(&input->frame)) return 0;
    return format->kind == OUTPUT_PNG ||
           (format->kind == OUTPUT_JPEG && input->settings->subsampling == SUBSAMPLING_GRAY);
}

/* A profile is attached only to the kind of pixels that it describes. */
static const char *plan_profile(edits *planned, const source *input, const output_format *format,
                                const metadata *joined) {
    const options *settings = input->settings;
    webpx_bytes from = bytes_view(input->kept.icc), to = {NULL, 0};
    const profile_kind kind = kind_of_profile(from);
    const int is_gray = kind == PROFILE_GRAY && picture_is_gray(&input->frame);
    if (!format->keeps_icc && !settings->srgb) {
        if (from.size)
            report_loss("a profile is carried over only to .png, .webp and .jpg; --srgb converts through it");
        return NULL;
    }
    if (!is_gray && kind != PROFILE_RGB && kind != PROFILE_NONE) {
        report_loss("the profile was left out, since it is not for RGB");
        from = to;
    }
    if (settings->srgb && (kind == PROFILE_NONE || (kind == PROFILE_RGB && looks_like_srgb(from)))) from = to;
    if (joined)
        to = bytes_view(joined->icc);
    else if (!settings->srgb && (is_gray ? is_written_as_gray(planned, input, format)
                                         : format->kind != OUTPUT_JPEG || settings->subsampling != SUBSAMPLING_GRAY))
        to = from;
    planned->from_profile = from;
    planned->converts_colors = !bytes_are_equal(from, to);
    return bytes_append(&planned->kept.icc, to.data, to.size);
}

const char *edits_plan_colors(edits *planned, source *input, const output_format *format, const metadata *joined) {
    const options *settings = input->settings;
    planned->background = settings->background;
    if (is_taken_as_it_is(input)) return bytes_append(&planned->kept.icc, input->kept.icc.data, input->kept.icc.size);
    if (!format->keeps_alpha || kind_of_profile(bytes_view(input->kept.icc)) == PROFILE_GRAY)
        TRY(source_read(input, settings->animate ? 0 : MAX(settings->frames.first - 1, 0)));
    if (planned->background == NOT_GIVEN && format->kind == OUTPUT_JPEG) planned->background = 0xffffff;
    if (planned->background == NOT_GIVEN && !format->keeps_alpha && !picture_is_opaque(&input->frame))
        report_loss("transparency was left out, since .%s has none; --background flattens it", format->extension);
    return plan_profile(planned, input, format, joined);
}

int edits_change_pixels(const edits *planned) {
    return planned->reshapes || planned->converts_colors || planned->background != NOT_GIVEN;
}

const char *edits_plan_copying(edits *planned, source *input, const output_format *format) {
    const options *settings = input->settings;
    if (format->kind != OUTPUT_WEBP || input->format != &webp_reader) return NULL;
    planned->copies = settings->copy || !(edits_change_pixels(planned) || names_coding(settings) || settings->nofancy ||
                                          settings->nofilter);
    /* A plain conversion decodes all the same, so that success always says that the file is sound. */
    if (settings->copy || (!settings->discard_hidden && (names_timing(settings) || settings->animate))) return NULL;
    int hides_color = 0;
    if (planned->copies) TRY(inspect_webp(input, settings->discard_hidden ? &hides_color : NULL));
    planned->copies &= !hides_color;
    return NULL;
}

const char *edits_plan_metadata(edits *planned, const source *input, const output_format *format, int keeps_private) {
    const options *settings = input->settings;
    const int orientation = orientation_of(bytes_view(input->kept.exif));
    cleaning how = {.keeps_private = keeps_private,
                    .is_edited = planned->reshapes || settings->background != NOT_GIVEN || settings->discard_hidden ||
                                 settings->animate || settings->frame || settings->frames.first,
                    .is_turned = planned->orientation != UPRIGHT,
                    .width = planned->width,
                    .height = planned->height};
    if (!settings->strip) TRY(carry_metadata(&input->kept, format, &how, &planned->kept));
    planned->removed = how.removed;
    if (how.is_turned || orientation == UPRIGHT || planned->kept.exif.size) return NULL;
    return make_orientation_exif(orientation, &planned->kept.exif);
}

static const char *allocate_once(picture *image, int width, int height) {
    return image->pixels ? NULL : picture_allocate(image, width, height);
}

static const char *crop_and_scale(const picture *from, webpx_rect crop, int filter, const picture *to) {
    const webpx_image whole = {from->pixels, from->width, from->height, (ptrdiff_t)from->width * 4,
                               .format = WEBPX_RGBA};
    const webpx_decode_options converting = {.max_pixels = picture_area(from) + picture_area(to),
                                             .dst = to->pixels,
                                             .dst_size = picture_area(to) * 4,
                                             .allocator = memory_allocator,
                                             .crop = crop,
                                             .scaled_width = to->width,
                                             .scaled_height = to->height,
                                             .filter = (webpx_filter)filter};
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

const char *edits_apply(edits *planned, const source *input, int may_overwrite, picture *out) {
    webpx_rect crop = source_place(input, planned->crop);
    const webpx_rect scaled = whole_before_turning(planned);
    const int turns = planned->orientation != UPRIGHT;
    const int recolors = planned->converts_colors || planned->background != NOT_GIVEN;
    *out = input->frame;
    if (is_worth_a_miniature(input, crop, scaled.width, scaled.height)) {
        TRY(update_miniature(&planned->small, input, crop, scaled.width, scaled.height));
        *out = planned->small.image;
        crop = (webpx_rect){0, 0, out->width, out->height};
    }
    if (!rect_is_all_of(crop, out) || !rect_is_all_of(scaled, out) ||
        (recolors && !turns && (!may_overwrite || planned->small.image.pixels))) {
        TRY(allocate_once(&planned->scaled, scaled.width, scaled.height));
        TRY(crop_and_scale(out, crop, input->settings->filter, &planned->scaled));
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
    memory_free(planned->small.image.pixels);
    metadata_free(&planned->kept);
}
