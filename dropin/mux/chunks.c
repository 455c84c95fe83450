/* A WebPMux's life, and its chunks that are no image's. */
#include "mux.h"

#include "../common/system.h"

int WebPGetMuxVersion(void) {
    return LIBWEBP_VERSION;
}

WebPMux *WebPNewInternal(int version) {
    return is_same_abi(version, WEBP_MUX_ABI_VERSION) ? calloc(1, sizeof(WebPMux)) : NULL;
}

static void release_chunks(chunk_list *list) {
    for (int i = 0; i < list->count; i++) free(list->items[i].copy);
    free(list->items);
}

void release_image(mux_image *image) {
    free(image->alpha.copy);
    free(image->picture.copy);
    release_chunks(&image->unknown);
    memset(image, 0, sizeof *image);
}

void WebPMuxDelete(WebPMux *mux) {
    if (!mux) return;
    for (int i = 0; i < mux->image_count; i++) release_image(&mux->images[i]);
    free(mux->images);
    release_chunks(&mux->chunks);
    free(mux);
}

WebPChunkId kind_of(const void *tag) {
    static const struct {
        const char *tag;
        WebPChunkId kind;
    } known[] = {{"VP8X", WEBP_CHUNK_VP8X},  {"ICCP", WEBP_CHUNK_ICCP},  {"ANIM", WEBP_CHUNK_ANIM},
                 {"ANMF", WEBP_CHUNK_ANMF},  {"ALPH", WEBP_CHUNK_ALPHA}, {"VP8 ", WEBP_CHUNK_IMAGE},
                 {"VP8L", WEBP_CHUNK_IMAGE}, {"EXIF", WEBP_CHUNK_EXIF},  {"XMP ", WEBP_CHUNK_XMP}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (!memcmp(tag, known[i].tag, 4)) return known[i].kind;
    return WEBP_CHUNK_UNKNOWN;
}

static int belongs_to_image(WebPChunkId kind) {
    return kind == WEBP_CHUNK_ANMF || kind == WEBP_CHUNK_ALPHA || kind == WEBP_CHUNK_IMAGE;
}

int set_chunk(mux_chunk *chunk, const void *tag, WebPData payload, int copies) {
    void *copy = copies && payload.size ? malloc(payload.size) : NULL;
    if (copies && payload.size && !copy) return 0;
    if (copies) payload.bytes = copy ? memcpy(copy, payload.bytes, payload.size) : NULL;
    *chunk = (mux_chunk){.payload = payload, .copy = copy};
    memcpy(chunk->header, tag, 4);
    return 1;
}

int append_chunk(chunk_list *list, const void *tag, WebPData payload, int copies) {
    mux_chunk *items = grow_array(list->items, list->count, sizeof *items);
    if (items) list->items = items;
    if (!items || !set_chunk(&items[list->count], tag, payload, copies)) return 0;
    list->count++;
    return 1;
}

const mux_chunk *find_chunk(const WebPMux *mux, const char *tag) {
    for (int i = 0; i < mux->chunks.count; i++)
        if (!memcmp(mux->chunks.items[i].header, tag, 4)) return &mux->chunks.items[i];
    return NULL;
}

/* Returns whether there was any with this tag before the last `spared` chunks. */
static int remove_chunks(chunk_list *list, const char *tag, int spared) {
    const int count = list->count;
    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (i < count - spared && !memcmp(list->items[i].header, tag, 4))
            free(list->items[i].copy);
        else
            list->items[list->count++] = list->items[i];
    }
    return list->count < count;
}

/* libwebp then refuses to set an unknown chunk. */
static int has_other_unknown_chunk(const WebPMux *mux, const char *tag) {
    for (int i = 0; i < mux->chunks.count; i++) {
        const char *other = mux->chunks.items[i].header;
        if (kind_of(other) == WEBP_CHUNK_UNKNOWN && memcmp(other, tag, 4) != 0) return 1;
    }
    return 0;
}

/* The old chunk goes last, since the new may be a copy of it. */
WebPMuxError WebPMuxSetChunk(WebPMux *mux, const char tag[4], const WebPData *payload, int copies) {
    if (!mux || !tag || !payload || !payload->bytes || payload->size > MAX_PAYLOAD || belongs_to_image(kind_of(tag)))
        return WEBP_MUX_INVALID_ARGUMENT;
    if (kind_of(tag) == WEBP_CHUNK_UNKNOWN && has_other_unknown_chunk(mux, tag)) {
        remove_chunks(&mux->chunks, tag, 0);
        return WEBP_MUX_NOT_FOUND;
    }
    if (!append_chunk(&mux->chunks, tag, *payload, copies)) return WEBP_MUX_MEMORY_ERROR;
    remove_chunks(&mux->chunks, tag, 1);
    return WEBP_MUX_OK;
}

WebPMuxError WebPMuxGetChunk(const WebPMux *mux, const char tag[4], WebPData *payload) {
    if (!mux || !tag || !payload || belongs_to_image(kind_of(tag))) return WEBP_MUX_INVALID_ARGUMENT;
    const mux_chunk *chunk = find_chunk(mux, tag);
    if (chunk) *payload = chunk->payload;
    if (!chunk && kind_of(tag) != WEBP_CHUNK_UNKNOWN) WebPDataInit(payload);
    return chunk ? WEBP_MUX_OK : WEBP_MUX_NOT_FOUND;
}

WebPMuxError WebPMuxDeleteChunk(WebPMux *mux, const char tag[4]) {
    if (!mux || !tag || belongs_to_image(kind_of(tag))) return WEBP_MUX_INVALID_ARGUMENT;
    return remove_chunks(&mux->chunks, tag, 0) ? WEBP_MUX_OK : WEBP_MUX_NOT_FOUND;
}

WebPMuxError WebPMuxNumChunks(const WebPMux *mux, WebPChunkId kind, int *count) {
    if (!mux || !count) return WEBP_MUX_INVALID_ARGUMENT;
    if (kind == WEBP_CHUNK_DEPRECATED || (unsigned)kind > WEBP_CHUNK_UNKNOWN) kind = WEBP_CHUNK_UNKNOWN;
    *count = kind == WEBP_CHUNK_IMAGE ? mux->image_count : 0;
    for (int i = 0; i < mux->chunks.count; i++) *count += kind_of(mux->chunks.items[i].header) == kind;
    for (int i = 0; i < mux->image_count; i++) {
        const mux_image *image = &mux->images[i];
        *count += (kind == WEBP_CHUNK_ANMF && image->is_frame) || (kind == WEBP_CHUNK_ALPHA && *image->alpha.header);
    }
    return WEBP_MUX_OK;
}

WebPMuxError WebPMuxSetAnimationParams(WebPMux *mux, const WebPMuxAnimParams *params) {
    uint8_t payload[WEBPXI_ANIM_PAYLOAD];
    if (!params || !is_within(params->loop_count, 0, WEBPXI_MAX_LOOP_COUNT)) return WEBP_MUX_INVALID_ARGUMENT;
    webpxi_fill_anim(payload, params->bgcolor, params->loop_count);
    return WebPMuxSetChunk(mux, "ANIM", &(WebPData){payload, sizeof payload}, 1);
}

WebPMuxError WebPMuxGetAnimationParams(const WebPMux *mux, WebPMuxAnimParams *params) {
    if (!mux || !params) return WEBP_MUX_INVALID_ARGUMENT;
    const mux_chunk *chunk = find_chunk(mux, "ANIM");
    if (!chunk) return WEBP_MUX_NOT_FOUND;
    if (chunk->payload.size < WEBPXI_ANIM_PAYLOAD) return WEBP_MUX_BAD_DATA;
    *params = read_animation_fields(chunk->payload.bytes);
    return WEBP_MUX_OK;
}
