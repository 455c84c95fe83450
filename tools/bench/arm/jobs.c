/* Does each main job on each picture, with libwebp and then with webpx, between marks for counter.c. Before each pair
   it prints the job and the pixels. It takes files of RGBA, named CLASS-WIDTH-HEIGHT. */
#include "../../../src/api.h"
#include "../../../tests/support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <webp/decode.h>
#include <webp/encode.h>

static void mark(void) {
    getppid();
}

static void announce(const char *job, const char *path, picture source) {
    const char *name = strrchr(path, '/') + 1;
    printf("%s %.*s %d\n", job, (int)strcspn(name, "-"), name, source.width * source.height);
    fflush(stdout);
}

/* A level below 0 is lossy. */
static WebPMemoryWriter encode_with_both(picture source, int level, int effort) {
    const webpx_encode_options options = {.effort = effort};
    WebPConfig config;
    WebPPicture input;
    WebPMemoryWriter theirs;
    webpx_buffer ours;
    WebPMemoryWriterInit(&theirs);
    if (!WebPConfigInit(&config) || !WebPPictureInit(&input) ||
        (level >= 0 && !WebPConfigLosslessPreset(&config, level)))
        abort();
    config.exact = input.use_argb = level >= 0;
    input.width = source.width;
    input.height = source.height;
    input.writer = WebPMemoryWrite;
    input.custom_ptr = &theirs;
    mark();
    if (!WebPPictureImportRGBA(&input, source.pixels, 4 * source.width) || !WebPEncode(&config, &input)) abort();
    mark();
    mark();
    if ((level < 0 ? webpx_vp8_encode : webpx_vp8l_encode)(source.pixels, source.width, source.height, &options, &ours))
        abort();
    mark();
    WebPPictureFree(&input);
    webpx_buffer_free(&ours);
    return theirs;
}

static void decode_with_both(const WebPMemoryWriter *file) {
    webpx_image ours;
    mark();
    uint8_t *theirs = WebPDecodeRGBA(file->mem, file->size, NULL, NULL);
    mark();
    mark();
    if (webpx_decode(file->mem, file->size, NULL, &ours)) abort();
    mark();
    if (!theirs || memcmp(theirs, ours.pixels, (size_t)(ours.stride * ours.height)) != 0) abort();
    webpx_image_free(&ours);
    WebPFree(theirs);
}

int main(int argc, char **argv) {
    static const struct {
        const char *writing, *reading;
        int level, effort;
    } jobs[] = {{"write-lossy", "read-lossy", -1, 0},
                {"write-lossless", "read-lossless", 6, 0},
                {"write-lossless-1", NULL, 0, 1}};
    for (int i = 1; i < argc; i++) {
        char *field = strchr(strrchr(argv[i], '/'), '-');
        picture source = {read_file(argv[i]).data, (int)strtol(field + 1, &field, 10), 0};
        source.height = (int)strtol(field + 1, NULL, 10);
        for (size_t job = 0; job < sizeof jobs / sizeof *jobs; job++) {
            announce(jobs[job].writing, argv[i], source);
            WebPMemoryWriter file = encode_with_both(source, jobs[job].level, jobs[job].effort);
            if (jobs[job].reading) announce(jobs[job].reading, argv[i], source);
            if (jobs[job].reading) decode_with_both(&file);
            WebPMemoryWriterClear(&file);
        }
        free(source.pixels);
    }
    return 0;
}
