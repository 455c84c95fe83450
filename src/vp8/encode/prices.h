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
                                          webpxi_vp8_path path) {
    int price = 8;
    for (uint32_t left = path.nodes; left; left &= left - 1) {
        const int node = webpxi_trailing_zeros(left);
        price += frame->bool_prices[path.ones >> node & 1 ? 256 - probabilities[node] : probabilities[node]];
    }
    return price >> 4;
}

/* The same trees by node: where its 0 and its 1 lead. A leaf is itself, and a node is 16 more. */
static const uint8_t webpxi_vp8_token_branches[WEBPXI_VP8_TOKENS - 1][2] = {
    {11, 17}, {0, 18}, {1, 19}, {20, 22}, {2, 21}, {3, 4}, {23, 24}, {5, 6}, {25, 26}, {7, 8}, {9, 10}};
static const uint8_t webpxi_vp8_subblock_mode_branches[WEBPXI_VP8_MODE_COUNT - 1][2] = {
    {0, 17}, {1, 18}, {2, 19}, {20, 22}, {3, 21}, {5, 6}, {4, 23}, {7, 24}, {8, 9}};

/* Prices every leaf below the node `first`, in sixteenths of a bit. */
WEBPXI_NOINLINE void webpxi_vp8_price_tree(const webpxi_vp8_frame *frame, const uint8_t (*tree)[2], int first,
                                           int nodes, const uint8_t *probabilities, int16_t *prices) {
    int16_t sums[32] = {0};
    for (int node = first; node < nodes; node++) {
        const int sum = sums[16 + node], probability = probabilities[node];
        sums[tree[node][0]] = (int16_t)(sum + frame->bool_prices[probability]);
        sums[tree[node][1]] = (int16_t)(sum + frame->bool_prices[256 - probability]);
    }
    for (int leaf = 0; leaf < WEBPXI_VP8_TOKENS; leaf++) prices[leaf] = (int16_t)((sums[leaf] + 8) >> 4);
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
static inline int webpxi_vp8_may_end(unsigned set) {
    return (set % 3 > 0) | (set % 24 == (set / 24 == WEBPXI_VP8_LUMA_AFTER_Y2 ? 3u : 0u));
}

/* Moves all threads' counts to the first one's. */
static inline void webpxi_vp8_gather_counts(const webpxi_vp8_frame *frame) {
    for (int worker = 1; worker < frame->threads; worker++) {
        uint32_t *const own = frame->scratch[worker].counts->values;
        for (int i = 0; i < (int)WEBPXI_VP8_SETS * WEBPXI_VP8_VALUES; i++) frame->scratch->counts->values[i] += own[i];
        memset(own, 0, sizeof(webpxi_vp8_counts));
    }
}

/* Turns a set's counts by value into counts by token, and returns whether there are any. */
static inline int webpxi_vp8_count_tokens(const uint32_t *values, uint32_t counts[WEBPXI_VP8_TOKENS]) {
    static const uint8_t first_values[WEBPXI_VP8_TOKENS] = {1, 2, 3, 4, 5, 6, 8, 12, 20, 36, 37, 38};
    uint32_t any = counts[WEBPXI_VP8_END_OF_BLOCK] = values[0];
    WEBPXI_UNROLL
    for (int token = 0; token < WEBPXI_VP8_END_OF_BLOCK; token++) {
        counts[token] = 0;
        for (int value = first_values[token]; value < first_values[token + 1]; value++) counts[token] += values[value];
        any |= counts[token];
    }
    return any != 0;
}

/* Sets the token probabilities for the counts, where that pays for sending them, and gives the tokens' bytes. If they
   are to price another pass, rare tokens get the benefit of doubt. */
WEBPXI_NOINLINE uint64_t webpxi_vp8_fit_tokens(webpxi_vp8_frame *frame, int is_for_prices) {
    enum { WEBPXI_VP8_PRIOR_COUNT = 4 };
    const uint64_t prior = is_for_prices ? WEBPXI_VP8_PRIOR_COUNT : 0;
    uint64_t total = 0;
    webpxi_vp8_gather_counts(frame);
    memcpy(frame->header.token_probabilities, webpxi_vp8_default_token_probabilities,
           sizeof frame->header.token_probabilities);
    for (int set = 0; set < WEBPXI_VP8_SETS; set++) {
        const int type = set / 24, band = set / 3 % 8, context = set % 3;
        uint8_t *probabilities = frame->header.token_probabilities[type][band][context];
        uint32_t counts[WEBPXI_VP8_TOKENS];
        if (!webpxi_vp8_count_tokens(frame->scratch->counts->values + set * WEBPXI_VP8_VALUES, counts)) continue;
        uint64_t tallies[11][2] = {{0}};
        for (int token = 0; token < WEBPXI_VP8_TOKENS; token++)
            total += (uint64_t)counts[token] * webpxi_vp8_bits_after[token] * 256;
        webpxi_vp8_tally(webpxi_vp8_token_paths, counts, WEBPXI_VP8_TOKENS, tallies);
        for (int node = !webpxi_vp8_may_end((unsigned)set); node < 11; node++) {
            const int update = webpxi_vp8_token_update_probabilities[type][band][context][node];
            const uint64_t *tally = tallies[node], usual = probabilities[node];
            const uint64_t fee = (uint64_t)(8 * 256 + frame->bool_prices[256 - update] - frame->bool_prices[update]);
            uint64_t price = webpxi_vp8_tally_price(frame, tally, (int)usual);
            if (price > fee) {
                const uint8_t fitted =
                    webpxi_vp8_fit(256 * tally[0] + prior * usual, 256 * tally[1] + prior * (256 - usual));
                if (webpxi_vp8_tally_price(frame, tally, fitted) + fee < price)
                    price = webpxi_vp8_tally_price(frame, tally, probabilities[node] = fitted);
            }
            total += price;
        }
    }
    return total / (8 * 256);
}

/* Past its first tokens, a level is priced as if after a 2, which it mostly is. */
static inline void webpxi_vp8_price_position(int type, int position, int16_t (*tokens)[WEBPXI_VP8_TOKENS],
                                             webpxi_vp8_level_prices *prices) {
    const int16_t *biases = webpxi_vp8_price_biases[type];
    prices->start[0] = prices->rest[0] = 0;
    for (int level = 0; level < WEBPXI_VP8_PRICED_LEVELS; level++) {
        const int bias = level ? biases[0] + biases[1] * position / 8 + biases[2] * level / 2 : 0;
        for (int context = 0; context < 3; context++)
            prices->start[1 + WEBPXI_VP8_PRICED_LEVELS * context + level] =
                webpxi_clamp_byte(tokens[context][level] + bias);
    }
    for (int level = 1; level < 16; level++) {
        const int token = webpxi_vp8_token_of(level);
        const int more =
            token < WEBPXI_VP8_FIRST_CATEGORY ? 0 : tokens[2][token] - tokens[2][WEBPXI_VP8_PRICED_LEVELS - 1];
        prices->rest[level] = webpxi_clamp_byte(more + WEBPXI_VP8_BIT * webpxi_vp8_bits_after[token] - level);
    }
}

WEBPXI_NOINLINE void webpxi_vp8_price_tokens(const webpxi_vp8_frame *frame) {
    for (int type = 0; type < 4; type++) {
        webpxi_vp8_level_prices *prices = frame->search->levels[type];
        int16_t tokens[8][3][WEBPXI_VP8_TOKENS];
        for (int band = 0; band < 8; band++)
            for (int context = 0; context < 3; context++)
                webpxi_vp8_price_tree(frame, webpxi_vp8_token_branches,
                                      !webpxi_vp8_may_end((unsigned)(24 * type + 3 * band + context)),
                                      WEBPXI_VP8_TOKENS - 1, frame->header.token_probabilities[type][band][context],
                                      tokens[band][context]);
        for (int position = 0; position < 16; position++) {
            if (position < 8 || position == 15) {
                webpxi_vp8_price_position(type, position, tokens[webpxi_vp8_bands[position]], prices + position);
            } else {
                memcpy(prices + position, prices + 7, offsetof(webpxi_vp8_level_prices, end));
            }
            uint8_t *const end = prices[position].end;
            memset(end, 0, 16);
            if (position == 15) break;
            int16_t(*next)[WEBPXI_VP8_TOKENS] = tokens[webpxi_vp8_bands[position + 1]];
            end[1] = webpxi_clamp_byte(next[1][WEBPXI_VP8_END_OF_BLOCK] + webpxi_vp8_price_biases[type][3]);
            memset(end + 2, webpxi_clamp_byte(next[2][WEBPXI_VP8_END_OF_BLOCK] + webpxi_vp8_price_biases[type][3]), 14);
        }
        for (int context = 0; context < 3; context++)
            frame->search->empty_prices[type][1 + context] =
                webpxi_clamp_byte(tokens[webpxi_vp8_first_position(type)][context][WEBPXI_VP8_END_OF_BLOCK]);
    }
}

/* Clears the search, and sets what depends on the effort and on the fallback level alone. */
static inline void webpxi_vp8_plan_search(const webpxi_vp8_frame *frame) {
    webpxi_vp8_search *search = frame->search;
    const int factor = 1 << 2 * WEBPXI_MIN(frame->fallback, 2), is_bare = frame->fallback == WEBPXI_VP8_ONLY_DC;
    memset(search, 0, sizeof *search);
    search->has_trellis = frame->effort->has_trellis;
    search->estimate_slope = (int16_t)(64 * webpxi_vp8_estimate_slope);
    for (int i = 0; i < 12; i++) search->roundings[i / 3][i % 3] = (int16_t)(256 * webpxi_vp8_roundings[i / 3][i % 3]);
    search->whole_modes = is_bare ? 1 : 4;
    search->subblock_modes =
        frame->fallback < WEBPXI_VP8_NO_SUBBLOCKS && frame->effort->subblock_trials ? (int)WEBPXI_VP8_MODE_COUNT : 0;
    search->luma_trials = is_bare ? 1 : frame->effort->luma_trials;
    search->chroma_trials = is_bare ? 1 : frame->effort->chroma_trials;
    /* A thumbnail leaves most lanes empty, so each trial takes it several times as long, and one that no lane wants is
       common. Its macroblocks fill half as many again if they need not wait for the one above and to the right. */
    const int is_thumbnail = webpxi_vp8_macroblock_count(frame) <= frame->effort->most_for_thumbnail;
    search->uses_above_right = search->subblock_modes && !is_thumbnail;
    search->subblock_trials = frame->effort->subblock_trials - is_thumbnail;
    if (is_thumbnail) search->chroma_trials = 1;
    search->whole_limit =
        (int16_t)(is_thumbnail && search->subblock_modes ? webpxi_vp8_whole_limit : (int)WEBPXI_VP8_NEVER);
    search->beam_width = frame->effort->beam_width;
    search->coded_penalty = webpxi_vp8_beam_penalties[1];
    search->mode_price_factor = (int16_t)factor;
    search->luma_spread = webpxi_vp8_spreads[0];
    search->chroma_spread = webpxi_vp8_spreads[1];
    search->skip_price = (int16_t)(is_bare ? (int)WEBPXI_VP8_NEVER : webpxi_vp8_skip_price);
    search->subblocks_price =
        (int16_t)(webpxi_vp8_subblocks_bias +
                  factor * webpxi_vp8_path_price(frame, webpxi_vp8_luma_mode_probabilities,
                                                 webpxi_vp8_luma_mode_paths[WEBPXI_VP8_B_PRED_PATH]));
    for (int mode = 0; mode < 4; mode++) {
        search->luma_mode_prices[mode] =
            (int16_t)(factor * webpxi_vp8_path_price(frame, webpxi_vp8_luma_mode_probabilities,
                                                     webpxi_vp8_luma_mode_paths[mode]));
        search->chroma_mode_prices[mode] =
            (int16_t)(factor * webpxi_vp8_path_price(frame, webpxi_vp8_chroma_mode_probabilities,
                                                     webpxi_vp8_chroma_mode_paths[mode]));
    }
    for (int context = 0; search->subblock_modes && context < WEBPXI_VP8_MODE_COUNT * WEBPXI_VP8_MODE_COUNT;
         context++) {
        int16_t prices[WEBPXI_VP8_TOKENS];
        webpxi_vp8_price_tree(
            frame, webpxi_vp8_subblock_mode_branches, 0, WEBPXI_VP8_MODE_COUNT - 1,
            webpxi_vp8_subblock_mode_probabilities[context / WEBPXI_VP8_MODE_COUNT][context % WEBPXI_VP8_MODE_COUNT],
            prices);
        for (int mode = 0; mode < WEBPXI_VP8_MODE_COUNT; mode++)
            search->subblock_mode_prices[context][mode] =
                webpxi_clamp_byte((prices[mode] * webpxi_vp8_mode_price_scale >> 6) + webpxi_vp8_mode_biases[mode]);
    }
}

#endif
