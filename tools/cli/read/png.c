/* PNG, through libpng. Stored values are kept: no gamma is applied. */
#include "png_metadata.h"
#include "readers.h"

#if HAVE_LIBPNG

#include <string.h>

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    webpx_bytes *rest = png_get_io_ptr(png);
    if (size > rest->size) png_error(png, "the file is cut short");
    memcpy(to, rest->data, size);
    rest->data += size;
    rest->size -= size;
}

static void read_picture(png_structp png, png_infop info, void *user) {
    source *input = user;
    webpx_bytes rest = bytes_view(input->file);
    png_set_read_fn(png, &rest, read_bytes);
    ask_for_png_metadata(png);
    png_read_info(png, info);
    check_in_png(png, source_allocate(input, png_get_image_width(png, info), png_get_image_height(png, info)));
    input->is_deep = png_get_bit_depth(png, info) == 16;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png), height = input->frame.height;
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < height; y++) {
            png_read_row(png, picture_row(&input->frame, y), NULL);
            progress_show("decoding", ((float)pass + (float)y / (float)height) / (float)passes);
        }
    }
    png_read_end(png, info);
    check_in_png(png, read_png_metadata(png, info, input));
}

const char *open_png(source *input) {
    return with_libpng(READING_PNG, read_picture, input);
}

#else

const char *open_png(source *input) {
    (void)input;
    return BUILT_WITHOUT("PNG", "libpng");
}

#endif
