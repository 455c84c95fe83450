/* The one decoding object, behind every entry point. It takes a frame to the caller's pixels as far as the file goes,
   and can go on from there. A picture on its own goes straight to the output. An animation's frames go to the canvas,
   and where that is not the output itself, the part that changed is then shown through a second sink. */
#ifndef WEBPXI_DECODE_PLAYER_H
#define WEBPXI_DECODE_PLAYER_H

#include "canvas.h"
#include "picture.h"

/* How far the frame in hand has come. */
typedef enum webpxi_frame_stage {
    WEBPXI_NO_FRAME,
    WEBPXI_TO_CLEAR,
    WEBPXI_TO_START,
    WEBPXI_DRAWING,
    WEBPXI_DRAWN
} webpxi_frame_stage;

/* Beside clearing a pixel, about how long it takes to decode one and to show one, for the sake of progress. */
enum { WEBPXI_DECODING_COST = 8, WEBPXI_SHOWING_COST = 2 };

/* It must not move once it is open. */
typedef struct webpxi_player {
    webpxi_decode_context context;
    webpxi_picture_decoder decoder;
    webpxi_frame_stage stage;
    uint8_t **early_pixels; /* of the frame in hand, if it was decoded ahead */
    int rows_drawn;         /* of the output that the decoder's sink writes, kept through an error */

    webpxi_view view;
    webpxi_output output;
    webpxi_canvas canvas; /* its output is NULL if frames are not composited */
    webpxi_output own_canvas;
    webpxi_sink showing;
    int rows_shown;     /* of the canvas; -1 before `showing` is started */
    webpx_rect touched; /* in the source, since a frame was last handed out whole */
    int rows_reported;  /* of this frame, as valid; -1 before it is first handed out */
    int is_animated;
    int output_is_set; /* it holds no old heap contents */

    webpxi_progress progress, drawing_progress;
    float done;
} webpxi_player;

/* The steps of a frame overlap in a stream and after a cut, and this keeps `done` from falling. */
WEBPXI_BEGIN_COMPACT

static int webpxi_player_report(void *user, float done) {
    webpxi_player *player = (webpxi_player *)user;
    if (done > player->done) player->done = done;
    return player->context.options.progress(player->context.options.progress_user, player->done);
}

WEBPXI_NOINLINE void webpxi_player_open(webpxi_player *player, const webpx_decode_options *options) {
    memset(player, 0, sizeof *player);
    player->context.options = *options;
    webpxi_memory_init(&player->context.memory, &options->allocator, options->max_memory);
    webpxi_pool_open(&player->context.pool, options->threads, options->jobs);
    player->progress = webpxi_progress_of(options->progress ? webpxi_player_report : NULL, player);
}

/* For an object of `size` bytes that starts with its player, and is freed when that is closed. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_create(const webpx_decode_options *options, size_t size,
                                                        webpxi_player **out) {
    webpxi_memory memory;
    webpxi_memory_init(&memory, &options->allocator, options->max_memory);
    *out = (webpxi_player *)webpxi_alloc_zeroed(&memory, size);
    if (!*out) return webpxi_memory_error(&memory);
    webpxi_player_open(*out, options);
    (*out)->context.memory = memory;
    return NULL;
}

WEBPXI_NOINLINE void webpxi_player_close(webpxi_player *player) {
    webpxi_memory memory = player->context.memory;
    webpxi_pool_close(&player->context.pool);
    webpxi_output_release(&player->own_canvas);
    webpxi_output_release(&player->output);
    webpxi_memory_release(&memory);
}

/* Closes the player, and unless there was an error, leaves its output to the caller. Returns the error. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_give_image(webpxi_player *player, const webpx_error *error,
                                                            webpx_image *out) {
    if (!error) {
        *out = player->output.image;
        player->output.image.private_block = NULL;
    }
    webpxi_player_close(player);
    return error;
}

static inline const webpx_error *webpxi_player_report_end(const webpxi_player *player) {
    return player->done < 1 ? webpxi_progress_report(&player->progress, 1, 1) : NULL;
}

static inline const webpx_error *webpxi_no_more_frames(void) {
    WEBPXI_FAIL(WEBPX_END, "there are no more frames");
}

/* All that can be refused before anything is allocated. */
WEBPXI_NOINLINE const webpx_error *webpxi_check_file(const webpx_info *info, const webpx_decode_options *options) {
    if (options->max_frames < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_frames is negative");
    if (options->max_frames && info->frame_count > options->max_frames)
        WEBPXI_FAIL(WEBPX_LIMIT, "the animation has more frames than max_frames allows");
    if (options->format == WEBPX_YUV420 && info->is_animated)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "an animation is composited in RGB, so it has no YUV planes");
    if (options->format == WEBPX_YUV420 && info->is_lossless)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a lossless picture is stored as RGB, so it has no YUV planes");
    return webpxi_check_pixel_limit(info->width, info->height, options);
}

static inline const webpx_error *webpxi_check_frame_format(const webpx_decode_options *options) {
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a webpx_frame has no YUV planes; use webpx_decode");
    return NULL;
}

/* A caller's dst is never the canvas, so the caller may draw on it between frames. */
static inline const webpx_error *webpxi_player_make_canvas(webpxi_player *player) {
    const webpx_format format = player->output.image.format;
    const webpx_rect crop = player->view.crop;
    webpxi_canvas *canvas = &player->canvas;
    canvas->view = webpxi_view_of(crop, crop.width, crop.height, 0);
    canvas->painted = crop;
    canvas->starts_clear = 1;
    canvas->output = &player->output;
    if (player->output.image.private_block && !webpxi_view_is_scaled(&player->view) &&
        (format == WEBPX_RGBA || format == WEBPX_BGRA))
        return NULL;
    webpx_decode_options own = *webpxi_decode_options_or_defaults(NULL);
    own.format = WEBPX_BGRA;
    own.premultiply = player->output.premultiply;
    own.max_pixels = player->context.options.max_pixels;
    canvas->output = &player->own_canvas;
    return webpxi_output_open(&player->own_canvas, crop.width, crop.height, 1, &own, &player->context.memory);
}

WEBPXI_NOINLINE const webpx_error *webpxi_player_make_output(webpxi_player *player, const webpx_info *info,
                                                             int composites) {
    webpxi_decode_context *context = &player->context;
    WEBPXI_TRY(webpxi_view_open(&player->view, info->width, info->height, &context->options));
    WEBPXI_TRY(webpxi_output_open(&player->output, player->view.across.scaled, player->view.down.scaled,
                                  info->has_alpha, &context->options, &context->memory));
    player->touched = player->view.crop;
    player->is_animated = info->is_animated;
    return composites ? webpxi_player_make_canvas(player) : NULL;
}

static inline int webpxi_player_has_own_canvas(const webpxi_player *player) {
    return player->canvas.output == &player->own_canvas;
}

static inline void webpxi_player_take_frame(webpxi_player *player, const webpxi_coded_frame *frame) {
    player->decoder.frame = *frame;
    player->decoder.is_started = 0;
    player->stage = WEBPXI_TO_CLEAR;
    player->early_pixels = NULL;
    player->rows_drawn = 0;
    player->rows_shown = player->rows_reported = -1;
    player->done = 0;
}

/* After an error, makes the same frame ready to be tried again. Rows that were blended must not be blended twice. */
static inline void webpxi_player_retry(webpxi_player *player) {
    if (player->stage == WEBPXI_DRAWING) player->stage = WEBPXI_TO_START;
    if (!player->canvas.output) player->stage = WEBPXI_TO_CLEAR;
    player->decoder.is_started = 0;
    player->rows_shown = -1;
    player->done = 0;
}

static inline uint64_t webpxi_rect_pixels(webpx_rect rect) {
    return (uint64_t)rect.width * (uint64_t)rect.height;
}

/* Also shares the frame's progress among clearing, drawing and showing. */
static inline const webpx_error *webpxi_player_clear(webpxi_player *player, const webpxi_feed *file) {
    enum { WEBPXI_SHARES = 1 << 16 };
    const webpxi_coded_frame *frame = &player->decoder.frame;
    webpxi_canvas *canvas = &player->canvas;
    const webpx_rect stale = webpxi_canvas_to_clear(canvas, frame, webpxi_frame_has_all_bytes(frame, file));
    player->touched = webpxi_rect_union(
        player->touched, webpxi_rect_union(stale, webpxi_rect_intersection(frame->area, canvas->view.crop)));
    canvas->painted = webpxi_rect_union(canvas->painted, frame->area);
    const uint64_t cleared = webpxi_rect_pixels(stale);
    const uint64_t drawn = cleared + WEBPXI_DECODING_COST * webpxi_rect_pixels(frame->area);
    const uint64_t shown =
        webpxi_player_has_own_canvas(player)
            ? webpxi_rect_pixels(player->output.image.private_block ? player->touched : player->view.crop)
            : 0;
    const uint64_t total = drawn + WEBPXI_SHOWING_COST * shown;
    const int cleared_share = (int)(cleared * WEBPXI_SHARES / total);
    const webpxi_progress clearing = webpxi_progress_part(&player->progress, 0, cleared_share, WEBPXI_SHARES);
    player->drawing_progress =
        webpxi_progress_part(&player->progress, cleared_share, (int)(drawn * WEBPXI_SHARES / total), WEBPXI_SHARES);
    return webpxi_output_clear(canvas->output, webpxi_view_image_of(&canvas->view, stale), &clearing);
}

/* A window of no rows leaves nothing to decode. */
static inline const webpx_error *webpxi_player_start_sink(webpxi_player *player, int *has_rows) {
    const webpxi_coded_frame *frame = &player->decoder.frame;
    webpxi_sink *sink = &player->decoder.sink;
    webpxi_placement placement = webpxi_place_whole(&player->output, &player->view, frame->area);
    placement.stands_for_canvas = player->is_animated;
    if (player->canvas.output) {
        placement = webpxi_place_on_canvas(&player->canvas, frame);
        const int skipped = WEBPXI_MAX(player->rows_drawn - placement.window.y, 0);
        placement.window.y += skipped;
        placement.window.height -= skipped;
    }
    *has_rows = placement.window.height > 0;
    if (!*has_rows) return NULL;
    WEBPXI_TRY(webpxi_sink_start(sink, &placement, &player->context.memory, &player->progress));
    if (player->canvas.output) return NULL;
    /* An animation's first frame is never blended, so it needs no canvas even if it does not fill it. */
    const int top = WEBPXI_MAX(frame->area.y - sink->wanted.y, 0);
    player->drawing_progress =
        webpxi_progress_part(&player->progress, top, top + sink->taken.height, sink->wanted.height);
    *has_rows = sink->taken.height > 0;
    return webpxi_sink_pad(sink, !*has_rows, &player->progress);
}

/* Takes the frame as far as the file goes. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_draw(webpxi_player *player, const webpxi_feed *file, int is_all) {
    webpxi_picture_decoder *decoder = &player->decoder;
    if (player->stage == WEBPXI_TO_CLEAR) {
        if (player->canvas.output) WEBPXI_TRY(webpxi_player_clear(player, file));
        player->stage = WEBPXI_TO_START;
    }
    if (player->stage == WEBPXI_TO_START && player->early_pixels) {
        webpxi_composite(&player->canvas, &decoder->frame, player->early_pixels, &player->context.pool);
        player->stage = WEBPXI_DRAWN;
    }
    if (player->stage == WEBPXI_TO_START) {
        int has_rows;
        WEBPXI_TRY(webpxi_player_start_sink(player, &has_rows));
        player->stage = has_rows ? WEBPXI_DRAWING : WEBPXI_DRAWN;
    }
    if (player->stage == WEBPXI_DRAWN) return NULL;
    const webpx_error *error = webpxi_decode_picture(decoder, file, &player->context, &player->drawing_progress);
    error = webpxi_judge_short_frame(&decoder->frame, file, error);
    player->rows_drawn = decoder->sink.next_row;
    if (error && !webpxi_is_truncation(error)) return error;
    if (error && is_all) WEBPXI_TRY(webpxi_give_up_picture(decoder));
    player->rows_drawn = decoder->sink.next_row;
    if (error && !webpxi_sink_is_full(&decoder->sink)) {
        WEBPXI_TRY(webpxi_sink_flush(&decoder->sink));
        return error;
    }
    player->stage = WEBPXI_DRAWN;
    return webpxi_sink_pad(&decoder->sink, 1, &player->progress);
}

/* Takes the canvas's rows before `end_row` to the output. */
static inline const webpx_error *webpxi_player_show(webpxi_player *player, int end_row) {
    const webpx_image *canvas = &player->own_canvas.image;
    const int first_row = player->rows_shown;
    webpxi_placement placement = webpxi_place_whole(&player->output, &player->view, player->view.crop);
    webpxi_progress progress = player->progress;
    webpxi_input input;
    if (player->output.image.private_block) placement.window = webpxi_view_image_of(&player->view, player->touched);
    placement.is_premultiplied = player->own_canvas.premultiply;
    if (!placement.window.width || end_row == first_row) return NULL;
    /* Showing a frame that is still arriving is no advance on its decoding. */
    progress.start = end_row < canvas->height ? 0 : player->drawing_progress.end;
    if (end_row < canvas->height) progress.end = 0;
    if (first_row < 0) WEBPXI_TRY(webpxi_sink_start(&player->showing, &placement, &player->context.memory, &progress));
    WEBPXI_TRY(webpxi_input_open(&input, canvas->pixels, canvas->width, canvas->height, 0, canvas->format, 0));
    player->rows_shown = end_row;
    return webpxi_sink_put_input(&player->showing, &input, first_row, end_row, &progress);
}

/* Draws the frame in hand, and leaves every pixel of the output set. It gives WEBPX_TRUNCATED, with valid_rows, until
   the frame's chunk is whole. If the file `is_all` that will come, what there is then counts as the frame. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_advance(webpxi_player *player, const webpxi_feed *file, int is_all) {
    webpx_image *image = &player->output.image;
    const webpx_error *error = webpxi_player_draw(player, file, is_all);
    if (error && !webpxi_is_truncation(error)) return error;
    image->valid_rows = error ? player->rows_drawn : image->height;
    int rows_set = player->canvas.output ? image->height : image->valid_rows;
    if (webpxi_player_has_own_canvas(player)) {
        const int canvas_rows = error ? player->rows_drawn : player->view.crop.height;
        WEBPXI_TRY(webpxi_player_show(player, is_all ? player->view.crop.height : canvas_rows));
        image->valid_rows = webpxi_axis_count(&player->view.down, canvas_rows, 1);
        if (!is_all) rows_set = image->valid_rows;
    }
    if (!player->output_is_set) {
        const webpxi_progress rest =
            webpxi_progress_part(&player->progress, is_all ? rows_set : 0, is_all ? image->height : 0, image->height);
        WEBPXI_TRY(webpxi_output_clear(&player->output,
                                       webpxi_rect_of(0, rows_set, image->width, image->height - rows_set), &rest));
    }
    player->output_is_set = !is_all;
    if (!error && !webpxi_frame_is_whole(&player->decoder.frame, file)) error = webpxi_file_is_cut_short();
    if (is_all || !error) WEBPXI_TRY(webpxi_player_report_end(player));
    return error;
}

static inline void webpxi_player_pass_frame(webpxi_player *player) {
    if (player->canvas.output) webpxi_canvas_pass_frame(&player->canvas, &player->decoder.frame);
    player->stage = WEBPXI_NO_FRAME;
}

/* Describes the frame in hand as it stands, and moves past it if that is all. */
WEBPXI_NOINLINE void webpxi_player_hand_out(webpxi_player *player, int is_finished, webpx_frame *out) {
    const webpx_image *image = &player->output.image;
    const webpxi_coded_frame *frame = &player->decoder.frame;
    out->pixels = image->pixels;
    out->width = image->width;
    out->height = image->height;
    out->stride = image->stride;
    out->duration_ms = frame->duration_ms;
    out->valid_rows = image->valid_rows;
    out->index = frame->index;
    out->timestamp_ms = frame->timestamp_ms;
    out->changed = webpxi_view_image_of(&player->view, player->canvas.output ? player->touched : player->view.crop);
    if (player->rows_reported >= 0)
        out->changed =
            webpxi_rect_intersection(out->changed, webpxi_rect_of(0, player->rows_reported, image->width,
                                                                  image->valid_rows - player->rows_reported));
    if (player->output.flip && out->changed.width)
        out->changed.y = image->height - out->changed.y - out->changed.height;
    player->rows_reported = image->valid_rows;
    if (!is_finished) return;
    player->touched = webpxi_rect_of(0, 0, 0, 0);
    webpxi_player_pass_frame(player);
}

WEBPXI_END_COMPACT

#endif
