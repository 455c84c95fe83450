/* A WebPMux's still picture, or its frames. */
#include "mux.h"

#include "../common/system.h"

WebPMuxError set_picture(mux_image *image, const void *tag, WebPData payload, int copies) {
    coded_picture picture = {.end = payload.size, .is_lossless = !memcmp(tag, "VP8L", 4)};
    if (!read_picture_header((webpx_bytes){payload.bytes, payload.size}, &picture)) return WEBP_MUX_INVALID_ARGUMENT;
    if (picture.is_lossless) {
        free(image->alpha.copy);
        memset(&image->alpha, 0, sizeof image->alpha);
    }
    image->width = picture.width;
    image->height = picture.height;
    image->has_alpha = picture.has_alpha || *image->alpha.header;
    return set_chunk(&image->picture, tag, payload, copies) ? WEBP_MUX_OK : WEBP_MUX_MEMORY_ERROR;
}

int append_image(WebPMux *mux, mux_image *image) {
    mux_image *images = grow_array(mux->images, mux->image_count, sizeof *image);
    if (!images) return 0;
    mux->images = images;
    images[mux->image_count++] = *image;
    memset(image, 0, sizeof *image);
    return 1;
}

void make_frame(mux_image *image, webpx_coded_frame frame) {
    uint8_t chunk[WEBPXI_CHUNK_START + WEBPXI_ANMF_FIELDS];
    webpxi_new_chunk none;
    frame.area.width = image->width;
    frame.area.height = image->height;
    webpxi_write_anmf(&frame, &none, 0, chunk);
    memcpy(image->fields, chunk + WEBPXI_CHUNK_START, sizeof image->fields);
    image->is_frame = 1;
}

/* Of a bare bitstream, or the first image of a file. */
static WebPMuxError take_image(const WebPData *source, int copies, mux_image *image) {
    WebPData picture = *source, alpha = {NULL, 0};
    if (source->size >= 4 && !memcmp(source->bytes, "RIFF", 4)) {
        WebPMux *file = WebPMuxCreate(source, 0);
        if (!file) return WEBP_MUX_BAD_DATA;
        picture = file->images->picture.payload;
        alpha = file->images->alpha.payload;
        WebPMuxDelete(file);
    }
    if (alpha.bytes && !set_chunk(&image->alpha, "ALPH", alpha, copies)) return WEBP_MUX_MEMORY_ERROR;
    return set_picture(image, looks_lossless((webpx_bytes){picture.bytes, picture.size}) ? "VP8L" : "VP8 ", picture,
                       copies);
}

static WebPMuxError finish_adding(WebPMux *mux, mux_image *image, WebPMuxError result) {
    if (result == WEBP_MUX_OK && !append_image(mux, image)) result = WEBP_MUX_MEMORY_ERROR;
    release_image(image);
    return result;
}

WebPMuxError WebPMuxSetImage(WebPMux *mux, const WebPData *source, int copies) {
    mux_image image = {0};
    if (!mux || !source || !source->bytes || source->size > MAX_PAYLOAD) return WEBP_MUX_INVALID_ARGUMENT;
    while (mux->image_count) release_image(&mux->images[--mux->image_count]);
    return finish_adding(mux, &image, take_image(source, copies, &image));
}

WebPMuxError WebPMuxPushFrame(WebPMux *mux, const WebPMuxFrameInfo *info, int copies) {
    mux_image image = {0};
    if (!mux || !info || info->id != WEBP_CHUNK_ANMF || !info->bitstream.bytes || info->bitstream.size > MAX_PAYLOAD)
        return WEBP_MUX_INVALID_ARGUMENT;
    if (mux->image_count && !mux->images->is_frame) return WEBP_MUX_INVALID_ARGUMENT;
    WebPMuxError result = take_image(&info->bitstream, copies, &image);
    const int is_in_range = is_within(info->x_offset, 0, WEBPXI_MAX_CANVAS_SIDE - 1) &&
                            is_within(info->y_offset, 0, WEBPXI_MAX_CANVAS_SIDE - 1) &&
                            is_within(info->duration, 0, WEBPXI_MAX_DURATION) &&
                            (unsigned)info->dispose_method <= WEBP_MUX_DISPOSE_BACKGROUND;
    if (result == WEBP_MUX_OK && !is_in_range) result = WEBP_MUX_INVALID_ARGUMENT;
    if (result == WEBP_MUX_OK)
        make_frame(&image, (webpx_coded_frame){.area = {.x = info->x_offset, .y = info->y_offset},
                                               .duration_ms = info->duration,
                                               .blends = info->blend_method != WEBP_MUX_NO_BLEND,
                                               .disposes = info->dispose_method == WEBP_MUX_DISPOSE_BACKGROUND});
    return finish_adding(mux, &image, result);
}

/* Numbers count from 1, and 0 is the last. */
static mux_image *image_numbered(const WebPMux *mux, uint32_t number) {
    if (!mux->image_count || number > (uint32_t)mux->image_count) return NULL;
    return &mux->images[(number ? (int)number : mux->image_count) - 1];
}

WebPMuxError WebPMuxGetFrame(const WebPMux *mux, uint32_t number, WebPMuxFrameInfo *info) {
    if (!mux || !info) return WEBP_MUX_INVALID_ARGUMENT;
    const mux_image *image = image_numbered(mux, number);
    if (!image) return WEBP_MUX_NOT_FOUND;
    const webpx_coded_frame frame =
        image->is_frame ? read_frame_fields(image->fields) : (webpx_coded_frame){.duration_ms = 1, .blends = 1};
    info->x_offset = frame.area.x;
    info->y_offset = frame.area.y;
    info->duration = frame.duration_ms;
    info->id = image->is_frame ? WEBP_CHUNK_ANMF : WEBP_CHUNK_IMAGE;
    info->dispose_method = frame.disposes ? WEBP_MUX_DISPOSE_BACKGROUND : WEBP_MUX_DISPOSE_NONE;
    info->blend_method = frame.blends ? WEBP_MUX_BLEND : WEBP_MUX_NO_BLEND;
    return write_as_still(image, &info->bitstream);
}

WebPMuxError WebPMuxDeleteFrame(WebPMux *mux, uint32_t number) {
    if (!mux) return WEBP_MUX_INVALID_ARGUMENT;
    mux_image *image = image_numbered(mux, number);
    if (!image) return WEBP_MUX_NOT_FOUND;
    release_image(image);
    memmove(image, image + 1, (size_t)(mux->images + --mux->image_count - image) * sizeof *image);
    return WEBP_MUX_OK;
}
