/* nvJPEG on the same picture, from packed RGB that is already on the first CUDA device. */
#include "bench.h"

#ifdef HAVE_NVJPEG

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <cuda_runtime_api.h>
#include <nvjpeg.h>

typedef struct session {
    nvjpegHandle_t library;
    nvjpegEncoderState_t state;
    nvjpegEncoderParams_t parameters;
    nvjpegImage_t image;
    cudaStream_t stream;
    cudaEvent_t start, end;
} session;

#define CHECK(call) check((int)(call), #call)
static void check(int status, const char *call) {
    if (!status) return;
    fprintf(stderr, "%s gave %d\n", call, status);
    exit(EXIT_FAILURE);
}

static void open_session(session *nv, picture pixels) {
    const size_t area = (size_t)pixels.width * (size_t)pixels.height;
    uint8_t *const rgb = must_alloc(area * 3);
    void *on_device;
    for (size_t i = 0; i < area * 3; i++) rgb[i] = pixels.pixels[i / 3 * 4 + i % 3];
    CHECK(cudaMalloc(&on_device, area * 3));
    CHECK(cudaMemcpy(on_device, rgb, area * 3, cudaMemcpyHostToDevice));
    free(rgb);
    nv->image = (nvjpegImage_t){{on_device}, {(size_t)pixels.width * 3}};
    CHECK(cudaStreamCreate(&nv->stream));
    CHECK(cudaEventCreate(&nv->start));
    CHECK(cudaEventCreate(&nv->end));
    CHECK(nvjpegCreateSimple(&nv->library));
    CHECK(nvjpegEncoderStateCreate(nv->library, &nv->state, nv->stream));
    CHECK(nvjpegEncoderParamsCreate(nv->library, &nv->parameters, nv->stream));
    CHECK(nvjpegEncoderParamsSetQuality(nv->parameters, QUALITY, nv->stream));
    CHECK(nvjpegEncoderParamsSetOptimizedHuffman(nv->parameters, 0, nv->stream));
    CHECK(nvjpegEncoderParamsSetSamplingFactors(nv->parameters, NVJPEG_CSS_420, nv->stream));
}

static void close_session(const session *nv) {
    CHECK(nvjpegEncoderParamsDestroy(nv->parameters));
    CHECK(nvjpegEncoderStateDestroy(nv->state));
    CHECK(nvjpegDestroy(nv->library));
    CHECK(cudaEventDestroy(nv->start));
    CHECK(cudaEventDestroy(nv->end));
    CHECK(cudaStreamDestroy(nv->stream));
    CHECK(cudaFree(nv->image.channel[0]));
}

/* Returns the time between the events, which leaves out the file's transfer. */
static double encode(const session *nv, picture pixels, blob *file, size_t room) {
    float taken;
    CHECK(cudaEventRecord(nv->start, nv->stream));
    CHECK(nvjpegEncodeImage(nv->library, nv->state, nv->parameters, &nv->image, NVJPEG_INPUT_RGBI, pixels.width,
                            pixels.height, nv->stream));
    CHECK(cudaEventRecord(nv->end, nv->stream));
    CHECK(nvjpegEncodeRetrieveBitstream(nv->library, nv->state, NULL, &file->size, nv->stream));
    CHECK(cudaStreamSynchronize(nv->stream));
    CHECK(file->size > room);
    CHECK(nvjpegEncodeRetrieveBitstream(nv->library, nv->state, file->data, &file->size, nv->stream));
    CHECK(cudaStreamSynchronize(nv->stream));
    CHECK(cudaEventElapsedTime(&taken, nv->start, nv->end));
    return taken;
}

const char *time_nvjpeg(const subject *test, double *device_time, double *whole_time) {
    const size_t room = 2 * test->expected.size;
    int devices = 0;
    session nv;
    if (cudaGetDeviceCount(&devices) || !devices) return "there is no CUDA device";
    blob file = {must_alloc(room), 0};
    open_session(&nv, test->pixels);
    *device_time = *whole_time = INFINITY;
    for (int run = 0; run < test->runs; run++) {
        const double start = now();
        *device_time = fmin(*device_time, encode(&nv, test->pixels, &file, room));
        *whole_time = fmin(*whole_time, now() - start);
    }
    close_session(&nv);
    const picture decoded = libjpeg_decode(file.data, file.size);
    CHECK(!decoded.pixels);
    free(decoded.pixels);
    free(file.data);
    return NULL;
}

#else

const char *time_nvjpeg(const subject *test, double *device_time, double *whole_time) {
    (void)test, (void)device_time, (void)whole_time;
    return "it is not installed under the prefix that CUDA names";
}

#endif
