/* Sessions with the demuxer, the animation decoder and the mux. */
#include "session.h"

static const char *random_tag(session *s) {
    static const char *const tags[] = {"ICCP", "EXIF", "XMP ", "ABCD", "WXYZ", "ICCP", "EXIF", "XMP ",
                                       "ABCD", "ANIM", "VP8X", "ALPH", "VP8 ", "VP8L", "ANMF"};
    return tags[pick(s, 0, sizeof tags / sizeof *tags - 1)];
}

static void note_place(session *s, const WebPData *data) {
    NOTE(data->bytes ? data->bytes - s->file.data : -1);
    NOTE(data->size);
}

static void walk_frames(session *s, const WebPDemuxer *demuxer) {
    WebPIterator frame;
    int is_found = (int)NOTE(s->webp->WebPDemuxGetFrame(demuxer, pick(s, -1, 3), &frame));
    for (int step = 0; is_found && step < 6; step++) {
        const int fields[] = {frame.frame_num, frame.num_frames, frame.x_offset,         frame.y_offset,
                              frame.width,     frame.height,     frame.duration,         (int)frame.dispose_method,
                              frame.complete,  frame.has_alpha,  (int)frame.blend_method};
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) NOTE(fields[i]);
        note_place(s, &frame.fragment);
        NOTE((seldom(s, 3) ? s->webp->WebPDemuxPrevFrame : s->webp->WebPDemuxNextFrame)(MOSTLY(&frame)));
    }
    s->webp->WebPDemuxReleaseIterator(&frame);
}

static void walk_chunks(session *s, const WebPDemuxer *demuxer) {
    WebPChunkIterator chunk;
    const char *tag = random_tag(s);
    int is_found = (int)NOTE(s->webp->WebPDemuxGetChunk(demuxer, tag, pick(s, 0, 2), &chunk));
    for (int step = 0; is_found && step < 4; step++) {
        NOTE(chunk.chunk_num);
        NOTE(chunk.num_chunks);
        note_place(s, &chunk.chunk);
        NOTE((seldom(s, 2) ? s->webp->WebPDemuxPrevChunk : s->webp->WebPDemuxNextChunk)(MOSTLY(&chunk)));
    }
    s->webp->WebPDemuxReleaseChunkIterator(&chunk);
}

static void question_demuxer(session *s, const WebPDemuxer *demuxer) {
    for (int feature = 0; feature <= WEBP_FF_FRAME_COUNT + 1; feature++)
        NOTE(s->webp->WebPDemuxGetI(demuxer, (WebPFormatFeature)feature));
    for (int i = 0; i < 3; i++) walk_frames(s, demuxer);
    for (int i = 0; i < 8; i++) walk_chunks(s, demuxer);
}

void play_demuxer(session *s) {
    const WebPData file = {s->file.data, s->file.size};
    WebPDemuxState state;
    const int allows_cut = !seldom(s, 4), version = seldom(s, 100) ? 0x0200 : 0x0101;
    WebPDemuxer *demuxer = s->webp->WebPDemuxInternal(MOSTLY(&file), allows_cut, &state, version);
    note_opening(s, "the demuxer", demuxer != NULL);
    note_result(s, "the state", state, WEBP_DEMUX_PARSE_ERROR);
    question_demuxer(s, demuxer);
    s->webp->WebPDemuxDelete(demuxer);
}

static int is_small_to(const library *webp, blob file) {
    int width = 0, height = 0;
    return !webp->WebPGetInfo(file.data, file.size, &width, &height) || (int64_t)width * height <= 1 << 16;
}

/* Only one of them may open a damaged file, and both sessions must make the same calls. */
static int is_small(const session *s) {
    return is_small_to(&drop_in, s->file) && is_small_to(real_libwebp(), s->file);
}

void play_animation_decoder(session *s) {
    static const WEBP_CSP_MODE modes[] = {MODE_RGBA, MODE_BGRA, MODE_rgbA, MODE_bgrA, MODE_ARGB};
    const WebPData file = {s->file.data, s->file.size};
    WebPAnimDecoderOptions options;
    WebPAnimInfo info = {0};
    if (!is_small(s)) return;
    NOTE(s->webp->WebPAnimDecoderOptionsInitInternal(&options, WEBP_DEMUX_ABI_VERSION));
    NOTE(options.color_mode + (unsigned)options.use_threads);
    options.color_mode = modes[pick(s, 0, 3 + seldom(s, 8))];
    WebPAnimDecoder *decoder = s->webp->WebPAnimDecoderNewInternal(MOSTLY(&file), MOSTLY(&options), 0x0107);
    note_opening(s, "the animation decoder", decoder != NULL);
    NOTE(s->webp->WebPAnimDecoderGetInfo(decoder, MOSTLY(&info)));
    note_bytes(s, "the animation's info", &info, offsetof(WebPAnimInfo, pad));
    question_demuxer(s, s->webp->WebPAnimDecoderGetDemuxer(decoder));
    for (int step = 0; step < 10; step++) {
        uint8_t *canvas;
        int timestamp;
        if (seldom(s, 6)) s->webp->WebPAnimDecoderReset(decoder);
        const int has_more = (int)NOTE(s->webp->WebPAnimDecoderHasMoreFrames(decoder));
        if (note_verdict(s, "the next frame",
                         status_if(s->webp->WebPAnimDecoderGetNext(decoder, &canvas, &timestamp)))) {
            if (has_more) break;
            continue;
        }
        NOTE(timestamp);
        note_bytes(s, "the canvas", canvas, 4 * (size_t)info.canvas_width * info.canvas_height);
        memset(canvas, step, 4 * (size_t)info.canvas_width * info.canvas_height);
    }
    s->webp->WebPAnimDecoderDelete(decoder);
}

#define TRY_MUX(call) (note_result(s, #call, call, WEBP_MUX_MEMORY_ERROR) == WEBP_MUX_OK)

enum { MUX_STEPS = 12 };

/* A file that fails to open for want of memory is bad data to the calls that add it. */
static void add_image(session *s, WebPMux *mux, const WebPData *source, int is_frame) {
    WebPMuxFrameInfo frame = {.bitstream = *source, .id = seldom(s, 20) ? WEBP_CHUNK_IMAGE : WEBP_CHUNK_ANMF};
    frame.x_offset = seldom(s, 2) ? 0 : pick(s, -1, 9);
    frame.y_offset = seldom(s, 20) ? (1 << 24) - pick(s, 0, 60) : seldom(s, 2) ? 0 : pick(s, 0, 9);
    frame.duration = seldom(s, 20) ? (1 << 24) - pick(s, 0, 1) : pick(s, -1, 100);
    frame.dispose_method = (WebPMuxAnimDispose)pick(s, 0, 1 + seldom(s, 10));
    frame.blend_method = (WebPMuxAnimBlend)pick(s, 0, 1 + seldom(s, 10));
    const int copies = seldom(s, 2);
    const WebPMuxError result = is_frame ? s->webp->WebPMuxPushFrame(mux, MOSTLY(&frame), copies)
                                         : s->webp->WebPMuxSetImage(mux, MOSTLY(source), copies);
    note_result(s, "adding an image", result, result == WEBP_MUX_BAD_DATA ? result : WEBP_MUX_MEMORY_ERROR);
}

static void get_frame(session *s, const WebPMux *mux, WebPData *kept) {
    WebPMuxFrameInfo frame;
    const uint32_t number = (uint32_t)pick(s, 0, 3);
    if (!TRY_MUX(s->webp->WebPMuxGetFrame(mux, number, MOSTLY(&frame)))) return;
    note_bytes(s, "the frame's fields", &frame.x_offset, offsetof(WebPMuxFrameInfo, pad) - sizeof frame.bitstream);
    note_bytes(s, "the frame's file", frame.bitstream.bytes, frame.bitstream.size);
    *kept = frame.bitstream;
}

static void question_mux(session *s, const WebPMux *mux) {
    WebPMuxAnimParams params;
    WebPData payload = {NULL, 0};
    uint32_t flags = 0;
    int width = 0, height = 0, count = 0;
    if (TRY_MUX(s->webp->WebPMuxGetAnimationParams(mux, MOSTLY(&params))))
        note_bytes(s, "the animation's parameters", &params, sizeof params);
    if (TRY_MUX(s->webp->WebPMuxGetFeatures(mux, MOSTLY(&flags)))) NOTE(flags);
    if (TRY_MUX(s->webp->WebPMuxGetCanvasSize(mux, MOSTLY(&width), &height))) NOTE(width), NOTE(height);
    const char *tag = random_tag(s);
    if (TRY_MUX(s->webp->WebPMuxGetChunk(mux, tag, MOSTLY(&payload))))
        note_bytes(s, "the payload", payload.bytes, payload.size);
    for (int kind = 0; kind <= WEBP_CHUNK_NIL; kind++)
        if (TRY_MUX(s->webp->WebPMuxNumChunks(mux, (WebPChunkId)kind, &count))) NOTE(count);
}

static void assemble(session *s, WebPMux *mux) {
    WebPData file = {NULL, 0};
    (void)TRY_MUX(s->webp->WebPMuxAssemble(mux, MOSTLY(&file)));
    note_bytes(s, "the assembled file", file.bytes, file.size);
    s->webp->WebPFree((void *)file.bytes);
}

/* `sources` are the input, and frames that were taken out. */
static void edit_mux(session *s, WebPMux *mux, WebPData *sources, int step) {
    static const uint8_t bytes[] = "\x10\0\0\0\x13\0\0\x13\0\0 and so on";
    const WebPData *source = &sources[pick(s, 0, step)], payload = {MOSTLY(bytes), (size_t)pick(s, 0, sizeof bytes)};
    const WebPMuxAnimParams params = {rng_next(&s->random), seldom(s, 10) ? pick(s, 65535, 65536) : pick(s, -1, 9)};
    const int width = seldom(s, 4) ? 0 : pick(s, -1, 100), height = seldom(s, 2) ? width : pick(s, 0, 200);
    const int number = pick(s, 0, 3);
    const char *tag = random_tag(s);
    if (!source->bytes) source = sources;
    switch (pick(s, 0, 11)) {
    case 0: add_image(s, mux, source, 0); break;
    case 1:
    case 2:
    case 3: add_image(s, mux, source, 1); break;
    case 4: (void)TRY_MUX(s->webp->WebPMuxDeleteFrame(mux, (uint32_t)number)); break;
    case 5:
    case 6: (void)TRY_MUX(s->webp->WebPMuxSetChunk(mux, MOSTLY(tag), &payload, number % 2)); break;
    case 7: (void)TRY_MUX(s->webp->WebPMuxDeleteChunk(mux, MOSTLY(tag))); break;
    case 8: (void)TRY_MUX(s->webp->WebPMuxSetAnimationParams(mux, MOSTLY(&params))); break;
    case 9: (void)TRY_MUX(s->webp->WebPMuxSetCanvasSize(mux, width, height)); break;
    default: assemble(s, mux);
    }
    get_frame(s, mux, &sources[step + 1]);
}

void play_mux(session *s) {
    WebPData sources[MUX_STEPS + 1] = {{s->file.data, s->file.size}};
    const int version = seldom(s, 100) ? 0x0200 : 0x0108, copies = seldom(s, 2);
    WebPMux *mux = seldom(s, 4) ? NULL : s->webp->WebPMuxCreateInternal(MOSTLY(sources), copies, version);
    if (!TRY(mux)) TRY(mux = s->webp->WebPNewInternal(version));
    for (int step = 0, steps = pick(s, 0, MUX_STEPS); step < steps; step++) {
        question_mux(s, mux);
        edit_mux(s, mux, sources, step);
    }
    assemble(s, mux);
    question_mux(s, mux);
    s->webp->WebPMuxDelete(mux);
    for (int i = 1; i <= MUX_STEPS; i++) s->webp->WebPFree((void *)sources[i].bytes);
}
