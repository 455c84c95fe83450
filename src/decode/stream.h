/* The entry points for a file that arrives in pieces. */
#ifndef WEBPXI_DECODE_STREAM_H
#define WEBPXI_DECODE_STREAM_H

#include "player.h"

WEBPXI_BEGIN_COMPACT

/* The least buffer, so that small pieces do not each cost an allocation. */
enum { WEBPXI_STREAM_LEAST_ROOM = 1 << 12 };

struct webpx_stream {
    webpxi_player player;
    webpxi_feed file; /* what is still needed of it, and perhaps more, at the start of `buffer` */
    uint8_t *buffer;
    size_t room;
    int has_canvas;
    webpxi_frame_finder survey; /* as far as the bytes go. Its metadata is copied */
    const webpx_error *survey_error;
    webpxi_frame_finder finder; /* after the frame in hand */
    const webpx_error *error;   /* a final one, or WEBPX_END */
};

WEBPX_API const webpx_error *webpx_stream_open(const webpx_decode_options *options, webpx_stream **out) {
    webpxi_player *player;
    webpx_info nothing;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    options = webpxi_decode_options_or_defaults(options);
    memset(&nothing, 0, sizeof nothing);
    WEBPXI_TRY(webpxi_check_file(&nothing, options));
    WEBPXI_TRY(webpxi_check_frame_format(options));
    WEBPXI_TRY(webpxi_check_output_options(options));
    WEBPXI_TRY(webpxi_player_create(options, sizeof **out, &player));
    *out = (webpx_stream *)player;
    (*out)->survey_error = webpxi_file_is_cut_short();
    return NULL;
}

WEBPX_API void webpx_stream_close(webpx_stream *stream) {
    if (stream) webpxi_player_close(&stream->player);
}

static inline uint64_t webpxi_stream_first_needed(const webpx_stream *stream) {
    const webpxi_player *player = &stream->player;
    uint64_t first = stream->file.end;
    if (!stream->has_canvas) return 0;
    if (webpxi_is_truncation(stream->survey_error)) first = WEBPXI_MIN(first, stream->survey.riff.place);
    if (stream->error) return first;
    if (stream->finder.info.is_animated || !stream->finder.info.frame_count)
        first = WEBPXI_MIN(first, webpxi_finder_first_needed(&stream->finder));
    if (player->stage == WEBPXI_NO_FRAME || player->stage == WEBPXI_DRAWN) return first;
    return WEBPXI_MIN(first, webpxi_picture_first_needed(&player->decoder));
}

/* Lets go of what is done with. Half the buffer is then free, so no byte is moved more than a few times. */
static inline const webpx_error *webpxi_stream_make_room(webpx_stream *stream, size_t size) {
    webpxi_memory *memory = &stream->player.context.memory;
    const uint64_t first = webpxi_stream_first_needed(stream), kept = stream->file.end - first;
    const uint64_t added = size, needed = kept + WEBPXI_MIN(added, UINT64_MAX / 4);
    const uint8_t *from = stream->buffer ? stream->buffer + (size_t)(first - stream->file.start) : NULL;
    if (needed + kept > stream->room) {
        const uint64_t wished =
            WEBPXI_MAX(needed + WEBPXI_MAX(kept, (uint64_t)stream->room / 2), (uint64_t)WEBPXI_STREAM_LEAST_ROOM);
        /* Under a cap, leave the decoder its share. */
        const uint64_t room = wished < memory->room / 2 ? wished : needed + kept / 8;
        if (room > stream->room) {
            uint8_t *const old = stream->buffer, *larger;
            WEBPXI_ALLOC(memory, larger, uint8_t, room);
            if (from) memcpy(larger, from, (size_t)kept);
            webpxi_free(memory, old);
            stream->file.data = from = stream->buffer = larger;
            stream->room = (size_t)room;
        }
    }
    if (from) memmove(stream->buffer, from, (size_t)kept);
    stream->file.start = first;
    return NULL;
}

/* Metadata that the survey has just found must outlive the buffer. */
static inline const webpx_error *webpxi_stream_copy_metadata(webpx_stream *stream, webpx_info *info) {
    webpx_bytes *found[] = {&info->icc, &info->exif, &info->xmp};
    const webpx_info *known = &stream->survey.info;
    const size_t sizes[] = {known->icc.size ? 0 : info->icc.size, known->exif.size ? 0 : info->exif.size,
                            known->xmp.size ? 0 : info->xmp.size};
    uint8_t *copy;
    if (!(sizes[0] | sizes[1] | sizes[2])) return NULL;
    WEBPXI_ALLOC(&stream->player.context.memory, copy, uint8_t, sizes[0] + sizes[1] + sizes[2]);
    for (int i = 0; i < 3; copy += sizes[i++])
        if (sizes[i]) found[i]->data = (const uint8_t *)memcpy(copy, found[i]->data, sizes[i]);
    return NULL;
}

/* Reads the container as far as `file` goes. If it fails, the stream is as it was. */
static inline const webpx_error *webpxi_stream_survey(webpx_stream *stream, const webpxi_feed *file) {
    webpxi_frame_finder survey = stream->survey;
    if (!stream->has_canvas) {
        stream->survey_error = webpxi_find_canvas(file->data, (size_t)file->end, &survey);
        if (stream->survey_error) return NULL;
        stream->finder = survey;
        stream->survey_error = webpxi_file_is_cut_short();
    }
    survey.riff.file = *file;
    const webpx_error *error = webpxi_survey(&survey);
    WEBPXI_TRY(webpxi_stream_copy_metadata(stream, &survey.info));
    stream->has_canvas = 1;
    stream->survey = survey;
    stream->survey_error = error;
    return NULL;
}

WEBPX_API const webpx_error *webpx_stream_append(webpx_stream *stream, const void *bytes, size_t size) {
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    if (!bytes && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "bytes is NULL");
    if (size && (stream->has_canvas || webpxi_is_truncation(stream->survey_error))) {
        if (size > stream->room - (stream->file.end - stream->file.start))
            WEBPXI_TRY(webpxi_stream_make_room(stream, size));
        webpxi_feed longer = stream->file;
        memcpy(stream->buffer + (size_t)(longer.end - longer.start), bytes, size);
        longer.end += size;
        if (webpxi_is_truncation(stream->survey_error)) WEBPXI_TRY(webpxi_stream_survey(stream, &longer));
        stream->file = longer;
    }
    return stream->has_canvas || webpxi_is_truncation(stream->survey_error) ? NULL : stream->survey_error;
}

WEBPX_API const webpx_error *webpx_stream_info(const webpx_stream *stream, webpx_info *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    return webpxi_give_info(&stream->survey.info, stream->survey_error, out);
}

static inline const webpx_error *webpxi_stream_take_frame(webpx_stream *stream) {
    webpxi_player *player = &stream->player;
    webpxi_frame_finder *finder = &stream->finder;
    webpxi_coded_frame frame;
    if (!finder->info.is_animated && finder->info.frame_count) return webpxi_no_more_frames();
    finder->riff.file = stream->file;
    WEBPXI_TRY(webpxi_find_frame(finder, &frame));
    if (!frame.start) return webpxi_no_more_frames();
    webpxi_player_take_frame(player, &frame);
    return NULL;
}

static inline const webpx_error *webpxi_stream_advance(webpx_stream *stream, webpx_frame *out) {
    webpxi_player *player = &stream->player;
    const webpx_info *info = &stream->survey.info;
    if (!stream->has_canvas) return stream->survey_error;
    const webpx_error *error = player->stage == WEBPXI_NO_FRAME ? webpxi_stream_take_frame(stream) : NULL;
    /* As in one call, a still picture's canvas is believed only once the picture agrees with it. */
    if (!error || (webpxi_is_truncation(error) && info->is_animated))
        WEBPXI_TRY(webpxi_check_file(info, &player->context.options));
    WEBPXI_TRY(error);
    if (!player->output.image.width) {
        /* No memory is spent on a first frame until it has shown itself long enough for its size. */
        webpx_vp8_header tag;
        WEBPXI_TRY(webpxi_check_frame_length(&player->decoder.frame, &stream->file, &tag));
        WEBPXI_TRY(webpxi_player_make_output(player, info, info->is_animated));
    }
    error = webpxi_player_advance(player, &stream->file, 0);
    if (!error || webpxi_is_truncation(error)) webpxi_player_hand_out(player, !error, out);
    return error;
}

WEBPX_API const webpx_error *webpx_stream_next(webpx_stream *stream, webpx_frame *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    const webpx_error *error = stream->error ? stream->error : webpxi_stream_advance(stream, out);
    if (!webpxi_is_truncation(error)) stream->error = error;
    return error;
}

WEBPXI_END_COMPACT

#endif
