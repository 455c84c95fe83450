/* Takes a file apart into a WebPMux. */
#include "mux.h"

/* 0 unless the next chunk is whole, with its pad byte. */
static int next_chunk(webpxi_riff *riff, webpxi_chunk *chunk, WebPData *payload) {
    if (!webpxi_riff_next(riff, chunk) || riff->place > riff->end) return 0;
    *payload = (WebPData){chunk->payload.data, chunk->payload.size};
    return 1;
}

/* For an ALPH chunk or a picture's. Neither may come twice, nor alpha after the picture. */
static int take_image_chunk(mux_image *image, const uint8_t *tag, WebPData payload, int copies) {
    if (*image->picture.header) return 0;
    if (kind_of(tag) == WEBP_CHUNK_IMAGE) return set_picture(image, tag, payload, copies) == WEBP_MUX_OK;
    return kind_of(tag) == WEBP_CHUNK_ALPHA && !*image->alpha.header && set_chunk(&image->alpha, tag, payload, copies);
}

static int read_frame(WebPData frame, int copies, mux_image *image) {
    webpxi_riff riff = bare_chunks(frame.bytes, frame.size, frame.size);
    if (frame.size < WEBPXI_ANMF_FIELDS) return 0;
    image->is_frame = 1;
    memcpy(image->fields, frame.bytes, sizeof image->fields);
    for (riff.place = WEBPXI_ANMF_FIELDS; riff.place < riff.end;) {
        webpxi_chunk chunk;
        WebPData payload;
        if (!next_chunk(&riff, &chunk, &payload)) return 0;
        const int follows = *image->picture.header && kind_of(chunk.tag) == WEBP_CHUNK_UNKNOWN;
        if (!(follows ? append_chunk(&image->unknown, chunk.tag, payload, copies)
                      : take_image_chunk(image, chunk.tag, payload, copies)))
            return 0;
    }
    return *image->picture.header != 0;
}

/* `image` is the one that is being put together. */
static int take_chunk(WebPMux *mux, mux_image *image, const uint8_t *tag, WebPData payload, int copies) {
    const WebPChunkId kind = kind_of(tag);
    if (kind == WEBP_CHUNK_ALPHA) return take_image_chunk(image, tag, payload, copies);
    if (kind == WEBP_CHUNK_IMAGE) return take_image_chunk(image, tag, payload, copies) && append_image(mux, image);
    if (*image->alpha.header) return 0;
    if (kind == WEBP_CHUNK_ANMF) return read_frame(payload, copies, image) && append_image(mux, image);
    if (kind == WEBP_CHUNK_VP8X &&
        (payload.size < WEBPXI_VP8X_PAYLOAD || !read_canvas_size(payload.bytes, &mux->width, &mux->height)))
        return 0;
    return append_chunk(&mux->chunks, tag, payload, copies);
}

static int read_chunks(WebPMux *mux, webpxi_riff *riff, int copies) {
    mux_image image = {0};
    int is_valid = 1;
    while (is_valid && riff->place < riff->end) {
        webpxi_chunk chunk;
        WebPData payload;
        is_valid = next_chunk(riff, &chunk, &payload) && take_chunk(mux, &image, chunk.tag, payload, copies);
    }
    is_valid &= !*image.alpha.header;
    release_image(&image);
    return is_valid;
}

WebPMux *WebPMuxCreateInternal(const WebPData *file, int copies, int version) {
    webpxi_riff riff;
    if (!file || !file->bytes || webpxi_riff_open(file->bytes, file->size, &riff)) return NULL;
    riff.end += riff.end % 2;
    if (riff.end > file->size) return NULL;
    const WebPChunkId first = kind_of(file->bytes + WEBPXI_RIFF_START);
    WebPMux *mux = first == WEBP_CHUNK_VP8X || first == WEBP_CHUNK_IMAGE ? WebPNewInternal(version) : NULL;
    if (mux && read_chunks(mux, &riff, copies) && check_mux(mux) == WEBP_MUX_OK) return mux;
    WebPMuxDelete(mux);
    return NULL;
}
