/* Gives an image's groups their prefix codes, and writes the codes and the tokens. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_WRITER_H
#define WEBPXI_VP8L_ENCODE_IMAGE_WRITER_H

#include "code_shaping.h"
#include "../cluster/groups.h"

typedef struct webpxi_code_building {
    const webpxi_new_image *image;
    int shapes;
    uint64_t bits[WEBPXI_MAX_GROUPS];
} webpxi_code_building;

static void webpxi_build_group_codes(void *stage, int group, void *scratch) {
    webpxi_code_building *building = (webpxi_code_building *)stage;
    const webpxi_new_image *image = building->image;
    building->bits[group] = webpxi_extra_bits_in(webpxi_group_histogram(image, group));
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
        building->bits[group] += webpxi_choose_lengths((webpxi_shaping_space *)scratch, image->histograms + start,
                                                       webpxi_vp8l_alphabet_size(code, image->cache_bits),
                                                       building->shapes, image->code_lengths + start);
    }
}

/* Builds the codes and writes them, unless writer is NULL. *bits is all that is left to write of the image. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_codes(const webpxi_new_image *image, int shapes,
                                                      webpxi_bit_writer *writer, uint64_t *bits) {
    webpxi_header_space *space = (webpxi_header_space *)webpxi_worker_scratch(image->runner, 0);
    webpxi_code_building building;
    building.image = image;
    building.shapes = shapes;
    WEBPXI_TRY(webpxi_each_group(image, webpxi_build_group_codes, &building));
    *bits = 0;
    for (int group = 0; group < image->group_count; group++) {
        *bits += building.bits[group];
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const uint8_t *lengths =
                image->code_lengths + group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
            const int size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
            const int described = webpxi_describe_code(space, lengths, size, writer);
            if (!writer) *bits += (uint64_t)described;
        }
    }
    return NULL;
}

WEBPXI_INLINE void webpxi_write_word(webpxi_bit_writer *writer, uint32_t word) {
    webpxi_put_bits_inline(writer, webpxi_word_bits(word), webpxi_word_length(word));
}

/* The kernel takes as many as are sure to fit. */
WEBPXI_NOINLINE void webpxi_write_literals(const webpxi_new_image *image, webpxi_bit_writer *writer,
                                           const uint32_t *words, const uint32_t *pixels, int count) {
    for (ptrdiff_t sure; count && (sure = (writer->end - writer->cursor.next) / 8 - 1) > 0;) {
        const int taken = (int)WEBPXI_MIN(sure, count);
        image->runner->kernels.push_literals(&writer->cursor, words, pixels, taken);
        pixels += taken;
        count -= taken;
    }
    for (int i = 0; i < 4 * count; i++) {
        static const uint8_t bytes[4] = {1, 2, 0, 3};
        webpxi_write_word(writer, (words + webpxi_alphabet_start(i % 4))[webpxi_byte_of(pixels + i / 4, bytes[i % 4])]);
    }
}

/* Each pixel is a literal or a slot of the cache. */
WEBPXI_NOINLINE void webpxi_write_cached(const webpxi_new_image *image, webpxi_bit_writer *writer,
                                         const uint32_t *words, int at, int end) {
    const uint32_t *const pixels = image->pixels;
    const uint8_t *const levels = image->cache_levels;
    const int bits = image->cache_bits;
    if ((writer->end - writer->cursor.next) / 8 <= end - at) {
        for (; at < end; at++) {
            if (levels[at] > bits) {
                webpxi_write_literals(image, writer, words, pixels + at, 1);
            } else {
                webpxi_write_word(writer, words[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixels[at], bits)]);
            }
        }
    }
    webpxi_bit_cursor cursor = writer->cursor;
    for (; at < end; at++) {
        if (levels[at] > bits) {
            webpxi_push_literal(&cursor, words, pixels + at);
        } else {
            const uint32_t word = words[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixels[at], bits)];
            webpxi_push_bits(&cursor, webpxi_word_bits(word), webpxi_word_length(word));
        }
    }
    writer->cursor = cursor;
}

/* A length or a distance code: its symbol, then its extra bits. */
WEBPXI_INLINE void webpxi_write_number(webpxi_bit_writer *writer, const uint32_t *words, uint32_t value) {
    const int symbol = webpxi_vp8l_symbol_of(value), extra_bits = webpxi_vp8l_extra_bits(symbol);
    const uint64_t extra = (value - 1) & ((1u << extra_bits) - 1);
    const uint32_t length = webpxi_word_length(words[symbol]);
    webpxi_put_bits_inline(writer, webpxi_word_bits(words[symbol]) | extra << length, length + (uint32_t)extra_bits);
}

WEBPXI_NOINLINE void webpxi_write_band(const webpxi_new_image *image, int band, webpxi_bit_writer *writer) {
    const int end = webpxi_band_end(image, band);
    int at = webpxi_band_start(image, band), packed = image->packed_bands ? image->packed_bands[band].start : 0;
    const uint32_t *words = image->code_words;
    webpxi_span span = {0, 0, 0, 0};
    for (const uint32_t *token = webpxi_band_tokens(image, band); at < end; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        for (int stop; at < next; at = stop) {
            if (at >= span.end) {
                webpxi_enter_span(image, &span, at);
                words = webpxi_group_words(image, span.group);
            }
            stop = WEBPXI_MIN(next, span.end);
            if (webpxi_token_code(*token)) {
                webpxi_write_number(writer, words + WEBPXI_AT_LENGTH, (uint32_t)length);
                webpxi_write_number(writer, words + WEBPXI_AT_DISTANCE, webpxi_token_code(*token));
                stop = next;
            } else if (image->cache_bits) {
                webpxi_write_cached(image, writer, words, at, stop);
            } else {
                webpxi_write_literals(image, writer, words, image->pixels + (image->packed_bands ? packed : at),
                                      stop - at);
                packed += stop - at;
            }
        }
    }
}

typedef struct webpxi_image_writing {
    const webpxi_new_image *image;
    const webpxi_tile_lists *lists;
    webpxi_bit_writer *writer;
    uint64_t starts[WEBPXI_MAX_BANDS + 1]; /* each band's first bit */
    uint8_t last_bits[WEBPXI_MAX_BANDS];   /* what it leaves in the byte that it shares with the next */
} webpxi_image_writing;

static void webpxi_write_band_in_turn(void *stage, int band, void *scratch) {
    const webpxi_image_writing *writing = (const webpxi_image_writing *)stage;
    (void)scratch;
    webpxi_write_band(writing->image, band, writing->writer);
}

static void webpxi_measure_band(void *stage, int band, void *scratch) {
    webpxi_image_writing *writing = (webpxi_image_writing *)stage;
    const webpxi_new_image *image = writing->image;
    uint32_t *const counts = (uint32_t *)scratch;
    uint64_t bits = 0;
    memset(counts, 0, (size_t)webpxi_group_stride(image) * sizeof *counts);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, band, band + 1); webpxi_next_tile(writing->lists, &walk);) {
        const uint32_t *const words = webpxi_group_words(image, image->tile_groups[walk.tile]);
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++) {
            bits += (*entry & 0xffff) * webpxi_word_length(words[*entry >> 16]);
            counts[*entry >> 16] += *entry & 0xffff;
        }
    }
    writing->starts[band + 1] = bits + webpxi_extra_bits_in(counts);
}

static void webpxi_write_band_apart(void *stage, int band, void *scratch) {
    webpxi_image_writing *writing = (webpxi_image_writing *)stage;
    uint8_t *const stream = writing->writer->start;
    webpxi_bit_writer writer = {stream,
                                stream + writing->starts[band + 1] / 8,
                                {stream + writing->starts[band] / 8, 0, (uint32_t)writing->starts[band] % 8}};
    (void)scratch;
    webpxi_write_band(writing->image, band, &writer);
    writing->last_bits[band] = (uint8_t)writer.cursor.pending;
}

/* The tiles' lists tell where each band starts, so that threads can write them at once. This ends the stream. */
static inline const webpx_error *webpxi_write_bands_apart(webpxi_image_writing *writing) {
    const webpxi_new_image *image = writing->image;
    const webpxi_bit_writer *writer = writing->writer;
    uint8_t *const stream = writer->start;
    WEBPXI_TRY(webpxi_run_jobs(image->runner, image->runner->threads, image->band_count, webpxi_measure_band, writing));
    writing->starts[0] = webpxi_bits_written(writer);
    for (int band = 0; band < image->band_count; band++) writing->starts[band + 1] += writing->starts[band];
    /* No band writes a last byte that is not full. */
    if (writing->starts[image->band_count] % 8) writer->end[-1] = 0;
    WEBPXI_TRY(webpxi_each_band(image, webpxi_write_band_apart, writing));
    for (int band = 0; band <= image->band_count; band++)
        if (writing->starts[band] % 8)
            stream[writing->starts[band] / 8] |= band ? writing->last_bits[band - 1] : (uint8_t)writer->cursor.pending;
    return NULL;
}

/* The histograms must be counted again before any further use. lists may be NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_tokens(const webpxi_new_image *image, const webpxi_tile_lists *lists,
                                                       webpxi_bit_writer *writer) {
    webpxi_image_writing writing;
    writing.image = image;
    writing.lists = lists;
    writing.writer = writer;
    for (int group = 0; group < image->group_count; group++) {
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
            webpxi_code_words(image->code_lengths + start, webpxi_vp8l_alphabet_size(code, image->cache_bits),
                              image->code_words + start);
        }
    }
    if (lists && image->runner->threads > 1) return webpxi_write_bands_apart(&writing);
    return webpxi_run_bands(image, 1, webpxi_write_band_in_turn, &writing);
}

static inline void webpxi_write_cache_bits(const webpxi_new_image *image, webpxi_bit_writer *writer) {
    webpxi_put_bits(writer, image->cache_bits ? image->cache_bits << 1 | 1 : 0, image->cache_bits ? 5 : 1);
}

#endif
