#include "vp8l_writer.h"

#include "../../src/vp8l/format.h"
#include "riff_writer.h"

#include <stdlib.h>
#include <string.h>

void bits_put(bit_writer *writer, uint32_t value, int count) {
    if (writer->bit_count / 8 + 8 > writer->capacity) {
        uint8_t *grown = calloc(2 * writer->capacity + 64, 1);
        if (!grown) abort();
        if (writer->data) memcpy(grown, writer->data, writer->capacity);
        free(writer->data);
        writer->data = grown;
        writer->capacity = 2 * writer->capacity + 64;
    }
    for (int i = 0; i < count; i++, writer->bit_count++)
        writer->data[writer->bit_count / 8] |= (uint8_t)((value >> i & 1) << writer->bit_count % 8);
}

blob bits_finish(bit_writer *writer) {
    const blob bytes = blob_copy(writer->data, (writer->bit_count + 7) / 8);
    free(writer->data);
    memset(writer, 0, sizeof *writer);
    return bytes;
}

blob bits_finish_file(bit_writer *writer) {
    const blob stream = bits_finish(writer);
    blob file = riff_start();
    riff_add(&file, "VP8L", stream.data, stream.size);
    free(stream.data);
    return file;
}

void vp8l_put_header(bit_writer *writer, int width, int height, int alpha_hint) {
    bits_put(writer, 0x2f, 8);
    bits_put(writer, (uint32_t)width - 1, 14);
    bits_put(writer, (uint32_t)height - 1, 14);
    bits_put(writer, (uint32_t)alpha_hint, 4);
}

static int one_in(rng *random, int chances) {
    return rng_between(random, 1, chances) == 1;
}

static int put_flag(bit_writer *writer, int flag) {
    bits_put(writer, (uint32_t)flag, 1);
    return flag;
}

static int put_between(bit_writer *writer, rng *random, int lowest, int highest, int bias, int bits) {
    const int value = rng_between(random, lowest, highest);
    bits_put(writer, (uint32_t)(value - bias), bits);
    return value;
}

/* ---- Prefix codes ---- */

typedef struct prefix_code {
    int count;
    uint16_t symbols[WEBPXI_VP8L_MAX_ALPHABET];
    uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET]; /* by symbol, as are the words */
    uint16_t words[WEBPXI_VP8L_MAX_ALPHABET];
} prefix_code;

static void add_symbol(prefix_code *code, int symbol) {
    if (code->lengths[symbol]) return;
    code->lengths[symbol] = 1;
    code->symbols[code->count++] = (uint16_t)symbol;
}

/* Grows a complete tree by splitting leaves: the next in turn for a level tree, the newest for a lopsided one. */
static void choose_lengths(prefix_code *code, rng *random, int alphabet, int longest) {
    const int style = rng_between(random, 0, 2);
    for (int leaves = 2; leaves < code->count; leaves++) {
        const int in_turn = leaves - (1 << webpxi_floor_log2((uint32_t)leaves));
        int split = style == 0                         ? in_turn
                    : style == 1 && !one_in(random, 4) ? leaves - 1
                                                       : rng_between(random, 0, leaves - 1);
        while (code->lengths[code->symbols[split]] == longest) split = (split + 1) % leaves;
        code->lengths[code->symbols[leaves]] = ++code->lengths[code->symbols[split]];
    }
    /* No loop steps through both lengths and words: gcc 12 for AArch64 takes that for a null store, and drops it. */
    unsigned per_length[WEBPXI_VP8L_MAX_CODE_BITS + 1] = {0}, first_word[WEBPXI_VP8L_MAX_CODE_BITS + 1] = {0};
    unsigned ranks[WEBPXI_VP8L_MAX_ALPHABET] = {0};
    for (int symbol = 0; symbol < alphabet; symbol++) ranks[symbol] = per_length[code->lengths[symbol]]++;
    for (int length = 1; length < longest; length++)
        first_word[length + 1] = 2 * (first_word[length] + per_length[length]);
    for (int i = 0; i < code->count; i++) {
        const int symbol = code->symbols[i];
        code->words[symbol] = (uint16_t)(first_word[code->lengths[symbol]] + ranks[symbol]);
    }
}

static void put_symbol(bit_writer *writer, const prefix_code *code, int symbol) {
    for (int bit = code->lengths[symbol] - 1; bit >= 0 && code->count > 1; bit--)
        bits_put(writer, (uint32_t)code->words[symbol] >> bit, 1);
}

void vp8l_put_simple_code(bit_writer *writer, int first, int second) {
    put_flag(writer, 1);
    put_flag(writer, second >= 0);
    bits_put(writer, (uint32_t)first, put_flag(writer, first > 1) ? 8 : 1);
    if (second >= 0) bits_put(writer, (uint32_t)second, 8);
}

typedef struct length_token {
    uint8_t symbol, extra, extra_bits;
} length_token;

static int tokenise_lengths(rng *random, const uint8_t *lengths, int end, length_token *tokens) {
    const int uses_repeats = !one_in(random, 4);
    int count = 0, repeated = 8;
    for (int at = 0, run; at < end; at += run) {
        const uint8_t length = lengths[at];
        const int longest_run = !uses_repeats ? 1 : !length ? 138 : length == repeated ? 6 : 1;
        for (run = 1; run < longest_run && at + run < end && lengths[at + run] == length;) run++;
        if (run < 3) run = 1;
        tokens[count++] = run == 1   ? (length_token){length, 0, 0}
                          : length   ? (length_token){16, (uint8_t)(run - 3), 2}
                          : run < 11 ? (length_token){17, (uint8_t)(run - 3), 3}
                                     : (length_token){18, (uint8_t)(run - 11), 7};
        if (length) repeated = length;
    }
    return count;
}

void vp8l_put_normal_code(bit_writer *writer, rng *random, const uint8_t *lengths, int alphabet) {
    length_token tokens[WEBPXI_VP8L_MAX_ALPHABET];
    prefix_code code = {0};
    int end = alphabet, stored = WEBPXI_VP8L_CODE_LENGTH_SYMBOLS;
    if (one_in(random, 2))
        while (end > 13 && !lengths[end - 1]) end--;
    int count = tokenise_lengths(random, lengths, end, tokens);
    if (count < 2) count = tokenise_lengths(random, lengths, end = alphabet, tokens);
    for (int i = 0; i < count; i++) add_symbol(&code, tokens[i].symbol);
    choose_lengths(&code, random, WEBPXI_VP8L_CODE_LENGTH_SYMBOLS, 7);
    while (stored > 4 && !code.lengths[webpxi_vp8l_code_length_order(stored - 1)]) stored--;
    put_flag(writer, 0);
    bits_put(writer, (uint32_t)stored - 4, 4);
    for (int place = 0; place < stored; place++)
        bits_put(writer, code.lengths[webpxi_vp8l_code_length_order(place)], 3);
    if (put_flag(writer, end < alphabet)) {
        const int least_pairs = webpxi_floor_log2((uint32_t)count) / 2;
        bits_put(writer, (uint32_t)count - 2, 2 + 2 * put_between(writer, random, least_pairs, 7, 0, 3));
    }
    for (int i = 0; i < count; i++) {
        put_symbol(writer, &code, tokens[i].symbol);
        bits_put(writer, tokens[i].extra, tokens[i].extra_bits);
    }
}

static void put_code(bit_writer *writer, rng *random, const prefix_code *code, int alphabet) {
    const int first = code->symbols[0], last = code->symbols[code->count - 1];
    if (code->count <= 2 && first < 256 && last < 256 && !one_in(random, 4)) {
        vp8l_put_simple_code(writer, first, code->count == 2 || one_in(random, 4) ? last : -1);
    } else {
        vp8l_put_normal_code(writer, random, code->lengths, alphabet);
    }
}

void vp8l_put_constant_group(bit_writer *writer, uint32_t argb) {
    static const int shifts[4] = {8, 16, 0, 24};
    for (int i = 0; i < 4; i++) vp8l_put_simple_code(writer, (int)(argb >> shifts[i] & 255), -1);
    vp8l_put_simple_code(writer, 0, -1);
}

/* ---- Random pictures ---- */

typedef struct code_group {
    prefix_code codes[WEBPXI_VP8L_CODES];
} code_group;

typedef struct coded_image {
    int width, height, cache_bits;
    int green_literals, red_literals; /* the symbols below these may be used */
    int calm;                         /* in 16ths, how often a code gives its first symbol, which is then 0 */
    int tile_bits;
    const uint32_t *tiles; /* NULL: one group */
} coded_image;

static void add_random_symbols(prefix_code *code, rng *random, int first, int range, int least) {
    const int few = rng_between(random, least, 3),
              tries = one_in(random, 2) ? few : rng_between(random, least, 1 << rng_between(random, 2, 9));
    if (one_in(random, 12))
        for (int i = 0; i < range; i++) add_symbol(code, first + i);
    for (int i = 0; i < tries; i++) add_symbol(code, first + rng_between(random, 0, range - 1));
}

/* Green's first symbol is a literal, so that some symbol is valid everywhere. */
static void put_random_group(bit_writer *writer, rng *random, const coded_image *image, code_group *group) {
    const int ranges[WEBPXI_VP8L_CODES] = {image->green_literals, image->red_literals, 256, 256,
                                           rng_between(random, 1, WEBPXI_VP8L_DISTANCE_SYMBOLS)};
    memset(group, 0, sizeof *group);
    for (int i = 0; i < WEBPXI_VP8L_CODES; i++) {
        const int alphabet = webpxi_vp8l_alphabet_size(i, image->cache_bits);
        prefix_code *code = &group->codes[i];
        add_symbol(code, image->calm ? 0 : rng_between(random, 0, ranges[i] - 1));
        if (!one_in(random, 4)) add_random_symbols(code, random, 0, ranges[i], 0);
        if (i == WEBPXI_VP8L_GREEN && !one_in(random, 4)) {
            add_random_symbols(code, random, 256, rng_between(random, 1, WEBPXI_VP8L_LENGTH_SYMBOLS), 0);
            if (image->cache_bits) add_random_symbols(code, random, 280, 1 << image->cache_bits, 1);
        }
        choose_lengths(code, random, alphabet, 15);
        put_code(writer, random, code, alphabet);
    }
}

static int draw_symbol(rng *random, const prefix_code *code, int calm) {
    return code->symbols[rng_between(random, 0, 15) < calm ? 0 : rng_between(random, 0, code->count - 1)];
}

static uint32_t draw_value(rng *random, int symbol) {
    return webpxi_vp8l_symbol_base(symbol) + (rng_next(random) & ((1u << webpxi_vp8l_extra_bits(symbol)) - 1));
}

static void put_value(bit_writer *writer, const prefix_code *code, int first_symbol, uint32_t value) {
    const int symbol = webpxi_vp8l_symbol_of(value);
    put_symbol(writer, code, first_symbol + symbol);
    bits_put(writer, value - webpxi_vp8l_symbol_base(symbol), webpxi_vp8l_extra_bits(symbol));
}

/* Writes a literal, a cache slot or a copy. Returns how many pixels it made: 0 if the draw was invalid here. */
static size_t put_random_step(bit_writer *writer, rng *random, const coded_image *image, const prefix_code *codes,
                              const uint32_t *cache, uint32_t *pixels, size_t at) {
    static const int shifts[4] = {8, 16, 0, 24};
    const int green = draw_symbol(random, &codes[0], image->calm);
    if (green >= 280) {
        put_symbol(writer, &codes[0], green);
        pixels[at] = cache[green - 280];
        return 1;
    }
    if (green < 256) {
        pixels[at] = 0;
        for (int i = 0; i < 4; i++) {
            const int symbol = i ? draw_symbol(random, &codes[i], green ? 0 : image->calm) : green;
            put_symbol(writer, &codes[i], symbol);
            pixels[at] |= (uint32_t)symbol << shifts[i];
        }
        return 1;
    }
    const uint32_t length = draw_value(random, green - 256);
    const uint32_t distance_code = draw_value(random, draw_symbol(random, &codes[4], 0));
    const size_t distance = webpxi_vp8l_distance(distance_code, image->width);
    if (distance > at || at + length > (size_t)image->width * (size_t)image->height) return 0;
    put_value(writer, &codes[0], 256, length);
    put_value(writer, &codes[4], 0, distance_code);
    for (size_t i = at; i < at + length; i++) pixels[i] = pixels[i - distance];
    return length;
}

static int group_at(const coded_image *image, int tile) {
    return image->tiles ? (int)(image->tiles[tile] >> 8 & 0xffff) : 0;
}

/* The codes, then the symbols. Returns the pixels, for the caller to free. */
static uint32_t *put_random_pixels(bit_writer *writer, rng *random, const coded_image *image) {
    const size_t width = (size_t)image->width, total = width * (size_t)image->height;
    const int bits = image->tile_bits, columns = webpxi_vp8l_tile_count(image->width, bits);
    uint32_t *pixels = must_alloc(total * sizeof *pixels), cache[1 << WEBPXI_VP8L_MAX_CACHE_BITS] = {0};
    int last_group = 0;
    for (int tile = 0; image->tiles && tile < columns * webpxi_vp8l_tile_count(image->height, bits); tile++)
        last_group = WEBPXI_MAX(last_group, group_at(image, tile));
    code_group *groups = must_alloc((size_t)(last_group + 1) * sizeof *groups);
    for (int i = 0; i <= last_group; i++) put_random_group(writer, random, image, &groups[i]);
    for (size_t at = 0; at < total;) {
        const int tile = (int)(at / width >> bits) * columns + (int)(at % width >> bits);
        const prefix_code *codes = groups[group_at(image, tile)].codes;
        const size_t end = at + put_random_step(writer, random, image, codes, cache, pixels, at);
        for (; at < end; at++)
            if (image->cache_bits) cache[webpxi_vp8l_cache_slot(pixels[at], image->cache_bits)] = pixels[at];
    }
    free(groups);
    return pixels;
}

static coded_image start_image(bit_writer *writer, rng *random, int width, int height) {
    coded_image image = {width, height, 0, 256, 256, one_in(random, 2) ? 0 : rng_between(random, 8, 15), 0, NULL};
    if (put_flag(writer, one_in(random, 2))) image.cache_bits = put_between(writer, random, 1, 11, 0, 4);
    return image;
}

/* `groups` is 0 for a transform's tiles. */
static uint32_t *put_random_tiles(bit_writer *writer, rng *random, int width, int height, int groups, int *bits) {
    *bits = put_between(writer, random, 2, one_in(random, 4) ? 9 : 4, 2, 3);
    coded_image image =
        start_image(writer, random, webpxi_vp8l_tile_count(width, *bits), webpxi_vp8l_tile_count(height, *bits));
    if (groups) image.green_literals = WEBPXI_MIN(groups, 256);
    if (groups) image.red_literals = 1 + groups / 256;
    return put_random_pixels(writer, random, &image);
}

void vp8l_put_random_stream(bit_writer *writer, rng *random, int width, int height) {
    uint32_t *tiles = NULL;
    int seen = 0, bits;
    for (int tries = rng_between(random, 0, 7); tries; tries--) {
        const int type = rng_between(random, 0, 3);
        if (seen >> type & 1) continue;
        seen |= 1 << type;
        bits_put(writer, (uint32_t)(1 | type << 1), 3);
        if (type == WEBPXI_VP8L_PALETTE) {
            const int size = put_between(writer, random, 1, 1 << rng_between(random, 1, 8), 1, 8);
            const coded_image palette = start_image(writer, random, size, 1);
            free(put_random_pixels(writer, random, &palette));
            width = webpxi_vp8l_tile_count(width, webpxi_vp8l_bundle_bits(size));
        } else if (type != WEBPXI_VP8L_SUBTRACT_GREEN) {
            free(put_random_tiles(writer, random, width, height, 0, &bits));
        }
    }
    put_flag(writer, 0);
    coded_image image = start_image(writer, random, width, height);
    if (put_flag(writer, one_in(random, 2))) {
        const int groups = one_in(random, 100) ? 256 : rng_between(random, 1, 8);
        image.tiles = tiles = put_random_tiles(writer, random, width, height, groups, &image.tile_bits);
    }
    free(put_random_pixels(writer, random, &image));
    free(tiles);
}
