/* Shrinks a stranger's picture to fit a square, and writes it as a PAM on standard output. The picture is never in
   memory at its full size, and the thumbnail's rows are written as they are made. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "webpx.h"

#include "load_file.h"

static int write_rows(void *user, const webpx_rows *rows) {
    FILE *out = user;
    if (rows->y == 0)
        fprintf(out, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", rows->width,
                rows->height);
    for (int i = 0; i < rows->count; i++) fwrite(rows->pixels + i * rows->stride, 4, (size_t)rows->width, out);
    return ferror(out); /* non-zero cancels */
}

int main(int argc, char **argv) {
    const long side = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (side < 1) {
        fputs("usage: thumbnail FILE.webp SIDE >THUMBNAIL.pam\n", stderr);
        return 2;
    }
    size_t size;
    unsigned char *file = load_file(argv[1], &size);
    webpx_decode_options options = {.max_memory = 32 << 20, .rows = write_rows, .rows_user = stdout};
    webpx_info info;
    webpx_image image;
    const webpx_error *error = webpx_read_info(file, size, &info);
    /* The side that is left at 0 keeps the shape. */
    if (info.width >= info.height && info.width > side) options.scaled_width = (int)side;
    if (info.width < info.height && info.height > side) options.scaled_height = (int)side;
    if (!error) error = webpx_decode(file, size, &options, &image);
    free(file);
    if (error) fprintf(stderr, "%s: %s\n", argv[1], error->message);
    return error != NULL;
}
