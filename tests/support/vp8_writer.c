#include "vp8_writer.h"

#include "../../src/dsp/vp8/layout.h"
#include "../../src/vp8/tables.h"

#include <stdlib.h>
#include <string.h>

const int vp8_token_starts[VP8_TOKEN_KINDS + 1] = {0, 1, 2, 3, 4, 5, 7, 11, 19, 35, 67, 67 + 2048};

bool_writer bool_writer_open(size_t capacity) {
    const bool_writer writer = {memset(must_alloc(capacity), 0, capacity), 0, 0, 255};
    return writer;
}

/* The data is the interval's lower end, as one long number. */
void bool_put(bool_writer *writer, int probability, int bit) {
    const int split = 1 + ((writer->range - 1) * probability >> 8);
    int carry = bit ? split << (8 - writer->shifts % 8) : 0;
    for (size_t at = writer->shifts / 8 + 1; carry; at--, carry >>= 8) {
        carry += writer->data[at];
        writer->data[at] = (uint8_t)carry;
    }
    writer->shifts_before_last = writer->shifts;
    for (writer->range = bit ? writer->range - split : split; writer->range < 128; writer->range *= 2) writer->shifts++;
}

size_t bool_writer_size(const bool_writer *writer) {
    return (writer->shifts_before_last + 15) / 8;
}

/* A path through a tree is a node's hex digit and then the bit taken there: "01 10". */
static void put_path(bool_writer *writer, const uint8_t *probabilities, const char *path) {
    for (; *path; path += path[2] ? 3 : 2) bool_put(writer, probabilities[strtol(path, NULL, 16) / 16], path[1] - '0');
}

static void put_token(bool_writer *writer, const uint8_t *probabilities, int level) {
    static const char *const paths[VP8_TOKEN_KINDS] = {"10",
                                                       "11 20",
                                                       "11 21 30 40",
                                                       "11 21 30 41 50",
                                                       "11 21 30 41 51",
                                                       "11 21 31 60 70",
                                                       "11 21 31 60 71",
                                                       "11 21 31 61 80 90",
                                                       "11 21 31 61 80 91",
                                                       "11 21 31 61 81 a0",
                                                       "11 21 31 61 81 a1"};
    static const uint8_t extra_bits[6][11] = {{159},
                                              {165, 145},
                                              {173, 148, 140},
                                              {176, 155, 140, 135},
                                              {180, 157, 141, 134, 130},
                                              {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}};
    int kind = 0;
    while (abs(level) >= vp8_token_starts[kind + 1]) kind++;
    put_path(writer, probabilities, paths[kind]);
    for (int weight = (vp8_token_starts[kind + 1] - vp8_token_starts[kind]) / 2, i = 0; weight; weight /= 2, i++)
        bool_put(writer, extra_bits[kind - 5][i], ((abs(level) - vp8_token_starts[kind]) & weight) != 0);
    if (level) bool_put(writer, 128, level < 0);
}

void vp8_put_block(bool_writer *writer, const uint8_t *probabilities, int context, const vp8_levels *levels) {
    static const int bands[16] = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
    for (int i = levels->first; i < 16 && i <= levels->end; i++) {
        const uint8_t *nodes = probabilities + 11 * (3 * bands[i] + context);
        if (i == levels->first || levels->values[i - 1]) bool_put(writer, nodes[0], i < levels->end);
        if (i < levels->end) put_token(writer, nodes, levels->values[i]);
        context = WEBPXI_MIN(abs(levels->values[i]), 2);
    }
}

/* What a macroblock leaves for its neighbour on one side. */
typedef struct side {
    int modes[4], coded[9]; /* four luma blocks, two U, two V, then Y2 */
} side;

typedef struct frame_writer {
    rng *random;
    bool_writer first, partitions[8];
    int partition_count, has_segment_map, has_skip_flags, skip_probability, segment_probabilities[3];
    int largest_kind, percent_coded;
    uint8_t probabilities[4][8 * 3 * 11];
} frame_writer;

static int one_in(frame_writer *frame, int count) {
    return !rng_between(frame->random, 0, count - 1);
}

static int put_literal(frame_writer *frame, int bits, int value) {
    while (bits--) bool_put(&frame->first, 128, value >> bits & 1);
    return value;
}

/* Both ends of the range come up often. */
static int put_random(frame_writer *frame, int bits) {
    const int highest = (1 << bits) - 1;
    return put_literal(frame, bits,
                       one_in(frame, 4) ? one_in(frame, 2) * highest : rng_between(frame->random, 0, highest));
}

static void put_adjustments(frame_writer *frame, int count, int bits) {
    while (count--)
        if (put_random(frame, 1)) put_random(frame, bits + 1);
}

static void put_segments(frame_writer *frame) {
    if (!put_random(frame, 1)) return;
    frame->has_segment_map = put_random(frame, 1);
    if (put_literal(frame, 1, !one_in(frame, 8))) {
        put_random(frame, 1);
        put_adjustments(frame, 4, 7);
        put_adjustments(frame, 4, 6);
    }
    for (int i = 0; frame->has_segment_map && i < 3; i++)
        frame->segment_probabilities[i] = put_random(frame, 1) ? put_random(frame, 8) : 255;
}

static void put_header(frame_writer *frame) {
    const uint8_t *update_probabilities = (const uint8_t *)&webpxi_vp8_token_update_probabilities;
    const int update_rarity = 1 << rng_between(frame->random, 0, 8);
    put_random(frame, 2);
    put_segments(frame);
    put_literal(frame, 1, one_in(frame, 3));
    put_random(frame, 6);
    put_random(frame, 3);
    if (put_random(frame, 1) && put_literal(frame, 1, !one_in(frame, 4))) put_adjustments(frame, 8, 6);
    frame->partition_count = 1 << put_random(frame, 2);
    put_literal(frame, 7, rng_between(frame->random, 0, one_in(frame, 2) ? 127 : 20));
    put_adjustments(frame, 5, 4);
    put_random(frame, 1);
    memcpy(frame->probabilities, webpxi_vp8_default_token_probabilities, sizeof frame->probabilities);
    for (size_t i = 0; i < sizeof frame->probabilities; i++) {
        const int updates = one_in(frame, update_rarity);
        bool_put(&frame->first, update_probabilities[i], updates);
        if (updates) ((uint8_t *)&frame->probabilities)[i] = (uint8_t)put_random(frame, 8);
    }
    frame->has_skip_flags = put_random(frame, 1);
    if (frame->has_skip_flags) frame->skip_probability = put_random(frame, 8);
}

/* Returns whether the macroblock has subblocks. Paths are in the order of the modes in layout.h. */
static int put_modes(frame_writer *frame, side *above, side *left) {
    static const char *const luma_paths[] = {"01 10 20", "01 11 31", "01 10 21", "01 11 30", "00"};
    static const char *const chroma_paths[] = {"00", "01 11 21", "01 10", "01 11 20"};
    static const char *const subblock_paths[] = {"00",
                                                 "01 10",
                                                 "01 11 20",
                                                 "01 11 21 30 40",
                                                 "01 11 21 31 60",
                                                 "01 11 21 30 41 50",
                                                 "01 11 21 30 41 51",
                                                 "01 11 21 31 61 70",
                                                 "01 11 21 31 61 71 80",
                                                 "01 11 21 31 61 71 81"};
    static const uint8_t luma_probabilities[] = {145, 156, 163, 128}, chroma_probabilities[] = {142, 114, 183};
    const int has_subblocks = one_in(frame, 3), whole_mode = rng_between(frame->random, 0, 3);
    put_path(&frame->first, luma_probabilities, luma_paths[has_subblocks ? 4 : whole_mode]);
    for (int i = 0; i < 16; i++) {
        const int mode = has_subblocks ? rng_between(frame->random, 0, WEBPXI_VP8_MODE_COUNT - 1) : whole_mode;
        if (has_subblocks)
            put_path(&frame->first, webpxi_vp8_subblock_mode_probabilities[above->modes[i % 4]][left->modes[i / 4]],
                     subblock_paths[mode]);
        above->modes[i % 4] = left->modes[i / 4] = mode;
    }
    put_path(&frame->first, chroma_probabilities, chroma_paths[rng_between(frame->random, 0, 3)]);
    return has_subblocks;
}

static int random_level(frame_writer *frame, int least_kind) {
    const int kind = rng_between(frame->random, least_kind, one_in(frame, 4) ? frame->largest_kind : 1);
    int level = rng_between(frame->random, vp8_token_starts[kind], vp8_token_starts[kind + 1] - 1);
    /* These wrap to 0 in 16 bits with many quantisers. */
    if (kind == VP8_TOKEN_KINDS - 1 && one_in(frame, 2)) level = 512 << rng_between(frame->random, 0, 2);
    return one_in(frame, 2) ? level : -level;
}

static void put_random_block(frame_writer *frame, bool_writer *writer, int type, int percent, int *above, int *left) {
    vp8_levels levels = {type == 0, type == 0, {0}};
    if (rng_between(frame->random, 1, 100) <= percent) {
        const int is_all_zero = one_in(frame, 20);
        levels.end = is_all_zero ? 16 : rng_between(frame->random, levels.first + 1, one_in(frame, 2) ? 16 : 2);
        for (int i = levels.first; !is_all_zero && i < levels.end; i++)
            levels.values[i] = random_level(frame, i == levels.end - 1 && i < 15);
    }
    vp8_put_block(writer, frame->probabilities[type], *above + *left, &levels);
    *above = *left = levels.end > levels.first;
}

static void put_macroblock(frame_writer *frame, bool_writer *tokens, side *above, side *left, int may_skip) {
    const int is_skipped = frame->has_skip_flags && may_skip && one_in(frame, 4);
    if (frame->has_segment_map) {
        const int upper = one_in(frame, 2);
        bool_put(&frame->first, frame->segment_probabilities[0], upper);
        bool_put(&frame->first, frame->segment_probabilities[1 + upper], one_in(frame, 2));
    }
    if (frame->has_skip_flags) bool_put(&frame->first, frame->skip_probability, is_skipped);
    const int has_subblocks = put_modes(frame, above, left);
    if (is_skipped) {
        for (int i = 0; i < 9 - has_subblocks; i++) above->coded[i] = left->coded[i] = 0;
        return;
    }
    const int luma_percent = one_in(frame, 2) * frame->percent_coded;
    const int chroma_percent = one_in(frame, 2) * frame->percent_coded;
    if (!has_subblocks) put_random_block(frame, tokens, 1, 50, &above->coded[8], &left->coded[8]);
    for (int i = 0; i < 16; i++)
        put_random_block(frame, tokens, 3 * has_subblocks, luma_percent, &above->coded[i % 4], &left->coded[i / 4]);
    for (int i = 0; i < 8; i++)
        put_random_block(frame, tokens, 2, chroma_percent, &above->coded[4 + i / 4 * 2 + i % 2],
                         &left->coded[4 + i / 2]);
}

static void append(blob *file, const void *bytes, size_t size) {
    memcpy(file->data + file->size, bytes, size);
    file->size += size;
}

static void append_number(blob *file, size_t value, int bytes) {
    for (; bytes--; value >>= 8) file->data[file->size++] = (uint8_t)value;
}

static blob assemble(const frame_writer *frame, int width, int height) {
    const size_t first_size = bool_writer_size(&frame->first);
    size_t size = 10 + first_size + 3 * (size_t)(frame->partition_count - 1);
    for (int i = 0; i < frame->partition_count; i++) size += bool_writer_size(&frame->partitions[i]);
    blob file = {must_alloc(20 + size + size % 2), 0};
    append(&file, "RIFF", 4);
    append_number(&file, 12 + size + size % 2, 4);
    append(&file, "WEBPVP8 ", 8);
    append_number(&file, size, 4);
    append_number(&file, first_size << 5 | 0x10 | (size_t)rng_between(frame->random, 0, 3) << 1, 3);
    append(&file, "\x9d\x01\x2a", 3);
    append_number(&file, (size_t)(width | rng_between(frame->random, 0, 3) << 14), 2);
    append_number(&file, (size_t)(height | rng_between(frame->random, 0, 3) << 14), 2);
    append(&file, frame->first.data, first_size);
    for (int i = 0; i < frame->partition_count - 1; i++)
        append_number(&file, bool_writer_size(&frame->partitions[i]), 3);
    for (int i = 0; i < frame->partition_count; i++)
        append(&file, frame->partitions[i].data, bool_writer_size(&frame->partitions[i]));
    append_number(&file, 0, (int)(size % 2));
    return file;
}

blob vp8_random_file(rng *random, int width, int height) {
    const size_t columns = (size_t)(width + 15) / 16, rows = (size_t)(height + 15) / 16;
    side *above = memset(must_alloc(columns * sizeof *above), 0, columns * sizeof *above);
    frame_writer frame = {.random = random, .first = bool_writer_open(4096 + 128 * columns * rows)};
    frame.largest_kind = one_in(&frame, 3) ? VP8_TOKEN_KINDS - 1 : rng_between(random, 1, VP8_TOKEN_KINDS - 2);
    frame.percent_coded = 100 >> rng_between(random, 0, 5);
    put_header(&frame);
    const size_t count = (size_t)frame.partition_count;
    for (size_t i = 0; i < count; i++) frame.partitions[i] = bool_writer_open(4096 * columns * (rows / count + 1));
    for (size_t y = 0, partition = 0; y < rows; y++, partition = partition + 1 < count ? partition + 1 : 0) {
        side left = {{0}, {0}};
        const size_t surely_coded = (size_t)rng_between(random, 0, (int)columns - 1); /* so each row has tokens */
        for (size_t x = 0; x < columns; x++)
            put_macroblock(&frame, &frame.partitions[partition], &above[x], &left, x != surely_coded);
    }
    const blob file = assemble(&frame, width, height);
    for (size_t i = 0; i < count; i++) free(frame.partitions[i].data);
    free(frame.first.data);
    free(above);
    return file;
}
