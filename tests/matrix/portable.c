/* The test that every compiler and platform can run: standard C or C++, and only the public API.
   A file is held against the answers of libwebp that lie beside it. What is printed must be the same everywhere. */
#ifdef WEBPX_STATIC
#define WEBPX_IMPLEMENTATION
#endif
#include "../../webpx.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *subject = "";

static void require(int holds, const char *otherwise) {
    if (holds) return;
    fprintf(stderr, "%s: %s\n", subject, otherwise);
    exit(EXIT_FAILURE);
}

static void require_success(const webpx_error *error) {
    require(!error, error ? error->message : "");
}

/* FNV-1a. Printing it also shows valgrind any byte that was never set. */
static uint32_t digest(uint32_t sum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) sum = (sum ^ bytes[i]) * 16777619u;
    return sum;
}

static uint8_t *allocate(size_t size) {
    uint8_t *block = (uint8_t *)malloc(size);
    require(block != NULL, "out of memory");
    return block;
}

#ifndef WEBPX_NO_DECODER

static webpx_bytes load(const char *path) {
    webpx_bytes bytes = {NULL, 0};
    FILE *file = fopen(path, "rb");
    if (!file) return bytes;
    require(!fseek(file, 0, SEEK_END) && ftell(file) > 0, "cannot be read");
    const size_t size = (size_t)ftell(file);
    uint8_t *data = allocate(size);
    rewind(file);
    bytes.size = fread(data, 1, size, file);
    bytes.data = data;
    fclose(file);
    return bytes;
}

static webpx_decode_options decoding_to(webpx_format format) {
    webpx_decode_options options;
    memset(&options, 0, sizeof options);
    options.format = format;
    options.threads = 2;
    return options;
}

/* The answer is a PAM for each frame. */
static void compare_frames(webpx_bytes file, webpx_bytes answer, int plain_upsampling) {
    webpx_decode_options options = decoding_to(WEBPX_RGBA);
    webpx_anim *anim;
    webpx_frame frame;
    options.plain_upsampling = plain_upsampling;
    require_success(webpx_anim_open(file.data, file.size, &options, &anim));
    for (size_t place = 0; place < answer.size;) {
        char header[128];
        require_success(webpx_anim_next(anim, &frame));
        place += (size_t)snprintf(header, sizeof header,
                                  "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
                                  frame.width, frame.height);
        const size_t size = (size_t)(frame.stride * frame.height);
        require(place + size <= answer.size && !memcmp(answer.data + place, frame.pixels, size),
                "differs from libwebp");
        place += size;
    }
    webpx_anim_close(anim);
}

static int check_answer(const char *path, webpx_bytes file, const char *suffix, int plain_upsampling) {
    char name[512];
    snprintf(name, sizeof name, "%.*s%s", (int)strlen(path) - 4, path, suffix);
    const webpx_bytes answer = load(name);
    if (answer.size) compare_frames(file, answer, plain_upsampling);
    free((void *)answer.data);
    return answer.size != 0;
}

static uint32_t digest_picture(uint32_t sum, webpx_bytes file, const webpx_decode_options *options) {
    webpx_image image;
    const webpx_error *error = webpx_decode(file.data, file.size, options, &image);
    if (error) return sum * 31 + (uint32_t)error->code;
    sum = digest(sum, image.pixels, (size_t)(image.stride * image.height));
    if (image.u) sum = digest(sum, image.u, 2 * (size_t)(image.v - image.u));
    if (image.a) sum = digest(sum, image.a, (size_t)(image.stride * image.height));
    webpx_image_free(&image);
    return sum;
}

static uint32_t digest_frames(uint32_t sum, webpx_bytes file, const webpx_decode_options *options) {
    webpx_anim *anim;
    webpx_frame frame;
    if (webpx_anim_open(file.data, file.size, options, &anim)) return sum;
    while (!webpx_anim_next(anim, &frame)) sum = digest(sum, frame.pixels, (size_t)(frame.stride * frame.height));
    webpx_anim_close(anim);
    return sum;
}

/* In pieces of 100 bytes. */
static uint32_t digest_stream(uint32_t sum, webpx_bytes file, const webpx_decode_options *options) {
    webpx_stream *stream;
    webpx_frame frame;
    require_success(webpx_stream_open(options, &stream));
    for (size_t at = 0; at < file.size; at += 100) {
        require_success(webpx_stream_append(stream, file.data + at, file.size - at < 100 ? file.size - at : 100));
        while (!webpx_stream_next(stream, &frame))
            sum = digest(sum, frame.pixels, (size_t)(frame.stride * frame.height));
    }
    webpx_stream_close(stream);
    return sum;
}

/* The 16-bit formats are in the machine's byte order, so their words are summed. */
static uint32_t digest_words(uint32_t sum, webpx_bytes file, const webpx_decode_options *options) {
    webpx_image image;
    if (webpx_decode(file.data, file.size, options, &image)) return sum;
    for (ptrdiff_t at = 0; at < image.stride * image.height; at += 2) {
        uint16_t word;
        memcpy(&word, image.pixels + at, sizeof word);
        sum = sum * 31 + word;
    }
    webpx_image_free(&image);
    return sum;
}

static uint32_t digest_views(uint32_t sum, webpx_bytes file) {
    static const webpx_format formats[] = {WEBPX_RGBA, WEBPX_ARGB, WEBPX_YUV420, WEBPX_RGB565, WEBPX_RGBA4444};
    for (int turn = 0; turn < 10; turn++) {
        webpx_decode_options options = decoding_to(formats[turn / 2]);
        options.crop.x = options.crop.y = turn % 3;
        options.scaled_width = turn % 2 ? 7 : 150;
        options.scaled_height = turn % 4 < 2 ? 5 : 70;
        sum = turn < 6 ? digest_picture(sum, file, &options) : digest_words(sum, file, &options);
        if (turn < 2) sum = digest_stream(sum, file, &options);
    }
    return sum;
}

/* A small file goes into every format, whole and cut short, scaled and streamed. Returns whether it had an answer. */
static int decode(const char *path) {
    const webpx_bytes file = load(path);
    require(file.size != 0, "cannot be read");
    const int has_answer = check_answer(path, file, "pam", 0) | check_answer(path, file, "nofancy.pam", 1);
    webpx_decode_options options = decoding_to(WEBPX_RGBA);
    uint32_t sum = digest_picture(0, file, &options);
    for (int turn = 0; has_answer && turn < 27; turn++) {
        const webpx_bytes part = {file.data, turn < 9 ? file.size : file.size * (size_t)turn / 27};
        options = decoding_to((webpx_format)(turn % 9));
        options.premultiply = turn % 2;
        options.flip = turn % 4 == 1;
        options.allow_truncated = 1;
        sum = digest_frames(digest_picture(sum, part, &options), part, &options);
    }
    if (has_answer) sum = digest_views(sum, file);
    printf("decoded %s: %08lx\n", path, (unsigned long)sum);
    free((void *)file.data);
    return has_answer;
}

/* A canvas of 65535 by 65535, whose bytes a 32-bit size_t cannot count, around one lossless pixel. */
static void check_sizes_do_not_wrap(void) {
    static const char file[] = "RIFF\x52\0\0\0WEBPVP8X\x0a\0\0\0\2\0\0\0\xfe\xff\0\xfe\xff\0ANIM\6\0\0\0\0\0\0\0\0\0"
                               "ANMF\x26\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0VP8L\x0e\0\0\0\x2f\0\0\0\0\x88\x88\x08"
                               "\0\0\0\0\0\0";
    const uint64_t size = (uint64_t)65535 * 65535 * 4;
    webpx_decode_options options = decoding_to(WEBPX_RGBA);
    webpx_image image;
    uint8_t pixel[4];
    require(webpx_decode_size(65535, 65535, NULL) == (sizeof(size_t) > 4 ? size : 0), "webpx_decode_size wrapped");
    options.max_pixels = UINT64_MAX;
    options.max_memory = SIZE_MAX >> (sizeof(size_t) > 4 ? 32 : 0);
    const webpx_error *error = webpx_decode(file, sizeof file - 1, &options, &image);
    require(error && error->code == WEBPX_LIMIT, "a huge canvas got past max_memory");
    options.dst = pixel;
    options.dst_size = UINT32_MAX;
    error = webpx_decode(file, sizeof file - 1, &options, &image);
    require(error && error->code == WEBPX_BUFFER_TOO_SMALL, "a huge canvas got into dst");
    options.dst_stride = PTRDIFF_MAX / 2 + 1;
    require(!webpx_decode_size(1, 5, &options), "a huge stride wrapped");
}

#endif
#ifndef WEBPX_NO_ENCODER

/* Kind 0 is like a photograph with alpha, 1 has a few colours, and 2 repeats itself. */
static void draw(uint8_t *pixels, int width, int height, int kind) {
    uint32_t noise = 1;
    for (uint32_t y = 0; y < (uint32_t)height; y++) {
        for (uint32_t x = 0; x < (uint32_t)width; x++) {
            for (uint32_t channel = 1; channel <= 4; channel++) {
                noise = noise * 1664525u + 1013904223u;
                const uint32_t smooth = (x * channel + y * y / 64) / 3 + (noise >> 29);
                const uint32_t few = (x / 5 ^ y / 3) % 11 * 23 * channel, tiled = x % 37 * (y % 19 + channel) + y / 64;
                *pixels++ = (uint8_t)(kind == 0 ? smooth : kind == 1 ? few : tiled);
            }
        }
    }
}

static webpx_encode_options encoding_from(webpx_format format, int effort) {
    webpx_encode_options options;
    memset(&options, 0, sizeof options);
    options.format = format;
    options.effort = effort;
    options.threads = 2;
    return options;
}

static void print_file(const char *coding, int kind, int effort, const webpx_buffer *file) {
    printf("encoded %s kind %d at effort %d: %08lx\n", coding, kind, effort,
           (unsigned long)digest(0, file->data, file->size));
}

static void encode(int width, int height, int kind, int effort, webpx_format format) {
    uint8_t *pixels = allocate((size_t)width * (size_t)height * 4);
    webpx_encode_options options = encoding_from(format, effort);
    webpx_buffer file;
    draw(pixels, width, height, kind);
#ifndef WEBPX_NO_LOSSY_ENCODER
    options.quality = 30 + 30 * kind;
    require_success(webpx_vp8_encode(pixels, width, height, &options, &file));
    print_file("lossy", kind, effort, &file);
    webpx_buffer_free(&file);
#endif
    options.max_error = 2;
    require_success(webpx_vp8l_encode(pixels, width, height, &options, &file));
    print_file("near-lossless", kind, effort, &file);
    webpx_buffer_free(&file);
    options.max_error = 0;
    require_success(webpx_vp8l_encode(pixels, width, height, &options, &file));
    print_file("lossless", kind, effort, &file);
#ifndef WEBPX_NO_DECODER
    const webpx_decode_options decoding = decoding_to(format);
    webpx_image image;
    require_success(webpx_decode(file.data, file.size, &decoding, &image));
    require(!memcmp(image.pixels, pixels, (size_t)(image.stride * height)), "a round trip changed the picture");
    webpx_image_free(&image);
#endif
    webpx_buffer_free(&file);
    free(pixels);
}

/* Each canvas draws another kind over the top of the last. */
static void record(webpx_anim_coding coding, webpx_format format) {
    enum { WIDTH = 61, HEIGHT = 45 };
    const webpx_encode_options options = encoding_from(format, 3);
    uint8_t *pixels = allocate(WIDTH * HEIGHT * 4);
    webpx_anim_options anim_options;
    webpx_anim_encoder *encoder;
    webpx_buffer file;
    memset(&anim_options, 0, sizeof anim_options);
    anim_options.coding = coding;
    require_success(webpx_anim_encoder_open(WIDTH, HEIGHT, &options, &anim_options, &encoder));
    for (int i = 0; i < 5; i++) {
        draw(pixels, WIDTH, i ? 7 * i : (int)HEIGHT, i % 3);
        require_success(webpx_anim_encoder_add(encoder, pixels, 40));
    }
    require_success(webpx_anim_encoder_finish(encoder, &file));
    print_file(coding == WEBPX_ANIM_LOSSLESS ? "animation" : "lossy animation", (int)coding, options.effort, &file);
    webpx_buffer_free(&file);
    webpx_anim_encoder_close(encoder);
    free(pixels);
}

#endif

/* The files are named on standard input, since as arguments they would take a sixth of the small stack. */
int main(void) {
#ifndef WEBPX_NO_DECODER
    static char path[1024];
    int answers = 0;
    check_sizes_do_not_wrap();
    while (scanf("%1023s", path) == 1) answers += decode(subject = path);
    require(answers > 0, "no file had an answer beside it");
#endif
#ifndef WEBPX_NO_ENCODER
    static const webpx_format formats[] = {WEBPX_RGBA, WEBPX_BGRA, WEBPX_RGB, WEBPX_BGR, WEBPX_GRAY, WEBPX_GRAY_ALPHA};
    subject = "encoding";
    for (int turn = 0; turn < 27; turn++) encode(83, 47, turn / 9, 1 + turn % 9, formats[turn / 2 % 6]);
    encode(601, 450, 0, 1, WEBPX_RGBA); /* large enough for threads */
    encode(601, 450, 2, 4, WEBPX_RGBA);
    for (int turn = 0; turn < 2; turn++) {
        record(WEBPX_ANIM_LOSSLESS, formats[2 * turn]);
#ifndef WEBPX_NO_LOSSY_ENCODER
        record(WEBPX_ANIM_LOSSY, formats[2 * turn]);
        record(WEBPX_ANIM_MIXED, formats[2 * turn]);
#endif
    }
#endif
    return 0;
}
