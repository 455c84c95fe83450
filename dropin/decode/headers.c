#include "headers.h"

#include "../../src/vp8/format.h"
#include "../common/chunks.h"

enum { LOSSY_FORMAT = 1, LOSSLESS_FORMAT = 2 };

static VP8StatusCode open_chunks(const uint8_t *data, size_t size, header_use use, webpxi_riff *riff) {
    if (!data || size < WEBPXI_RIFF_START) return VP8_STATUS_NOT_ENOUGH_DATA;
    *riff = bare_chunks(data, size, UINT64_MAX);
    if (memcmp(data, "RIFF", 4) != 0) return VP8_STATUS_OK;
    if (webpxi_riff_open(data, size, riff) || riff->end > WEBPXI_MAX_FILE_SIZE) return VP8_STATUS_BITSTREAM_ERROR;
    return use == TO_DECODE_WHOLE && riff->end > size ? VP8_STATUS_NOT_ENOUGH_DATA : VP8_STATUS_OK;
}

/* Leaves the reader before the picture's chunk. */
static VP8StatusCode pass_other_chunks(webpxi_riff *riff, coded_picture *picture) {
    for (webpxi_riff ahead = *riff;; *riff = ahead) {
        webpxi_chunk chunk;
        if (!webpxi_riff_next(&ahead, &chunk))
            return riff->place + WEBPXI_CHUNK_START > riff->file.end ? VP8_STATUS_NOT_ENOUGH_DATA
                                                                     : VP8_STATUS_BITSTREAM_ERROR;
        if (chunk.size > MAX_PAYLOAD || ahead.place > ahead.end) return VP8_STATUS_BITSTREAM_ERROR;
        if (is_picture_chunk(&chunk)) return VP8_STATUS_OK;
        if (ahead.place > ahead.file.end) return VP8_STATUS_NOT_ENOUGH_DATA;
        if (!webpxi_chunk_is(&chunk, "ALPH")) continue;
        picture->alpha_start = riff->place + WEBPXI_CHUNK_START;
        picture->alpha_end = ahead.passed;
    }
}

static VP8StatusCode read_picture(webpxi_riff *riff, header_use use, headers *out) {
    coded_picture *picture = &out->picture;
    const uint64_t size = riff->file.end;
    webpxi_chunk chunk;
    picture->start = riff->place;
    if (!webpxi_riff_next(riff, &chunk)) return VP8_STATUS_NOT_ENOUGH_DATA;
    out->is_bare = !is_picture_chunk(&chunk);
    if (!out->is_bare && chunk.overruns) return VP8_STATUS_BITSTREAM_ERROR;
    if (!out->is_bare) picture->start += WEBPXI_CHUNK_START;
    picture->end = out->is_bare ? size : riff->passed;
    if (use == TO_DECODE_WHOLE && picture->end > size) return VP8_STATUS_NOT_ENOUGH_DATA;
    if (picture->end - picture->start > MAX_PAYLOAD) return VP8_STATUS_BITSTREAM_ERROR;
    const webpx_bytes data = webpxi_feed_bytes(&riff->file, picture->start, size);
    picture->is_lossless = out->is_bare ? looks_lossless(data) : webpxi_chunk_is(&chunk, "VP8L");
    out->features.format = picture->is_lossless ? LOSSLESS_FORMAT : LOSSY_FORMAT;
    if (data.size < (picture->is_lossless ? (size_t)WEBPXI_VP8L_HEADER_SIZE : (size_t)WEBPXI_VP8_TAG_SIZE))
        return VP8_STATUS_NOT_ENOUGH_DATA;
    return read_picture_header(data, picture) ? VP8_STATUS_OK : VP8_STATUS_BITSTREAM_ERROR;
}

/* After the RIFF header. Returns with the features set as far as a VP8X chunk gives them. */
static VP8StatusCode read_extended_header(webpxi_riff *riff, WebPBitstreamFeatures *features) {
    const int is_in_file = riff->place != 0;
    webpxi_chunk chunk;
    if (!webpxi_riff_next(riff, &chunk)) return VP8_STATUS_NOT_ENOUGH_DATA;
    if (chunk.size != WEBPXI_VP8X_PAYLOAD) return VP8_STATUS_BITSTREAM_ERROR;
    if (riff->passed > riff->file.end) return VP8_STATUS_NOT_ENOUGH_DATA;
    int width, height;
    if (!read_canvas_size(chunk.payload.data, &width, &height) || !is_in_file) return VP8_STATUS_BITSTREAM_ERROR;
    features->width = width;
    features->height = height;
    features->has_alpha = (chunk.payload.data[0] & ALPHA_FLAG) != 0;
    features->has_animation = (chunk.payload.data[0] & ANIMATION_FLAG) != 0;
    return VP8_STATUS_OK;
}

VP8StatusCode read_headers(const uint8_t *data, size_t size, header_use use, headers *out) {
    WebPBitstreamFeatures *features = &out->features;
    const coded_picture *picture = &out->picture;
    webpxi_riff riff;
    memset(out, 0, sizeof *out);
    VP8StatusCode status = open_chunks(data, size, use, &riff);
    if (status != VP8_STATUS_OK) return status;
    if (riff.place + WEBPXI_CHUNK_START > size) return VP8_STATUS_NOT_ENOUGH_DATA;
    const int is_extended = !memcmp(data + riff.place, "VP8X", 4);
    if (is_extended) status = read_extended_header(&riff, features);
    if (status != VP8_STATUS_OK) return status;
    if (features->has_animation && use == FOR_FEATURES) return VP8_STATUS_OK;
    if (is_extended || !memcmp(data, "ALPH", 4)) status = pass_other_chunks(&riff, &out->picture);
    if (status == VP8_STATUS_OK) status = read_picture(&riff, use, out);
    if (features->has_animation) return status == VP8_STATUS_BITSTREAM_ERROR ? status : VP8_STATUS_UNSUPPORTED_FEATURE;
    if (picture->is_lossless && status == VP8_STATUS_OK) features->has_alpha = picture->has_alpha;
    features->has_alpha |= picture->alpha_start != 0;
    if (status == VP8_STATUS_NOT_ENOUGH_DATA && is_extended && use == FOR_FEATURES) return VP8_STATUS_OK;
    if (status != VP8_STATUS_OK) return status;
    if (is_extended && (features->width != picture->width || features->height != picture->height))
        return VP8_STATUS_BITSTREAM_ERROR;
    features->width = picture->width;
    features->height = picture->height;
    return VP8_STATUS_OK;
}

VP8StatusCode WebPGetFeaturesInternal(const uint8_t *data, size_t size, WebPBitstreamFeatures *features, int version) {
    headers found;
    if (!is_same_abi(version, WEBP_DECODER_ABI_VERSION) || !data || !features) return VP8_STATUS_INVALID_PARAM;
    const VP8StatusCode status = read_headers(data, size, FOR_FEATURES, &found);
    *features = found.features;
    if (status != VP8_STATUS_OK) features->width = features->height = 0;
    return status;
}

int WebPGetInfo(const uint8_t *data, size_t size, int *width, int *height) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data, size, &features) != VP8_STATUS_OK) return 0;
    if (width) *width = features.width;
    if (height) *height = features.height;
    return 1;
}
