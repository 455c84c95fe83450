/* Gives a plane's groups their prefix codes, and writes the codes and the tokens. */
#ifndef WEBPXI_ENCODE_PLANE_WRITER_H
#define WEBPXI_ENCODE_PLANE_WRITER_H

#include "code_shaping.h"
#include "groups.h"

typedef struct webpxi_code_building {
    const webpxi_plane *plane;
    int shapes;
    uint64_t bits[WEBPXI_MAX_GROUPS];
} webpxi_code_building;

static void webpxi_build_group_codes(void *stage, int group, void *scratch) {
    webpxi_code_building *building = (webpxi_code_building *)stage;
    const webpxi_plane *plane = building->plane;
    building->bits[group] = webpxi_extra_bits_in(webpxi_group_histogram(plane, group));
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_plane_stride(plane) + webpxi_alphabet_start(code);
        building->bits[group] += webpxi_choose_lengths((webpxi_shaping_space *)scratch, plane->histograms + start,
                                                       webpxi_vp8l_alphabet_size(code, plane->cache_bits),
                                                       building->shapes, plane->code_lengths + start);
    }
}

/* *bits is exactly what webpxi_write_plane will then write. */
WEBPXI_NOINLINE const webpx_error *webpxi_build_codes(const webpxi_plane *plane, int shapes, uint64_t *bits) {
    webpxi_code_building building;
    building.plane = plane;
    building.shapes = shapes;
    WEBPXI_TRY(webpxi_each_group(plane, webpxi_build_group_codes, &building));
    *bits = 0;
    for (int group = 0; group < plane->group_count; group++) *bits += building.bits[group];
    return NULL;
}

WEBPXI_INLINE void webpxi_write_literal(webpxi_bit_writer *writer, const uint32_t *words, uint32_t pixel) {
    const uint32_t green = words[WEBPXI_AT_GREEN + (pixel >> 8 & 255)],
                   red = words[WEBPXI_AT_RED + (pixel >> 16 & 255)];
    const uint32_t blue = words[WEBPXI_AT_BLUE + (pixel & 255)], alpha = words[WEBPXI_AT_ALPHA + (pixel >> 24)];
    const uint32_t first = green >> 8 | (red >> 8) << (green & 31), first_count = (green + red) & 255;
    const uint32_t second = blue >> 8 | (alpha >> 8) << (blue & 31), second_count = (blue + alpha) & 255;
    if (WEBPXI_LIKELY(first_count + second_count <= 56)) {
        webpxi_put_bits_inline(writer, first | (uint64_t)second << first_count, first_count + second_count);
    } else {
        webpxi_put_bits_inline(writer, first, first_count);
        webpxi_put_bits_inline(writer, second, second_count);
    }
}

/* A length or a distance code: its symbol, then its extra bits. */
WEBPXI_INLINE void webpxi_write_number(webpxi_bit_writer *writer, const uint32_t *words, uint32_t value) {
    const int symbol = webpxi_vp8l_symbol_of(value), extra_bits = webpxi_vp8l_extra_bits(symbol);
    const uint64_t extra = (value - 1) & ((1u << extra_bits) - 1);
    const uint32_t length = words[symbol] & 255;
    webpxi_put_bits_inline(writer, words[symbol] >> 8 | extra << length, length + (uint32_t)extra_bits);
}

typedef struct webpxi_plane_writing {
    const webpxi_plane *plane;
    webpxi_bit_writer *writer;
} webpxi_plane_writing;

static void webpxi_write_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = ((const webpxi_plane_writing *)stage)->plane;
    webpxi_bit_writer writer = *((const webpxi_plane_writing *)stage)->writer;
    const uint32_t *const pixels = plane->pixels;
    const int end = webpxi_band_start(plane, band + 1), cache_bits = plane->cache_bits;
    const uint32_t *words = plane->histograms;
    int at = webpxi_band_start(plane, band), words_end = plane->group_count > 1 ? at : end;
    (void)scratch;
    for (const uint32_t *token = plane->tokens + at; at < end; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        while (at < next) {
            if (at >= words_end) {
                const int x = at % plane->width, tile_end = ((x >> plane->tile_bits) + 1) << plane->tile_bits;
                words = webpxi_group_histogram(plane, webpxi_group_at(plane, x, at / plane->width));
                words_end = at - x + WEBPXI_MIN(tile_end, plane->width);
            }
            const int stop = WEBPXI_MIN(next, words_end);
            if (webpxi_token_code(*token)) {
                webpxi_write_number(&writer, words + WEBPXI_AT_LENGTH, (uint32_t)length);
                webpxi_write_number(&writer, words + WEBPXI_AT_DISTANCE, webpxi_token_code(*token));
                at = next;
            } else if (!cache_bits) {
                for (; at < stop; at++) webpxi_write_literal(&writer, words, pixels[at]);
            } else {
                for (; at < stop; at++) {
                    if (plane->cache_levels[at] > cache_bits) {
                        webpxi_write_literal(&writer, words, pixels[at]);
                    } else {
                        const uint32_t word = words[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixels[at], cache_bits)];
                        webpxi_put_bits_inline(&writer, word >> 8, word & 255);
                    }
                }
            }
        }
    }
    *((const webpxi_plane_writing *)stage)->writer = writer;
}

/* The code words take the histograms' place, so those must be counted again before any further use. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_plane(const webpxi_plane *plane, webpxi_bit_writer *writer) {
    webpxi_header_space *space = (webpxi_header_space *)webpxi_crew_scratch(plane->crew, 0);
    webpxi_plane_writing writing = {plane, writer};
    for (int group = 0; group < plane->group_count; group++) {
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const int start = group * webpxi_plane_stride(plane) + webpxi_alphabet_start(code);
            const int size = webpxi_vp8l_alphabet_size(code, plane->cache_bits);
            webpxi_describe_code(space, plane->code_lengths + start, size, writer);
            webpxi_code_words(plane->code_lengths + start, size, plane->histograms + start);
        }
    }
    return webpxi_crew_run(plane->crew, 1, plane->band_count, webpxi_write_band, &writing);
}

static inline void webpxi_write_cache_bits(const webpxi_plane *plane, webpxi_bit_writer *writer) {
    webpxi_put_bits(writer, plane->cache_bits ? plane->cache_bits << 1 | 1 : 0, plane->cache_bits ? 5 : 1);
}

#endif
