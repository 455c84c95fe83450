/* What the drop-in's layer adds to the header's own calls, on a photograph cut to 1 Mpx. The argument is a PNG file. */
#include "../../../dropin/common/libwebp.h"
#include "../harness.h"

#include <stdio.h>

enum { SIDE = 1000, RUNS = 31 };

typedef struct job {
    picture source;
    int is_lossless, use_argb;
    WebPData file;
    int is_done;
} job;

static void decode_by_header(void *state) {
    job *work = state;
    webpx_image image;
    work->is_done = !webpx_decode(work->file.bytes, work->file.size, NULL, &image);
    webpx_image_free(&image);
}

static void decode_simply(void *state) {
    job *work = state;
    uint8_t *rgba = WebPDecodeRGBA(work->file.bytes, work->file.size, NULL, NULL);
    work->is_done = rgba != NULL;
    WebPFree(rgba);
}

static void decode_as_animation(void *state) {
    job *work = state;
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&work->file, NULL);
    uint8_t *canvas;
    int timestamp;
    work->is_done = WebPAnimDecoderGetNext(decoder, &canvas, &timestamp);
    WebPAnimDecoderDelete(decoder);
}

static void encode_by_header(void *state) {
    job *work = state;
    const webpx_encode_options options = {.stride = 4 * work->source.width, .discard_hidden_color = 1};
    webpx_buffer file;
    work->is_done =
        !(work->is_lossless ? webpx_vp8l_encode : webpx_vp8_encode)(work->source.pixels, SIDE, SIDE, &options, &file);
    webpx_buffer_free(&file);
}

static WebPData encoded_simply(const job *work) {
    const picture source = work->source;
    uint8_t *file = NULL;
    const size_t size = work->is_lossless ? WebPEncodeLosslessRGBA(source.pixels, SIDE, SIDE, 4 * source.width, &file)
                                          : WebPEncodeRGBA(source.pixels, SIDE, SIDE, 4 * source.width, 75, &file);
    return (WebPData){file, size};
}

static void encode_simply(void *state) {
    WebPData file = encoded_simply(state);
    ((job *)state)->is_done = file.size != 0;
    WebPDataClear(&file);
}

static void import_and_encode(void *state) {
    job *work = state;
    WebPConfig config;
    WebPMemoryWriter file = {0};
    WebPPicture imported = {
        .use_argb = work->use_argb, .width = SIDE, .height = SIDE, .writer = WebPMemoryWrite, .custom_ptr = &file};
    work->is_done = WebPConfigInit(&config);
    config.lossless = work->is_lossless;
    work->is_done &=
        WebPPictureImportRGBA(&imported, work->source.pixels, 4 * work->source.width) && WebPEncode(&config, &imported);
    WebPPictureFree(&imported);
    WebPMemoryWriterClear(&file);
}

static int is_done(void *state) {
    return ((job *)state)->is_done;
}

/* The first entry is the header's. */
static void race(bench_entry *entries, int count, const job *work) {
    bench_race(entries, count, RUNS, BENCH_THREAD_TIME);
    for (int i = 1; i < count; i++)
        printf("%-10s%-34s%8.2f ms%+7.1f%%\n", work->is_lossless ? "lossless" : "lossy", entries[i].name,
               1000 * entries[i].best, 100 * (entries[i].best / entries->best - 1));
}

int main(int argc, char **argv) {
    job work = {.source = read_png(argv[argc - 1]), .use_argb = 1};
    if (!work.source.pixels || MIN(work.source.width, work.source.height) < SIDE)
        return fprintf(stderr, "usage: layer PICTURE.png, of at least %d pixels a side\n", SIDE), 2;
    printf("the layer's time over the header's\n");
    for (; work.is_lossless < 2; work.is_lossless++) {
        job planar = work;
        planar.use_argb = 0;
        work.file = encoded_simply(&work);
        bench_entry decoders[] = {{"webpx_decode", decode_by_header, is_done, &work, 0},
                                  {"WebPDecodeRGBA", decode_simply, is_done, &work, 0},
                                  {"WebPAnimDecoder", decode_as_animation, is_done, &work, 0}};
        bench_entry encoders[] = {{"the header's encoder", encode_by_header, is_done, &work, 0},
                                  {"the simple encoder", encode_simply, is_done, &work, 0},
                                  {"import as ARGB, and WebPEncode", import_and_encode, is_done, &work, 0},
                                  {"import as planes, and WebPEncode", import_and_encode, is_done, &planar, 0}};
        race(decoders, 3, &work);
        race(encoders, 4 - work.is_lossless, &work);
        WebPDataClear(&work.file);
    }
    free(work.source.pixels);
    return 0;
}
