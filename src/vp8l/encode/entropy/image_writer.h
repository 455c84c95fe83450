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

WEBPXI_BEGIN_COMPACT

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

/* Sets the code lengths from the histograms. *bits is what the tokens will take. */
WEBPXI_NOINLINE const webpx_error *webpxi_build_codes(const webpxi_new_image *image, int shapes, uint64_t *bits) {
    webpxi_code_building building;
    building.image = image;
    building.shapes = shapes;
    WEBPXI_TRY(webpxi_each_group(image, webpxi_build_group_codes, &building));
    *bits = 0;
    for (int group = 0; group < image->group_count; group++) *bits += building.bits[group];
    return NULL;
}

/* Returns the bits that describe the codes, and writes them unless writer is NULL. */
WEBPXI_NOINLINE uint64_t webpxi_describe_codes(const webpxi_new_image *image, webpxi_bit_writer *writer) {
    webpxi_header_space *space = (webpxi_header_space *)webpxi_worker_scratch(image->runner, 0);
    uint64_t bits = 0;
    for (int group = 0; group < image->group_count; group++) {
        const uint8_t *const lengths = image->code_lengths + group * webpxi_group_stride(image);
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++)
            bits += (uint64_t)webpxi_describe_code(space, lengths + webpxi_alphabet_start(code),
                                                   webpxi_vp8l_alphabet_size(code, image->cache_bits), writer);
    }
    return bits;
}

WEBPXI_NOINLINE void webpxi_assign_code_words(const webpxi_new_image *image) {
    for (int group = 0; group < image->group_count; group++) {
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
            webpxi_code_words(image->code_lengths + start, webpxi_vp8l_alphabet_size(code, image->cache_bits),
                              image->code_words + start);
        }
    }
}

WEBPXI_END_COMPACT

/* What tokens with this histogram take. */
static inline uint64_t webpxi_bits_of_counts(const uint32_t *counts, const uint32_t *words, int size) {
    uint64_t bits = webpxi_extra_bits_in(counts);
    for (int i = 0; i < size; i++) bits += counts[i] ? (uint64_t)counts[i] * webpxi_word_length(words[i]) : 0;
    return bits;
}

WEBPXI_INLINE void webpxi_write_word(webpxi_bit_writer *writer, uint32_t word) {
    webpxi_put_bits_inline(writer, webpxi_word_bits(word), webpxi_word_length(word));
}

/* The kernel takes as many as are sure to fit. */
WEBPXI_NOINLINE void webpxi_write_literals(const webpxi_new_image *image, webpxi_bit_writer *writer,
                                           const uint32_t *words, const uint32_t *pixels, int count) {
    static const uint8_t bytes[4] = {1, 2, 0, 3};
    for (int taken; count; pixels += taken, count -= taken) {
        taken = (int)WEBPXI_MIN((writer->end - writer->cursor.next) / 8 - 1, count);
        if (taken > 0) {
            image->runner->kernels.push_literals(&writer->cursor, words, pixels, taken);
            continue;
        }
        for (int code = 0; code < 4; code++)
            webpxi_write_word(writer, (words + webpxi_alphabet_start(code))[webpxi_byte_of(pixels, bytes[code])]);
        taken = 1;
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
WEBPXI_INLINE webpxi_bit_string webpxi_number_string(const uint32_t *words, uint32_t value) {
    const int symbol = webpxi_vp8l_symbol_of(value), extra_bits = webpxi_floor_log2((value - 1) | 2) - 1;
    const uint64_t extra = (value - 1) & ((1u << extra_bits) - 1);
    const uint32_t length = webpxi_word_length(words[symbol]);
    const webpxi_bit_string string = {webpxi_word_bits(words[symbol]) | extra << length, length + (uint32_t)extra_bits};
    return string;
}

WEBPXI_INLINE void webpxi_write_copy(webpxi_bit_writer *writer, const uint32_t *words, uint32_t token) {
    webpxi_bit_string length = webpxi_number_string(words + WEBPXI_AT_LENGTH, (uint32_t)webpxi_token_length(token));
    const webpxi_bit_string distance = webpxi_number_string(words + WEBPXI_AT_DISTANCE, webpxi_token_code(token));
    if (WEBPXI_UNLIKELY(length.words + distance.words > WEBPXI_MOST_PUSHED_BITS)) {
        webpxi_put_bits_inline(writer, length.bits, length.words);
        length.bits = length.words = 0;
    }
    webpxi_put_bits_inline(writer, length.bits | distance.bits << length.words, length.words + distance.words);
}

WEBPXI_NOINLINE void webpxi_write_band(const webpxi_new_image *image, int band, webpxi_bit_writer *writer) {
    const int end = webpxi_band_end(image, band);
    int at = webpxi_band_start(image, band);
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
                webpxi_write_copy(writer, words, *token);
                stop = next;
            } else if (image->cache_bits) {
                webpxi_write_cached(image, writer, words, at, stop);
            } else {
                webpxi_write_literals(image, writer, words, image->pixels + at, stop - at);
            }
        }
    }
}

/* Writes an image's bands end to end. Threads can share that once the bits of each are known. */
typedef struct webpxi_band_writing {
    const webpxi_new_image *image;
    void (*write)(const struct webpxi_band_writing *writing, int band, void *scratch, webpxi_bit_writer *writer);
    const void *owner;
    webpxi_bit_writer *writer;
    uint64_t ends[WEBPXI_MAX_BANDS];     /* each band's bits; then where it ends in the stream */
    uint8_t last_bits[WEBPXI_MAX_BANDS]; /* what it leaves in the byte that it shares with the next */
} webpxi_band_writing;

WEBPXI_BEGIN_COMPACT

static void webpxi_write_band_in_turn(void *stage, int band, void *scratch) {
    const webpxi_band_writing *writing = (const webpxi_band_writing *)stage;
    writing->write(writing, band, scratch, writing->writer);
}

static void webpxi_write_band_apart(void *stage, int band, void *scratch) {
    webpxi_band_writing *writing = (webpxi_band_writing *)stage;
    const uint64_t start = band ? writing->ends[band - 1] : webpxi_bits_written(writing->writer);
    webpxi_bit_writer writer =
        webpxi_bit_writer_at(writing->writer->start + start / 8, (size_t)(writing->ends[band] / 8 - start / 8));
    writer.cursor.pending_count = (uint32_t)start % 8;
    writing->write(writing, band, scratch, &writer);
    writing->last_bits[band] = (uint8_t)writer.cursor.pending;
}

/* With more than one thread it needs `ends`, and must end the stream. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_bands(webpxi_band_writing *writing, int threads) {
    const webpxi_bit_writer *writer = writing->writer;
    const int count = writing->image->band_count;
    uint64_t end = webpxi_bits_written(writer);
    if (threads == 1) return webpxi_run_bands(writing->image, 1, webpxi_write_band_in_turn, writing);
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): set whenever there are threads */
    for (int band = 0; band < count; band++) writing->ends[band] = end += writing->ends[band];
    /* No band writes a last byte that is not full. */
    if (end % 8) writer->end[-1] = 0;
    WEBPXI_TRY(webpxi_run_bands(writing->image, threads, webpxi_write_band_apart, writing));
    if (writer->cursor.pending_count) *writer->cursor.next |= (uint8_t)writer->cursor.pending;
    for (int band = 0; band < count; band++)
        if (writing->ends[band] % 8) writer->start[writing->ends[band] / 8] |= writing->last_bits[band];
    return NULL;
}

static void webpxi_measure_band(void *stage, int band, void *scratch) {
    webpxi_band_writing *writing = (webpxi_band_writing *)stage;
    const webpxi_new_image *image = writing->image;
    const webpxi_tile_lists *lists = (const webpxi_tile_lists *)writing->owner;
    uint32_t *const counts = (uint32_t *)scratch;
    uint64_t bits = 0;
    memset(counts, 0, (size_t)webpxi_group_stride(image) * sizeof *counts);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(lists, band, band + 1); webpxi_next_tile(lists, &walk);) {
        const uint32_t *const words = webpxi_group_words(image, image->tile_groups[walk.tile]);
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++) {
            bits += (*entry & 0xffff) * webpxi_word_length(words[*entry >> 16]);
            counts[*entry >> 16] += *entry & 0xffff;
        }
    }
    writing->ends[band] = bits + webpxi_extra_bits_in(counts);
}

static void webpxi_write_parsed_band(const webpxi_band_writing *writing, int band, void *scratch,
                                     webpxi_bit_writer *writer) {
    (void)scratch;
    webpxi_write_band(writing->image, band, writer);
}

/* With the tiles' lists, which may be NULL, threads can share it. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_tokens(const webpxi_new_image *image, const webpxi_tile_lists *lists,
                                                       webpxi_bit_writer *writer) {
    const int threads = lists ? image->runner->threads : 1;
    webpxi_band_writing writing;
    writing.image = image;
    writing.write = webpxi_write_parsed_band;
    writing.owner = lists;
    writing.writer = writer;
    webpxi_assign_code_words(image);
    if (threads > 1)
        WEBPXI_TRY(webpxi_run_jobs(image->runner, threads, image->band_count, webpxi_measure_band, &writing));
    return webpxi_write_bands(&writing, threads);
}

static inline void webpxi_write_cache_bits(const webpxi_new_image *image, webpxi_bit_writer *writer) {
    webpxi_put_bits(writer, image->cache_bits ? image->cache_bits << 1 | 1 : 0, image->cache_bits ? 5 : 1);
}

WEBPXI_END_COMPACT

#endif
