/* Writes the frame header and the modes to the first partition, and the tokens to theirs (RFC 6386, section 19). */
#ifndef WEBPXI_VP8_ENCODE_PARTITIONS_H
#define WEBPXI_VP8_ENCODE_PARTITIONS_H

#include "segments.h"
#include "token_writer.h"

/* Section 9.1 and 9.5: the sizes that have a field. */
enum { WEBPXI_VP8_MAX_FIRST_PARTITION = (1 << 19) - 1, WEBPXI_VP8_MAX_PARTITION = (1 << 24) - 1 };

/* Each further partition costs five bytes. The second nearly halves the time of writing, and each further pair lets one
   more thread write. There are two, four and eight from these many bytes. */
static const uint32_t webpxi_vp8_partition_thresholds[3] = {4096, 49152, 98304};

/* A stream of more bytes than these, in all and for each macroblock, is written over the sources to save memory. */
enum { WEBPXI_VP8_SHORT_STREAM = 1 << 16, WEBPXI_VP8_SHORT_MACROBLOCK = 32 };

typedef struct webpxi_vp8_stream {
    const webpxi_vp8_frame *frame;
    webpxi_bool_table *bool_table;
    webpxi_vp8_transition_tables tables;
    webpxi_bool_writer writers[1 + WEBPXI_VP8_MAX_PARTITIONS];
    size_t rooms[1 + WEBPXI_VP8_MAX_PARTITIONS];
    uint8_t *places[1 + WEBPXI_VP8_MAX_PARTITIONS];
} webpxi_vp8_stream;

WEBPXI_NOINLINE uint16_t *webpxi_vp8_binarise_literal(uint16_t *to, int value, int bits) {
    while (bits--) *to++ = (uint16_t)(128 + (value >> bits & 1) * WEBPXI_BOOL_ONE);
    return to;
}

/* A flag, and unless the value is 0 its magnitude and sign. */
WEBPXI_NOINLINE uint16_t *webpxi_vp8_binarise_adjustment(uint16_t *to, int value, int bits) {
    return webpxi_vp8_binarise_literal(to, value ? 2 << bits | 2 * webpxi_abs(value) | (value < 0) : 0,
                                       value ? bits + 2 : 1);
}

static inline uint16_t *webpxi_vp8_binarise_segments(uint16_t *to, const webpxi_vp8_frame_header *header) {
    to = webpxi_vp8_binarise_literal(to, header->has_segments, 1);
    if (!header->has_segments) return to;
    to = webpxi_vp8_binarise_literal(to, 7, 3); /* there is a map, there are values, and they are absolute */
    for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
        to = webpxi_vp8_binarise_adjustment(to, header->segment_quantisers[i], 7);
    for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
        to = webpxi_vp8_binarise_adjustment(to, header->segment_filter_levels[i], 6);
    for (int i = 0; i < 3; i++) {
        const int probability = header->segment_probabilities[i];
        to = probability == 255 ? webpxi_vp8_binarise_literal(to, 0, 1)
                                : webpxi_vp8_binarise_literal(to, 256 + probability, 9);
    }
    return to;
}

WEBPXI_NOINLINE void webpxi_vp8_write_frame_header(const webpxi_vp8_frame *frame, webpxi_bool_writer *writer) {
    const webpxi_vp8_frame_header *header = &frame->header;
    const uint8_t *probabilities = (const uint8_t *)&header->token_probabilities;
    const int deltas[5] = {header->luma_dc_delta, header->y2_dc_delta, header->y2_ac_delta, header->chroma_dc_delta,
                           header->chroma_ac_delta};
    uint16_t bools[WEBPXI_VP8_BOOL_ROOM], *to = webpxi_vp8_binarise_literal(bools, 0, 2); /* BT.601, with clamping */
    to = webpxi_vp8_binarise_segments(to, header);
    to = webpxi_vp8_binarise_literal(to, header->filter_level, 1 + 6);  /* of the normal filter */
    to = webpxi_vp8_binarise_literal(to, 2 * header->sharpness, 3 + 1); /* with no deltas */
    to = webpxi_vp8_binarise_literal(to, webpxi_floor_log2((uint32_t)header->partition_count), 2);
    to = webpxi_vp8_binarise_literal(to, header->quantiser, 7);
    for (int i = 0; i < 5; i++) to = webpxi_vp8_binarise_adjustment(to, deltas[i], 4);
    to = webpxi_vp8_binarise_literal(to, 0, 1); /* no later frame needs these probabilities */
    for (size_t i = 0; i < sizeof header->token_probabilities; i++) {
        const int is_new = probabilities[i] != ((const uint8_t *)&webpxi_vp8_default_token_probabilities)[i];
        *to++ = (uint16_t)(((const uint8_t *)&webpxi_vp8_token_update_probabilities)[i] + is_new * WEBPXI_BOOL_ONE);
        if (is_new) to = webpxi_vp8_binarise_literal(to, probabilities[i], 8);
        to = webpxi_vp8_flush(frame, writer, bools, to, WEBPXI_VP8_BOOL_RUN);
    }
    to = header->has_skip_flags ? webpxi_vp8_binarise_literal(to, 256 + header->skip_probability, 9)
                                : webpxi_vp8_binarise_literal(to, 0, 1);
    webpxi_vp8_flush(frame, writer, bools, to, 0);
}

/* Stores as many bools as the longest path has, so that no branch depends on the mode. */
WEBPXI_INLINE uint16_t *webpxi_vp8_binarise_subblock_mode(uint16_t *to, const uint8_t *probabilities, int mode) {
    static const uint8_t later_nodes[WEBPXI_VP8_MODE_COUNT] = {4, 4, 4, 4, 6, 4, 4, 6, 6, 6};
    static const uint8_t lengths[WEBPXI_VP8_MODE_COUNT] = {1, 2, 3, 5, 5, 6, 6, 6, 7, 7};
    const int ones = webpxi_vp8_subblock_mode_paths[mode].ones << 8, later = later_nodes[mode];
    WEBPXI_UNROLL
    for (int i = 0; i < 7; i++) {
        const int node = i < 4 ? i : later + i - 4;
        to[i] = (uint16_t)(probabilities[node] | (ones >> node & WEBPXI_BOOL_ONE));
    }
    return to + lengths[mode];
}

static inline void webpxi_vp8_write_mode_row(webpxi_vp8_stream *stream, int row) {
    static const uint8_t outside[16] = {WEBPXI_VP8_DC};
    const webpxi_vp8_frame *frame = stream->frame;
    const webpxi_vp8_frame_header *header = &frame->header;
    const webpxi_vp8_choice *choice = frame->choices + row * frame->columns;
    webpxi_bool_writer writer = stream->writers[0];
    uint16_t bools[WEBPXI_VP8_BOOL_ROOM], *to = bools;
    for (int column = 0; column < frame->columns; column++, choice++) {
        const uint8_t *above = row ? choice[-frame->columns].luma_modes + 12 : outside,
                      *left = column ? choice[-1].luma_modes : outside;
        if (header->has_segment_map)
            to = webpxi_vp8_binarise_path(to, header->segment_probabilities, webpxi_vp8_segment_paths[choice->segment],
                                          -1);
        if (header->has_skip_flags)
            *to++ = (uint16_t)(header->skip_probability + !choice->symbol_count * WEBPXI_BOOL_ONE);
        to = webpxi_vp8_binarise_path(
            to, webpxi_vp8_luma_mode_probabilities,
            webpxi_vp8_luma_mode_paths[choice->has_subblocks ? (int)WEBPXI_VP8_B_PRED_PATH : choice->luma_modes[0]],
            -1);
        for (int y = 0; choice->has_subblocks && y < 16; above = choice->luma_modes + y, y += 4)
            for (int x = 0, mode = left[y + 3]; x < 4; mode = choice->luma_modes[y + x++])
                to = webpxi_vp8_binarise_subblock_mode(to, webpxi_vp8_subblock_mode_probabilities[above[x]][mode],
                                                       choice->luma_modes[y + x]);
        to = webpxi_vp8_binarise_path(to, webpxi_vp8_chroma_mode_probabilities,
                                      webpxi_vp8_chroma_mode_paths[choice->chroma_mode], -1);
        to = webpxi_vp8_flush(frame, &writer, bools, to, WEBPXI_VP8_BOOL_RUN);
    }
    webpxi_vp8_flush(frame, &writer, bools, to, 0);
    stream->writers[0] = writer;
}

/* Two partitions are written side by side. */
static inline int webpxi_vp8_rows_at_once(const webpxi_vp8_frame *frame) {
    return WEBPXI_MIN(frame->header.partition_count, 2);
}

static const webpx_error *webpxi_vp8_write_mode_rows(void *state, int unit, int worker) {
    webpxi_vp8_stream *stream = (webpxi_vp8_stream *)state;
    const int count = webpxi_vp8_rows_at_once(stream->frame);
    (void)worker;
    for (int row = unit * count; row < WEBPXI_MIN((unit + 1) * count, stream->frame->rows); row++)
        webpxi_vp8_write_mode_row(stream, row);
    return NULL;
}

static const webpx_error *webpxi_vp8_write_token_rows(void *state, int unit, int worker) {
    webpxi_vp8_stream *stream = (webpxi_vp8_stream *)state;
    const webpxi_vp8_frame *frame = stream->frame;
    const int first = unit * webpxi_vp8_rows_at_once(frame),
              count = WEBPXI_MIN(webpxi_vp8_rows_at_once(frame), frame->rows - first);
    (void)worker;
    webpxi_vp8_write_tokens(&stream->tables, first, count, stream->writers + 1 + first % frame->header.partition_count);
    return NULL;
}

static void webpxi_vp8_plan_stream(webpxi_layout *layout, void *owner) {
    webpxi_vp8_stream *stream = (webpxi_vp8_stream *)owner;
    const webpxi_vp8_frame *frame = stream->frame;
    size_t spent = frame->are_sources_spent ? (size_t)webpxi_vp8_macroblock_count(frame) * sizeof *frame->sources : 0;
    stream->bool_table = WEBPXI_LAY_OUT(layout, webpxi_bool_table, 1);
    webpxi_vp8_plan_transition_tables(layout, &stream->tables);
    for (int i = 0; i <= frame->header.partition_count; i++) {
        if (stream->rooms[i] <= spent) {
            stream->places[i] = (uint8_t *)frame->sources + (spent -= stream->rooms[i]);
        } else {
            stream->places[i] = WEBPXI_LAY_OUT(layout, uint8_t, stream->rooms[i]);
        }
    }
}

/* Rows take turns among the partitions, so that many rows can be under way at once. */
static inline const webpx_error *webpxi_vp8_fill_partitions(webpxi_vp8_stream *stream, webpxi_workspace *workspace,
                                                            const webpxi_progress *progress) {
    const webpxi_vp8_frame *frame = stream->frame;
    const int count = frame->header.partition_count;
    webpxi_task task = webpxi_task_of(stream, (frame->rows - 1) / webpxi_vp8_rows_at_once(frame) + 1, progress);
    WEBPXI_TRY(webpxi_workspace_plan(frame->memory, workspace, webpxi_vp8_plan_stream, stream));
    for (int i = 0; i <= count; i++)
        webpxi_bool_writer_init(stream->writers + i, stream->bool_table, stream->places[i], stream->rooms[i]);
    webpxi_bool_table_init(stream->bool_table);
    if (stream->tables.value_count) webpxi_vp8_fill_transition_tables(&stream->tables);
    webpxi_vp8_write_frame_header(frame, stream->writers);
    webpxi_task_add_stage(&task, webpxi_vp8_write_mode_rows, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_write_token_rows, WEBPXI_PARALLEL);
    task.depth = task.end_unit;
    task.inner_depth = count / webpxi_vp8_rows_at_once(frame);
    task.inner_first = task.inner_last = 1;
    task.threads = frame->threads;
    WEBPXI_TRY(webpxi_pool_run(frame->pool, &task));
    for (int i = 0; i <= count; i++) webpxi_bool_writer_finish(stream->writers + i);
    return NULL;
}

/* Fits the probabilities of skipping and of the segments. Gives the count of macroblocks with subblocks. */
static inline int webpxi_vp8_fit_flags(webpxi_vp8_frame *frame) {
    const int count = webpxi_vp8_macroblock_count(frame);
    uint32_t sizes[WEBPXI_VP8_SEGMENTS] = {0};
    int skipped = 0, split = 0;
    for (const webpxi_vp8_choice *choice = frame->choices; choice < frame->choices + count; choice++) {
        sizes[choice->segment]++;
        skipped += !choice->symbol_count;
        split += choice->has_subblocks;
    }
    webpxi_vp8_fit_segments(frame, sizes);
    frame->header.has_skip_flags = skipped > 0;
    frame->header.skip_probability = webpxi_vp8_fit((uint64_t)(count - skipped), (uint64_t)skipped);
    return split;
}

/* Fits the probabilities, and writes the partitions. They are given room by estimate, and written again in the rare
   case that one needs more. It stops early if the first is too long for the format. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_write_partitions(webpxi_vp8_frame *frame, webpxi_vp8_stream *stream,
                                                               webpxi_workspace *workspace,
                                                               const webpxi_progress *progress) {
    const uint64_t bytes = webpxi_vp8_fit_tokens(frame, 0);
    const webpxi_progress again = webpxi_progress_part(progress, 1, 1, 1);
    int count = 1;
    while (count < WEBPXI_VP8_MAX_PARTITIONS && 2 * count <= frame->rows &&
           bytes >= webpxi_vp8_partition_thresholds[count / 2])
        count *= 2;
    /* Only the last partition may be of any size. */
    if (bytes / (uint32_t)count > WEBPXI_VP8_MAX_PARTITION / 8 * 7) count = 1;
    stream->frame = frame;
    webpxi_vp8_choose_tabled(&stream->tables, frame, bytes);
    frame->are_sources_spent = bytes > WEBPXI_VP8_SHORT_STREAM + (uint64_t)WEBPXI_VP8_SHORT_MACROBLOCK *
                                                                     (uint64_t)webpxi_vp8_macroblock_count(frame);
    stream->rooms[0] = 2048 + 2 * (size_t)webpxi_vp8_macroblock_count(frame) + 9 * (size_t)webpxi_vp8_fit_flags(frame);
    stream->rooms[0] = WEBPXI_MIN(stream->rooms[0], (size_t)WEBPXI_VP8_MAX_FIRST_PARTITION + 4);
    for (int i = 1; i <= count; i++)
        stream->rooms[i] = (size_t)(bytes / (uint32_t)count + bytes / (count > 1 ? 4u * (uint32_t)count : 32) + 256);
    for (int fits = 0; !fits; progress = &again) {
        int is_too_long = 0;
        size_t total = 0;
        frame->header.partition_count = count;
        WEBPXI_TRY(webpxi_vp8_fill_partitions(stream, workspace, progress));
        if (stream->writers[0].size > WEBPXI_VP8_MAX_FIRST_PARTITION) break;
        fits = 1;
        for (int i = 0; i <= count; i++) {
            fits &= webpxi_bool_writer_fits(stream->writers + i);
            is_too_long |= i < count && stream->writers[i].size > WEBPXI_VP8_MAX_PARTITION;
            total += stream->rooms[i] = stream->writers[i].size + 16;
        }
        if (!is_too_long) continue;
        stream->rooms[count = 1] = total;
        fits = 0;
    }
    return NULL;
}

static inline uint64_t webpxi_vp8_stream_size(const webpxi_vp8_stream *stream) {
    const int count = stream->frame->header.partition_count;
    uint64_t size = WEBPXI_VP8_TAG_SIZE + 3 * ((uint64_t)count - 1);
    for (int i = 0; i <= count; i++) size += stream->writers[i].size;
    return size;
}

/* Section 9.1: a shown key frame of version 0, then the first partition, the others' sizes, and they. */
WEBPXI_NOINLINE void webpxi_vp8_join_partitions(const webpxi_vp8_stream *stream, uint8_t *to) {
    const int count = stream->frame->header.partition_count;
    uint8_t word[4];
    webpxi_store_le32(to, (uint32_t)stream->writers[0].size << 5 | 1 << 4);
    memcpy(to + 3, webpxi_vp8_signature, sizeof webpxi_vp8_signature);
    webpxi_store_le32(to + 6, (uint32_t)stream->frame->width | (uint32_t)stream->frame->height << 16);
    to += WEBPXI_VP8_TAG_SIZE;
    for (int i = 0; i <= count; i++) {
        memcpy(to, stream->writers[i].data, stream->writers[i].size);
        to += stream->writers[i].size;
        for (int k = 1; !i && k < count; k++, to += 3) {
            webpxi_store_le32(word, (uint32_t)stream->writers[k].size);
            memcpy(to, word, 3);
        }
    }
}

#endif
