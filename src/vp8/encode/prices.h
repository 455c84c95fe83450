/* Probabilities fitted to counts, and the prices that the search pays under them. */
#ifndef WEBPXI_VP8_PRICES_H
#define WEBPXI_VP8_PRICES_H

#include "frame.h"

/* A way through a tree: the nodes that it passes, a bit each, and those of them where it takes the 1. */
typedef struct webpxi_vp8_path {
    uint16_t nodes, ones;
} webpxi_vp8_path;

/* Sections 13.2, 11.2 and 9.3. Nodes are numbered as their probabilities are, and passed in rising order. */
static const webpxi_vp8_path webpxi_vp8_token_paths[WEBPXI_VP8_TOKENS] = {
    {0x003, 0x001}, {0x007, 0x003}, {0x01f, 0x007}, {0x03f, 0x017}, {0x03f, 0x037}, {0x0cf, 0x00f},
    {0x0cf, 0x08f}, {0x34f, 0x04f}, {0x34f, 0x24f}, {0x54f, 0x14f}, {0x54f, 0x54f}, {0x001, 0x000}};
static const webpxi_vp8_path webpxi_vp8_subblock_mode_paths[WEBPXI_VP8_MODE_COUNT] = {
    {0x001, 0x000}, {0x003, 0x001}, {0x007, 0x003}, {0x01f, 0x007}, {0x04f, 0x00f},
    {0x03f, 0x017}, {0x03f, 0x037}, {0x0cf, 0x04f}, {0x1cf, 0x0cf}, {0x1cf, 0x1cf}};
static const webpxi_vp8_path webpxi_vp8_luma_mode_paths[5] = {
    {0x7, 0x1}, {0xb, 0xb}, {0x7, 0x5}, {0xb, 0x3}, {0x1, 0x0}};
static const webpxi_vp8_path webpxi_vp8_chroma_mode_paths[4] = {{0x1, 0x0}, {0x7, 0x7}, {0x3, 0x1}, {0x7, 0x3}};
static const webpxi_vp8_path webpxi_vp8_segment_paths[WEBPXI_VP8_SEGMENTS] = {
    {0x3, 0x0}, {0x3, 0x2}, {0x5, 0x1}, {0x5, 0x5}};

enum { WEBPXI_VP8_B_PRED_PATH = 4 };

/* The extra bits that follow each token, with the sign. */
static const uint8_t webpxi_vp8_bits_after[WEBPXI_VP8_TOKENS] = {0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 12, 0};

WEBPXI_INLINE int webpxi_vp8_token_of(int level) {
    if (WEBPXI_LIKELY(level < WEBPXI_VP8_FIRST_CATEGORY)) return level;
    return WEBPXI_MIN(4 + webpxi_floor_log2((uint32_t)level - 3), WEBPXI_VP8_END_OF_BLOCK - 1);
}

static inline int webpxi_vp8_token_of_value(int value) {
    return value ? webpxi_vp8_token_of(value - 1) + (value > WEBPXI_VP8_CATEGORY_5 + 1) : (int)WEBPXI_VP8_END_OF_BLOCK;
}

static inline void webpxi_vp8_price_bools(webpxi_vp8_frame *frame) {
    for (uint32_t probability = 0; probability <= 256; probability++)
        frame->bool_prices[probability] = (uint16_t)(8 * 256 - webpxi_vp8_octaves(WEBPXI_MAX(probability, 1)));
}

/* In sixteenths of a bit. */
WEBPXI_NOINLINE int webpxi_vp8_path_price(const webpxi_vp8_frame *frame, const uint8_t *probabilities,
                                          webpxi_vp8_path path, int nodes) {
    int price = 8;
    for (uint32_t left = path.nodes & (uint32_t)nodes; left; left &= left - 1) {
        const int node = webpxi_trailing_zeros(left);
        price += frame->bool_prices[path.ones >> node & 1 ? 256 - probabilities[node] : probabilities[node]];
    }
    return price >> 4;
}

static inline uint8_t webpxi_vp8_byte_price(const webpxi_vp8_frame *frame, const uint8_t *probabilities,
                                            webpxi_vp8_path path, int nodes) {
    return webpxi_clamp_byte(webpxi_vp8_path_price(frame, probabilities, path, nodes));
}

/* Adds up how often each node of a tree gives 0 and 1. */
WEBPXI_NOINLINE void webpxi_vp8_tally(const webpxi_vp8_path *paths, const uint32_t *counts, int count,
                                      uint64_t (*tallies)[2]) {
    for (int i = 0; i < count; i++)
        for (uint32_t left = counts[i] ? paths[i].nodes : 0u; left; left &= left - 1) {
            const int node = webpxi_trailing_zeros(left);
            tallies[node][paths[i].ones >> node & 1] += counts[i];
        }
}

static inline uint8_t webpxi_vp8_fit(uint64_t zeros, uint64_t ones) {
    return (uint8_t)(ones ? webpxi_clamp((int)((256 * zeros + (zeros + ones) / 2) / (zeros + ones)), 1, 255) : 255);
}

static inline uint64_t webpxi_vp8_tally_price(const webpxi_vp8_frame *frame, const uint64_t tally[2], int probability) {
    return tally[0] * frame->bool_prices[probability] + tally[1] * frame->bool_prices[256 - probability];
}

/* Section 13.3: a block cannot end after a zero, so that node is asked in context 0 only at the block's start. */
static inline int webpxi_vp8_may_end(int type, int band, int context) {
    return context || band == (type == WEBPXI_VP8_LUMA_AFTER_Y2);
}

/* Sets the token probabilities for all threads' counts, where that pays for sending them, and gives the tokens' bytes.
   The counts are of one in `sampling` macroblocks. If they are only a forecast, rare tokens get the benefit of doubt.
 */
WEBPXI_NOINLINE uint64_t webpxi_vp8_fit_tokens(webpxi_vp8_frame *frame, int sampling, int is_forecast) {
    enum { WEBPXI_VP8_PRIOR_COUNT = 4 };
    uint64_t total = 0;
    for (int i = 0; i < 4 * 8 * 3; i++) {
        const int type = i / 24, band = i / 3 % 8, context = i % 3;
        uint8_t *probabilities = frame->header.token_probabilities[type][band][context];
        uint64_t tallies[11][2] = {{0}};
        uint32_t counts[WEBPXI_VP8_TOKENS] = {0};
        for (int worker = 0; worker < frame->threads; worker++)
            for (int value = 0; value < WEBPXI_VP8_CATEGORY_5 + 3; value++)
                counts[webpxi_vp8_token_of_value(value)] +=
                    frame->scratch[worker].counts->values[i * WEBPXI_VP8_VALUES + value];
        for (int token = 0; token < WEBPXI_VP8_TOKENS; token++)
            total += (uint64_t)counts[token] * webpxi_vp8_bits_after[token] * 256;
        webpxi_vp8_tally(webpxi_vp8_token_paths, counts, WEBPXI_VP8_TOKENS, tallies);
        memcpy(probabilities, webpxi_vp8_default_token_probabilities[type][band][context], 11);
        for (int node = !webpxi_vp8_may_end(type, band, context); node < 11; node++) {
            const uint64_t *tally = tallies[node], usual = probabilities[node],
                           prior = is_forecast ? WEBPXI_VP8_PRIOR_COUNT : 0;
            if (!(tally[0] | tally[1])) continue;
            const int update = webpxi_vp8_token_update_probabilities[type][band][context][node];
            const uint8_t fitted =
                webpxi_vp8_fit(256 * tally[0] + prior * usual, 256 * tally[1] + prior * (256 - usual));
            const int fee = (8 * 256 + frame->bool_prices[256 - update] - frame->bool_prices[update]) / sampling;
            if (webpxi_vp8_tally_price(frame, tally, fitted) + (uint64_t)fee <
                webpxi_vp8_tally_price(frame, tally, (int)usual))
                probabilities[node] = fitted;
            total += webpxi_vp8_tally_price(frame, tally, probabilities[node]);
        }
    }
    return total * (uint64_t)sampling / (8 * 256);
}

/* Past its first tokens, a level is priced as if after a 2, which it mostly is. */
static inline void webpxi_vp8_price_position(const webpxi_vp8_frame *frame, int type, int position,
                                             webpxi_vp8_level_prices *prices) {
    const int band = webpxi_vp8_bands[position];
    const uint8_t(*probabilities)[11] = frame->header.token_probabilities[type][band];
    const webpxi_vp8_path *paths = webpxi_vp8_token_paths;
    const int last_priced = webpxi_vp8_path_price(frame, probabilities[2], paths[WEBPXI_VP8_PRICED_LEVELS - 1], -1);
    prices->start[0] = prices->rest[0] = 0;
    for (int context = 0; context < 3; context++)
        for (int level = 0; level < WEBPXI_VP8_PRICED_LEVELS; level++)
            prices->start[1 + WEBPXI_VP8_PRICED_LEVELS * context + level] = webpxi_vp8_byte_price(
                frame, probabilities[context], paths[level], webpxi_vp8_may_end(type, band, context) ? -1 : -2);
    for (int level = 1, more = 0; level < 16; level++) {
        const int token = webpxi_vp8_token_of(level);
        if (token >= WEBPXI_VP8_FIRST_CATEGORY && token != webpxi_vp8_token_of(level - 1))
            more = webpxi_vp8_path_price(frame, probabilities[2], paths[token], -1) - last_priced;
        prices->rest[level] = webpxi_clamp_byte(more + WEBPXI_VP8_BIT * webpxi_vp8_bits_after[token] - level);
    }
}

WEBPXI_NOINLINE void webpxi_vp8_price_tokens(const webpxi_vp8_frame *frame) {
    const webpxi_vp8_path end = webpxi_vp8_token_paths[WEBPXI_VP8_END_OF_BLOCK];
    for (int type = 0; type < 4; type++) {
        const uint8_t(*probabilities)[3][11] = frame->header.token_probabilities[type];
        webpxi_vp8_level_prices *prices = frame->search->levels[type];
        for (int position = 0; position < 16; position++) {
            if (position < 8 || position == 15) {
                webpxi_vp8_price_position(frame, type, position, prices + position);
            } else {
                memcpy(prices + position, prices + 7, offsetof(webpxi_vp8_level_prices, end));
            }
            memset(prices[position].end, 0, 16);
            for (int level = 1; level < 3 && position < 15; level++)
                memset(prices[position].end + level,
                       webpxi_vp8_byte_price(frame, probabilities[webpxi_vp8_bands[position + 1]][level], end, -1),
                       (size_t)(16 - level));
        }
        for (int context = 0; context < 3; context++)
            frame->search->empty_prices[type][1 + context] =
                webpxi_vp8_byte_price(frame, probabilities[type == WEBPXI_VP8_LUMA_AFTER_Y2][context], end, -1);
    }
}

/* Clears the search, and sets what depends on the effort and on thrift alone. */
static inline void webpxi_vp8_plan_search(const webpxi_vp8_frame *frame) {
    webpxi_vp8_search *search = frame->search;
    const int factor = 1 << 2 * WEBPXI_MIN(frame->thrift, 2), is_bare = frame->thrift == WEBPXI_VP8_ONLY_DC;
    memset(search, 0, sizeof *search);
    search->has_trellis = frame->effort->has_trellis;
    search->estimate_stride = frame->effort->estimate_stride;
    for (int i = 0; i < 12; i++) search->roundings[i / 3][i % 3] = (int16_t)(256 * webpxi_vp8_roundings[i / 3][i % 3]);
    search->whole_modes = is_bare ? 1 : 4;
    search->subblock_modes =
        frame->thrift < WEBPXI_VP8_NO_SUBBLOCKS && frame->effort->subblock_trials ? (int)WEBPXI_VP8_MODE_COUNT : 0;
    search->luma_trials = is_bare ? 1 : frame->effort->luma_trials;
    search->chroma_trials = is_bare ? 1 : frame->effort->chroma_trials;
    search->subblock_trials = frame->effort->subblock_trials;
    search->mode_price_factor = (int16_t)factor;
    search->luma_spread = WEBPXI_VP8_LUMA_SPREAD;
    search->chroma_spread = WEBPXI_VP8_CHROMA_SPREAD;
    search->skip_price = (int16_t)(is_bare ? (int)WEBPXI_VP8_NEVER : (int)WEBPXI_VP8_SKIP_PRICE);
    search->subblocks_price =
        (int16_t)(WEBPXI_VP8_SUBBLOCKS_BIAS +
                  factor * webpxi_vp8_path_price(frame, webpxi_vp8_luma_mode_probabilities,
                                                 webpxi_vp8_luma_mode_paths[WEBPXI_VP8_B_PRED_PATH], -1));
    for (int mode = 0; mode < 4; mode++) {
        search->luma_mode_prices[mode] =
            (int16_t)(factor * webpxi_vp8_path_price(frame, webpxi_vp8_luma_mode_probabilities,
                                                     webpxi_vp8_luma_mode_paths[mode], -1));
        search->chroma_mode_prices[mode] =
            (int16_t)(factor * webpxi_vp8_path_price(frame, webpxi_vp8_chroma_mode_probabilities,
                                                     webpxi_vp8_chroma_mode_paths[mode], -1));
    }
    for (int above = 0; above < search->subblock_modes; above++)
        for (int left = 0; left < search->subblock_modes; left++)
            for (int mode = 0; mode < search->subblock_modes; mode++)
                search->subblock_mode_prices[WEBPXI_VP8_MODE_COUNT * above + left][mode] =
                    webpxi_vp8_byte_price(frame, webpxi_vp8_subblock_mode_probabilities[above][left],
                                          webpxi_vp8_subblock_mode_paths[mode], -1);
}

#endif
