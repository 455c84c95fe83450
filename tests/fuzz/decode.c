/* The chunk, file, animation and stream targets. The first three decode twice: in plain C on one thread, then with
   vector kernels, threads, other garbage in fresh memory, and perhaps too little of it. Both must give the same answer.
 */
#include "../support/cpu_paths.h"
#include "../support/files.h"
#include "../support/ledger.h"
#include "../support/reference.h"
#include "../support/streaming.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 12 };

typedef struct trial {
    webpx_decode_options options;
    ledger accounts;
    progress_log progress;
    const webpx_error *error;
    uint64_t digest; /* of all that came out */
    const char *broken;
} trial;

typedef void decoding(trial *run, const uint8_t *data, size_t size);

static void require(trial *run, int holds, const char *otherwise) {
    if (!holds && !run->broken) run->broken = otherwise;
}

static void digest_number(trial *run, uint64_t number) {
    run->digest = (run->digest ^ run->digest >> 29 ^ number) * 0x9e3779b97f4a7c15u;
}

static void digest_rows(trial *run, const uint8_t *rows, ptrdiff_t stride, int row_size, int count) {
    for (int y = 0; y < count; y++) {
        uint64_t word = 0;
        int x = 0;
        for (; x + 8 <= row_size; x += 8) digest_number(run, *(uint64_t *)memcpy(&word, rows + y * stride + x, 8));
        for (; x < row_size; x++) digest_number(run, rows[y * stride + x]);
    }
}

static void digest_frame(trial *run, webpx_frame frame) {
    const webpx_decode_options *options = &run->options;
    require(run, (uint64_t)frame.width * (uint64_t)frame.height <= options->max_pixels, "max_pixels was passed");
    require(run, frame.valid_rows >= 0 && frame.valid_rows <= frame.height, "valid_rows is outside the picture");
    require(run, frame.valid_rows == frame.height || options->allow_truncated, "rows are missing without leave");
    require(run, !options->dst || frame.pixels == options->dst, "the pixels are not in dst");
    digest_number(run, (uint64_t)frame.valid_rows << 32 | (uint32_t)frame.duration_ms);
    require(run, !options->rows == !!frame.pixels, "there are both pixels and a rows callback, or neither");
    if (frame.pixels)
        digest_rows(run, frame.pixels, frame.stride, frame.width * pixel_size_of(options->format), frame.height);
}

static int digest_band(void *user, const webpx_rows *rows) {
    trial *run = user;
    require(run, rows->y >= 0 && rows->count > 0 && rows->y + rows->count <= rows->height, "rows leave the picture");
    digest_rows(run, rows->pixels, rows->stride, rows->width * pixel_size_of(run->options.format), rows->count);
    return 0;
}

static void digest_and_free_image(trial *run, webpx_image *image) {
    require(run, !run->error || (!image->pixels && !run->accounts.held), "a failed call's result owns something");
    if (!run->error)
        digest_frame(run, (webpx_frame){.pixels = image->pixels,
                                        .width = image->width,
                                        .height = image->height,
                                        .stride = image->stride,
                                        .valid_rows = image->valid_rows});
    if (image->u) digest_rows(run, image->u, image->uv_stride, (image->width + 1) / 2, (image->height + 1) / 2);
    if (image->v) digest_rows(run, image->v, image->uv_stride, (image->width + 1) / 2, (image->height + 1) / 2);
    if (image->a) digest_rows(run, image->a, image->stride, image->width, image->height);
    webpx_image_free(image);
}

static int has_its_size(const trial *run, const webpx_image *image, int width, int height) {
    const webpx_decode_options *options = &run->options;
    const webpx_rect crop = crop_of(options, width, height);
    return image->width == (options->scaled_width ? options->scaled_width : crop.width) &&
           image->height == (options->scaled_height ? options->scaled_height : crop.height);
}

static void decode_chunk(trial *run, const uint8_t *data, size_t size) {
    webpx_image image;
    webpx_vp8_header header;
    run->error = webpx_vp8_decode(data, size, &run->options, &image);
    const webpx_error *header_error = webpx_vp8_read_header(data, size, &header);
    require(run, run->error || (!header_error && has_its_size(run, &image, header.width, header.height)),
            "the header disagrees with the picture");
    digest_and_free_image(run, &image);
}

static int lies_within(webpx_bytes part, const uint8_t *data, size_t size) {
    return !part.size || (part.data >= data && part.size <= size && part.data <= data + (size - part.size));
}

static void decode_file(trial *run, const uint8_t *data, size_t size) {
    webpx_image image;
    webpx_info info;
    run->error = webpx_decode(data, size, &run->options, &image);
    const webpx_error *info_error = webpx_read_info(data, size, &info);
    require(run, run->error || (!info_error && has_its_size(run, &image, info.width, info.height)),
            "webpx_read_info disagrees with the picture");
    require(run, lies_within(info.icc, data, size) && lies_within(info.exif, data, size), "metadata is out of bounds");
    require(run, lies_within(info.xmp, data, size), "XMP is out of bounds");
    digest_and_free_image(run, &image);
}

/* Gives the digest of the next frame alone. */
static uint64_t step(trial *run, webpx_anim *anim, int index) {
    webpx_frame frame;
    run->digest = 0;
    run->progress.last = 0;
    run->error = webpx_anim_next(anim, &frame);
    if (run->error) return 0;
    require(run, frame.index == index, "a frame has the wrong index");
    require(run, !run->options.max_frames || index < run->options.max_frames, "max_frames was passed");
    digest_frame(run, frame);
    return run->digest;
}

static int is_hindered(const trial *run) {
    return run->accounts.refusals || was_cancelled(&run->progress) ||
           (run->error && run->error->code == WEBPX_LIMIT && run->options.max_memory);
}

static void decode_animation(trial *run, const uint8_t *data, size_t size) {
    webpx_anim *anim;
    run->error = webpx_anim_open(data, size, &run->options, &anim);
    require(run, !run->error == !!anim, "webpx_anim_open gave both an error and an animation, or neither");
    if (!anim) return;
    run->progress.restarts = 1;
    uint64_t digests[MAX_STEPS];
    int count = 0;
    while (count < MAX_STEPS && (digests[count] = step(run, anim, count), !run->error)) count++;
    const webpx_error *ending = run->error;
    rng random = rng_from_tail(data, size);
    for (int turn = 0; turn < 3 && count && !is_hindered(run); turn++) {
        const int index = turn ? rng_between(&random, 0, count - 1) : 0;
        if (!turn) webpx_anim_rewind(anim);
        if (turn) require(run, !webpx_anim_seek(anim, index), "a frame cannot be sought");
        require(run, step(run, anim, index) == digests[index] || is_hindered(run), "a frame differs after seeking");
    }
    if (!is_hindered(run)) run->error = ending;
    while (count--) digest_number(run, digests[count]);
    webpx_anim_close(anim);
}

/* The size is that of the picture which the data claims, or 0. */
static webpx_decode_options choose_options(rng *random, int width, int height) {
    const uint64_t max_pixels = choose_max_pixels(random);
    const int is_small = width && (uint64_t)width * (uint64_t)height <= max_pixels;
    webpx_decode_options options = is_small ? random_scaled_view(random, width, height) : random_view(random, 1, 1);
    if (one_in(random, 4)) options = (webpx_decode_options){0};
    if (one_in(random, 12)) options.format = WEBPX_YUV420;
    options.plain_upsampling = one_in(random, 4);
    options.skip_loop_filter = one_in(random, 4);
    options.allow_truncated = one_in(random, 2);
    options.max_pixels = max_pixels;
    options.max_frames = one_in(random, 8) ? rng_between(random, 1, 8) : 0;
    options.rows = !options.flip && one_in(random, 4) ? digest_band : NULL;
    if (!is_small || options.rows) return options;
    const int row_size = 4 * (options.scaled_width ? options.scaled_width : crop_of(&options, width, height).width);
    options.dst_stride = one_in(random, 4) ? row_size + rng_between(random, 0, 9) - one_in(random, 16) : 0;
    if (options.dst_stride < 0) options.dst_stride = 0;
    options.dst_size = one_in(random, 3) ? webpx_decode_size(width, height, &options) : 0;
    if (options.dst_size && one_in(random, 16)) options.dst_size--;
    return options;
}

static void perform(trial *run, decoding *decode, const uint8_t *data, size_t size, size_t dst_offset) {
    webpx_decode_options *options = &run->options;
    uint8_t *block = options->dst_size ? must_alloc(dst_offset + options->dst_size) : NULL;
    if (block) options->dst = memset(block + dst_offset, run->accounts.filler, options->dst_size);
    run->accounts.is_tight = 1;
    options->allocator = ledger_allocator(&run->accounts);
    options->progress_user = &run->progress;
    options->rows_user = run;
    decode(run, data, size);
    free(block);
    require(run, !run->accounts.held, "memory leaked");
    require(run, !options->max_memory || run->accounts.peak <= options->max_memory, "max_memory was passed");
    require(run, !run->progress.misbehaved, "progress fell, or left 0..1");
    require(run, !was_cancelled(&run->progress) || run->error, "cancelling was ignored");
    require(run, !run->error || (run->error->code && *run->error->message), "an error lacks its code or message");
}

static const char *compare_two_runs(decoding *decode, const uint8_t *data, size_t size, int width, int height) {
    rng random = rng_from_tail(data, size);
    trial plain = {.options = choose_options(&random, width, height)}, varied = plain;
    varied.accounts.filler = 0xa5;
    varied.accounts.failing_call = one_in(&random, 12) ? rng_between(&random, 1, 12) : 0;
    varied.progress.cancelling_call = one_in(&random, 12) ? rng_between(&random, 1, 4) : 0;
    varied.options.progress = one_in(&random, 4) ? NULL : log_progress;
    varied.options.max_memory = one_in(&random, 8) ? (size_t)rng_between(&random, 1, 1 << 18) : 0;
    varied.options.threads = rng_between(&random, 0, 4);
    cpu_path_use(0);
    perform(&plain, decode, data, size, 0);
    cpu_path_use(one_in(&random, 2) ? rng_between(&random, 0, cpu_path_count() - 1) : cpu_path_count() - 1);
    perform(&varied, decode, data, size, (size_t)rng_between(&random, 0, 1));
    cpu_path_use(cpu_path_count() - 1);
    if (plain.broken || varied.broken) return plain.broken ? plain.broken : varied.broken;
    if (is_hindered(&varied)) return NULL;
    if ((plain.error ? plain.error->code : 0) != (varied.error ? varied.error->code : 0))
        return "the error depends on the kernels or the threads";
    return plain.digest == varied.digest ? NULL : "the pixels depend on the kernels, the threads or unset memory";
}

/* Of a whole file, it takes the first chunk. */
const char *fuzz_chunk(const uint8_t *data, size_t size) {
    const size_t skipped = size >= 20 && !memcmp(data, "RIFF", 4) ? data[size - 1] % 2 ? 12 : 20 : 0;
    webpx_vp8_header header;
    webpx_vp8_read_header(data + skipped, size - skipped, &header);
    return compare_two_runs(decode_chunk, data + skipped, size - skipped, header.width, header.height);
}

const char *fuzz_file(const uint8_t *data, size_t size) {
    webpx_info info;
    webpx_read_info(data, size, &info);
    return compare_two_runs(decode_file, data, size, info.width, info.height);
}

const char *fuzz_animation(const uint8_t *data, size_t size) {
    webpx_info info;
    webpx_read_info(data, size, &info);
    return compare_two_runs(decode_animation, data, size, info.width, info.height);
}

/* It is cut at fuzzed places, and must give what the whole file gives. */
const char *fuzz_stream(const uint8_t *data, size_t size) {
    rng random = rng_from_tail(data, size);
    ledger accounts = {.filler = 0xa5, .is_tight = 1};
    progress_log progress = {0};
    const webpx_error *last;
    webpx_info info;
    webpx_read_info(data, size, &info);
    webpx_decode_options options = choose_options(&random, info.width, info.height);
    options.dst = options.dst_size ? must_alloc(options.dst_size) : NULL;
    options.threads = rng_between(&random, 0, 4);
    options.allocator = ledger_allocator(&accounts);
    options.max_memory = one_in(&random, 8) ? (size_t)rng_between(&random, 1, 1 << 18) : 0;
    options.progress = log_progress;
    options.progress_user = &progress;
    accounts.failing_call = one_in(&random, 12) ? rng_between(&random, 1, 16) : 0;
    progress.cancelling_call = one_in(&random, 12) ? rng_between(&random, 1, 4) : 0;
    progress.restarts = 1;
    /* Each call is checked against the whole picture, so a large one gets few pieces. */
    const int longest = (int)(((size_t)1 << rng_between(&random, 0, 11)) +
                              (uint64_t)info.width * (uint64_t)info.height % (1 << 20) / 256);
    const char *broken = stream_agrees((blob){(uint8_t *)data, size}, options, &random, longest, &last);
    free(options.dst);
    if (accounts.held) return "memory leaked";
    if (options.max_memory && accounts.peak > options.max_memory) return "max_memory was passed";
    if (was_cancelled(&progress) && last->code != WEBPX_CANCELLED) return "cancelling was ignored";
    return progress.misbehaved ? "progress fell, or left 0..1" : broken;
}
