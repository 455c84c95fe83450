#include "lossy.h"

#include "../common/original.h"
#include "../decode/headers.h"
#include "distortion.h"

typedef struct lossy_job {
    const WebPConfig *config;
    const WebPPicture *picture;
    const void *pixels;
    webpx_encode_options options;
    WebPPicture copy;  /* the picture as packed planes, once they are needed */
    WebPPicture coded; /* the file that was last decoded, as planes */
} lossy_job;

/* NULL for want of memory. webpx needs the same stride for alpha as for luma. */
static const WebPPicture *source_planes(lossy_job *job) {
    const WebPPicture *picture = job->picture;
    if (!picture->use_argb && (!planes_of(picture).a || picture->a_stride == picture->y_stride)) return picture;
    return job->copy.y || copy_as_planes(picture, &job->copy) ? &job->copy : NULL;
}

/* A PSNR is of planes, so to reach one it is those that are coded. */
static int choose_input(lossy_job *job) {
    const WebPPicture *picture = job->picture;
    job->pixels = job->config->target_PSNR > 0 ? NULL : picture->use_argb ? picture->argb : original_of(picture);
    job->options.format = NATIVE_ARGB;
    job->options.stride = picture->use_argb ? 4 * (ptrdiff_t)picture->argb_stride : 0;
    if (job->pixels) return 1;
    picture = source_planes(job);
    if (!picture) return 0;
    job->pixels = picture->y;
    job->options.format = WEBPX_YUV420;
    job->options.stride = picture->y_stride;
    job->options.u = picture->u;
    job->options.v = picture->v;
    job->options.a = planes_of(picture).a;
    job->options.uv_stride = picture->uv_stride;
    return 1;
}

static const webpx_error *code(lossy_job *job, int quality, size_t max_bytes, webpx_buffer *out) {
    job->options.quality = quality;
    job->options.max_bytes = max_bytes;
    webpx_buffer_free(out);
    return webpx_vp8_encode(job->pixels, job->picture->width, job->picture->height, &job->options, out);
}

/* As libwebp shows and measures a picture: before the loop filter. */
static int decode(lossy_job *job, const webpx_buffer *file) {
    WebPPicture *coded = &job->coded;
    WebPDecoderConfig config = {.output = {.is_external_memory = 1}, .options = {.bypass_filtering = 1}};
    if (WebPGetFeatures(file->data, file->size, &config.input) != VP8_STATUS_OK) return 0;
    coded->width = config.input.width;
    coded->height = config.input.height;
    coded->colorspace = config.input.has_alpha ? WEBP_YUV420A : WEBP_YUV420;
    if (!alloc_planes(coded, 0)) return 0;
    config.output.colorspace = coded->a ? MODE_YUVA : MODE_YUV;
    config.output.u.YUVA =
        (WebPYUVABuffer){coded->y,         coded->u,        coded->v, coded->a, coded->y_stride, coded->uv_stride,
                         coded->uv_stride, coded->a_stride, SIZE_MAX, SIZE_MAX, SIZE_MAX,        SIZE_MAX};
    return WebPDecode(file->data, file->size, &config) == VP8_STATUS_OK;
}

static WebPEncodingError measure(lossy_job *job, const webpx_buffer *file, float psnr[PSNR_COUNT]) {
    const WebPPicture *source = source_planes(job);
    if (!source || !decode(job, file)) return VP8_ENC_ERROR_OUT_OF_MEMORY;
    measure_psnr(source, &job->coded, psnr);
    return VP8_ENC_OK;
}

static void swap(webpx_buffer *one, webpx_buffer *other) {
    const webpx_buffer first = *one;
    *one = *other;
    *other = first;
}

/* The lowest quality that reaches it, or else the highest. */
static WebPEncodingError reach_psnr(lossy_job *job, webpx_buffer *attempt, webpx_buffer *out) {
    for (int lowest = quality_of((float)job->config->qmin), highest = quality_of((float)job->config->qmax);
         lowest <= highest;) {
        const int quality = (lowest + highest) / 2;
        float psnr[PSNR_COUNT];
        WebPEncodingError error = encoding_error_of(code(job, quality, 0, attempt));
        if (!error) error = measure(job, attempt, psnr);
        if (error) return error;
        const int is_enough = psnr[PSNR_ALL] >= job->config->target_PSNR;
        if (is_enough || (quality == highest && !out->data)) swap(attempt, out);
        if (is_enough) highest = quality - 1;
        if (!is_enough) lowest = quality + 1;
    }
    return VP8_ENC_OK;
}

static size_t distance(size_t size, size_t target) {
    return MAX(size, target) - MIN(size, target);
}

/* libwebp's target may be passed. webpx lands up to 5% under its limit, so limits are tried until a file is near. */
static const webpx_error *reach_size(lossy_job *job, webpx_buffer *attempt, webpx_buffer *out) {
    static const uint64_t limits_in_1000ths[] = {1019, 1040, 1005, 1030, 1050};
    const int lowest = quality_of((float)job->config->qmin), highest = quality_of((float)job->config->qmax);
    const size_t target = (size_t)job->config->target_size;
    const webpx_error *error = lowest > 1 ? code(job, lowest, 0, out) : NULL;
    if (error || out->size >= target) return error;
    for (size_t i = 0; i < sizeof limits_in_1000ths / sizeof *limits_in_1000ths; i++) {
        error = code(job, highest, (size_t)(target * limits_in_1000ths[i] / 1000), attempt);
        if (error) return error->code == WEBPX_BUFFER_TOO_SMALL ? code(job, lowest, 0, out) : error;
        if (!out->data || distance(attempt->size, target) < distance(out->size, target)) swap(attempt, out);
        /* Far under it, even the highest quality is too small. */
        if (distance(out->size, target) < target / 50 || out->size < target - target / 10) break;
    }
    return NULL;
}

static WebPEncodingError report(lossy_job *job, const webpx_buffer *file, WebPAuxStats *stats) {
    headers found;
    if (read_headers(file->data, file->size, TO_DECODE_WHOLE, &found) == VP8_STATUS_OK) {
        stats->alpha_data_size = (int)(found.picture.alpha_end - found.picture.alpha_start);
        stats->header_bytes[1] = (int)found.picture.first_partition_size;
    }
    return measure(job, file, stats->PSNR);
}

static WebPEncodingError show(lossy_job *job, const webpx_buffer *file, WebPPicture *picture) {
    if (!decode(job, file) || (picture->use_argb && !WebPPictureARGBToYUVA(picture, WEBP_YUV420)))
        return VP8_ENC_ERROR_OUT_OF_MEMORY;
    const WebPPicture *coded = &job->coded;
    const int width = chroma_size(coded->width), height = chroma_size(coded->height);
    WebPCopyPlane(coded->y, coded->y_stride, picture->y, picture->y_stride, coded->width, coded->height);
    WebPCopyPlane(coded->u, coded->uv_stride, picture->u, picture->uv_stride, width, height);
    WebPCopyPlane(coded->v, coded->uv_stride, picture->v, picture->uv_stride, width, height);
    return VP8_ENC_OK;
}

WebPEncodingError encode_lossy(const WebPConfig *config, WebPPicture *picture, progress_relay *relay,
                               webpx_buffer *out) {
    lossy_job job = {.config = config, .picture = picture, .options = options_of(config)};
    webpx_buffer attempt = {0};
    WebPEncodingError error = VP8_ENC_ERROR_OUT_OF_MEMORY;
    job.options.progress = picture->progress_hook ? relay_progress : NULL;
    job.options.progress_user = relay;
    if (choose_input(&job))
        error = config->target_PSNR > 0 ? reach_psnr(&job, &attempt, out)
                : config->target_size   ? encoding_error_of(reach_size(&job, &attempt, out))
                                        : encoding_error_of(code(&job, job.options.quality, 0, out));
    if (!error && picture->stats) error = report(&job, out, picture->stats);
    if (!error && config->show_compressed) error = show(&job, out, picture);
    if (!error && picture->extra_info)
        memset(picture->extra_info, 0, (size_t)(picture->width + 15) / 16 * ((size_t)(picture->height + 15) / 16));
    webpx_buffer_free(&attempt);
    WebPPictureFree(&job.copy);
    WebPPictureFree(&job.coded);
    return error;
}
