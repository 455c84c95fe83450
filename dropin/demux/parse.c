/* Makes a WebPDemuxer. It shows cut files and unknown chunks, which webpx_read_frames does not, and refuses what
   libwebp's demuxer does, which is more than webpx.h or libwebp's own decoder. */
#include "demuxer.h"

#include "../common/chunks.h"
#include "../common/system.h"

typedef enum outcome { PARSED, NEEDS_MORE, REFUSED } outcome;

typedef struct parser {
    WebPDemuxer *demuxer;
    webpxi_riff riff;
    int is_extended, has_animation_header;
} parser;

/* Whether the next bytes are there, might still come, or lie past the RIFF's end. */
static outcome await(const webpxi_riff *riff, uint64_t size) {
    return riff->place + size > riff->end ? REFUSED : riff->place + size > riff->file.end ? NEEDS_MORE : PARSED;
}

static uint64_t padded_size(const webpxi_chunk *chunk) {
    return WEBPXI_CHUNK_START + (uint64_t)chunk->size + chunk->size % 2;
}

static outcome peek(const webpxi_riff *riff, webpxi_chunk *chunk) {
    webpxi_riff ahead = *riff;
    if (!webpxi_riff_next(&ahead, chunk)) return NEEDS_MORE;
    return ahead.place > ahead.end ? REFUSED : PARSED;
}

static outcome add_frame(WebPDemuxer *demuxer, const demuxed_frame *frame) {
    demuxed_frame *frames = grow_array(demuxer->frames, demuxer->frame_count, sizeof *frame);
    if (!frames) return REFUSED;
    demuxer->frames = frames;
    frames[demuxer->frame_count++] = *frame;
    return PARSED;
}

static outcome describe_picture(webpx_bytes data, int is_whole, demuxed_frame *frame) {
    WebPBitstreamFeatures features;
    const VP8StatusCode status = WebPGetFeatures(data.data, data.size, &features);
    if (status != VP8_STATUS_OK) return status == VP8_STATUS_NOT_ENOUGH_DATA && !is_whole ? NEEDS_MORE : REFUSED;
    frame->coded.area.width = features.width;
    frame->coded.area.height = features.height;
    frame->coded.has_alpha |= features.has_alpha;
    frame->is_complete = is_whole;
    return PARSED;
}

/* Takes an ALPH chunk and a picture's, as far as they go, and stops before any other. */
static outcome read_frame_chunks(webpxi_riff *riff, int takes_alpha, demuxed_frame *frame) {
    webpx_bytes *taken = &frame->coded.data;
    for (int has_alpha_chunk = 0, has_picture = 0; riff->place < riff->end;) {
        webpxi_chunk chunk;
        outcome result = peek(riff, &chunk);
        if (result != PARSED) return result;
        const int is_whole = await(riff, padded_size(&chunk)) == PARSED;
        const webpx_bytes data = webpxi_feed_bytes(&riff->file, riff->place, riff->place + padded_size(&chunk));
        const int is_alpha = webpxi_chunk_is(&chunk, "ALPH") && !has_alpha_chunk;
        if (has_alpha_chunk && webpxi_chunk_is(&chunk, "VP8L")) return REFUSED;
        if (!is_alpha && (has_picture || !is_picture_chunk(&chunk))) return is_whole ? PARSED : NEEDS_MORE;
        if (is_alpha && has_picture && takes_alpha) return REFUSED;
        if (!is_alpha && (result = describe_picture(data, is_whole, frame)) != PARSED) return result;
        if (!taken->size) taken->data = !is_alpha || takes_alpha ? data.data : riff->file.data;
        if (!is_alpha || takes_alpha) taken->size += data.size;
        has_alpha_chunk |= is_alpha;
        has_picture |= !is_alpha;
        if (is_alpha) frame->coded.has_alpha = takes_alpha;
        if (!is_whole) return NEEDS_MORE;
        riff->place += data.size;
    }
    return PARSED;
}

static outcome read_still(parser *state) {
    WebPDemuxer *demuxer = state->demuxer;
    demuxed_frame frame = {.coded.blends = 1};
    if (demuxer->frame_count || state->has_animation_header || demuxer->flags & ANIMATION_FLAG) return REFUSED;
    const outcome result = read_frame_chunks(&state->riff, (demuxer->flags & ALPHA_FLAG) != 0, &frame);
    if (result == REFUSED) return REFUSED;
    if (!state->is_extended && frame.coded.area.width) {
        demuxer->width = frame.coded.area.width;
        demuxer->height = frame.coded.area.height;
        demuxer->flags = frame.coded.has_alpha ? ALPHA_FLAG : 0;
    }
    return add_frame(demuxer, &frame) == REFUSED ? REFUSED : result;
}

/* A frame of an animation shows only once it is whole. What follows its picture is met like any other chunk. */
static outcome read_animation_frame(parser *state, const webpxi_chunk *chunk) {
    webpxi_riff *riff = &state->riff;
    const uint64_t end = riff->place + padded_size(chunk);
    if (!state->has_animation_header || chunk->size + chunk->size % 2 < WEBPXI_ANMF_FIELDS) return REFUSED;
    if (await(riff, WEBPXI_CHUNK_START + WEBPXI_ANMF_FIELDS) != PARSED) return NEEDS_MORE;
    demuxed_frame frame = {.coded = read_frame_fields(chunk->payload.data)};
    if (is_too_large_a_canvas(frame.coded.area.width, frame.coded.area.height)) return REFUSED;
    const uint64_t start = riff->place += WEBPXI_CHUNK_START + WEBPXI_ANMF_FIELDS;
    if (end > riff->file.end || await(riff, WEBPXI_CHUNK_START) != PARSED) return NEEDS_MORE;
    const outcome result = read_frame_chunks(riff, 1, &frame);
    if (result == REFUSED || riff->place > end || start + frame.coded.data.size > end) return REFUSED;
    if (!(state->demuxer->flags & ANIMATION_FLAG) || !frame.coded.data.size) return result;

    return add_frame(state->demuxer, &frame) == REFUSED ? REFUSED : result;
}

/* Metadata shows only if its flag is set. */
static outcome keep_chunk(WebPDemuxer *demuxer, const webpxi_chunk *chunk) {
    const uint32_t flag = webpxi_chunk_is(chunk, "ICCP")   ? ICCP_FLAG
                          : webpxi_chunk_is(chunk, "EXIF") ? EXIF_FLAG
                          : webpxi_chunk_is(chunk, "XMP ") ? XMP_FLAG
                                                           : 0;
    if (flag & ~demuxer->flags) return PARSED;
    demuxed_chunk *chunks = grow_array(demuxer->chunks, demuxer->chunk_count, sizeof *chunks);
    if (!chunks) return REFUSED;
    demuxer->chunks = chunks;
    chunks[demuxer->chunk_count++] = (demuxed_chunk){chunk->tag, {chunk->payload.data, chunk->payload.size}};
    return PARSED;
}

static outcome read_chunk(parser *state) {
    webpxi_chunk chunk;
    const outcome result = peek(&state->riff, &chunk);
    if (result != PARSED) return result;
    if (is_picture_chunk(&chunk) || webpxi_chunk_is(&chunk, "ALPH")) return read_still(state);
    if (webpxi_chunk_is(&chunk, "ANMF")) return read_animation_frame(state, &chunk);
    const int is_animation_header = webpxi_chunk_is(&chunk, "ANIM");
    if (webpxi_chunk_is(&chunk, "VP8X") || (is_animation_header && chunk.size + 1 < WEBPXI_ANIM_PAYLOAD))
        return REFUSED;
    if (await(&state->riff, padded_size(&chunk)) != PARSED) return NEEDS_MORE;
    state->riff.place += padded_size(&chunk);
    if (!is_animation_header) return keep_chunk(state->demuxer, &chunk);
    if (!state->has_animation_header) state->demuxer->animation = read_animation_fields(chunk.payload.data);
    state->has_animation_header = 1;
    return PARSED;
}

static outcome read_file(parser *state) {
    WebPDemuxer *demuxer = state->demuxer;
    webpxi_chunk chunk;
    outcome result = peek(&state->riff, &chunk);
    if (result != PARSED) return REFUSED;
    if (is_picture_chunk(&chunk)) return read_still(state);
    if (chunk.size < WEBPXI_VP8X_PAYLOAD) return REFUSED;
    state->is_extended = 1;
    if (await(&state->riff, padded_size(&chunk)) != PARSED) return NEEDS_MORE;
    demuxer->flags = chunk.payload.data[0];
    state->riff.place += padded_size(&chunk);
    if (!read_canvas_size(chunk.payload.data, &demuxer->width, &demuxer->height)) return REFUSED;
    if (demuxer->flags & ~(uint32_t)ALL_VALID_FLAGS) return REFUSED;
    result = await(&state->riff, WEBPXI_CHUNK_START);
    while (result == PARSED && state->riff.place < state->riff.end) result = read_chunk(state);
    return result;
}

static int are_frames_valid(const WebPDemuxer *demuxer, int is_done) {
    for (int i = 0; i < demuxer->frame_count; i++) {
        const webpx_rect area = demuxer->frames[i].coded.area;
        if (!demuxer->frames[i].is_complete && (is_done || i + 1 < demuxer->frame_count)) return 0;
        if (!area.width) continue;
        if (demuxer->flags & ANIMATION_FLAG ? !is_inside(area, demuxer->width, demuxer->height)
                                            : area.width != demuxer->width || area.height != demuxer->height)
            return 0;
    }
    return !is_done || demuxer->frame_count;
}

static WebPDemuxState read_bare_picture(const WebPData *data, WebPDemuxer *demuxer) {
    demuxed_frame frame = {.coded = {.data = {data->bytes, data->size}, .blends = 1}};
    const outcome result = describe_picture(frame.coded.data, 0, &frame);
    if (result != PARSED) return result == NEEDS_MORE ? WEBP_DEMUX_PARSING_HEADER : WEBP_DEMUX_PARSE_ERROR;
    frame.is_complete = 1;
    demuxer->width = frame.coded.area.width;
    demuxer->height = frame.coded.area.height;
    demuxer->flags = frame.coded.has_alpha ? ALPHA_FLAG : 0;
    return add_frame(demuxer, &frame) == PARSED ? WEBP_DEMUX_DONE : WEBP_DEMUX_PARSE_ERROR;
}

/* The demuxer takes a RIFF of 8 to 11 bytes for one, though the decoder does not. */
static int has_no_room_for_a_chunk(const uint8_t *file) {
    const uint32_t size = webpxi_load_le32(file + 4);
    return !memcmp(file, "RIFF", 4) && !memcmp(file + 8, "WEBP", 4) && size >= 8 && size < 12;
}

/* *is_usable: the caller gets the demuxer. */
static WebPDemuxState parse(const WebPData *data, int allows_cut, WebPDemuxer *demuxer, int *is_usable) {
    parser state = {.demuxer = demuxer};
    if (data->size < WEBPXI_RIFF_START + WEBPXI_CHUNK_START) return WEBP_DEMUX_PARSING_HEADER;
    const webpxi_chunk first = {.tag = data->bytes + WEBPXI_RIFF_START};
    const int is_first_known = is_picture_chunk(&first) || webpxi_chunk_is(&first, "VP8X");
    if (!is_first_known && has_no_room_for_a_chunk(data->bytes)) return WEBP_DEMUX_PARSING_HEADER;
    if (webpxi_riff_open(data->bytes, data->size, &state.riff) || state.riff.end > WEBPXI_MAX_FILE_SIZE) {
        const WebPDemuxState reached = read_bare_picture(data, demuxer);
        *is_usable = reached == WEBP_DEMUX_DONE;
        return reached;
    }
    const int is_cut = data->size < state.riff.end;
    if (is_cut && !allows_cut) return WEBP_DEMUX_PARSE_ERROR;
    if (!is_first_known) return WEBP_DEMUX_PARSING_HEADER;
    const outcome result = read_file(&state);
    *is_usable = (result == PARSED || (result == NEEDS_MORE && is_cut)) && are_frames_valid(demuxer, result == PARSED);
    if (!*is_usable) return WEBP_DEMUX_PARSE_ERROR;
    return result == PARSED     ? WEBP_DEMUX_DONE
           : demuxer->width > 0 ? WEBP_DEMUX_PARSED_HEADER
                                : WEBP_DEMUX_PARSING_HEADER;
}

WebPDemuxer *WebPDemuxInternal(const WebPData *data, int allows_cut, WebPDemuxState *state, int version) {
    int is_usable = 0;
    if (state) *state = WEBP_DEMUX_PARSE_ERROR;
    if (!is_same_abi(version, WEBP_DEMUX_ABI_VERSION) || !data || !data->bytes || !data->size) return NULL;
    WebPDemuxer *demuxer = malloc(sizeof *demuxer);
    if (!demuxer) return NULL;
    *demuxer = (WebPDemuxer){.width = -1, .height = -1, .animation = {.bgcolor = 0xffffffff, .loop_count = 1}};
    const WebPDemuxState reached = parse(data, allows_cut, demuxer, &is_usable);
    if (state) *state = reached;
    if (is_usable) return demuxer;
    WebPDemuxDelete(demuxer);
    return NULL;
}

void WebPDemuxDelete(WebPDemuxer *demuxer) {
    if (!demuxer) return;
    free(demuxer->frames);
    free(demuxer->chunks);
    free(demuxer);
}
