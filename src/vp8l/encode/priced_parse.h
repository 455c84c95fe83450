/* The cheapest parse under each group's prices. It works from a stretch's end back to its start, so that a copy
   stays a candidate for as long as the pixels before it match too. */
#ifndef WEBPXI_ENCODE_PRICED_PARSE_H
#define WEBPXI_ENCODE_PRICED_PARSE_H

#include "plane.h"

enum { WEBPXI_STRETCH = 1 << 15, WEBPXI_MAX_NEAR_TRIED = 32, WEBPXI_FAR_TRIED = 4 };

typedef struct webpxi_copy_source {
    int distance;
    int end; /* where the pixels stop matching */
    uint32_t code;
    int symbol; /* the code's place in a histogram */
    uint32_t cost;
} webpxi_copy_source;

typedef struct webpxi_parser {
    const webpxi_plane *plane;
    int start, end;
    webpxi_copy_source near_sources[WEBPXI_MAX_NEAR_TRIED], far_sources[WEBPXI_FAR_TRIED];
    int near_count, far_count;
    uint32_t near_matching;             /* a bit for each near source that matched at the pixel after this */
    uint32_t costs[WEBPXI_STRETCH + 1]; /* from each pixel to the stretch's end */
} webpxi_parser;

/* The search at one pixel. A length's price does not depend on the source, so all sources share `shorter`. */
typedef struct webpxi_choice {
    const uint16_t *prices;
    const uint32_t *costs; /* from this pixel on */
    uint32_t cost, token;
    int longest;
    uint32_t longest_price;
    int carried; /* the length that would end where the next pixel's copy does */
    int symbols_tried;
} webpxi_choice;

/* The best cost, and its length, among the longest lengths of the length symbols before each. */
typedef struct webpxi_shorter {
    uint32_t costs[WEBPXI_VP8L_LENGTH_SYMBOLS];
    int lengths[WEBPXI_VP8L_LENGTH_SYMBOLS];
} webpxi_shorter;

WEBPXI_INLINE void webpxi_set_source(webpxi_copy_source *source, uint32_t code, int width, int end) {
    source->distance = (int)webpxi_vp8l_distance(code, width);
    source->end = end;
    source->code = code;
    source->symbol = WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(code);
    source->cost = 0;
}

WEBPXI_INLINE void webpxi_try_source(webpxi_choice *choice, webpxi_shorter *shorter, webpxi_copy_source *source,
                                     int at) {
    const uint16_t *const length_prices = choice->prices + WEBPXI_AT_LENGTH;
    const uint32_t price = choice->prices[source->symbol];
    int length = WEBPXI_MIN(source->end - at, WEBPXI_VP8L_MAX_LENGTH);
    source->cost = price + choice->costs[length];
    if (length <= choice->longest && price >= choice->longest_price) return;
    if (length >= choice->longest) choice->longest = length, choice->longest_price = price;

    const int symbol = webpxi_vp8l_symbol_of((uint32_t)length);
    uint32_t cost = length_prices[symbol] + choice->costs[length];
    for (int s = choice->symbols_tried; s < symbol; s = ++choice->symbols_tried) {
        const int longest = (int)webpxi_vp8l_symbol_base(s + 1) - 1;
        const uint32_t other = length_prices[s] + choice->costs[longest];
        shorter->lengths[s + 1] = other < shorter->costs[s] ? longest : shorter->lengths[s];
        shorter->costs[s + 1] = WEBPXI_MIN(other, shorter->costs[s]);
    }
    if (choice->carried < length) {
        const uint32_t other =
            length_prices[webpxi_vp8l_symbol_of((uint32_t)choice->carried)] + choice->costs[choice->carried];
        if (other < cost) cost = other, length = choice->carried;
    }
    if (shorter->costs[symbol] < cost) cost = shorter->costs[symbol], length = shorter->lengths[symbol];
    if (cost + price < choice->cost) choice->cost = cost + price, choice->token = webpxi_token(length, source->code);
}

/* A found match joins the far sources, in place of the dearest if they are full. */
static inline void webpxi_admit_match(webpxi_parser *parser, uint32_t match, int at) {
    const uint32_t code = webpxi_token_code(match);
    int place = 0;
    if (code <= (uint32_t)parser->near_count) return;
    for (int i = 0; i < parser->far_count; i++) {
        if (parser->far_sources[i].code == code) return;
        if (parser->far_sources[i].cost > parser->far_sources[place].cost) place = i;
    }
    if (parser->far_count < WEBPXI_FAR_TRIED) place = parser->far_count++;
    webpxi_set_source(&parser->far_sources[place], code, parser->plane->width,
                      WEBPXI_MIN(at + webpxi_token_length(match), parser->end));
}

WEBPXI_INLINE uint32_t webpxi_found_at(const webpxi_plane *plane, int at) {
    uint32_t found = plane->matches[at];
    for (int layer = 1; layer < plane->coding->match_layers; layer++)
        found |= plane->matches[(size_t)layer * (size_t)plane->size + (size_t)at];
    return found;
}

/* Cuts a source's end back to the first mismatch in [from, to). */
WEBPXI_NOINLINE void webpxi_recheck_source(const webpxi_plane *plane, webpxi_copy_source *source, int from, int to) {
    const uint32_t *const here = plane->pixels + from;
    const int length =
        from < source->distance ? 0 : plane->crew->kernels.match_length(here, here - source->distance, to - from);
    if (from + length < to) source->end = from + length;
}

/* Inside a long copy nothing else is likely to win, so it is simply extended. Returns where that stops. */
static inline int webpxi_extend_copy(webpxi_parser *parser, int from, const uint16_t *prices) {
    const webpxi_plane *plane = parser->plane;
    const uint32_t *const pixels = plane->pixels;
    uint32_t *const costs = parser->costs, *const tokens = plane->tokens;
    const int start = parser->start;
    uint32_t token = tokens[from];
    const int end = from + webpxi_token_length(token);
    const int distance = (int)webpxi_vp8l_distance(webpxi_token_code(token), plane->width);
    const int lowest = WEBPXI_MAX(WEBPXI_MAX(start, distance), end - WEBPXI_VP8L_MAX_LENGTH);
    const int first_symbol = webpxi_vp8l_symbol_of((uint32_t)(end - from));
    const uint32_t first_cost = costs[from - start];
    int at = from;
    (void)prices;
    for (int symbol = first_symbol; at > lowest; symbol++) {
        const int stop = WEBPXI_MAX(lowest, end + 1 - (int)webpxi_vp8l_symbol_base(symbol + 1));
        const uint32_t cost = first_cost + (uint32_t)(symbol - first_symbol) * (WEBPXI_BIT / 2);
        for (; at > stop && pixels[at - 1] == pixels[at - 1 - distance] && !webpxi_found_at(plane, at - 1); at--) {
            costs[at - 1 - start] = cost;
            tokens[at - 1] = token += 1u << WEBPXI_TOKEN_CODE_BITS;
        }
        if (at > stop) break;
    }
    if (at == from) return at;
    for (int i = 0; i < parser->near_count; i++) {
        if (!(parser->near_matching >> i & 1)) parser->near_sources[i].end = from;
        webpxi_recheck_source(plane, &parser->near_sources[i], at, from);
    }
    parser->near_matching = UINT32_MAX;
    for (int i = 0; i < parser->far_count; i++) webpxi_recheck_source(plane, &parser->far_sources[i], at, from);
    return at;
}

/* Leaves in tokens[at] the first step of the cheapest way from there to the stretch's end. */
WEBPXI_INLINE void webpxi_choose_step(webpxi_parser *parser, const uint16_t *prices, int at, int carried) {
    const webpxi_plane *plane = parser->plane;
    const uint32_t *const here = plane->pixels + at;
    const uint32_t pixel = *here;
    uint32_t *const costs = parser->costs + (at - parser->start);
    uint32_t price = webpxi_literal_price(prices, pixel);
    if (plane->cache_bits) {
        const int level = plane->cache_levels[at] % WEBPXI_CACHE_DECLINED;
        const uint32_t cached = prices[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, plane->cache_bits)];
        const int takes = (level <= plane->cache_bits) & (cached <= price);
        plane->cache_levels[at] = (uint8_t)(level + (takes ? 0 : WEBPXI_CACHE_DECLINED));
        price = takes ? cached : price;
    }
    webpxi_choice choice = {prices, costs, price + costs[1], 0, 0, 0, carried, 0};
    webpxi_shorter shorter;
    shorter.costs[0] = UINT32_MAX;
    shorter.lengths[0] = 1;

    uint32_t matching = 0;
    for (int i = 0; i < parser->near_count; i++) {
        const int distance = parser->near_sources[i].distance;
        if (WEBPXI_LIKELY(distance <= at)) matching |= (uint32_t)(here[-distance] == pixel) << i;
    }
    for (uint32_t left = matching; left; left &= left - 1) {
        const int i = webpxi_trailing_zeros(left);
        webpxi_copy_source *source = &parser->near_sources[i];
        source->end = parser->near_matching >> i & 1 ? source->end : at + 1;
        webpxi_try_source(&choice, &shorter, source, at);
    }
    parser->near_matching = matching;

    for (int i = parser->far_count - 1; i >= 0; i--) {
        const int distance = parser->far_sources[i].distance;
        if (distance > at || here[-distance] != pixel)
            parser->far_sources[i] = parser->far_sources[--parser->far_count];
    }
    for (int layer = 0; layer < plane->coding->match_layers; layer++) {
        const uint32_t match = plane->matches[(size_t)layer * (size_t)plane->size + (size_t)at];
        if (match) webpxi_admit_match(parser, match, at);
    }
    for (int i = 0; i < parser->far_count; i++) webpxi_try_source(&choice, &shorter, &parser->far_sources[i], at);
    *costs = choice.cost;
    plane->tokens[at] = choice.token;
}

static inline void webpxi_price_stretch(webpxi_parser *parser) {
    const webpxi_plane *plane = parser->plane;
    const int tile_mask = plane->group_count > 1 ? (1 << plane->tile_bits) - 1 : WEBPXI_VP8L_MAX_SIDE - 1;
    uint32_t next = 0;
    parser->near_matching = 0;
    parser->far_count = 0;
    parser->costs[parser->end - parser->start] = 0;
    for (int at = parser->end; at > parser->start;) {
        const int x = (at - 1) % plane->width, y = (at - 1) / plane->width;
        const int stop = WEBPXI_MAX(parser->start, at - 1 - (x & tile_mask));
        const uint16_t *prices = plane->prices + webpxi_group_at(plane, x, y) * webpxi_plane_stride(plane);
        while (at > stop) {
            webpxi_choose_step(parser, prices, --at, next ? webpxi_token_length(next) + 1 : WEBPXI_VP8L_MAX_LENGTH);
            if (webpxi_token_length(plane->tokens[at]) >= plane->coding->long_copy)
                at = webpxi_extend_copy(parser, at, prices);
            next = plane->tokens[at];
        }
    }
}

static void webpxi_priced_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    webpxi_parser *parser = (webpxi_parser *)scratch;
    const int start = webpxi_band_start(plane, band), end = webpxi_band_start(plane, band + 1);
    uint32_t *tokens = plane->tokens + start;
    parser->plane = plane;
    parser->near_count = plane->coding->near_sources;
    for (int i = 0; i < parser->near_count; i++)
        webpxi_set_source(&parser->near_sources[i], (uint32_t)i + 1, plane->width, 0);

    /* Steps become tokens in place. The last few of a stretch were chosen blind to what follows, and are redone. */
    int at = start, coded = start;
    while (at < end) {
        parser->start = at;
        parser->end = WEBPXI_MIN(at + WEBPXI_STRETCH, end);
        webpxi_price_stretch(parser);
        while (at < parser->end) {
            const uint32_t step = plane->tokens[at];
            const int next = at + webpxi_token_length(step);
            if (next == parser->end && next < end) break;
            if (step) {
                tokens = webpxi_put_literals(tokens, at - coded);
                *tokens++ = step;
                coded = next;
            }
            at = next;
        }
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_by_price(webpxi_plane *plane) {
    return webpxi_each_band(plane, webpxi_priced_band, plane);
}

#endif
