#include "files.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must_alloc(size_t size) {
    void *block = malloc(size ? size : 1);
    if (!block) {
        perror("malloc");
        exit(EXIT_FAILURE);
    }
    return block;
}

blob read_file(const char *path) {
    blob result = {NULL, 0};
    FILE *file = fopen(path, "rb");
    if (!file) return result;
    const long size = fseek(file, 0, SEEK_END) ? -1 : ftell(file);
    if (size >= 0) {
        rewind(file);
        result.data = must_alloc((size_t)size);
        result.size = fread(result.data, 1, (size_t)size, file);
    }
    fclose(file);
    return result;
}

file_list list_files(const char *pattern) {
    file_list list = {NULL, 0};
    glob_t found;
    if (glob(pattern, 0, NULL, &found)) return list;
    list.count = (int)found.gl_pathc;
    list.paths = must_alloc(found.gl_pathc * sizeof *list.paths);
    for (int i = 0; i < list.count; i++) list.paths[i] = strdup(found.gl_pathv[i]);
    globfree(&found);
    return list;
}

void file_list_free(file_list *list) {
    for (int i = 0; i < list->count; i++) free(list->paths[i]);
    free(list->paths);
}

#if HAVE_LIBPNG
#include <png.h>

static int read_png_rows(png_structp png, png_infop info, FILE *file) {
    if (setjmp(png_jmpbuf(png))) return 0;
    png_init_io(png, file);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_png(png, info, PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    return 1;
}

picture read_png(const char *path) {
    picture result = {NULL, 0, 0};
    FILE *file = fopen(path, "rb");
    if (!file) return result;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (read_png_rows(png, info, file)) {
        result.width = (int)png_get_image_width(png, info);
        result.height = (int)png_get_image_height(png, info);
        const size_t stride = (size_t)result.width * 4;
        result.pixels = must_alloc(stride * (size_t)result.height);
        for (int y = 0; y < result.height; y++)
            memcpy(result.pixels + (size_t)y * stride, png_get_rows(png, info)[y], stride);
    }
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    return result;
}
#else
picture read_png(const char *path) {
    const picture nothing = {NULL, 0, 0};
    (void)path;
    return nothing;
}
#endif
