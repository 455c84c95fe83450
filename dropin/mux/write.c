/* Puts a WebPMux together as a file. */
#include "mux.h"

/* A file is walked twice: with no bytes to learn its size, and then to write it. */
typedef struct writer {
    uint8_t *bytes;
    uint64_t size;
} writer;

static void put(writer *file, webpxi_new_chunk chunk) {
    if (file->bytes) webpxi_write_chunks(&chunk, 1, file->bytes + file->size);
    file->size += webpxi_chunks_size(&chunk, 1);
}

/* The header's writer leaves an empty chunk out, and a mux keeps it. */
static void put_chunk(writer *file, const mux_chunk *chunk) {
    if (chunk->payload.size)
        put(file, webpxi_new_chunk_of(chunk->header, chunk->payload.bytes, chunk->payload.size));
    else
        put(file, webpxi_new_chunk_of(NULL, (const uint8_t *)chunk->header, sizeof chunk->header));
}

static void put_kind(writer *file, const chunk_list *list, WebPChunkId kind) {
    for (int i = 0; i < list->count; i++)
        if (kind_of(list->items[i].header) == kind) put_chunk(file, &list->items[i]);
}

static void put_image(writer *file, const mux_image *image) {
    const uint64_t start = file->size;
    if (image->is_frame) put(file, webpxi_new_chunk_of("ANMF", image->fields, sizeof image->fields));
    if (*image->alpha.header) put_chunk(file, &image->alpha);
    put_chunk(file, &image->picture);
    put_kind(file, &image->unknown, WEBP_CHUNK_UNKNOWN);
    if (image->is_frame && file->bytes)
        webpxi_store_le32(file->bytes + start + 4, (uint32_t)(file->size - start - WEBPXI_CHUNK_START));
}

static void put_mux(writer *file, const WebPMux *mux) {
    file->size = WEBPXI_RIFF_START;
    put_kind(file, &mux->chunks, WEBP_CHUNK_VP8X);
    put_kind(file, &mux->chunks, WEBP_CHUNK_ICCP);
    put_kind(file, &mux->chunks, WEBP_CHUNK_ANIM);
    for (int i = 0; i < mux->image_count; i++) put_image(file, &mux->images[i]);
    put_kind(file, &mux->chunks, WEBP_CHUNK_EXIF);
    put_kind(file, &mux->chunks, WEBP_CHUNK_XMP);
    put_kind(file, &mux->chunks, WEBP_CHUNK_UNKNOWN);
}

static WebPMuxError write_file(const WebPMux *mux, WebPData *out) {
    writer file = {NULL, 0};
    put_mux(&file, mux);
    if (file.size > WEBPXI_MAX_FILE_SIZE) return WEBP_MUX_INVALID_ARGUMENT;
    file.bytes = malloc((size_t)file.size);
    if (!file.bytes) return WEBP_MUX_MEMORY_ERROR;
    put_mux(&file, mux);
    webpxi_new_chunk written = webpxi_new_chunk_of(NULL, NULL, file.size - WEBPXI_RIFF_START);
    webpxi_write_riff(&written, 1, file.bytes);
    *out = (WebPData){file.bytes, (size_t)file.size};
    return WEBP_MUX_OK;
}

WebPMuxError write_as_still(const mux_image *image, WebPData *out) {
    uint8_t fields[WEBPXI_VP8X_PAYLOAD];
    mux_chunk header = {.header = "VP8X", .payload = {fields, sizeof fields}};
    mux_image still = {.alpha = image->alpha, .picture = image->picture};
    const WebPMux mux = {.chunks = {&header, *image->alpha.header != 0}, .images = &still, .image_count = 1};
    webpxi_fill_vp8x(fields, ALPHA_FLAG, image->width, image->height);
    return write_file(&mux, out);
}

/* A lone frame becomes a still picture, unless the canvas was set to another size. */
static void drop_needless_animation(WebPMux *mux) {
    int frames = 0;
    mux_image *first = mux->images;
    (void)WebPMuxNumChunks(mux, WEBP_CHUNK_ANMF, &frames);
    if (frames == 1 && (!mux->width || (mux->width == first->width && mux->height == first->height)))
        first->is_frame = frames = 0;
    if (!frames) (void)WebPMuxDeleteChunk(mux, "ANIM");
}

static int flag_for(const WebPMux *mux, const char *tag, int flag) {
    const mux_chunk *chunk = find_chunk(mux, tag);
    return chunk && chunk->payload.bytes ? flag : 0;
}

static WebPMuxError renew_extended_header(WebPMux *mux) {
    const int is_animated = mux->images->is_frame;
    int flags = flag_for(mux, "ICCP", ICCP_FLAG) | flag_for(mux, "EXIF", EXIF_FLAG) | flag_for(mux, "XMP ", XMP_FLAG) |
                (is_animated ? ANIMATION_FLAG : 0);
    int width = 0, height = 0, has_alpha = 0, unknown = 0;
    uint8_t fields[WEBPXI_VP8X_PAYLOAD];
    (void)WebPMuxDeleteChunk(mux, "VP8X");
    (void)WebPMuxNumChunks(mux, WEBP_CHUNK_UNKNOWN, &unknown);
    for (const mux_image *image = mux->images; image < mux->images + mux->image_count; image++) {
        /* libwebp overlooks the offset of a lone frame. */
        const webpx_rect area =
            image->is_frame && mux->image_count > 1 ? read_frame_fields(image->fields).area : (webpx_rect){0, 0, 0, 0};
        width = MAX(width, area.x + image->width);
        height = MAX(height, area.y + image->height);
        has_alpha |= image->has_alpha;
        if (*image->alpha.header) flags |= ALPHA_FLAG;
    }
    if (width > (mux->width ? mux->width : WEBPXI_MAX_CANVAS_SIDE) ||
        height > (mux->height ? mux->height : WEBPXI_MAX_CANVAS_SIDE))
        return WEBP_MUX_INVALID_ARGUMENT;
    if (!flags && !unknown) return WEBP_MUX_OK;
    webpxi_fill_vp8x(fields, flags | (has_alpha ? ALPHA_FLAG : 0), MAX(width, mux->width), MAX(height, mux->height));
    return WebPMuxSetChunk(mux, "VP8X", &(WebPData){fields, sizeof fields}, 1);
}

WebPMuxError WebPMuxAssemble(WebPMux *mux, WebPData *out) {
    WebPDataInit(out);
    if (!mux || !out) return WEBP_MUX_INVALID_ARGUMENT;
    drop_needless_animation(mux);
    WebPMuxError result = mux->image_count ? renew_extended_header(mux) : WEBP_MUX_INVALID_ARGUMENT;
    if (result == WEBP_MUX_OK) result = check_mux(mux);
    return result == WEBP_MUX_OK ? write_file(mux, out) : result;
}
