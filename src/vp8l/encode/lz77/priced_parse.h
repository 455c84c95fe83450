/* The cheapest LZ77 parse under each group's prices, as a shortest path. Its nodes are only the places where a literal
   or a copy ends, and a node is dropped once one further on costs no more, so the inside of a long copy is never
   visited. */
#ifndef WEBPXI_VP8L_ENCODE_PRICED_PARSE_H
#define WEBPXI_VP8L_ENCODE_PRICED_PARSE_H

#include "hash_chains.h"

enum { WEBPXI_MAX_NODES = 1 << 13, WEBPXI_MAX_AHEAD = 48, WEBPXI_MAX_NEAR_SOURCES = 28, WEBPXI_FAVORITES = 4 };

enum {
    /* Each pixel that a copy skips earns a credit, which buys deeper and more frequent searches. So gradients and
       patterns get hundreds of probes, and the time for each pixel stays bounded. */
    WEBPXI_SEARCH_CREDIT = 128,
    WEBPXI_PROBE_CREDIT = 40,
    WEBPXI_GRAINY_CREDIT = 3, /* for each pixel; few kinds of residual crowd the chains */
    WEBPXI_MOST_EXTRA_PROBES = 256,

    /* Pixels between searches, which grow as they fail. One success is often chance, so it restores only some trust. */
    WEBPXI_LONGEST_SKIP = 24,
    WEBPXI_SKIP_AFTER_SUCCESS = 8,

    WEBPXI_LONG_COPY = 8,       /* pixels; beside one this long, a shorter copy from elsewhere is seldom cheaper */
    WEBPXI_FAVORITE_COVER = 256 /* pixels, for which a far distance is worth trying at every node */
};

typedef struct webpxi_node {
    int at;
    int parent;
    uint32_t cost;
    uint32_t code; /* of the copy from the parent, or 0 for a literal */
} webpxi_node;

typedef struct webpxi_near_source {
    int distance;
    int end; /* where the pixels were last found to stop matching */
    uint32_t code;
    int symbol; /* the code's place in a histogram */
} webpxi_near_source;

typedef struct webpxi_parser {
    const webpxi_new_image *image;
    int end;
    int near_count;
    int credit; /* pixels that copies have skipped, whose time the search may spend */
    webpxi_near_source near_sources[WEBPXI_MAX_NEAR_SOURCES + WEBPXI_FAVORITES];
    int ahead_count;
    webpxi_node ahead[WEBPXI_MAX_AHEAD]; /* ends of copies not yet reached, the nearest last */
    webpxi_node nodes[WEBPXI_MAX_NODES + 1];
    uint16_t path[WEBPXI_MAX_NODES];          /* the nodes at which the cheapest path's copies end, the last first */
    const uint16_t *prices[WEBPXI_MAX_NODES]; /* those in force at each node */
} webpxi_parser;

WEBPXI_INLINE void webpxi_look_ahead(webpxi_parser *parser, webpxi_node node) {
    webpxi_node *const ahead = parser->ahead;
    const int count = parser->ahead_count;
    int nearer = count;
    while (nearer && ahead[nearer - 1].at < node.at) nearer--;
    if ((nearer && ahead[nearer - 1].cost <= node.cost) || count == WEBPXI_MAX_AHEAD) return;
    const uint32_t too_dear = node.cost;
    int kept = nearer - (nearer && ahead[nearer - 1].at == node.at);
    for (; nearer < count; nearer++) {
        const webpxi_node other = ahead[nearer];
        if (other.cost >= too_dear) continue;
        ahead[kept++] = node;
        node = other;
    }
    ahead[kept] = node;
    parser->ahead_count = kept + 1;
}

/* A shorter copy is often cheaper by more than its last pixels cost. Those that end by `reached` come too late. */
WEBPXI_NOINLINE void webpxi_offer_shorter(webpxi_parser *parser, webpxi_node whole, uint32_t base, int reached) {
    const uint16_t *const prices = parser->prices[whole.parent] + WEBPXI_AT_LENGTH;
    const int start = parser->nodes[whole.parent].at;
    for (int symbol = webpxi_vp8l_symbol_of((uint32_t)(whole.at - start)), left = parser->image->coding->shortenings;
         symbol && left; symbol--, left--) {
        const webpxi_node node = {start + (int)webpxi_vp8l_symbol_base(symbol) - 1, whole.parent,
                                  base + prices[symbol - 1], whole.code};
        if (node.at <= reached) return;
        if (node.cost < whole.cost) webpxi_look_ahead(parser, node);
    }
}

WEBPXI_INLINE void webpxi_offer_copy(webpxi_parser *parser, int parent, int end, uint32_t code, int symbol,
                                     int reached) {
    const uint16_t *const prices = parser->prices[parent];
    const uint32_t base = parser->nodes[parent].cost + prices[symbol];
    const int length_symbol = webpxi_vp8l_symbol_of((uint32_t)(end - parser->nodes[parent].at));
    const webpxi_node node = {end, parent, base + prices[WEBPXI_AT_LENGTH + length_symbol], code};
    webpxi_look_ahead(parser, node);
    if (parser->image->coding->shortenings) webpxi_offer_shorter(parser, node, base, reached);
}

/* The longest copy found through one node so far, and the earliest node that one starts from. */
typedef struct webpxi_far_search {
    int node, limit;
    int length, first_node;
} webpxi_far_search;

WEBPXI_NOINLINE void webpxi_measure_far_copy(webpxi_parser *parser, webpxi_far_search *search, int distance) {
    const webpxi_new_image *image = parser->image;
    const webpxi_node *const nodes = parser->nodes;
    const int at = nodes[search->node].at;
    const int length = webpxi_copy_length(image, image->pixels + at, distance, search->limit);
    const int lowest = WEBPXI_MAX(distance, at + length - WEBPXI_VP8L_MAX_LENGTH);
    int first = search->node;
    if (length < 2) return;
    for (; first && nodes[first - 1].at >= lowest; first--) {
        const uint32_t *const from = image->pixels + nodes[first - 1].at;
        const int gap = nodes[first].at - nodes[first - 1].at;
        if (*from != from[-distance] || (gap > 1 && webpxi_copy_length(image, from, distance, gap) < gap)) break;
    }
    if (length <= search->length && first >= search->first_node) return;
    const uint32_t code = webpxi_distance_code(image, distance);
    const int symbol = WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(code);
    webpxi_offer_copy(parser, first, at + length, code, symbol, at);
    for (int other = first + 1; other <= WEBPXI_MIN(search->node, first + image->coding->shortenings); other++)
        webpxi_offer_copy(parser, other, at + length, code, symbol, at);
    search->length = WEBPXI_MAX(search->length, length);
    search->first_node = WEBPXI_MIN(search->first_node, first);
}

/* Two pixels tell whether a source can reach further, either way, than the best so far. */
WEBPXI_INLINE void webpxi_try_far_source(webpxi_parser *parser, webpxi_far_search *search, int at, int distance) {
    const uint32_t *const pixels = parser->image->pixels;
    const int after = at + WEBPXI_MIN(search->length, search->limit - 1);
    const int before = search->first_node ? parser->nodes[search->first_node - 1].at : 0;
    if (pixels[after] == pixels[after - distance] ||
        (before >= distance && pixels[before] == pixels[before - distance] &&
         pixels[at + 1] == pixels[at + 1 - distance]))
        webpxi_measure_far_copy(parser, search, distance);
}

/* The node is at the start of a run. */
WEBPXI_NOINLINE int webpxi_search_far(webpxi_parser *parser, int node, int depth) {
    const webpxi_new_image *image = parser->image;
    const int at = parser->nodes[node].at;
    webpxi_far_search search = {node, WEBPXI_MIN(parser->end - at, WEBPXI_VP8L_MAX_LENGTH), 1, node};
    int probes = 0;
    if (search.limit < 2) return 0;
    if (parser->ahead_count && parser->ahead[0].at - at >= WEBPXI_LONG_COPY)
        search.length = WEBPXI_MIN(parser->ahead[0].at - at, search.limit);
    for (int layer = 0; layer < image->coding->chain_layers; layer++) {
        const uint32_t *const chain = webpxi_chain_layer(image, layer);
        int from = (int)chain[at];
        for (int left = depth; left && from && at - from <= WEBPXI_FARTHEST; left--, from = (int)chain[from]) {
            webpxi_try_far_source(parser, &search, at, at - from);
            probes++;
            if (search.length >= search.limit) break;
        }
    }
    return probes;
}

WEBPXI_INLINE uint32_t webpxi_price_pixel(const webpxi_new_image *image, const uint16_t *prices, int at,
                                          int cache_bits) {
    const uint32_t pixel = image->pixels[at], price = webpxi_literal_price(prices, pixel);
    if (!cache_bits) return price;
    const int level = image->cache_levels[at] % WEBPXI_CACHE_DECLINED;
    const uint32_t cached = prices[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, cache_bits)];
    const uint32_t least = WEBPXI_MIN(price, cached | (uint32_t)(cache_bits - level) >> 16);
    image->cache_levels[at] = (uint8_t)(level + (least == price) * WEBPXI_CACHE_DECLINED);
    return least;
}

/* A bit for each neighbour that matches: the pixels above and to the left in one pixel, the others in two. */
WEBPXI_INLINE uint32_t webpxi_match_neighbors(const webpxi_parser *parser, const uint32_t *here, int at) {
    const webpxi_near_source *const sources = parser->near_sources;
    uint32_t matches =
        (uint32_t)(here[-WEBPXI_MIN(sources[0].distance, at)] == *here) | (uint32_t)(here[-(at > 0)] == *here) << 1;
    if (parser->near_count == 2 || at + 1 == parser->end) return matches;
    const uint64_t two = webpxi_two_pixels(here);
    for (int i = 2; i < parser->near_count; i++)
        matches |= (uint32_t)(webpxi_two_pixels(here - WEBPXI_MIN(sources[i].distance, at)) == two) << i;
    return matches;
}

/* Among indices, and in an image that is nearly all copies, searches find more and matter more. */
WEBPXI_INLINE int webpxi_is_drawing(const webpxi_new_image *image) {
    return image->content.colors || image->content.is_sparse;
}

/* Settles nodes from `start` until the band ends or they run out. Returns the last. */
static inline int webpxi_settle_nodes(webpxi_parser *parser, int start, int *misses) {
    const webpxi_new_image *image = parser->image;
    const webpxi_coding coding = *image->coding;
    const webpxi_search search =
        webpxi_is_drawing(image) || image->content.is_grainy ? coding.drawing_search : coding.search;
    const int patience = search.patience, depth = search.chain_depth;
    const uint32_t *const pixels = image->pixels;
    const int end = parser->end, cache_bits = image->cache_bits;
    const uint16_t *prices = image->prices;
    webpxi_node node = {start, 0, 0, 0};
    int count = 0, next_search = 0;
    webpxi_span span = {0, 0, 0, 0};
    parser->ahead_count = 0;

    for (; node.at < end && count < WEBPXI_MAX_NODES; count++) {
        const int at = node.at;
        const uint32_t *const here = pixels + at;
        if (at >= span.end) {
            webpxi_enter_span(image, &span, at);
            prices = image->prices + span.group * webpxi_group_stride(image);
        }
        parser->nodes[count] = node;
        parser->prices[count] = prices;
        for (uint32_t matches = webpxi_match_neighbors(parser, here, at); matches; matches &= matches - 1) {
            const int i = webpxi_trailing_zeros(matches);
            webpxi_near_source *const source = &parser->near_sources[i];
            /* A copy that was offered a literal ago is seldom better for starting later. */
            if (source->distance > at || (source->end > at && !node.code && count && !coding.shortenings)) continue;
            /* In a flat area every neighbour matches. The dearer ones are measured only if they may reach further. */
            const int reach = parser->ahead_count ? parser->ahead[0].at - at : 0;
            if (i >= 2 && reach >= WEBPXI_LONG_COPY &&
                (at + reach == end || here[reach] != here[reach - source->distance]))
                continue;
            if (source->end <= at)
                source->end = at + webpxi_copy_length(image, here, source->distance,
                                                      WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH));
            webpxi_offer_copy(parser, count, source->end, source->code, source->symbol, at);
        }
        if (at >= next_search && at && *here != here[-1] &&
            (!parser->ahead_count || parser->ahead[0].at - at <= coding.search_overlap ||
             parser->credit >= WEBPXI_SEARCH_CREDIT)) {
            /* Where far copies have not paid for long, look less often and less deep. */
            ++*misses;
            const int skip = WEBPXI_MIN(*misses / patience, WEBPXI_LONGEST_SKIP);
            const int bonus = WEBPXI_MIN(parser->credit / (2 * WEBPXI_PROBE_CREDIT), WEBPXI_MOST_EXTRA_PROBES);
            parser->credit -=
                WEBPXI_PROBE_CREDIT *
                    webpxi_search_far(parser, count, WEBPXI_MAX(depth >> WEBPXI_MIN(skip, 8), 2) + bonus) +
                WEBPXI_SEARCH_CREDIT;
            parser->credit = WEBPXI_MAX(parser->credit, 0);
            next_search = at + skip;
        }
        node.at++;
        node.parent = count;
        node.cost += webpxi_price_pixel(image, prices, at, cache_bits);
        node.code = 0;
        if (!parser->ahead_count) continue;
        const webpxi_node *const nearest = &parser->ahead[parser->ahead_count - 1];
        const int wins = nearest->cost <= node.cost;
        parser->ahead_count -= wins | (nearest->at == node.at);
        if (!wins) continue;
        node = *nearest;
        parser->credit += (node.at - at) * (image->content.is_grainy ? WEBPXI_GRAINY_CREDIT : 1);
        if (node.code > WEBPXI_VP8L_NEAR_CODES)
            *misses = WEBPXI_MIN(*misses / 4, WEBPXI_SKIP_AFTER_SUCCESS * patience), next_search = 0;
    }
    parser->nodes[count] = node;
    return count;
}

/* The neighbours, and in a sparse image also the far distances that covered most of the band in its last parse. In a
   fine pattern the chains are too crowded to reach those. */
static inline void webpxi_choose_sources(webpxi_parser *parser, int band) {
    const webpxi_new_image *image = parser->image;
    const int count = webpxi_is_drawing(image)         ? image->coding->drawing_search.near_sources
                      : image->content.is_photographic ? image->coding->photo_sources
                                                       : image->coding->search.near_sources;
    uint32_t codes[WEBPXI_FAVORITES] = {0};
    int covered[WEBPXI_FAVORITES] = {0};
    const uint32_t *token = webpxi_band_tokens(image, band);
    for (int at = webpxi_band_start(image, band); image->content.is_sparse && image->is_parsed && at < parser->end;
         at += webpxi_token_length(*token++)) {
        const uint32_t code = webpxi_token_code(*token);
        int slot = 0;
        if (code <= (uint32_t)count) continue;
        for (int i = 1; i < WEBPXI_FAVORITES && codes[slot] != code; i++)
            if (codes[i] == code || covered[i] < covered[slot]) slot = i;
        covered[slot] = webpxi_token_length(*token) + (codes[slot] == code ? covered[slot] : 0);
        codes[slot] = code;
    }
    parser->near_count = 0;
    for (int i = 0; i < count + WEBPXI_FAVORITES; i++) {
        if (i >= count && covered[i - count] < WEBPXI_FAVORITE_COVER) continue;
        const uint32_t code = i < count ? (uint32_t)i + 1 : codes[i - count];
        const webpxi_near_source source = {(int)webpxi_vp8l_distance(code, image->width), 0, code,
                                           WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(code)};
        parser->near_sources[parser->near_count++] = source;
    }
}

static void webpxi_priced_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    webpxi_parser *parser = (webpxi_parser *)scratch;
    webpxi_node *const nodes = parser->nodes;
    int at = webpxi_band_start(image, band), coded = at, misses = 0;
    uint32_t *tokens = webpxi_band_tokens(image, band);
    parser->image = image;
    parser->credit = 0;
    parser->end = webpxi_band_end(image, band);
    webpxi_choose_sources(parser, band);
    while (at < parser->end) {
        const int last = webpxi_settle_nodes(parser, at, &misses);
        int copies = 0;
        for (int i = last; i; i = nodes[i].code ? nodes[i].parent : i - 1)
            if (nodes[i].code) parser->path[copies++] = (uint16_t)i;
        while (copies--) {
            const int copy = parser->path[copies];
            const int from = nodes[nodes[copy].parent].at;
            tokens = webpxi_put_literals(tokens, from - coded);
            coded = nodes[copy].at;
            *tokens++ = webpxi_token(coded - from, nodes[copy].code);
        }
        at = nodes[last].at;
    }
    webpxi_put_literals(tokens, parser->end - coded);
}

static inline const webpx_error *webpxi_parse_by_price(webpxi_new_image *image) {
    WEBPXI_TRY(webpxi_each_band(image, webpxi_priced_band, image));
    image->is_parsed = 1;
    return NULL;
}

#endif
