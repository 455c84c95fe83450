/* Does a piece of work with whichever build of the library was declared before this. Each call allocates its output. */
#include "threads_model.h"

typedef struct work_result {
    webpx_bytes bytes; /* of a clip, its last canvas; empty after a failure */
    webpx_buffer file;
    webpx_image image;
    webpx_anim *anim;
} work_result;

static work_result do_work(const thread_work *work, int threads) {
    const webpx_encode_options encoding = {.effort = work->effort, .max_error = work->max_error, .threads = threads};
    const webpx_decode_options decoding = {.threads = threads};
    const picture source = work->source;
    work_result result = {.anim = NULL};
    if (work->kind == DECODE) {
        webpx_decode(work->file.data, work->file.size, &decoding, &result.image);
        result.bytes = (webpx_bytes){result.image.pixels, (size_t)(result.image.stride * result.image.height)};
    } else if (work->kind == PLAY) {
        const webpx_error *error = webpx_anim_open(work->file.data, work->file.size, &decoding, &result.anim);
        for (webpx_frame frame; !error && !(error = webpx_anim_next(result.anim, &frame));)
            result.bytes = (webpx_bytes){frame.pixels, (size_t)(frame.stride * frame.height)};
        if (error->code != WEBPX_END) result.bytes.size = 0;
    } else {
        (work->kind == ENCODE_LOSSY ? webpx_vp8_encode : webpx_vp8l_encode)(source.pixels, source.width, source.height,
                                                                            &encoding, &result.file);
        result.bytes = (webpx_bytes){result.file.data, result.file.size};
    }
    return result;
}

static uint64_t digest_and_release(work_result *result) {
    uint64_t digest = result->bytes.size;
    for (size_t i = 0; i < result->bytes.size / 8; i++) {
        uint64_t word;
        memcpy(&word, result->bytes.data + 8 * i, sizeof word);
        digest = (digest ^ word ^ digest >> 32) * 0x9e3779b97f4a7c15u;
    }
    webpx_buffer_free(&result->file);
    webpx_image_free(&result->image);
    webpx_anim_close(result->anim);
    return digest;
}
