/* The WebM project's test files against the sums of dwebp's output, on every CPU path. Needs md5sum, but no libwebp. */
#include "../support/agreement.h"
#include "../support/check.h"

static void write_pam(FILE *to, const uint8_t *rgba, int width, int height) {
    fprintf(to, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", width, height);
    fwrite(rgba, 4 * (size_t)width, (size_t)height, to);
}

static void write_padded_plane(FILE *to, const uint8_t *plane, int width, int height) {
    for (int y = 0; y < height; y++) {
        fwrite(plane + y * width, 1, (size_t)width, to);
        if (width % 2) fputc(0, to);
    }
}

/* dwebp's PGM has an even width, and holds Y, then U beside V, then any alpha. */
static void write_pgm(FILE *to, const uint8_t *planes, int width, int height, int has_alpha) {
    const int half_width = (width + 1) / 2, half_height = (height + 1) / 2;
    const uint8_t *u = planes + width * height, *v = u + half_width * half_height;
    fprintf(to, "P5\n%d %d\n255\n", 2 * half_width, height * (1 + has_alpha) + half_height);
    write_padded_plane(to, planes, width, height);
    for (int y = 0; y < half_height; y++) {
        fwrite(u + y * half_width, 1, (size_t)half_width, to);
        fwrite(v + y * half_width, 1, (size_t)half_width, to);
    }
    if (has_alpha) write_padded_plane(to, v + half_width * half_height, width, height);
}

static int has_sum(const char *sum, blob pixels, const webpx_info *info, webpx_format format) {
    char command[96];
    snprintf(command, sizeof command, "md5sum | grep -q '^%s '", sum);
    FILE *summer = popen(command, "w");
    if (!summer) return 0;
    if (format == WEBPX_YUV420) {
        write_pgm(summer, pixels.data, info->width, info->height, info->has_alpha);
    } else {
        write_pam(summer, pixels.data, info->width, info->height);
    }
    return pclose(summer) == 0;
}

/* The scalar path gives the sum, and each other path the scalar path's bytes; the last runs again with threads. */
static int every_path_has_sum(const char *sum, blob file, webpx_format format) {
    webpx_decode_options options = {.format = format};
    const webpx_error *error;
    webpx_info info;
    cpu_path_use(0);
    const blob first = decoded_pixels(file, &options, &error);
    int matches = !error && !webpx_read_info(file.data, file.size, &info) && has_sum(sum, first, &info, format);
    for (int path = 1; path <= cpu_path_count(); path++) {
        if (path < cpu_path_count()) cpu_path_use(path);
        options.threads = path < cpu_path_count() ? 1 : 3;
        const blob other = decoded_pixels(file, &options, &error);
        matches &= blobs_equal(first, other);
        free(other.data);
    }
    free(first.data);
    return matches;
}

TEST all_216_sums_match_on_every_path(void) {
    NEED_SHARED();
    FILE *list = fopen(SHARED_DIR "/conformance/expected.md5", "r");
    char sum[33], name[128], path[sizeof SHARED_DIR + 160];
    int matched = 0;
    ASSERT(list);
    while (fscanf(list, " %32[0-9a-f] %127s", sum, name) == 2) {
        const int stem = (int)strlen(name) - 4;
        snprintf(path, sizeof path, "%s/conformance/%.*s", SHARED_DIR, stem, name);
        const blob file = read_file(path);
        const int matches = every_path_has_sum(sum, file, strcmp(name + stem, ".pgm") ? WEBPX_RGBA : WEBPX_YUV420);
        if (!matches) printf("  %s differs\n", name);
        matched += matches;
        free(file.data);
    }
    fclose(list);
    ASSERT_EQ_FMT(216, matched, "%d");
    PASS();
}

SUITE(conformance) {
    RUN_TEST(all_216_sums_match_on_every_path);
}
