/* The entry points that step and seek through an animation that is all in memory. */
#ifndef WEBPXI_DECODE_ANIMATION_H
#define WEBPXI_DECODE_ANIMATION_H

#include "ahead.h"

WEBPXI_BEGIN_COMPACT

struct webpx_anim {
    webpxi_player player;
    webpxi_frame_finder start;
    webpxi_frame_finder finder; /* before the frame in hand, or else the next */
    webpxi_frame_finder after;  /* the frame in hand */
    webpxi_ahead ahead;
    int frame_count;
    int wanted; /* the index that the next call gives */
};

WEBPX_API void webpx_anim_close(webpx_anim *anim) {
    if (anim) webpxi_player_close(&anim->player);
}

WEBPX_API const webpx_error *webpx_anim_open(const void *file, size_t size, const webpx_decode_options *options,
                                             webpx_anim **out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame first;
    webpx_info info;
    webpxi_player *player;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &first, &info));
    WEBPXI_TRY(webpxi_check_frame_format(options));
    WEBPXI_TRY(webpxi_player_create(options, sizeof **out, &player));
    const webpx_error *error = webpxi_player_make_output(player, &info, info.is_animated);
    if (error) {
        webpxi_player_close(player);
        return error;
    }
    *out = (webpx_anim *)player;
    (*out)->start = (*out)->finder = finder;
    (*out)->frame_count = info.frame_count;
    (*out)->ahead.player = player;
    (*out)->ahead.file = &(*out)->start.riff.file;
    webpxi_size_ahead(&(*out)->ahead, &info);
    return NULL;
}

WEBPXI_NOINLINE void webpxi_anim_jump(webpx_anim *anim, const webpxi_frame_finder *before_key_frame) {
    anim->finder = *before_key_frame;
    anim->player.stage = WEBPXI_NO_FRAME;
    anim->player.canvas.starts_clear = 1;
}

WEBPX_API void webpx_anim_rewind(webpx_anim *anim) {
    if (!anim) return;
    webpxi_anim_jump(anim, &anim->start);
    anim->wanted = 0;
}

/* Goes on from the canvas as it is, unless the frame lies behind or a key frame lies between. */
WEBPX_API const webpx_error *webpx_anim_seek(webpx_anim *anim, int index) {
    webpxi_coded_frame frame;
    if (!anim) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "anim is NULL");
    if (index < 0 || index >= anim->frame_count)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the animation has no frame of that index");
    if (index < anim->finder.info.frame_count) webpx_anim_rewind(anim);
    webpxi_frame_finder ahead = anim->finder;
    while (ahead.info.frame_count <= index) {
        const webpxi_frame_finder before = ahead;
        WEBPXI_TRY(webpxi_find_frame(&ahead, &frame));
        /* The frame before shows through one that is cut short. */
        if (frame.starts_clear || (frame.is_key && webpxi_frame_has_all_bytes(&frame, &ahead.riff.file)))
            webpxi_anim_jump(anim, &before);
    }
    anim->wanted = index;
    return NULL;
}

/* Draws the frames up to the one that is wanted. */
static inline const webpx_error *webpxi_anim_advance(webpx_anim *anim) {
    for (webpxi_player *player = &anim->player;; webpxi_player_pass_frame(player)) {
        const webpxi_feed *file = &anim->start.riff.file;
        if (player->stage == WEBPXI_NO_FRAME) {
            webpxi_coded_frame frame;
            anim->after = anim->finder;
            WEBPXI_TRY(webpxi_find_frame(&anim->after, &frame));
            webpxi_player_take_frame(player, &frame);
            WEBPXI_TRY(webpxi_find_early_pixels(&anim->ahead, player, &anim->finder));
        }
        const int is_wanted = player->decoder.frame.index == anim->wanted;
        WEBPXI_TRY(webpxi_forgive_truncation(is_wanted ? webpxi_player_advance(player, file, 1)
                                                       : webpxi_player_draw(player, file, 1),
                                             &player->context.options));
        WEBPXI_TRY(webpxi_player_report_end(player));
        anim->finder = anim->after;
        if (is_wanted) return NULL;
    }
}

WEBPX_API const webpx_error *webpx_anim_next(webpx_anim *anim, webpx_frame *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!anim) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "anim is NULL");
    if (anim->wanted == anim->frame_count) return webpxi_no_more_frames();
    for (const webpx_error *error; (error = webpxi_anim_advance(anim)) != NULL;) {
        const float done = anim->player.done;
        if (anim->player.stage != WEBPXI_NO_FRAME) webpxi_player_retry(&anim->player);
        /* Threads are a wish, and max_memory a rule. */
        if (error->code != WEBPX_LIMIT || !webpxi_give_up_ahead(&anim->ahead, &anim->player)) return error;
        anim->player.done = done;
    }
    anim->wanted++;
    webpxi_player_hand_out(&anim->player, 1, out);
    return NULL;
}

WEBPXI_END_COMPACT

#endif
