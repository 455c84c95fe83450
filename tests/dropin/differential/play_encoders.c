/* Sessions with pictures and the encoders. What they write is judged by what libwebp reads in it. */
#include "session.h"

/* Mostly the values that are special, in runs. */
static void fill_alpha(rng *random, uint8_t *alphas, int step, int count, int is_opaque) {
    for (int i = 0, alpha = 255; i < count; i++) {
        if (!is_opaque && one_in(random, 6)) alpha = one_in(random, 2) ? 0 : (int)(rng_next(random) & 255);
        alphas[i * step] = (uint8_t)alpha;
    }
}

static void fill_chroma(session *s, WebPPicture *picture) {
    for (ptrdiff_t y = 0; y < chroma_size(picture->height); y++) {
        rng_fill(&s->random, picture->u + y * picture->uv_stride, (size_t)chroma_size(picture->width));
        rng_fill(&s->random, picture->v + y * picture->uv_stride, (size_t)chroma_size(picture->width));
    }
}

/* Also after a call whose pixels may differ from libwebp's, so that the session can go on. */
static void fill_picture(session *s, WebPPicture *picture) {
    const int is_opaque = seldom(s, 3), width = picture->width;
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        if (picture->use_argb) {
            uint8_t *row = (uint8_t *)(picture->argb + y * picture->argb_stride);
            rng_fill(&s->random, row, 4 * (size_t)width);
            fill_alpha(&s->random, row + (NATIVE_ARGB == WEBPX_BGRA ? 3 : 0), 4, width, is_opaque);
            continue;
        }
        rng_fill(&s->random, picture->y + y * picture->y_stride, (size_t)width);
        if (picture->a) fill_alpha(&s->random, picture->a + y * picture->a_stride, 1, width, is_opaque);
    }
    if (!picture->use_argb) fill_chroma(s, picture);
}

static void note_picture(session *s, const WebPPicture *picture) {
    const size_t width = (size_t)NOTE(picture->width), chroma_width = (width + 1) / 2;
    const int height = (int)NOTE(picture->height);
    NOTE(picture->error_code);
    NOTE(picture->colorspace);
    NOTE(s->webp->WebPPictureIsView(picture));
    NOTE(s->webp->WebPPictureHasTransparency(picture));
    if (NOTE(picture->use_argb)) {
        note_rows(s, "ARGB", picture->argb, 4 * NOTE(picture->argb_stride), 4 * width, height);
        return;
    }
    note_rows(s, "Y", picture->y, NOTE(picture->y_stride), width, height);
    note_rows(s, "U", picture->u, NOTE(picture->uv_stride), chroma_width, chroma_size(height));
    note_rows(s, "V", picture->v, picture->uv_stride, chroma_width, chroma_size(height));
    if (NOTE(picture->a != NULL)) note_rows(s, "A", picture->a, NOTE(picture->a_stride), width, height);
}

static int import(session *s, WebPPicture *picture) {
    const library *webp = s->webp;
    __typeof__(WebPPictureImportRGB) *const importers[] = {webp->WebPPictureImportRGB,  webp->WebPPictureImportBGR,
                                                           webp->WebPPictureImportRGBX, webp->WebPPictureImportBGRX,
                                                           webp->WebPPictureImportRGBA, webp->WebPPictureImportBGRA};
    const int kind = pick(s, 0, 5), height = MAX(picture->height, 1), is_upside_down = seldom(s, 4);
    const int stride = seldom(s, 30) ? 2 : MAX(picture->width, 1) * (kind < 2 ? 3 : 4) + 4 * pick(s, 0, 2);
    const size_t size = (size_t)stride * (size_t)height;
    uint8_t *pixels = must_alloc(size);
    rng_fill(&s->random, pixels, size);
    if (kind > 3 && stride > 2) fill_alpha(&s->random, pixels + 3, 4, stride * height / 4, seldom(s, 2));
    const uint8_t *top = MOSTLY(is_upside_down ? pixels + stride * (height - 1) : pixels);
    const int is_imported = (int)TRY(importers[kind](picture, top, is_upside_down ? -stride : stride));
    free(pixels);
    if (is_imported && !picture->use_argb) fill_chroma(s, picture);
    return is_imported;
}

static int make_picture(session *s, WebPPicture *picture) {
    memset(picture, 0x77, sizeof *picture);
    NOTE(s->webp->WebPPictureInitInternal(picture, WEBP_ENCODER_ABI_VERSION));
    picture->width = pick(s, 1, 40) - seldom(s, 20);
    picture->height = pick(s, 1, 40) - seldom(s, 20);
    picture->use_argb = seldom(s, 2);
    picture->colorspace = seldom(s, 30) ? WEBP_CSP_UV_MASK : seldom(s, 2) ? WEBP_YUV420 : WEBP_YUV420A;
    if (seldom(s, 2)) return import(s, picture);
    if (!TRY(s->webp->WebPPictureAlloc(picture))) return 0;
    fill_picture(s, picture);
    return 1;
}

static int convert_to_planes(session *s, WebPPicture *picture) {
    const int way = pick(s, 0, 4);
    const WebPEncCSP colorspace = seldom(s, 20) ? WEBP_CSP_UV_MASK : WEBP_YUV420;
    if (!TRY(way == 0   ? s->webp->WebPPictureSharpARGBToYUVA(picture)
             : way == 1 ? s->webp->WebPPictureSmartARGBToYUVA(picture)
             : way == 2 ? s->webp->WebPPictureARGBToYUVADithered(picture, colorspace, 0.5f)
                        : s->webp->WebPPictureARGBToYUVA(picture, colorspace)))
        return 0;
    (way < 3 ? fill_picture : fill_chroma)(s, picture);
    return 1;
}

static int compare_with_a_copy(session *s, const WebPPicture *picture) {
    WebPPicture other;
    float scores[5];
    const int metric = pick(s, 0, 2);
    int is_compared = (int)TRY(s->webp->WebPPictureCopy(picture, &other));
    if (is_compared) note_picture(s, &other);
    for (int i = is_compared ? pick(s, 0, 200) : 0; i; i--) {
        const int x = pick(s, 0, other.width - 1), y = pick(s, 0, other.height - 1);
        if (other.use_argb) other.argb[y * other.argb_stride + x] ^= rng_next(&s->random) & 0x1f1f1f1f;
        if (!other.use_argb) other.y[y * other.y_stride + x] ^= (uint8_t)pick(s, 0, 31);
    }
    is_compared = is_compared && TRY(s->webp->WebPPictureDistortion(picture, MOSTLY(&other), metric, scores));
    for (int i = 0; is_compared && i < 5; i++)
        if (metric != 1 || i == 1)
            note_near(s, "a score", MIN(scores[i], metric == 1 ? 25 : 99), metric == 1 ? 1 : 0.001);
    s->webp->WebPPictureFree(&other);
    return is_compared;
}

static int take_part(session *s, WebPPicture *picture) {
    const int left = pick(s, 0, picture->width - 1) - seldom(s, 20), top = pick(s, 0, picture->height - 1);
    const int width = pick(s, 1, picture->width - left) + seldom(s, 20);
    const int height = pick(s, 1, picture->height - top) - seldom(s, 20);
    WebPPicture view;
    if (NOTE(s->webp->WebPPictureView(picture, left, top, width, height, MOSTLY(&view)))) note_picture(s, &view);
    return (int)TRY(seldom(s, 2) ? s->webp->WebPPictureView(picture, left, top, width, height, picture)
                                 : s->webp->WebPPictureCrop(picture, left, top, width, height));
}

static int edit_picture(session *s, WebPPicture *picture) {
    const int width = seldom(s, 4) ? 0 : pick(s, -1, 40), height = seldom(s, 4) ? 0 : pick(s, -1, 40);
    switch (pick(s, 0, 7)) {
    case 0: return import(s, picture);
    case 1:
    case 2:
        return picture->use_argb ? convert_to_planes(s, picture) : (int)TRY(s->webp->WebPPictureYUVAToARGB(picture));
    case 3: return compare_with_a_copy(s, picture);
    case 4: return take_part(s, picture);
    case 5:
        s->webp->WebPBlendAlpha(picture, rng_next(&s->random));
        if (!picture->use_argb) fill_chroma(s, picture);
        return 1;
    case 6:
        s->webp->WebPCleanupTransparentArea(picture);
        if (!picture->use_argb) fill_picture(s, picture);
        return 1;
    default:
        if (!TRY(s->webp->WebPPictureRescale(picture, width, height))) return 0;
        fill_picture(s, picture);
        return 1;
    }
}

/* One field is now and then out of range. */
static void choose_config(session *s, WebPConfig *config) {
    enum { FIELDS = sizeof *config / sizeof(int) };
    const WebPPreset preset = (WebPPreset)pick(s, 0, WEBP_PRESET_TEXT + 1);
    memset(config, 0, sizeof *config);
    NOTE(s->webp->WebPConfigInitInternal(config, preset, (float)pick(s, -2, 102), 0x020f));
    if (seldom(s, 2))
        NOTE(s->webp->WebPConfigLosslessPreset(config, seldom(s, 10) ? pick(s, -1, 1) * 10 : pick(s, 0, 6)));
    note_bytes(s, "the config", config, sizeof *config);
    WebPConfig changed = *config;
    const int value = seldom(s, 2) ? pick(s, -1, 11) : pick(s, 99, 101), field = pick(s, 2, FIELDS - 1);
    memcpy((int *)&changed + field, &value, sizeof value);
    if (value >= 0 && !NOTE(s->webp->WebPValidateConfig(&changed)) && seldom(s, 4)) *config = changed;
    config->exact |= seldom(s, 2);
}

static void note_visible(session *s, uint8_t *rgba, int count, const WebPConfig *config) {
    for (int i = 0; i < count; i++, rgba += 4)
        if (!config->lossless || (!config->exact && !rgba[3])) memset(rgba, 0, 3);
    note_bytes(s, "the visible pixels", rgba - 4 * count, 4 * (size_t)count);
}

static int refuse(const uint8_t *data, size_t size, const WebPPicture *picture) {
    (void)data, (void)size, (void)picture;
    return 0;
}

static int cancel(int percent, const WebPPicture *picture) {
    (void)picture;
    return percent < 50;
}

static void encode(session *s, WebPPicture *picture) {
    WebPConfig config;
    WebPMemoryWriter file;
    WebPAuxStats stats = {0};
    int width = 0, height = 0;
    choose_config(s, &config);
    s->webp->WebPMemoryWriterInit(&file);
    picture->custom_ptr = &file;
    picture->stats = seldom(s, 2) ? &stats : NULL;
    if (!seldom(s, 10)) picture->writer = seldom(s, 10) ? refuse : s->webp->WebPMemoryWrite;
    if (seldom(s, 10) && picture->writer != refuse) picture->progress_hook = cancel;
    if (!picture->use_argb) picture->argb = NULL; /* libwebp would code it, however old */
    const int is_encoded = (int)TRY(s->webp->WebPEncode(MOSTLY(&config), picture));
    note_result(s, "the error", picture->error_code, VP8_ENC_ERROR_OUT_OF_MEMORY);
    if (is_encoded && NOTE(file.size != 0)) {
        if (picture->stats) NOTE((size_t)stats.coded_size == file.size);
        uint8_t *rgba = real_libwebp()->WebPDecodeRGBA(file.mem, file.size, &width, &height);
        NOTE(rgba != NULL);
        if (rgba) note_visible(s, rgba, (int)(NOTE(width) * NOTE(height)), &config);
        free(rgba);
    }
    picture->stats = picture->custom_ptr = NULL;
    s->webp->WebPMemoryWriterClear(&file);
}

void play_pictures(session *s) {
    WebPPicture picture;
    int has_pixels = make_picture(s, &picture), is_sound = has_pixels;
    for (int step = pick(s, 0, 6); is_sound && step; step--) {
        note_picture(s, &picture);
        is_sound = edit_picture(s, &picture);
    }
    NOTE(picture.error_code);
    if (is_sound) note_picture(s, &picture);
    if (is_sound || !has_pixels) encode(s, &picture);
    s->webp->WebPPictureFree(&picture);
    NOTE(picture.argb || picture.y || picture.u || picture.v || picture.a);
}

/* Equal canvases may be one frame or several, so only the times at which the canvas changes are noted. */
static void note_playback(session *s, const WebPData *file, const WebPConfig *config) {
    const library *real = real_libwebp();
    WebPAnimDecoder *decoder = real->WebPAnimDecoderNewInternal(file, NULL, WEBP_DEMUX_ABI_VERSION);
    WebPAnimInfo info;
    WebPChunkIterator chunk;
    uint8_t *canvas;
    int start = 0, end, changes = 0;
    if (!NOTE(real->WebPAnimDecoderGetInfo(decoder, &info))) return;
    const int count = (int)(NOTE(info.canvas_width) * NOTE(info.canvas_height));
    for (double last = -1; real->WebPAnimDecoderGetNext(decoder, &canvas, &end); start = end) {
        note_visible(s, canvas, count, config);
        if (s->answers[s->count - 1].value == last) {
            s->count--;
            continue;
        }
        last = s->answers[s->count - 1].value;
        changes++;
        NOTE(start);
    }
    if (changes > 1) NOTE(start), NOTE(info.loop_count), NOTE(info.bgcolor);
    if (NOTE(real->WebPDemuxGetChunk(real->WebPAnimDecoderGetDemuxer(decoder), "EXIF", 1, &chunk)))
        note_bytes(s, "EXIF", chunk.chunk.bytes, chunk.chunk.size);
    real->WebPAnimDecoderDelete(decoder);
}

static void edit_chunks(session *s, WebPAnimEncoder *encoder) {
    WebPData exif = {(const uint8_t *)"II*", 3};
    const char *tag = seldom(s, 8) ? "VP8L" : "EXIF";
    if (seldom(s, 2))
        note_result(s, "a new chunk", s->webp->WebPAnimEncoderSetChunk(encoder, tag, &exif, 1), WEBP_MUX_MEMORY_ERROR);
    if (seldom(s, 4)) NOTE(s->webp->WebPAnimEncoderDeleteChunk(MOSTLY(encoder), tag));
    if (NOTE(s->webp->WebPAnimEncoderGetChunk(encoder, tag, &exif)) == WEBP_MUX_OK) NOTE(exif.size);
}

static void change_canvas(session *s, WebPPicture *canvas) {
    const int left = pick(s, 0, canvas->width - 1), top = pick(s, 0, canvas->height - 1);
    const int width = pick(s, 1, canvas->width - left), height = pick(s, 1, canvas->height - top);
    WebPPicture part;
    if (!seldom(s, 3) && s->webp->WebPPictureView(canvas, left, top, width, height, &part)) fill_picture(s, &part);
}

static int add_canvases(session *s, WebPAnimEncoder *encoder, WebPPicture *canvas, const WebPConfig *config) {
    int timestamp = pick(s, -50, 50);
    fill_picture(s, canvas);
    for (int count = pick(s, 0, 6); count; count--) {
        WebPPicture shown = *canvas;
        shown.width -= seldom(s, 40);
        const int is_added = (int)TRY(s->webp->WebPAnimEncoderAdd(encoder, &shown, timestamp, MOSTLY(config)));
        NOTE(*s->webp->WebPAnimEncoderGetError(encoder) != 0);
        NOTE(shown.error_code);
        if (!is_added) return 0;
        change_canvas(s, canvas);
        timestamp += seldom(s, 6) ? pick(s, 16000000, 16800000) : pick(s, -1, 40);
    }
    return seldom(s, 3) || TRY(s->webp->WebPAnimEncoderAdd(encoder, NULL, timestamp, NULL));
}

void play_animation_encoder(session *s) {
    uint32_t pixels[32 * 32];
    WebPPicture canvas = {.use_argb = 1, .argb = pixels};
    WebPAnimEncoderOptions options;
    WebPConfig config;
    WebPData file = {NULL, 0};
    canvas.width = pick(s, 1, 24) - seldom(s, 8);
    canvas.height = pick(s, 1, 24);
    canvas.argb_stride = canvas.width + (seldom(s, 2) ? 0 : pick(s, 0, 8));
    NOTE(s->webp->WebPAnimEncoderOptionsInitInternal(&options, 0x0108));
    note_bytes(s, "the options", &options, offsetof(WebPAnimEncoderOptions, padding));
    options.anim_params = (WebPMuxAnimParams){rng_next(&s->random), pick(s, -1, 20)};
    if (seldom(s, 2)) options.kmax = pick(s, -1, 4), options.kmin = options.kmax - 1;
    NOTE(s->webp->WebPConfigInitInternal(&config, WEBP_PRESET_DEFAULT, 20, WEBP_ENCODER_ABI_VERSION));
    config.lossless = 1;
    config.method = pick(s, 0, 2);
    WebPAnimEncoder *encoder =
        s->webp->WebPAnimEncoderNewInternal(canvas.width, canvas.height, MOSTLY(&options), 0x0108);
    if (!TRY(encoder)) return;
    edit_chunks(s, encoder);
    if (add_canvases(s, encoder, &canvas, &config) && TRY(s->webp->WebPAnimEncoderAssemble(encoder, MOSTLY(&file))))
        note_playback(s, &file, &config);
    s->webp->WebPFree((void *)file.bytes);
    s->webp->WebPAnimEncoderDelete(encoder);
}
