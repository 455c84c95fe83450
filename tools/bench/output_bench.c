/* Thumbnails against libwebp's use_scaling, streams against one call, and animations against WebPAnimDecoder. All are
   to RGBA on one thread, and each side allocates its own output. */
#include "../../tests/support/oracle.h"
#include "../../tests/support/reference.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <webp/demux.h>

typedef struct input {
    char name[128];
    blob file;
    blob expected;     /* the last frame */
    int width, height; /* of the output */
    double pixels;     /* of the source, in all frames */
    size_t piece;
    webpx_filter filter;
} input;

typedef struct job {
    const input *input;
    const uint8_t *result; /* NULL: it failed */
    int is_approximate;
    webpx_image image;
    webpx_stream *stream;
    webpx_anim *anim;
    WebPDecoderConfig config;
    WebPAnimDecoder *decoder;
} job;

static void scale_with_libwebp(void *argument) {
    job *work = argument;
    WebPDecoderConfig *config = &work->config;
    if (!WebPInitDecoderConfig(config)) return;
    config->output.colorspace = MODE_RGBA;
    config->options.use_scaling = work->is_approximate = 1;
    config->options.scaled_width = work->input->width;
    config->options.scaled_height = work->input->height;
    if (WebPDecode(work->input->file.data, work->input->file.size, config) == VP8_STATUS_OK)
        work->result = config->output.u.RGBA.rgba;
}

static void decode_in_one_call(void *argument) {
    job *work = argument;
    const webpx_decode_options options = {
        .scaled_width = work->input->width, .scaled_height = work->input->height, .filter = work->input->filter};
    webpx_decode(work->input->file.data, work->input->file.size, &options, &work->image);
    work->result = work->image.pixels;
}

static void decode_in_pieces(void *argument) {
    job *work = argument;
    const blob file = work->input->file;
    const size_t piece = work->input->piece;
    webpx_frame frame;
    if (webpx_stream_open(NULL, &work->stream)) return;
    for (size_t at = 0; at < file.size && !work->result; at += piece) {
        if (webpx_stream_append(work->stream, file.data + at, file.size - at < piece ? file.size - at : piece)) return;
        if (!webpx_stream_next(work->stream, &frame)) work->result = frame.pixels;
    }
}

static void play_with_libwebp(void *argument) {
    job *work = argument;
    const WebPData data = {work->input->file.data, work->input->file.size};
    uint8_t *canvas = NULL;
    work->decoder = WebPAnimDecoderNew(&data, NULL);
    for (int time; work->decoder && WebPAnimDecoderHasMoreFrames(work->decoder);)
        if (!WebPAnimDecoderGetNext(work->decoder, &canvas, &time)) return;
    work->result = canvas;
}

static void play_with_webpx(void *argument) {
    job *work = argument;
    const uint8_t *canvas = NULL;
    const webpx_error *error = webpx_anim_open(work->input->file.data, work->input->file.size, NULL, &work->anim);
    for (webpx_frame frame; !error && !(error = webpx_anim_next(work->anim, &frame));) canvas = frame.pixels;
    if (error->code == WEBPX_END) work->result = canvas;
}

static int check(void *argument) {
    job *work = argument;
    const input *in = work->input;
    const int right =
        work->result && (work->is_approximate || !memcmp(work->result, in->expected.data, in->expected.size));
    WebPFreeDecBuffer(&work->config.output);
    WebPAnimDecoderDelete(work->decoder);
    webpx_image_free(&work->image);
    webpx_stream_close(work->stream);
    webpx_anim_close(work->anim);
    *work = (job){.input = in};
    return right;
}

typedef struct row {
    const char *name, *classes;
    void (*peer)(void *), (*ours)(void *);
    int lossless;
    size_t piece;
} row;

static const row rows[] = {{"scale-q75", "photo,screen,alpha", scale_with_libwebp, decode_in_one_call, 0, 0},
                           {"scale-lossless", "photo,screen,alpha", scale_with_libwebp, decode_in_one_call, 1, 0},
                           {"lanczos-q75", "photo,screen,alpha", scale_with_libwebp, decode_in_one_call, 0, 0},
                           {"lanczos-lossless", "photo,screen,alpha", scale_with_libwebp, decode_in_one_call, 1, 0},
                           {"stream-q75", "photo,screen,alpha", decode_in_one_call, decode_in_pieces, 0, 4096},
                           {"stream-lossless", "photo,screen,alpha", decode_in_one_call, decode_in_pieces, 1, 4096},
                           {"bytes-q75", "icon,alpha,screen", decode_in_one_call, decode_in_pieces, 0, 1},
                           {"bytes-lossless", "icon,alpha,screen", decode_in_one_call, decode_in_pieces, 1, 1},
                           {"animation", "", play_with_libwebp, play_with_webpx, 0, 0}};

static void fail(const input *in, const char *cause) {
    fprintf(stderr, "%s: %s\n", in->name, cause);
    exit(EXIT_FAILURE);
}

/* The thumbnail that every run must give is held once against the exact filter. Returns its PSNR. */
static double expect_thumbnail(input *in, picture whole) {
    const webpx_rect all = {0, 0, whole.width, whole.height};
    job work = {.input = in};
    in->width = whole.width * 100 / 410 + 1; /* near a quarter, but no whole ratio */
    in->height = whole.height * 100 / 410 + 1;
    decode_in_one_call(&work);
    if (!work.result) fail(in, "cannot be scaled");
    double *exact = reference_scale(whole, 0, all, in->width, in->height, in->filter), squares = 0;
    in->expected.size = 4 * (size_t)in->width * (size_t)in->height;
    for (size_t i = 0; i < in->expected.size; i++)
        squares += pow(work.result[i] * (i % 4 == 3 ? 1 : work.result[i | 3] / 255.0) - exact[i], 2);
    memcpy(in->expected.data = must_alloc(in->expected.size), work.result, in->expected.size);
    webpx_image_free(&work.image);
    free(exact);
    free(whole.pixels);
    return 10 * log10(255.0 * 255 * (double)in->expected.size / squares);
}

static void print_line(const row *current, const char *subject, double pixels, double peer, double ours) {
    printf("%-16s %-42s %8.1f %8.1f %6.2fx\n", current->name, subject, pixels / peer / 1e6, pixels / ours / 1e6,
           peer / ours);
}

/* Frees what the inputs hold. */
static void race(const bench_options *options, const row *current, const char *class_name, input *inputs, int count) {
    job *jobs = must_alloc(2 * (size_t)count * sizeof *jobs);
    bench_entry *entries = must_alloc(2 * (size_t)count * sizeof *entries);
    double pixels = 0, bytes = 0, peer = 0, ours = 0;
    int worst = 0;
    for (int i = 0; i < 2 * count; i++) {
        jobs[i] = (job){.input = &inputs[i / 2]};
        entries[i] = (bench_entry){inputs[i / 2].name, i % 2 ? current->ours : current->peer, check, &jobs[i], 0};
    }
    bench_race(entries, 2 * count, options->runs, BENCH_THREAD_TIME);
    for (int i = 0; i < count; i++) {
        const bench_entry *pair = entries + 2 * i;
        pixels += inputs[i].pixels;
        bytes += (double)inputs[i].file.size;
        peer += pair[0].best;
        ours += pair[1].best;
        if (pair[0].best / pair[1].best < entries[2 * worst].best / entries[2 * worst + 1].best) worst = i;
        if (options->per_file || !class_name)
            print_line(current, inputs[i].name, inputs[i].pixels, pair[0].best, pair[1].best);
        free(inputs[i].file.data);
        free(inputs[i].expected.data);
    }
    if (class_name) {
        char subject[160];
        snprintf(subject, sizeof subject, "  worst: %s", inputs[worst].name);
        print_line(current, class_name, pixels, peer, ours);
        print_line(current, subject, inputs[worst].pixels, entries[2 * worst].best, entries[2 * worst + 1].best);
    }
    if (current->piece == 1)
        printf("%-16s   %.0f ns a byte, in files of about %.0f bytes\n", current->name, ours / bytes * 1e9,
               bytes / count);
    free(entries);
    free(jobs);
}

static void measure_class(const bench_options *options, const row *current, const char *name,
                          const bench_class *loaded) {
    input *inputs = must_alloc((size_t)loaded->count * sizeof *inputs);
    double least_psnr = INFINITY;
    for (int i = 0; i < loaded->count; i++) {
        const picture source = loaded->pictures[i].source;
        input *in = &inputs[i];
        *in = (input){.pixels = (double)source.width * source.height, .piece = current->piece};
        if (!strncmp(current->name, "lanczos", 7)) in->filter = WEBPX_FILTER_LANCZOS;
        memcpy(in->name, loaded->pictures[i].name, sizeof in->name);
        in->file = current->lossless ? bench_cached("z", oracle_encode_lossless, source, 6)
                                     : bench_cached("q", oracle_encode_lossy, source, 75);
        in->expected = oracle_decode(in->file.data, in->file.size, NULL);
        if (current->piece) continue;
        const double psnr = expect_thumbnail(in, (picture){in->expected.data, source.width, source.height});
        if (psnr < 40) fail(in, "the thumbnail is far from the exact filter");
        least_psnr = fmin(least_psnr, psnr);
    }
    race(options, current, name, inputs, loaded->count);
    if (!current->piece) printf("%-16s   least PSNR: %.1f dB\n", current->name, least_psnr);
    free(inputs);
}

/* Every frame is compared once, and the last after each run. */
static void expect_animation(input *in) {
    const WebPData data = {in->file.data, in->file.size};
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, NULL);
    webpx_anim *anim;
    uint8_t *canvas = NULL;
    if (!decoder || webpx_anim_open(in->file.data, in->file.size, NULL, &anim)) fail(in, "cannot be opened");
    for (int time; WebPAnimDecoderGetNext(decoder, &canvas, &time);) {
        webpx_frame frame;
        if (webpx_anim_next(anim, &frame)) fail(in, "cannot be played");
        in->pixels += (double)frame.width * frame.height;
        in->expected.size = (size_t)frame.stride * (size_t)frame.height;
        if (memcmp(frame.pixels, canvas, in->expected.size) != 0) fail(in, "wrong result");
    }
    if (!in->expected.size) fail(in, "has no frame");
    memcpy(in->expected.data = must_alloc(in->expected.size), canvas, in->expected.size);
    WebPAnimDecoderDelete(decoder);
    webpx_anim_close(anim);
}

/* A GIF is played as gif2webp writes it. */
static blob read_animation(const char *path, const char *name, const char *flags) {
    char converted[4096], command[3 * sizeof converted];
    if (strcmp(path + strlen(path) - 4, ".gif") != 0) return *flags ? (blob){NULL, 0} : read_file(path);
    snprintf(converted, sizeof converted, BENCH_CACHE "/%s%s.webp", name, flags);
    const blob file = read_file(converted);
    snprintf(command, sizeof command, "gif2webp -quiet %s '%s' -o '%s' 2>/dev/null", flags, path, converted);
    if (!file.data && system(command)) printf("skipped %s: it needs gif2webp\n", name);
    return file.data ? file : read_file(converted);
}

static void measure_animations(const bench_options *options, const row *current) {
    static const char *const patterns[] = {"%s/animation/*", "%s/../cases/blended-frames.webp"};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        char pattern[4096];
        snprintf(pattern, sizeof pattern, patterns[i], options->corpus);
        file_list files = list_files(pattern);
        for (int j = 0; j < 2 * files.count; j++) {
            const char *path = files.paths[j / 2], *name = strrchr(path, '/') + 1, *flags = j % 2 ? "-lossy" : "";
            input in = {.file = read_animation(path, name, flags)};
            if (!in.file.data) continue;
            snprintf(in.name, sizeof in.name, "%s %s", name, flags);
            expect_animation(&in);
            race(options, current, NULL, &in, 1);
        }
        file_list_free(&files);
    }
}

int main(int argc, char **argv) {
    static const char *const classes[] = {"photo", "screen", "alpha", "icon"};
    enum { CLASSES = sizeof classes / sizeof *classes };
    const bench_options options = bench_start(argc, argv,
                                              "scale-q75,scale-lossless,lanczos-q75,lanczos-lossless,stream-q75,stream-"
                                              "lossless,bytes-q75,bytes-lossless,animation",
                                              5);
    bench_class loaded[CLASSES] = {{NULL, 0}};
    printf("Mpx/s of the source. The peer is libwebp, and for a stream webpx's own one call.\n");
    printf("%-16s %-42s %8s %8s %7s\n", "row", "class", "peer", "webpx", "ratio");
    for (const row *current = rows; current < rows + sizeof rows / sizeof *rows; current++) {
        if (!bench_selected(options.rows, current->name)) continue;
        if (!*current->classes && bench_selected(options.classes, "animation")) measure_animations(&options, current);
        for (int i = 0; i < CLASSES; i++) {
            if (!bench_selected(current->classes, classes[i]) || !bench_selected(options.classes, classes[i])) continue;
            if (!loaded[i].count) loaded[i] = bench_class_load(&options, classes[i]);
            measure_class(&options, current, classes[i], &loaded[i]);
        }
    }
    for (int i = 0; i < CLASSES; i++) bench_class_free(&loaded[i]);
    return 0;
}
