/* The state of a key frame in the making, and its working memory. */
#ifndef WEBPXI_VP8_ENCODE_FRAME_H
#define WEBPXI_VP8_ENCODE_FRAME_H

#include "../../base/layout.h"
#include "../../base/thread_pool.h"
#include "../../dsp/vp8_encode/kernels.h"
#include "../../input/input.h"
#include "tuning.h"

/* What may become of the colour under alpha 0. */
typedef enum webpxi_hidden_color {
    WEBPXI_HIDDEN_IS_FREE,
    WEBPXI_HIDDEN_IS_KEPT,
    WEBPXI_HIDDEN_IS_CONTEXT /* it is not coded, but it is what will be seen around the visible pixels */
} webpxi_hidden_color;

/* With WEBPX_YUV420, the planes beside the input's Y. Alpha has Y's stride, and may be NULL. */
typedef struct webpxi_planes {
    const uint8_t *u, *v, *a;
    ptrdiff_t uv_stride;
} webpxi_planes;

typedef struct webpxi_vp8_choice {
    uint16_t *symbols;     /* in the stream's order, and then the large levels */
    uint16_t symbol_count; /* 0 if it is skipped */
    uint8_t is_packed;     /* see symbol_store.h */
    uint8_t luma_modes[16];
    uint8_t has_subblocks, chroma_mode, segment;
    uint8_t weight;    /* the mean of its blocks'; 0 if nothing of it can be seen */
    uint8_t is_smooth; /* it is mostly a slope without detail, where the edges of blocks would show */
} webpxi_vp8_choice;

/* A token is a level of 0 to 4, one of six categories, or the end of the block. */
enum { WEBPXI_VP8_FIRST_CATEGORY = 5, WEBPXI_VP8_END_OF_BLOCK = 11, WEBPXI_VP8_TOKENS = 12 };

typedef struct webpxi_vp8_counts {
    uint32_t values[WEBPXI_VP8_SETS * WEBPXI_VP8_VALUES];
} webpxi_vp8_counts;

/* The most that a macroblock's symbols take: as they are, and packed. */
enum { WEBPXI_VP8_MOST_WORDS = 32 * WEBPXI_VP8_BLOCKS, WEBPXI_VP8_PACKED_WORDS = 254 };

/* Bools are written once this many have gathered. Till then, a macroblock's modes add under 320. */
enum { WEBPXI_VP8_BOOL_RUN = 1024, WEBPXI_VP8_BOOL_ROOM = WEBPXI_VP8_BOOL_RUN + 320 };

/* What belongs to one thread. */
typedef struct webpxi_vp8_scratch {
    uint32_t *argb; /* twelve lines */
    int16_t *means; /* four lines of U and V; later, a row's weights */
    uint8_t *lines; /* four of luma, then four of chroma */
    void *batch_state;
    webpxi_vp8_outcome *outcomes; /* the best for each lane, then the latest */
    webpxi_vp8_counts *counts;
} webpxi_vp8_scratch;

/* What is averaged over the picture: the logarithms of four kinds of weight, in 256ths, and of detail, in 16ths. */
enum {
    WEBPXI_VP8_LUMA_DC_WEIGHT,
    WEBPXI_VP8_LUMA_AC_WEIGHT,
    WEBPXI_VP8_CHROMA_DC_WEIGHT,
    WEBPXI_VP8_CHROMA_AC_WEIGHT,
    WEBPXI_VP8_LUMA_DETAIL,
    WEBPXI_VP8_FLATNESS, /* the 256ths of the blocks that are flat */
    WEBPXI_VP8_MEASURES
};

enum { WEBPXI_VP8_NO_DETAIL = 32 }; /* the logarithm that the statistics give a flat block */

typedef struct webpxi_vp8_row {
    webpxi_vp8_edge_context left;
    int sums[WEBPXI_VP8_MEASURES]; /* over its macroblocks that can be seen */
    uint16_t *next_word;           /* of its symbols */
    int done;                      /* macroblocks */
    int is_active;                 /* its next one is queued or being coded */
} webpxi_vp8_row;

/* Fallback levels: what is dropped so that the modes fit the first partition. */
enum { WEBPXI_VP8_NO_FALLBACK, WEBPXI_VP8_NO_SEGMENTS = 2, WEBPXI_VP8_NO_SUBBLOCKS = 3, WEBPXI_VP8_ONLY_DC = 4 };

typedef struct webpxi_vp8_frame {
    webpxi_memory *memory;
    webpxi_thread_pool *pool;
    webpxi_vp8_encode_kernels kernels;
    const webpxi_vp8_effort *effort;
    const webpxi_input *input;
    webpxi_planes planes;
    webpxi_hidden_color hidden_color;
    uint64_t later_memory; /* what the caller may yet allocate, beyond the stream's bytes */
    int width, height, columns, rows, threads;
    ptrdiff_t line, part; /* the strides of lines of pixels, and of the parts of a row of statistics */
    webpxi_vp8_scratch scratch[WEBPXI_MAX_THREADS];

    /* Of the picture, whatever the quality. */
    webpxi_vp8_source *sources;
    int are_sources_spent;  /* a long stream has taken their place */
    int16_t *statistics;    /* dead once the blocks are weighed, when `symbols` takes their place */
    uint8_t *alpha;         /* NULL: opaque */
    uint32_t *block_colors; /* the greatest alpha and the mean visible colour; NULL if every block counts in full */
    int weighed_log_step;   /* what the weights are for */
    webpxi_vp8_masking masking;
    int means[WEBPXI_VP8_MEASURES];
    uint32_t weight_counts[2][256]; /* by smoothness and weight */

    /* Of a pass. */
    int fallback;
    webpxi_vp8_frame_header header;
    webpxi_vp8_quantiser quantisers[WEBPXI_VP8_SEGMENTS];
    uint8_t nearest_segments[2][256][WEBPXI_VP8_SEGMENTS]; /* by smoothness and weight, the nearest first */
    int segment_count, first_smooth_segment;
    int common_segments[2]; /* by smoothness: the cheapest, for a macroblock without levels */
    int16_t segment_prices[WEBPXI_VP8_SEGMENTS];
    uint16_t bool_prices[257]; /* of a 0 by its probability, in 256ths of a bit */
    webpxi_vp8_search *search;
    webpxi_vp8_choice *choices;
    webpxi_vp8_edge_context *above;
    webpxi_vp8_row *row_states;
    int *queue;
    uint16_t *symbols;

    /* What the decoder will make of it, if that is wanted. */
    int keeps_reconstruction, follows_last, is_animated;
    uint8_t *luma, *chroma;
    webpxi_vp8_limits *limits;
} webpxi_vp8_frame;

/* Lines have this many bytes, or words, before and after the macroblocks' own. */
enum { WEBPXI_VP8_LINE_MARGIN = 32 };

static inline int webpxi_vp8_macroblock_count(const webpxi_vp8_frame *frame) {
    return frame->columns * frame->rows;
}

static inline int webpxi_vp8_has_planes(const webpxi_vp8_frame *frame) {
    return frame->input->format->family == WEBPXI_YUV_PLANES;
}

static inline int16_t *webpxi_vp8_statistics_row(const webpxi_vp8_frame *frame, int y) {
    return frame->statistics + WEBPXI_VP8_STATISTICS * frame->part * webpxi_clamp(y, 0, 4 * frame->rows - 1) +
           WEBPXI_VP8_REACH;
}

static void webpxi_vp8_plan_frame(webpxi_layout *layout, void *owner) {
    webpxi_vp8_frame *frame = (webpxi_vp8_frame *)owner;
    const int count = webpxi_vp8_macroblock_count(frame);
    for (webpxi_vp8_scratch *scratch = frame->scratch; scratch < frame->scratch + frame->threads; scratch++) {
        scratch->argb = WEBPXI_LAY_OUT(layout, uint32_t, 12 * frame->line);
        scratch->means = WEBPXI_LAY_OUT(layout, int16_t, 4 * frame->line);
        scratch->lines = WEBPXI_LAY_OUT(layout, uint8_t, 8 * frame->line);
        scratch->batch_state = WEBPXI_LAY_OUT(
            layout, uint8_t, frame->kernels.state_room + (frame->effort->beam_width ? frame->kernels.beam_room : 0));
        scratch->outcomes =
            WEBPXI_LAY_OUT(layout, webpxi_vp8_outcome, WEBPXI_MIN(frame->effort->segment_trials, 2) * WEBPXI_MAX_LANES);
        scratch->counts = WEBPXI_LAY_OUT(layout, webpxi_vp8_counts, 1);
    }
    frame->sources = WEBPXI_LAY_OUT(layout, webpxi_vp8_source, count);
    frame->symbols = WEBPXI_LAY_OUT(
        layout, uint16_t,
        frame->rows * WEBPXI_MAX(frame->columns * WEBPXI_VP8_PACKED_WORDS, WEBPXI_VP8_STATISTICS * frame->part * 4));
    frame->statistics = (int16_t *)frame->symbols;
    frame->search = WEBPXI_LAY_OUT(layout, webpxi_vp8_search, 1);
    frame->choices = WEBPXI_LAY_OUT(layout, webpxi_vp8_choice, count);
    frame->above = WEBPXI_LAY_OUT(layout, webpxi_vp8_edge_context, frame->columns + 1);
    frame->row_states = WEBPXI_LAY_OUT(layout, webpxi_vp8_row, frame->rows);
    frame->queue = WEBPXI_LAY_OUT(layout, int, frame->rows);
    if (!frame->keeps_reconstruction) return;
    frame->luma = WEBPXI_LAY_OUT(layout, uint8_t, frame->line * (16 * frame->rows + 24));
    frame->chroma = WEBPXI_LAY_OUT(layout, uint8_t, frame->line * (8 * frame->rows + 16));
    frame->limits = WEBPXI_LAY_OUT(layout, webpxi_vp8_limits, 2 * (frame->columns + 2));
}

/* With eight fraction bits, within 0.01. The value is at least 1. */
WEBPXI_NOINLINE int webpxi_vp8_octaves(uint32_t value) {
    const int whole = webpxi_floor_log2(value), fraction = (int)(value << (31 - whole) >> 23 & 255);
    return 256 * whole + fraction + ((fraction * (256 - fraction) * 89 + 32768) >> 16);
}

/* About 0 at the default quality. Tuning did not go beyond these limits. */
static inline int webpxi_vp8_centered_log_step(int log_step) {
    return 2 * (webpxi_clamp(log_step, 900, 1750) - 1350);
}

/* The reverse, times 256. */
static inline int webpxi_vp8_from_octaves(int octaves) {
    const int fraction = octaves & 255;
    return (256 + fraction - (fraction * (256 - fraction) * 88 >> 16)) << (octaves >> 8);
}

#endif
