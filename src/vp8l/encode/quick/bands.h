/* The first effort's state and memory. No image of the whole picture is ever made: a thread predicts and parses one
   band in its scratch, and what it makes of that goes to the band's share of a store. */
#ifndef WEBPXI_VP8L_ENCODE_BANDS_H
#define WEBPXI_VP8L_ENCODE_BANDS_H

#include "../bitstream.h"

enum {
    WEBPXI_DENSE_BAND_PIXELS = 1 << 16,  /* stay in the cache */
    WEBPXI_SPARSE_BAND_PIXELS = 3 << 17, /* a drawing pays dearly for each fresh start */
    WEBPXI_SPARE_STORE = 1 << 18,        /* bytes, beside 1.75 for each pixel */

    /* A tile's class is which channels vary in it, and then its rank by the size of its residuals. */
    WEBPXI_ONLY_GREEN_VARIES = 0,
    WEBPXI_COLORS_VARY,
    WEBPXI_ALPHA_VARIES,
    WEBPXI_VARIETIES,
    WEBPXI_RANKS = 6,
    WEBPXI_CLASSES = WEBPXI_VARIETIES * WEBPXI_RANKS,
    WEBPXI_QUICK_GROUPS = 14
};

/* What is left of a band between the passes. */
typedef struct webpxi_stored_band {
    uint64_t bits;
    size_t start, end; /* in the store */
    int is_stored;     /* else it did not fit, and is made again */
    int tokens;        /* where tokens are stored, and then the literals */
    int is_codable;    /* by the codes of the sample */
} webpxi_stored_band;

typedef struct webpxi_quick_coder {
    webpxi_encoder *encoder;
    webpxi_greed greed; /* shortest is 0 for no copies at all */
    uint8_t *arena;     /* the palette's places, if they are in use, and then the store */
    size_t arena_size;
    webpxi_stored_band *bands;
    uint32_t *band_histograms;

    int ranks; /* 0 if tiles have no classes */
    uint8_t class_groups[WEBPXI_CLASSES];
    uint32_t group_bits[WEBPXI_QUICK_GROUPS]; /* that its residuals may have */
    webpxi_wide_words *wide_words;
} webpxi_quick_coder;

/* Rows, a band's residuals and its tokens follow it. */
typedef struct webpxi_quick_space {
    uint32_t histograms[WEBPXI_CLASSES * (int)WEBPXI_AT_CACHE];
    uint8_t tile_groups[WEBPXI_VP8L_MAX_SIDE / (int)WEBPXI_MEASURED_SIDE];
    webpxi_greedy_space greedy;
} webpxi_quick_space;

WEBPXI_BEGIN_COMPACT

/* Whole tiles, for about this many pixels. */
static inline int webpxi_quick_band_rows(const webpxi_source *source, int pixels) {
    const int rows =
        WEBPXI_MAX(pixels / source->width - WEBPXI_MEASURED_SIDE / 2, (source->height - 1) / WEBPXI_MAX_BANDS + 1);
    return webpxi_round_up(rows, WEBPXI_MEASURED_SIDE);
}

static inline int webpxi_quick_band_count(const webpxi_source *source, int pixels) {
    return (source->height - 1) / webpxi_quick_band_rows(source, pixels) + 1;
}

static inline size_t webpxi_residual_room(const webpxi_source *source) {
    return (size_t)(WEBPXI_MIN(webpxi_quick_band_rows(source, WEBPXI_SPARSE_BAND_PIXELS), source->height) *
                        source->width +
                    WEBPXI_ROW_MARGIN);
}

WEBPXI_NOINLINE void webpxi_lay_out_quick(webpxi_layout *layout, void *owner) {
    static const webpxi_coding plainest = {0, 0, 0, 0, 0, {0, 0, 0}, {0, 0, 0}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    webpxi_quick_coder *coder = (webpxi_quick_coder *)owner;
    webpxi_encoder *encoder = coder->encoder;
    const webpxi_source *source = &encoder->source;
    const size_t size = (size_t)source->width * (size_t)source->height;
    const int groups = size < WEBPXI_SMALL_PICTURE ? 1 : WEBPXI_QUICK_GROUPS;
    const webpxi_needs needs = {sizeof(webpxi_quick_space) + webpxi_scratch_rows_size(source) +
                                    (webpxi_residual_room(source) * 7 / 5 + 2) * sizeof(uint32_t),
                                webpxi_quick_band_count(source, WEBPXI_DENSE_BAND_PIXELS),
                                groups,
                                0,
                                WEBPXI_VP8L_MAX_TILE_BITS,
                                WEBPXI_VP8L_MAX_TILE_BITS,
                                WEBPXI_MEASURED_BITS};
    encoder->coder.image.coding = encoder->coder.subimage.coding = &plainest;
    webpxi_lay_out_common(layout, encoder, &needs);
    coder->bands = WEBPXI_LAY_OUT(layout, webpxi_stored_band, needs.bands);
    coder->band_histograms =
        WEBPXI_LAY_OUT(layout, uint32_t, webpxi_quick_band_count(source, WEBPXI_SPARSE_BAND_PIXELS) * WEBPXI_AT_CACHE);
    coder->wide_words = WEBPXI_LAY_OUT(layout, webpxi_wide_words, groups);
    coder->arena_size = size + size / 4 * 3 + WEBPXI_MIN(4 * size + 64, (size_t)WEBPXI_SPARE_STORE);
    coder->arena = encoder->palette.places = WEBPXI_LAY_OUT(layout, uint8_t, coder->arena_size);
}

/* Sets where a band's share of the store starts, and returns its size. A lone thread goes on where the last band ends,
   and so has more room and touches fewer pages. */
static inline size_t webpxi_take_share(const webpxi_quick_coder *coder, int index) {
    const webpxi_encoder *encoder = coder->encoder;
    const size_t places =
        encoder->model.source.palette ? (size_t)webpxi_round_up(encoder->source.width * encoder->source.height, 8) : 0;
    const size_t share = (coder->arena_size - places) / (size_t)encoder->coder.image.band_count / 8 * 8;
    webpxi_stored_band *band = coder->bands + index;
    band->start = band->end =
        index && webpxi_predicting_threads(&encoder->model) == 1 ? band[-1].end : places + share * (size_t)index;
    return places + share * (size_t)(index + 1) - band->start;
}

/* Rows first to end, as an image of their own in a thread's scratch. */
WEBPXI_NOINLINE uint32_t *webpxi_open_rows(const webpxi_quick_coder *coder, int first, int end, void *scratch,
                                           webpxi_new_image *rows) {
    const webpxi_source *source = &coder->encoder->source;
    uint32_t *const residuals =
        (uint32_t *)((webpxi_quick_space *)scratch + 1) + webpxi_scratch_rows_size(source) / sizeof(uint32_t);
    *rows = coder->encoder->coder.image;
    rows->pixels = residuals;
    rows->tokens = residuals + webpxi_residual_room(source);
    rows->height = end - first;
    rows->size = rows->width * rows->height;
    rows->tile_groups += (first >> WEBPXI_MEASURED_BITS) * rows->tiles_wide;
    webpxi_cut_bands(rows, rows->height);
    return residuals;
}

static inline uint32_t *webpxi_open_band(const webpxi_quick_coder *coder, int index, void *scratch,
                                         webpxi_new_image *band) {
    const webpxi_new_image *image = &coder->encoder->coder.image;
    return webpxi_open_rows(coder, webpxi_band_top(image, index), webpxi_band_top(image, index + 1), scratch, band);
}

/* Returns how many tokens they make. */
static inline int webpxi_parse_rows(const webpxi_quick_coder *coder, const webpxi_new_image *rows, void *scratch) {
    if (!coder->greed.shortest) return (int)(webpxi_put_literals(rows->tokens, rows->size) - rows->tokens);
    return (int)(webpxi_parse_band_greedily(rows, 0, coder->greed, &((webpxi_quick_space *)scratch)->greedy) -
                 rows->tokens);
}

WEBPXI_END_COMPACT

/* Only the channels that can differ are counted pixel by pixel. */
WEBPXI_NOINLINE void webpxi_count_literals(uint32_t *histogram, const uint32_t *pixels, int count, int variety) {
    const uint32_t *const end = pixels + count;
    if (variety == WEBPXI_ALPHA_VARIES) {
        for (; pixels < end; pixels++) webpxi_count_literal(histogram, *pixels);
        return;
    }
    histogram[WEBPXI_AT_ALPHA + (*pixels >> 24)] += (uint32_t)count;
    if (variety == WEBPXI_COLORS_VARY) {
        for (; pixels < end; pixels++) webpxi_count_color(histogram, *pixels);
        return;
    }
    histogram[WEBPXI_AT_RED] += (uint32_t)count;
    histogram[WEBPXI_AT_BLUE] += (uint32_t)count;
    for (; pixels < end; pixels++) (histogram + WEBPXI_AT_GREEN)[webpxi_byte_of(pixels, 1)]++;
}

/* Offers the stream, whose bands' bits are known, and has `write` put them there. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer_bands(webpxi_quick_coder *coder,
                                                      void (*write)(const webpxi_band_writing *, int, void *,
                                                                    webpxi_bit_writer *)) {
    const webpxi_new_image *image = &coder->encoder->coder.image;
    webpxi_band_writing writing;
    webpxi_bit_writer writer;
    uint64_t bits = 0, size;
    writing.image = image;
    writing.write = write;
    writing.owner = coder;
    writing.writer = &writer;
    for (int band = 0; band < image->band_count; band++) bits += writing.ends[band] = coder->bands[band].bits;
    WEBPXI_TRY(webpxi_offer_stream(coder->encoder, bits, &size, &writer));
    return writer.start ? webpxi_write_bands(&writing, WEBPXI_MIN(image->runner->threads, image->band_count)) : NULL;
}

#endif
