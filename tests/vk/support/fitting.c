#include "fitting.h"

size_ladder measure_ladder(picture pixels, pixel_kind kind, webpx_jpeg_options options) {
    size_ladder sizes = {.top = options.quality ? options.quality : 85};
    for (options.quality = 1; options.quality <= sizes.top; options.quality++) {
        const blob file = libjpeg_encode(pixels, kind, &options);
        sizes.at[options.quality] = file.size;
        free(file.data);
    }
    return sizes;
}

static int is_libjpegs(const webpx_buffer *file, picture pixels, pixel_kind kind, const webpx_jpeg_options *options) {
    const blob expected = libjpeg_encode(pixels, kind, options);
    const int is_same = expected.size == file->size && !memcmp(expected.data, file->data, file->size);
    free(expected.data);
    return is_same;
}

enum greatest_test_res check_fitted(webpx_buffer *file, const size_ladder *sizes, picture pixels, pixel_kind kind,
                                    webpx_jpeg_options options) {
    const size_t limit = options.max_bytes;
    const int is_lowered = sizes->at[sizes->top] > limit;
    int could_fill = 0;
    ASSERT(file->size <= limit);
    for (int quality = 1; quality <= sizes->top; quality++)
        could_fill |= sizes->at[quality] <= limit && sizes->at[quality] * 10 >= limit * 9;
    ASSERTm("less than 90% of the limit", !is_lowered || !could_fill || file->size * 10 >= limit * 9);
    for (options.quality = sizes->top; is_lowered && options.quality > 1; options.quality--) {
        if (sizes->at[options.quality] == file->size && is_libjpegs(file, pixels, kind, &options)) break;
    }
    return check_file(file, pixels, kind, &options);
}
