/* Each file in fixtures/ against the answers of libwebp that lie beside it. Needs no packages. */
#include "../support/check.h"

typedef struct answer_kind {
    const char *suffix;
    webpx_decode_options options;
} answer_kind;

static const answer_kind answer_kinds[] = {{"pam", {.format = WEBPX_RGBA}},
                                           {"nofancy.pam", {.plain_upsampling = 1}},
                                           {"pgm", {.format = WEBPX_YUV420}},
                                           {"nofilter.pgm", {.format = WEBPX_YUV420, .skip_loop_filter = 1}}};

static int rows_match(const uint8_t *answer, int answer_stride, const uint8_t *rows, int row_size, int count) {
    for (int y = 0; y < count; y++)
        if (memcmp(answer + y * answer_stride, rows + y * row_size, (size_t)row_size) != 0) return 0;
    return 1;
}

/* dwebp's PGM has an even width, and holds Y, then U beside V, then any alpha. */
static int matches_pgm(const webpx_image *image, blob answer) {
    const int half_width = (image->width + 1) / 2, half_height = (image->height + 1) / 2, stride = 2 * half_width;
    const int lines = image->height * (image->a ? 2 : 1) + half_height;
    char header[64];
    const size_t header_size = (size_t)snprintf(header, sizeof header, "P5\n%d %d\n255\n", stride, lines);
    if (answer.size != header_size + (size_t)stride * (size_t)lines || memcmp(answer.data, header, header_size) != 0)
        return 0;
    const uint8_t *luma = answer.data + header_size, *chroma = luma + stride * image->height;
    return rows_match(luma, stride, image->pixels, image->width, image->height) &&
           rows_match(chroma, stride, image->u, half_width, half_height) &&
           rows_match(chroma + half_width, stride, image->v, half_width, half_height) &&
           (!image->a || rows_match(chroma + stride * half_height, stride, image->a, image->width, image->height));
}

/* Takes one picture off the front of the answer. */
static int matches_next_pam(const uint8_t *rgba, int width, int height, blob *answer) {
    const size_t size = 4 * (size_t)width * (size_t)height;
    char header[128];
    const size_t header_size =
        (size_t)snprintf(header, sizeof header,
                         "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", width, height);
    if (answer->size < header_size + size || memcmp(answer->data, header, header_size) != 0 ||
        memcmp(answer->data + header_size, rgba, size) != 0)
        return 0;
    answer->data += header_size + size;
    answer->size -= header_size + size;
    return 1;
}

static int matches_first_pam(const webpx_image *image, blob answer) {
    return matches_next_pam(image->pixels, image->width, image->height, &answer);
}

static int frames_match(blob file, const webpx_decode_options *options, blob answer) {
    webpx_anim *anim;
    webpx_frame frame;
    int matches = !webpx_anim_open(file.data, file.size, options, &anim);
    while (matches && !webpx_anim_next(anim, &frame))
        matches = matches_next_pam(frame.pixels, frame.width, frame.height, &answer);
    webpx_anim_close(anim);
    return matches && answer.size == 0;
}

TEST decodes_to(const char *name, blob file, int as_chunk, const webpx_decode_options *options, blob answer) {
    for (int path = 0; path < cpu_path_count(); path++) {
        webpx_image image;
        cpu_path_use(path);
        ASSERT_OK(as_chunk ? webpx_vp8_decode(file.data + 12, file.size - 12, options, &image)
                           : webpx_decode(file.data, file.size, options, &image));
        const int matches = image.format == WEBPX_YUV420
                                ? matches_pgm(&image, answer)
                                : matches_first_pam(&image, answer) && frames_match(file, options, answer);
        webpx_image_free(&image);
        if (!matches) printf("  %s differs on %s\n", name, cpu_path_name(path));
        ASSERT(matches);
    }
    PASS();
}

TEST fixtures_match(const char *pattern, int as_chunks) {
    file_list files = list_files(pattern);
    int compared = 0;
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]);
        for (const answer_kind *kind = answer_kinds; kind < answer_kinds + COUNT_OF(answer_kinds); kind++) {
            char name[256];
            snprintf(name, sizeof name, "%.*s%s", (int)strlen(files.paths[i]) - 4, files.paths[i], kind->suffix);
            const blob answer = read_file(name);
            if (!answer.data) continue;
            CHECK_CALL(decodes_to(name, file, as_chunks, &kind->options, answer));
            free(answer.data);
            compared++;
        }
        free(file.data);
    }
    const int expected = as_chunks ? COUNT_OF(answer_kinds) * files.count : files.count;
    file_list_free(&files);
    ASSERT(expected > 0 && compared >= expected);
    PASS();
}

TEST vp8_chunks_decode_as_in_dwebp(void) {
    return fixtures_match("fixtures/vp8/*.webp", 1);
}

TEST files_decode_as_in_dwebp(void) {
    return fixtures_match("fixtures/*/*.webp", 0);
}

TEST metadata_that_webpmux_wrote_is_found(void) {
    file_list files = list_files("fixtures/kinds/*metadata*.webp");
    ASSERT_EQ(3, files.count);
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]);
        webpx_info info;
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT(info.icc.size == 29 && !memcmp(info.icc.data, "a stand-in for an ICC profile", 29));
        ASSERT(info.exif.size == 14 && !memcmp(info.exif.data, "II*", 3));
        ASSERT(info.xmp.size == 37 && !memcmp(info.xmp.data, "<x:xmpmeta", 10));
        if (info.is_animated) ASSERT(info.frame_count == 2 && info.loop_count == 3 && info.background == 0xff090807);
        free(file.data);
    }
    file_list_free(&files);
    PASS();
}

SUITE(fixtures) {
    RUN_TEST(vp8_chunks_decode_as_in_dwebp);
    RUN_TEST(files_decode_as_in_dwebp);
    RUN_TEST(metadata_that_webpmux_wrote_is_found);
}
