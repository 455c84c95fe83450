/* A WebPMux's canvas and flags, and whether its chunks agree with them. */
#include "mux.h"

WebPMuxError WebPMuxSetCanvasSize(WebPMux *mux, int width, int height) {
    if (!mux || !is_within(width, 0, WEBPXI_MAX_CANVAS_SIDE) || !is_within(height, 0, WEBPXI_MAX_CANVAS_SIDE) ||
        is_too_large_a_canvas(width, height) || !width != !height)
        return WEBP_MUX_INVALID_ARGUMENT;
    (void)WebPMuxDeleteChunk(mux, "VP8X");
    mux->width = width;
    mux->height = height;
    return WEBP_MUX_OK;
}

static WebPMuxError describe_canvas(const WebPMux *mux, int *width, int *height, uint32_t *flags) {
    const mux_chunk *header = find_chunk(mux, "VP8X");
    const mux_image *image = mux->images;
    int across = mux->width, down = mux->height;
    if (header &&
        (header->payload.size < WEBPXI_VP8X_PAYLOAD || !read_canvas_size(header->payload.bytes, &across, &down)))
        return WEBP_MUX_BAD_DATA;
    if (!across && mux->image_count == 1 && !image->is_frame) {
        across = image->width;
        down = image->height;
    }
    *width = across;
    *height = down;
    *flags = header ? webpxi_load_le32(header->payload.bytes) : mux->image_count && image->has_alpha ? ALPHA_FLAG : 0;
    return WEBP_MUX_OK;
}

WebPMuxError WebPMuxGetCanvasSize(const WebPMux *mux, int *width, int *height) {
    uint32_t flags;
    return mux && width && height ? describe_canvas(mux, width, height, &flags) : WEBP_MUX_INVALID_ARGUMENT;
}

WebPMuxError WebPMuxGetFeatures(const WebPMux *mux, uint32_t *flags) {
    int width, height;
    return mux && flags ? describe_canvas(mux, &width, &height, flags) : WEBP_MUX_INVALID_ARGUMENT;
}

static int count_of(const WebPMux *mux, WebPChunkId kind) {
    int count = 0;
    return WebPMuxNumChunks(mux, kind, &count) == WEBP_MUX_OK ? count : 0;
}

static int are_images_valid(const WebPMux *mux, uint32_t flags) {
    const int is_extended = count_of(mux, WEBP_CHUNK_VP8X), frames = count_of(mux, WEBP_CHUNK_ANMF);
    for (int i = 0; i < mux->image_count; i++)
        if (is_extended ? mux->images[i].has_alpha && !(flags & ALPHA_FLAG) : *mux->images[i].alpha.header) return 0;
    if (flags & ANIMATION_FLAG) return frames > 0;
    return !frames && mux->image_count == 1 &&
           (!mux->width || (mux->width == mux->images->width && mux->height == mux->images->height));
}

WebPMuxError check_mux(const WebPMux *mux) {
    uint32_t flags = 0;
    if (!mux->image_count) return WEBP_MUX_INVALID_ARGUMENT;
    const WebPMuxError result = WebPMuxGetFeatures(mux, &flags);
    if (result != WEBP_MUX_OK) return result;
    const int is_valid = count_of(mux, WEBP_CHUNK_VP8X) <= 1 &&
                         count_of(mux, WEBP_CHUNK_ICCP) == !!(flags & ICCP_FLAG) &&
                         count_of(mux, WEBP_CHUNK_EXIF) == !!(flags & EXIF_FLAG) &&
                         count_of(mux, WEBP_CHUNK_XMP) == !!(flags & XMP_FLAG) &&
                         count_of(mux, WEBP_CHUNK_ANIM) == !!(flags & ANIMATION_FLAG) && are_images_valid(mux, flags);
    return is_valid ? WEBP_MUX_OK : WEBP_MUX_INVALID_ARGUMENT;
}
