/* With threads, a player decodes a batch of the coming frames side by side, each as a picture on its own, and only
   composites them in order. A job cannot allocate, so it works in an arena. A frame that fails for any reason is left
   to be decoded in its turn, which then gives the error. */
#ifndef WEBPXI_DECODE_AHEAD_H
#define WEBPXI_DECODE_AHEAD_H

#include "file.h"

WEBPXI_BEGIN_COMPACT

enum {
    WEBPXI_MOST_FRAMES_AHEAD = 64,
    WEBPXI_FRAMES_AHEAD_A_THREAD = 2,    /* more would even out the threads' shares, but leave the cache */
    WEBPXI_CACHED_BYTES_AHEAD = 1 << 22, /* small frames fill this */
    WEBPXI_MOST_BYTES_AHEAD = 1 << 27,
    WEBPXI_LARGEST_CANVAS_AHEAD = 1 << 23, /* in pixels; progress cannot cancel within a frame */
    WEBPXI_LARGEST_ARENA = 12 << 20,
    WEBPXI_NANOSECONDS_WORTH_A_BATCH = 400000
};

typedef struct webpxi_early_frame {
    webpxi_coded_frame frame;
    uint8_t *pixels; /* room for a canvas; the part of the frame in the crop is packed there */
    int is_decoded;
} webpxi_early_frame;

/* Zero it once. */
typedef struct webpxi_ahead {
    const webpxi_player *player;
    const webpxi_feed *file;
    int room;         /* in frames; -1: decoding ahead has been given up */
    int first, count; /* the batch, by index in the animation */
    int has_pixels, is_laid_out;
    webpxi_early_frame *frames;
    uint8_t longest_first[WEBPXI_MOST_FRAMES_AHEAD];
    int threads;
    uint8_t *arenas;
    size_t arena_size, canvas_size;
    webpxi_workspace workspace;
} webpxi_ahead;

typedef struct webpxi_arena {
    uint8_t *next;
    size_t room;
} webpxi_arena;

static void *webpxi_arena_alloc(void *user, size_t size) {
    webpxi_arena *arena = (webpxi_arena *)user;
    if (size > arena->room) return NULL;
    arena->room -= size;
    return (arena->next += size) - size;
}

static void webpxi_lay_out_ahead(webpxi_layout *layout, void *owner) {
    webpxi_ahead *ahead = (webpxi_ahead *)owner;
    ahead->frames = WEBPXI_LAY_OUT(layout, webpxi_early_frame, ahead->room);
    ahead->arenas = WEBPXI_LAY_OUT(layout, uint8_t, (uint64_t)ahead->threads * ahead->arena_size);
    for (int i = 0; i < ahead->room; i++) {
        uint8_t *pixels = WEBPXI_LAY_OUT(layout, uint8_t, ahead->canvas_size);
        if (pixels) ahead->frames[i].pixels = pixels;
    }
}

/* Decides how many frames a batch has. Under max_memory it takes at most half of what is left. */
static inline void webpxi_size_ahead(webpxi_ahead *ahead, const webpx_info *info) {
    const webpxi_decode_context *context = &ahead->player->context;
    const uint64_t pixels = (uint64_t)info->width * (uint64_t)info->height;
    ahead->room = -1;
    if (context->pool.threads < 2 || !ahead->player->canvas.output || pixels > WEBPXI_LARGEST_CANVAS_AHEAD) return;
    ahead->canvas_size = 4 * (size_t)webpxi_rect_pixels(ahead->player->view.crop);
    ahead->arena_size = WEBPXI_MIN((1 << 18) + 256 * (size_t)WEBPXI_MIN(info->width, 1 << 14) + 8 * (size_t)pixels,
                                   (size_t)WEBPXI_LARGEST_ARENA);
    const int wanted = WEBPXI_MAX(WEBPXI_FRAMES_AHEAD_A_THREAD * context->pool.threads,
                                  (int)(WEBPXI_CACHED_BYTES_AHEAD / ahead->canvas_size));
    const int most = WEBPXI_MIN((int)(WEBPXI_MOST_BYTES_AHEAD / ahead->canvas_size), (int)WEBPXI_MOST_FRAMES_AHEAD);
    for (ahead->room = WEBPXI_MIN(WEBPXI_MIN(wanted, most), info->frame_count); ahead->room > 1; ahead->room /= 2) {
        ahead->threads = WEBPXI_MIN(context->pool.threads, ahead->room);
        if (webpxi_planned_size(webpxi_lay_out_ahead, ahead) < context->memory.room / 2) return;
    }
    ahead->room = -1;
}

/* Roughly. */
static inline uint64_t webpxi_nanoseconds_to_decode(const webpxi_coded_frame *frame) {
    return 2000 + (frame->chunk_end - frame->start) * (frame->is_lossless ? 3 : 30) +
           webpxi_rect_pixels(frame->area) / 2;
}

static const webpx_error *webpxi_decode_early(void *state, int turn, int worker) {
    const webpxi_ahead *ahead = (const webpxi_ahead *)state;
    const webpxi_player *player = ahead->player;
    webpxi_early_frame *early = ahead->frames + ahead->longest_first[turn];
    webpxi_coded_frame frame = early->frame;
    webpxi_arena arena = {ahead->arenas + (size_t)worker * ahead->arena_size, ahead->arena_size};
    webpx_decode_options options = *webpxi_decode_options_or_defaults(NULL);
    webpx_image image;
    webpx_info info;
    options.crop = webpxi_rect_intersection(frame.area, player->view.crop);
    if (!options.crop.width) return NULL;
    options.crop.x -= frame.area.x;
    options.crop.y -= frame.area.y;
    frame.area.x = frame.area.y = 0;
    options.format = player->canvas.output->image.format;
    options.premultiply = player->canvas.output->premultiply;
    options.plain_upsampling = player->context.options.plain_upsampling;
    options.skip_loop_filter = player->context.options.skip_loop_filter;
    options.dst = early->pixels;
    options.dst_size = ahead->canvas_size;
    options.allocator.alloc = webpxi_arena_alloc;
    options.allocator.user = &arena;
    memset(&info, 0, sizeof info);
    info.width = frame.area.width;
    info.height = frame.area.height;
    early->is_decoded = !webpxi_decode_alone(ahead->file, &info, &frame, &options, &image);
    return NULL;
}

/* The batch starts with the finder's next frame. If it is too little work to share, its frames are not decoded. */
static inline const webpx_error *webpxi_decode_batch(webpxi_ahead *ahead, webpxi_player *player,
                                                     const webpxi_frame_finder *start) {
    const webpxi_progress no_advance = webpxi_progress_part(&player->progress, 0, 0, 1);
    webpxi_frame_finder finder = *start;
    webpxi_coded_frame frame;
    uint64_t nanoseconds = 0;
    int count = 0;
    for (; count < ahead->room && !webpxi_find_frame(&finder, &frame) && frame.start; count++)
        nanoseconds += webpxi_nanoseconds_to_decode(&frame);
    ahead->first = start->info.frame_count;
    ahead->count = 0;
    ahead->has_pixels = count > 1 && nanoseconds >= WEBPXI_NANOSECONDS_WORTH_A_BATCH;
    if (ahead->has_pixels && !ahead->is_laid_out) {
        WEBPXI_TRY(webpxi_workspace_plan(&player->context.memory, &ahead->workspace, webpxi_lay_out_ahead, ahead));
        ahead->is_laid_out = 1;
    }
    ahead->count = count;
    if (!ahead->has_pixels) return NULL;
    finder = *start;
    for (int i = 0; i < count; i++) {
        const webpxi_coded_frame *own = &ahead->frames[i].frame;
        int place = i;
        webpxi_find_frame(&finder, &ahead->frames[i].frame);
        ahead->frames[i].is_decoded = 0;
        for (; place && webpxi_nanoseconds_to_decode(&ahead->frames[ahead->longest_first[place - 1]].frame) <
                            webpxi_nanoseconds_to_decode(own);
             place--)
            ahead->longest_first[place] = ahead->longest_first[place - 1];
        ahead->longest_first[place] = (uint8_t)i;
    }
    return webpxi_parallel_for(&player->context.pool, ahead->threads, count, webpxi_decode_early, ahead, &no_advance);
}

/* The player has just taken the finder's next frame. Hands it the pixels, if they can be had ahead. */
static inline const webpx_error *webpxi_find_early_pixels(webpxi_ahead *ahead, webpxi_player *player,
                                                          const webpxi_frame_finder *finder) {
    const int index = finder->info.frame_count;
    if (ahead->room < 0) return NULL;
    if (index < ahead->first || index >= ahead->first + ahead->count)
        WEBPXI_TRY(webpxi_decode_batch(ahead, player, finder));
    if (!ahead->has_pixels || !ahead->frames[index - ahead->first].is_decoded) return NULL;
    /* The canvas may trade its memory for them, so they serve once. */
    ahead->frames[index - ahead->first].is_decoded = 0;
    player->early_pixels = &ahead->frames[index - ahead->first].pixels;
    return NULL;
}

/* Returns whether that has freed any memory. */
static inline int webpxi_give_up_ahead(webpxi_ahead *ahead, webpxi_player *player) {
    if (!ahead->is_laid_out) return 0;
    webpx_image *canvas = &player->canvas.output->image;
    if (canvas->pixels != canvas->private_block)
        canvas->pixels = (uint8_t *)memcpy(canvas->private_block, canvas->pixels, ahead->canvas_size);
    webpxi_workspace_release(&player->context.memory, &ahead->workspace);
    player->early_pixels = NULL;
    ahead->room = -1;
    ahead->is_laid_out = 0;
    return 1;
}

WEBPXI_END_COMPACT

#endif
