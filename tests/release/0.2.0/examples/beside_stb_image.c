/* Adds WebP to a program that loads pictures with stb_image: one function, whose result free() releases either way. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "webpx.h"

#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

#include "load_file.h"

/* Returns RGBA, or NULL and a reason. */
static unsigned char *load_rgba(const unsigned char *file, size_t size, int *width, int *height, const char **reason) {
    if (size < 12 || memcmp(file + 8, "WEBP", 4) != 0) {
        unsigned char *pixels = stbi_load_from_memory(file, size > INT_MAX ? 0 : (int)size, width, height, NULL, 4);
        *reason = stbi_failure_reason();
        return pixels;
    }
    webpx_info info;
    webpx_image image;
    webpx_decode_options options = {0};
    const webpx_error *error = webpx_read_info(file, size, &info);
    if (!error) {
        options.dst_size = webpx_decode_size(info.width, info.height, NULL);
        options.dst = options.dst_size ? calloc(options.dst_size, 1) : NULL; /* 0: too large for a size_t */
        *reason = "out of memory";
        if (!options.dst) return NULL;
        error = webpx_decode(file, size, &options, &image);
    }
    if (error) {
        *reason = error->message;
        free(options.dst);
        return NULL;
    }
    *width = image.width;
    *height = image.height;
    return options.dst;
}

int main(int argc, char **argv) {
    int status = 0;
    for (int i = 1; i < argc; i++) {
        size_t size;
        int width, height;
        const char *reason;
        unsigned char *file = load_file(argv[i], &size), *pixels = load_rgba(file, size, &width, &height, &reason);
        if (pixels) {
            printf("%dx%d, starting %02x%02x%02x%02x\n", width, height, pixels[0], pixels[1], pixels[2], pixels[3]);
        } else {
            fprintf(stderr, "%s: %s\n", argv[i], reason);
            status = 1;
        }
        free(pixels);
        free(file);
    }
    return status;
}
