/* The encoders' targets: the input paints a picture, which must come back from webpx and from libwebp. */
#include "../support/cpu_paths.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

static const int pixel_sizes[] = {4, 4, 4, 4, 3, 3, 1, 2, 1};

typedef struct source {
    webpx_encode_options options;
    int is_lossy;
    int width, height;
    uint8_t *block, *top_row;
    ptrdiff_t stride;
} source;

typedef struct script {
    const uint8_t *data;
    size_t size, place;
} script;

/* The script repeats for as long as is needed. */
static uint32_t next_byte(script *text) {
    return text->size ? text->data[text->place++ % text->size] : 0;
}

static uint32_t next_word(script *text) {
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) word = word << 8 | next_byte(text);
    return word;
}

/* Strokes of what an encoder tells apart: runs, copies, gradients, a few colours, and noise. */
static void paint(script text, uint32_t *pixels, size_t width, size_t count) {
    rng random = {1};
    for (size_t i = 0; i < count;) {
        const uint32_t stroke = next_byte(&text), value = next_word(&text), mask = stroke & 8 ? next_word(&text) : ~0u;
        const size_t length = (size_t)1 << (stroke >> 4) % 14, distance = 1 + value % (i + 1);
        for (const size_t end = count - i < length ? count : i + length; i < end; i++) {
            const uint32_t left = i ? pixels[i - 1] : 0, above = i >= width ? pixels[i - width] : left;
            switch (stroke % 8) {
            case 0: pixels[i] = value; break;
            case 1: pixels[i] = distance <= i ? pixels[i - distance] : left; break;
            case 2: pixels[i] = left + (value & mask); break;
            case 3: pixels[i] = above + (rng_next(&random) & value & mask); break;
            case 4: pixels[i] = value ^ (rng_next(&random) & mask); break;
            case 5: pixels[i] = i ? pixels[rng_next(&random) % i] : value; break;
            case 6: pixels[i] = value * (rng_next(&random) % (1 + (mask & 511))); break;
            default: pixels[i] = above; break;
            }
        }
    }
}

static source make_source(rng *random, const uint8_t *data, size_t size, int longest) {
    source made = {.options.format = one_in(random, 2) ? WEBPX_RGBA : (webpx_format)rng_between(random, 0, 7)};
    const int area = one_in(random, 400) ? 1 << 19 : one_in(random, 16) ? 1 << 14 : 1 << 10;
    made.width = rng_between(random, 1, one_in(random, 8) ? (area < longest ? area : longest) : area >> 8 | 63);
    made.height = rng_between(random, 1, area / made.width < longest ? area / made.width : longest);
    const size_t width = (size_t)made.width, height = (size_t)made.height;
    const size_t pixel_size = (size_t)pixel_sizes[made.options.format];
    const size_t stride = width * pixel_size + (size_t)(one_in(random, 3) ? rng_between(random, 1, 9) : 0);
    uint32_t *painting = must_alloc(width * height * sizeof *painting);
    paint((script){data, size, 0}, painting, width, width * height);
    made.block = must_alloc(stride * (height - 1) + width * pixel_size);
    made.stride = made.options.stride = one_in(random, 4) ? -(ptrdiff_t)stride : (ptrdiff_t)stride;
    made.top_row = made.stride < 0 ? made.block + stride * (height - 1) : made.block;
    if (made.stride == (ptrdiff_t)(width * pixel_size)) made.options.stride = 0;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            memcpy(made.top_row + (ptrdiff_t)y * made.stride + x * pixel_size, &painting[y * width + x], pixel_size);
    free(painting);
    made.options.effort = area > 1 << 14 ? rng_between(random, 1, 5) : rng_between(random, 0, 9);
    made.options.discard_hidden_color = one_in(random, 4);
    made.options.premultiplied = one_in(random, 8);
    webpx_bytes *metadata[] = {&made.options.icc, &made.options.exif, &made.options.xmp};
    for (int i = 0; i < 3; i++)
        if (one_in(random, 8)) *metadata[i] = (webpx_bytes){data, rng_next(random) % (size + 1)};
    return made;
}

/* Planes borrow the painted bytes. max_bytes is drawn once the file's size is known. */
static void make_lossy(rng *random, source *made) {
    webpx_encode_options *options = &made->options;
    made->is_lossy = 1;
    options->quality = one_in(random, 8) ? 100 : rng_between(random, 0, 100);
    options->alpha_quality = one_in(random, 4) ? rng_between(random, 1, 100) : 0;
    options->keep_hidden_color = one_in(random, 4);
    if (options->format != WEBPX_GRAY) return;
    options->format = one_in(random, 3) ? WEBPX_GRAY : WEBPX_YUV420;
    options->u = made->top_row;
    options->v = made->top_row + made->width / 2;
    options->uv_stride = made->stride;
}

static const webpx_error *encode(const source *given, const webpx_encode_options *options, webpx_buffer *file) {
    return (given->is_lossy ? webpx_vp8_encode : webpx_vp8l_encode)(given->top_row, given->width, given->height,
                                                                    options, file);
}

/* Of a lossy pixel, only alpha is promised. */
static int pixel_survived(const uint8_t *given, const uint8_t *rgba, const source *whole) {
    const webpx_encode_options *options = &whole->options;
    if (options->format == WEBPX_YUV420) return rgba[3] == 255;
    /* Where red, green, blue and alpha are in each format; -1: opaque. */
    static const int places[][4] = {{0, 1, 2, 3},  {2, 1, 0, 3},  {0, 1, 2, -1}, {2, 1, 0, -1},
                                    {0, 1, 2, -1}, {2, 1, 0, -1}, {0, 0, 0, -1}, {0, 0, 0, 1}};
    const int *place = places[options->format];
    const int alpha = place[3] < 0 ? 255 : given[place[3]];
    if (whole->is_lossy) return rgba[3] == alpha || (options->alpha_quality && alpha % 255);
    if (rgba[3] != alpha) return 0;
    if (!alpha && (options->discard_hidden_color || options->premultiplied)) return 1;
    const int scale = options->premultiplied ? alpha : 255;
    for (int i = 0; i < 3; i++) {
        const int color = given[place[i]] < scale ? given[place[i]] : scale;
        if (abs(rgba[i] * scale - color * 255) >= scale) return 0;
    }
    return 1;
}

static int same_bytes(webpx_bytes a, webpx_bytes b) {
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

static const char *compare_pixels(const source *given, const webpx_image *image, blob peer) {
    const int pixel_size = pixel_sizes[given->options.format];
    if (image->width != given->width || image->height != given->height) return "the size changed";
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (!pixel_survived(given->top_row + y * given->stride + x * pixel_size,
                                image->pixels + y * image->stride + x * 4, given))
                return "a pixel changed";
    if (!HAVE_LIBWEBP) return NULL;
    return peer.data && !memcmp(peer.data, image->pixels, peer.size) ? NULL : "libwebp does not give the same pixels";
}

static const char *check_file(const source *given, webpx_buffer file) {
    const webpx_encode_options *options = &given->options;
    webpx_image image;
    webpx_info info;
    if (!given->is_lossy && file.size > webpx_vp8l_bound(given->width, given->height, options))
        return "the file is past its bound";
    const webpx_error *error = webpx_read_info(file.data, file.size, &info);
    if (!error) error = webpx_decode(file.data, file.size, NULL, &image);
    if (error) return error->message;
    const blob peer = oracle_decode(file.data, file.size, NULL);
    const char *broken = compare_pixels(given, &image, peer);
    free(peer.data);
    webpx_image_free(&image);
    if (!same_bytes(info.icc, options->icc) || !same_bytes(info.exif, options->exif) ||
        !same_bytes(info.xmp, options->xmp))
        return "the metadata changed";
    return broken;
}

static const char *judge_second_encoding(const webpx_encode_options *options, const webpx_error *error,
                                         webpx_buffer first, webpx_buffer second) {
    const ledger *accounts = options->allocator.user;
    if (was_cancelled(options->progress_user)) return error ? NULL : "cancelling was ignored";
    if (error && error->code == WEBPX_OUT_OF_MEMORY && accounts->refusals) return NULL;
    if (options->dst && options->dst_size < first.size)
        return error && error->code == WEBPX_BUFFER_TOO_SMALL && second.size >= first.size
                   ? NULL
                   : "a short dst was not reported with a size that is enough";
    if (error) return error->message;
    return same_bytes((webpx_bytes){first.data, first.size}, (webpx_bytes){second.data, second.size})
               ? NULL
               : "the file depends on the kernels, the threads, dst or unset memory";
}

/* Again, with other kernels and threads, and perhaps too little memory or room. */
static const char *encode_again(rng *random, const source *given, webpx_buffer first) {
    webpx_encode_options options = given->options;
    webpx_buffer second;
    ledger accounts = {
        .filler = 0xa5, .is_tight = 1, .failing_call = one_in(random, 8) ? rng_between(random, 1, 40) : 0};
    progress_log progress = {.cancelling_call = one_in(random, 8) ? rng_between(random, 1, 20) : 0};
    options.allocator = ledger_allocator(&accounts);
    options.progress = log_progress;
    options.progress_user = &progress;
    options.threads = rng_between(random, 0, 4);
    if (one_in(random, 3)) {
        options.dst_size = one_in(random, 2) ? first.size : 1 + rng_next(random) % (first.size + 16);
        options.dst = must_alloc(options.dst_size);
    }
    cpu_path_use(rng_between(random, 0, cpu_path_count() - 1));
    const webpx_error *error = encode(given, &options, &second);
    cpu_path_use(cpu_path_count() - 1);
    const char *broken = judge_second_encoding(&options, error, first, second);
    webpx_buffer_free(&second);
    free(options.dst);
    return accounts.held ? "memory leaked" : progress.misbehaved ? "progress fell, or left 0..1" : broken;
}

static const char *encode_within(rng *random, source given, webpx_buffer first) {
    webpx_buffer second;
    given.options.max_bytes = 1 + rng_next(random) % (first.size + 8);
    const webpx_error *error = encode(&given, &given.options, &second);
    if (error)
        return error->code == WEBPX_BUFFER_TOO_SMALL && given.options.max_bytes < first.size ? NULL : error->message;
    const char *broken = second.size > given.options.max_bytes ? "max_bytes was passed" : check_file(&given, second);
    webpx_buffer_free(&second);
    return broken;
}

static const char *round_trip(const uint8_t *data, size_t size, int is_lossy) {
    rng random = rng_from_tail(data, size);
    ledger accounts = {.is_tight = 1};
    webpx_buffer file;
    source given = make_source(&random, data, size, is_lossy ? 16383 : 16384);
    if (is_lossy) make_lossy(&random, &given);
    given.options.allocator = ledger_allocator(&accounts);
    const webpx_error *error = encode(&given, &given.options, &file);
    const char *broken = error ? error->message : check_file(&given, file);
    if (!broken) broken = encode_again(&random, &given, file);
    if (!broken && is_lossy && one_in(&random, 4)) broken = encode_within(&random, given, file);
    webpx_buffer_free(&file);
    free(given.block);
    return accounts.held ? "memory leaked" : broken;
}

const char *fuzz_round_trip(const uint8_t *data, size_t size) {
    return round_trip(data, size, 0);
}

const char *fuzz_lossy(const uint8_t *data, size_t size) {
    return round_trip(data, size, 1);
}
