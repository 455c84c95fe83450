#include "libpng.h"

#include "report.h"

#if HAVE_LIBPNG

#include <string.h>

typedef struct outcome {
    const char *reason;
    int lacked_memory;
} outcome;

void check_in_png(png_structp png, const char *reason) {
    if (!reason) return;
    ((outcome *)png_get_error_ptr(png))->reason = reason;
    png_longjmp(png, 1);
}

static void on_error(png_structp png, png_const_charp message) {
    check_in_png(png, failure("PNG: %s", message));
}

static void on_warning(png_structp png, png_const_charp message) {
    /* A wrong checksum of the pixels is only a warning to libpng if it comes in a chunk after the last row. */
    if (strstr(message, "IDAT: incorrect data check")) on_error(png, message);
    if (!((outcome *)png_get_error_ptr(png))->lacked_memory) report_loss("PNG: %s", message);
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    png_feed *feed = png_get_io_ptr(png);
    webpx_bytes *rest = feed->body.size ? &feed->body : &feed->ending;
    if (size > rest->size) png_error(png, "the file is cut short");
    if (size) memcpy(to, rest->data, size);
    *rest = bytes_after(*rest, size);
}

void feed_png(png_structp png, png_feed *feed) {
    png_set_read_fn(png, feed, read_bytes);
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    void *block = memory_alloc(size);
    if (!block) ((outcome *)png_get_mem_ptr(png))->lacked_memory = 1;
    return block;
}

static void release(png_structp png, png_voidp block) {
    (void)png;
    memory_free(block);
}

/* Apart from its caller, whose locals would be undefined after the jump. */
static void try_work(png_structp png, png_infop info, png_work *work, void *user) {
    if (setjmp(png_jmpbuf(png))) return;
    /* Damaged metadata is then a warning, and a profile is carried over even if libpng knows it as a faulty sRGB. */
    png_set_benign_errors(png, 1);
    png_set_option(png, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* --max-pixels decides */
    work(png, info, user);
}

const char *with_libpng(png_direction direction, png_work *work, void *user) {
    outcome result = {NULL, 0};
    png_structp png = (direction == READING_PNG ? png_create_read_struct_2 : png_create_write_struct_2)(
        PNG_LIBPNG_VER_STRING, &result, on_error, on_warning, &result, allocate, release);
    png_infop info = png_create_info_struct(png);
    if (info) try_work(png, info, work, user);
    const int lacked_memory = !info || result.lacked_memory;
    if (direction == READING_PNG) png_destroy_read_struct(&png, &info, NULL);
    if (direction == WRITING_PNG) png_destroy_write_struct(&png, &info);
    return lacked_memory ? out_of_memory() : result.reason;
}

#endif
