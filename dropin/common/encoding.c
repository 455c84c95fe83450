#include "encoding.h"

#include "system.h"

int quality_of(float quality) {
    return MAX((int)(quality + 0.5f), 1);
}

/* For lossless pictures, libwebp's quality is a second measure of effort. */
static int lossless_effort_of(const WebPConfig *config) {
    static const int efforts[] = {2, 3, 4, 4, 5, 6, 7};
    if (config->method == 6 && config->quality == 100) return 9;
    return efforts[config->method] - (config->quality < 25);
}

webpx_encode_options options_of(const WebPConfig *config) {
    const int lost_bits = 5 - config->near_lossless / 20;
    const webpx_encode_options options = {
        .effort = config->lossless ? lossless_effort_of(config) : config->method + 1,
        .quality = quality_of(MIN(MAX(config->quality, (float)config->qmin), (float)config->qmax)),
        .alpha_quality = MAX(config->alpha_quality, 1),
        .max_error = config->lossless ? (1 << lost_bits) / 2 : 0,
        .discard_hidden_color = !config->exact,
        .keep_hidden_color = config->exact,
        .threads = threads_for(config->thread_level)};
    return options;
}

int fail_picture(WebPPicture *picture, WebPEncodingError code) {
    if (picture->error_code == VP8_ENC_OK) picture->error_code = code;
    return 0;
}

WebPEncodingError encoding_error_of(const webpx_error *error) {
    if (!error) return VP8_ENC_OK;
    switch (error->code) {
    case WEBPX_CANCELLED: return VP8_ENC_ERROR_USER_ABORT;
    case WEBPX_OUT_OF_MEMORY: return VP8_ENC_ERROR_OUT_OF_MEMORY;
    case WEBPX_LIMIT: return VP8_ENC_ERROR_FILE_TOO_BIG;
    default: return VP8_ENC_ERROR_BAD_DIMENSION; /* a stride shorter than a row */
    }
}

/* A search codes a picture several times, and the percentage still only rises. */
int relay_progress(void *user, float done) {
    progress_relay *relay = user;
    const int percent = (int)(100 * done);
    if (percent <= relay->percent || !relay->picture->progress_hook) return 0;
    relay->percent = percent;
    return !relay->picture->progress_hook(percent, relay->picture);
}
