/* The animation encoder's entry points. Each canvas is coded as it arrives; only its duration and disposal wait. */
#ifndef WEBPXI_ANIMATION_ENCODER_H
#define WEBPXI_ANIMATION_ENCODER_H

#include "../frames.h"
#include "frame_coder.h"

WEBPXI_BEGIN_COMPACT

static void webpxi_lay_out_animation(webpxi_layout *layout, void *owner) {
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)owner;
    webpxi_canvases *canvases = &encoder->canvases;
    webpx_encode_options *options = &encoder->file.options;
    webpx_bytes *const metadata[] = {&options->icc, &options->exif, &options->xmp};
    const int size = canvases->width * canvases->height;
    canvases->wanted = WEBPXI_LAY_OUT(layout, uint32_t, size);
    canvases->reference = WEBPXI_LAY_OUT(layout, uint32_t, size);
    canvases->frame = WEBPXI_LAY_OUT(layout, uint32_t, size + WEBPXI_PLANE_PADDING);
    canvases->row = WEBPXI_LAY_OUT(layout, uint32_t, canvases->width);
    for (int i = 0; i < 3; i++) {
        uint8_t *const copy = WEBPXI_LAY_OUT(layout, uint8_t, metadata[i]->size);
        if (copy && metadata[i]->size)
            metadata[i]->data = (uint8_t *)memcpy(copy, metadata[i]->data, metadata[i]->size);
    }
}

#ifndef WEBPX_NO_LOSSY_ENCODER

static void webpxi_lay_out_lossy_frames(webpxi_layout *layout, void *owner) {
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)owner;
    webpxi_canvases *canvases = &encoder->canvases;
    const int cells = webpxi_cells_across(canvases->width) * webpxi_cells_across(canvases->height);
    encoder->planner.beneath = WEBPXI_LAY_OUT(layout, uint32_t, WEBPXI_ANIM_CELL * canvases->width);
    for (int i = 0; i < 2; i++) encoder->planner.plans[i].cells = WEBPXI_LAY_OUT(layout, uint8_t, cells);
    canvases->shown = WEBPXI_LAY_OUT(layout, uint32_t, canvases->width * canvases->height); /* last: it marks success */
}

#endif

/* Gets ready for frames of a coding that has been checked. */
WEBPXI_NOINLINE const webpx_error *webpxi_prepare_coding(webpx_anim_encoder *encoder, webpx_anim_coding coding,
                                                         int quality) {
#ifndef WEBPX_NO_LOSSY_ENCODER
    webpxi_canvases *canvases = &encoder->canvases;
    if (coding != WEBPX_ANIM_LOSSLESS && !canvases->shown) {
        WEBPXI_TRY(webpxi_alloc_planned(&encoder->file.memory, webpxi_lay_out_lossy_frames, encoder, 0));
        if (encoder->is_in_step)
            memcpy(canvases->shown, canvases->reference, webpxi_argb_size(canvases->width * canvases->height));
    }
    encoder->planner.step = webpxi_vp8_typical_step(quality);
#endif
    encoder->file.options.quality = quality;
    encoder->options.coding = coding;
    return NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_check_animation(const webpxi_new_file *file,
                                                          const webpx_anim_options *options) {
    const int side = WEBPXI_MAX(file->width, file->height);
    if ((unsigned)options->coding > (unsigned)WEBPX_ANIM_MIXED)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the coding is not a webpx_anim_coding");
    if (options->coding != WEBPX_ANIM_LOSSLESS && side > WEBPXI_VP8_MAX_SIDE)
        WEBPXI_FAIL(WEBPX_LIMIT, "a lossy animation is at most 16383 pixels a side");
    if (side > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "a lossless animation is at most 16384 pixels a side");
    WEBPXI_TRY(webpxi_check_loop_count(options->loop_count));
    if (options->key_interval < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "key_interval must not be negative");
    if (file->options.format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "an animation's canvases cannot be WEBPX_YUV420");
    if (file->options.max_bytes) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_bytes is for still pictures only");
#ifdef WEBPX_NO_LOSSY_ENCODER
    if (options->coding != WEBPX_ANIM_LOSSLESS)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "lossy frames need the encoder that WEBPX_NO_LOSSY_ENCODER leaves out");
#endif
    return webpxi_check_dst(&file->options);
}

static inline const webpx_error *webpxi_start_animation(webpx_anim_encoder *encoder) {
    webpxi_new_file *file = &encoder->file;
    const webpx_encode_options *options = &file->options;
    const webpxi_new_chunk anim = webpxi_new_chunk_of("ANIM", NULL, WEBPXI_ANIM_PAYLOAD);
    WEBPXI_TRY(webpxi_check_animation(file, &encoder->options));
    WEBPXI_TRY(webpxi_input_open(&encoder->input, NULL, file->width, file->height, options->stride, options->format,
                                 options->premultiplied));
    file->is_extended = 1;
    const uint64_t empty_size = webpxi_new_file_measure(file, &anim, 1);
    if (empty_size > WEBPXI_MAX_FILE_SIZE)
        WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file would pass WebP's 4 GiB");
    encoder->store.limit = WEBPXI_MAX_FILE_SIZE - empty_size;
    encoder->canvases.width = file->width;
    encoder->canvases.height = file->height;
    encoder->canvases.keeps_hidden_color = options->keep_hidden_color;
    webpxi_pool_open(&encoder->pool, options->threads, options->jobs);
    webpxi_indexed_coder_init(&encoder->indexed);
    webpxi_vp8l_encoder_init(&encoder->lossless, &file->memory, &encoder->pool);
#ifndef WEBPX_NO_LOSSY_ENCODER
    webpxi_lossy_encoder_init(&encoder->lossy, &file->memory, &encoder->pool, &encoder->lossless);
    webpxi_cell_kernels_init(&encoder->planner.kernels, webpxi_cpu_level());
#endif
    WEBPXI_TRY(webpxi_alloc_planned(&file->memory, webpxi_lay_out_animation, encoder, 0));
    return webpxi_prepare_coding(encoder, encoder->options.coding, options->quality);
}

WEBPX_API void webpx_anim_encoder_close(webpx_anim_encoder *encoder) {
    if (!encoder) return;
    webpxi_memory memory = encoder->file.memory;
    webpxi_pool_close(&encoder->pool);
    webpxi_store_release(&encoder->store, &memory.allocator);
    webpxi_memory_release(&memory);
}

WEBPX_API const webpx_error *webpx_anim_encoder_open(int width, int height, const webpx_encode_options *options,
                                                     const webpx_anim_options *anim_options, webpx_anim_encoder **out) {
    webpxi_new_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    WEBPXI_TRY(webpxi_new_file_open(&file, width, height, options));
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)webpxi_alloc_zeroed(&file.memory, sizeof *encoder);
    if (!encoder) return webpxi_memory_error(&file.memory);
    encoder->file = file;
    if (anim_options) encoder->options = *anim_options;
    const webpx_error *error = webpxi_start_animation(encoder);
    if (error) webpx_anim_encoder_close(encoder);
    if (!error) *out = encoder;
    return error;
}

WEBPX_API const webpx_error *webpx_anim_encoder_set(webpx_anim_encoder *encoder, webpx_anim_coding coding,
                                                    const webpx_encode_options *options) {
    if (!encoder) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the encoder is NULL");
    webpx_encode_options *const now = &encoder->file.options, taken = *now;
    webpx_anim_options anim_options = encoder->options;
    webpxi_new_file checked;
    taken.effort = options ? options->effort : 0;
    taken.quality = options ? options->quality : 0;
    taken.alpha_quality = options ? options->alpha_quality : 0;
    taken.max_error = options ? options->max_error : 0;
    anim_options.coding = coding;
    WEBPXI_TRY(webpxi_new_file_open(&checked, encoder->file.width, encoder->file.height, &taken));
    WEBPXI_TRY(webpxi_check_animation(&checked, &anim_options));
    /* What earlier frames left on the canvas stays there, so it must be as exact as later ones are to be. */
    const webpx_encode_options *const next = &checked.options;
    const int was_lossless = encoder->options.coding == WEBPX_ANIM_LOSSLESS;
    const int is_stricter = (encoder->options.coding != WEBPX_ANIM_LOSSY && next->max_error < now->max_error) ||
                            (!was_lossless && (coding == WEBPX_ANIM_LOSSLESS || next->quality > now->quality ||
                                               next->alpha_quality > now->alpha_quality));
    WEBPXI_TRY(webpxi_prepare_coding(encoder, coding, next->quality));
    encoder->is_in_step &= !is_stricter;
    *now = *next;
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_encoder_add(webpx_anim_encoder *encoder, const void *pixels, int duration_ms) {
    if (!encoder) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the encoder is NULL");
    if (!pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    if (duration_ms < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the duration must not be negative");
    webpxi_progress progress = webpxi_progress_of(encoder->file.options.progress, encoder->file.options.progress_user);
    int is_fresh = !encoder->is_in_step, has_changed;
    encoder->is_in_step = 0;
    encoder->input.pixels = (const uint8_t *)pixels;
    encoder->canvases.progress = webpxi_progress_part(&progress, 0, 0, 1);
    WEBPXI_TRY(webpxi_take_canvas(&encoder->canvases, &encoder->input, is_fresh, &has_changed));
    int needs_frame =
        has_changed || encoder->options.keep_duplicates || !webpxi_store_can_merge(&encoder->store, duration_ms);
    if (!needs_frame) WEBPXI_TRY(webpxi_progress_report(&progress, 1, 1));
    do {
        if (needs_frame) WEBPXI_TRY(webpxi_append_frame(encoder, is_fresh, &progress));
        encoder->is_a_still = needs_frame && encoder->store.count == 1;
        duration_ms = webpxi_store_prolong(&encoder->store, duration_ms);
        /* What is left of the duration goes to frames that change nothing. */
        encoder->canvases.progress = progress = webpxi_progress_part(&progress, 1, 1, 1);
        needs_frame = 1;
        is_fresh = 0;
    } while (duration_ms);
    encoder->is_in_step = 1;
    return NULL;
}

/* The first frame fills the canvas, so its chunks are a still picture's. */
static inline const webpx_error *webpxi_write_as_still(const webpx_anim_encoder *encoder, webpxi_new_file *file) {
    const uint8_t *const chunks = encoder->store.last + WEBPXI_ANMF_FIELDS;
    webpxi_new_chunk body =
        webpxi_new_chunk_of(NULL, chunks, encoder->store.size - WEBPXI_CHUNK_START - WEBPXI_ANMF_FIELDS);
    file->is_extended = !memcmp(chunks, "ALPH", 4);
    return webpxi_new_file_write(file, encoder->has_alpha ? WEBPXI_ALPHA_FLAG : 0, &body, 1);
}

static inline const webpx_error *webpxi_write_as_animation(const webpx_anim_encoder *encoder, webpxi_new_file *file) {
    uint8_t *place;
    WEBPXI_TRY(webpxi_new_animation_write(file, &encoder->options, encoder->has_alpha, encoder->store.size, &place));
    if (place) webpxi_store_copy(&encoder->store, place + encoder->store.size);
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_encoder_finish(webpx_anim_encoder *encoder, webpx_buffer *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!encoder) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the encoder is NULL");
    if (!encoder->store.count) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the animation has no frames");
    webpxi_new_file file = encoder->file;
    file.memory.newest = NULL; /* the working memory stays the encoder's */
    const webpx_error *error =
        encoder->is_a_still ? webpxi_write_as_still(encoder, &file) : webpxi_write_as_animation(encoder, &file);
    return webpxi_new_file_close(&file, error, out);
}

WEBPXI_END_COMPACT

#endif
