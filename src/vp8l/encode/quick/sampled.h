/* The first effort, for a picture that is mostly literals. The codes come from the sample, and have a word for every
   symbol, so each band is written as it is parsed. The bands' bits are then joined. */
#ifndef WEBPXI_VP8L_ENCODE_SAMPLED_H
#define WEBPXI_VP8L_ENCODE_SAMPLED_H

#include "sample.h"

enum {
    WEBPXI_LITERALS_FOR_A_GROUP = 1 << 14, /* fewer pay neither for five codes nor for the time to build them */

    /* Bits for a pixel, from which four too seldom fit a push, and from which red and blue are too seldom paired. */
    WEBPXI_TWO_PIXEL_BITS = 10,
    WEBPXI_ONE_PIXEL_BITS = 17,
    WEBPXI_ALPHA_BITS = 3 /* more for the second, with alpha */
};

WEBPXI_BEGIN_COMPACT

/* Joins neighbouring classes until each group is large enough. A group that may be asked for any residual comes last.
 */
static inline void webpxi_join_classes(webpxi_quick_coder *coder, const webpxi_sample *sample, int has_catch_all) {
    webpxi_new_image *image = &coder->encoder->coder.image;
    const uint32_t enough = (uint32_t)WEBPXI_LITERALS_FOR_A_GROUP * 16 / webpxi_sample_scale(sample);
    uint32_t literals[WEBPXI_CLASSES], held = 0;
    int group = 0;
    for (int i = 0; i < sample->classes; i++)
        literals[i] = webpxi_sum_of(sample->histograms + i * WEBPXI_AT_CACHE + WEBPXI_AT_ALPHA, 256);
    memset(image->histograms, 0, WEBPXI_AT_CACHE * sizeof(uint32_t));
    for (int i = 0; i < sample->classes; i++) {
        /* What is left of this variety must fill a group too. A new variety would cost the last its free channels. */
        uint32_t left = 0;
        for (int other = i; other < webpxi_round_up(i + 1, coder->ranks); other++) left += literals[other];
        if (group < WEBPXI_QUICK_GROUPS - 2 &&
            (i % coder->ranks ? held >= enough && left >= enough : held >= enough / 16 + 1 && left)) {
            memset(webpxi_group_histogram(image, ++group), 0, WEBPXI_AT_CACHE * sizeof(uint32_t));
            held = 0;
        }
        if (literals[i])
            webpxi_add_counts(webpxi_group_histogram(image, group), sample->histograms + i * WEBPXI_AT_CACHE,
                              WEBPXI_AT_CACHE);
        coder->class_groups[i] = (uint8_t)group;
        held += literals[i];
    }
    image->group_count = group + 1 + has_catch_all;
    if (!has_catch_all) return;
    memcpy(webpxi_group_histogram(image, group + 1), webpxi_group_histogram(image, group),
           WEBPXI_AT_CACHE * sizeof(uint32_t));
    webpxi_count_literal(webpxi_group_histogram(image, group + 1), 0x01010101u);
}

WEBPXI_END_COMPACT

WEBPXI_INLINE uint64_t webpxi_wide_word(uint32_t word) {
    return (uint64_t)webpxi_word_bits(word) << 48 << (16 - webpxi_word_length(word)) | webpxi_word_length(word);
}

static inline void webpxi_widen_words(const uint32_t *words, webpxi_wide_words *wide) {
    uint64_t blues[WEBPXI_PAIRED_SIDE], *pair = wide->red_and_blue;
    for (int i = 0; i < 256; i++) wide->green[i] = webpxi_wide_word(words[WEBPXI_AT_GREEN + i]);
    for (int i = 0; wide->has_alpha && i < 256; i++) wide->alpha[i] = webpxi_wide_word(words[WEBPXI_AT_ALPHA + i]);
    for (int i = 0; i < WEBPXI_PAIRED_SIDE; i++)
        blues[i] = webpxi_wide_word(words[WEBPXI_AT_BLUE + ((i - WEBPXI_PAIRED_REACH) & 255)]);
    for (int row = 0; row < WEBPXI_PAIRED_SIDE - 1; row++) {
        const uint64_t red = webpxi_wide_word(words[WEBPXI_AT_RED + ((row - WEBPXI_PAIRED_REACH) & 255)]);
        for (int i = 0; i < WEBPXI_PAIRED_SIDE - 1; i++)
            *pair++ = (red >> (blues[i] & 63) & ~(uint64_t)255) + blues[i] + (red & 255);
        *pair++ = WEBPXI_MOST_PUSHED_BITS + 1;
    }
    for (int i = 0; i < WEBPXI_PAIRED_SIDE; i++) *pair++ = WEBPXI_MOST_PUSHED_BITS + 1;
}

WEBPXI_BEGIN_COMPACT

/* A channel that has only zero in the sample gets only that, and the group takes no tile that has another. */
static void webpxi_build_sampled_codes(void *stage, int group, void *scratch) {
    static const uint32_t channels[WEBPXI_VP8L_CODES] = {0xff00, 0xff0000, 0xff, 0xff000000u, 0};
    webpxi_quick_coder *coder = (webpxi_quick_coder *)stage;
    const webpxi_new_image *image = &coder->encoder->coder.image;
    const uint32_t *const histogram = webpxi_group_histogram(image, group),
                          literals = webpxi_sum_of(histogram + WEBPXI_AT_ALPHA, 256);
    webpxi_wide_words *wide = coder->wide_words + group;
    uint8_t *const lengths = image->code_lengths + group * WEBPXI_AT_CACHE;
    uint32_t *const words = webpxi_group_words(image, group);
    coder->group_bits[group] = 0;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code), size = webpxi_vp8l_alphabet_size(code, 0);
        if (webpxi_can_be_pure(code) && histogram[start] == literals) {
            memset(lengths + start, 0, (size_t)size);
            lengths[start] = 1;
        } else {
            webpxi_bundle_lengths((webpxi_shaping_space *)scratch, histogram + start, size, 1, lengths + start);
            coder->group_bits[group] |= channels[code];
        }
        webpxi_code_words(lengths + start, size, words + start);
    }
    const uint64_t bits = webpxi_bits_of_counts(histogram, words, WEBPXI_AT_CACHE) / (literals + 1);
    const int has_alpha = wide->has_alpha = coder->group_bits[group] >> 24 != 0;
    wide->words = words;
    wide->together = bits >= (uint32_t)(WEBPXI_ONE_PIXEL_BITS + WEBPXI_ALPHA_BITS * has_alpha) ? 1
                     : bits >= WEBPXI_TWO_PIXEL_BITS || has_alpha                              ? 2
                                                                                               : 4;
    if (wide->together > 1) webpxi_widen_words(words, wide);
}

WEBPXI_END_COMPACT

/* Writing is slow enough to fetch the rows of the thread's next band meanwhile, from row `upcoming` on. */
static inline void webpxi_write_paired_band(const webpxi_quick_coder *coder, const webpxi_new_image *band, int upcoming,
                                            webpxi_bit_writer *writer) {
    const uint32_t *token = band->tokens;
    for (int y = 0, x = 0, left = webpxi_token_length(*token); y < band->height; y++, x -= band->width) {
        const uint8_t *const tiles = band->tile_groups + (y >> WEBPXI_MEASURED_BITS) * band->tiles_wide;
        const uint32_t *const row = band->pixels + y * band->width;
        webpxi_prefetch_row(&coder->encoder->model.source, upcoming + y);
        for (int count; x < band->width; x += count, left -= count) {
            const uint32_t *const words = coder->wide_words[tiles[x >> WEBPXI_MEASURED_BITS]].words;
            if (!left) left = webpxi_token_length(*++token);
            count = WEBPXI_MIN(left, band->width - x);
            if (webpxi_token_code(*token)) {
                webpxi_write_copy(writer, words, *token);
                count = left;
            } else if ((writer->end - writer->cursor.next) / 8 > count) {
                band->runner->kernels.push_paired(&writer->cursor, coder->wide_words, tiles, row, x, x + count);
            } else {
                webpxi_write_literals(band, writer, words, row + x, count = 1);
            }
        }
    }
}

/* Returns 0 if a tile has no group. */
WEBPXI_NOINLINE int webpxi_code_sampled_band(const webpxi_quick_coder *coder, int index, int again, void *scratch,
                                             webpxi_bit_writer *writer) {
    webpxi_new_image band;
    webpxi_predict_band(&coder->encoder->model, index, again, 1, (webpxi_quick_space *)scratch + 1,
                        webpxi_open_band(coder, index, scratch, &band));
    if (!again && !webpxi_group_tiles(coder, &band)) return 0;
    webpxi_parse_rows(coder, &band, scratch);
    if (coder->group_bits[band.group_count - 1] == 0xff00) {
        webpxi_write_band(&band, 0, writer);
    } else {
        webpxi_write_paired_band(coder, &band, (index + band.runner->threads) * coder->encoder->coder.image.band_rows,
                                 writer);
    }
    return 1;
}

WEBPXI_BEGIN_COMPACT

static void webpxi_store_sampled_band(void *stage, int index, void *scratch) {
    const webpxi_quick_coder *coder = (const webpxi_quick_coder *)stage;
    webpxi_stored_band *stored = coder->bands + index;
    const size_t room = webpxi_take_share(coder, index);
    webpxi_bit_writer writer = webpxi_bit_writer_at(coder->arena + stored->start, room);
    writer.may_overflow = 1;
    stored->is_codable = webpxi_code_sampled_band(coder, index, 0, scratch, &writer);
    stored->bits = webpxi_bits_written(&writer);
    stored->is_stored = !writer.lost;
    if (stored->is_stored) stored->end += (size_t)(stored->bits + 7) / 8;
}

static void webpxi_join_sampled_band(const webpxi_band_writing *writing, int index, void *scratch,
                                     webpxi_bit_writer *writer) {
    const webpxi_quick_coder *coder = (const webpxi_quick_coder *)writing->owner;
    const webpxi_stored_band *stored = coder->bands + index;
    if (stored->is_stored) {
        webpxi_append_bits(writer, coder->arena + stored->start, stored->bits);
    } else {
        webpxi_code_sampled_band(coder, index, 1, scratch, writer);
    }
}

/* The sample is of the open model. If it has missed a channel that varies, the picture is coded again. */
static inline const webpx_error *webpxi_code_sampled(webpxi_quick_coder *coder, webpxi_sample *sample) {
    webpxi_model *model = &coder->encoder->model;
    webpxi_new_image *image = model->image;
    int last_group = 0;
    webpxi_cut_bands(image, webpxi_quick_band_rows(&model->source, WEBPXI_DENSE_BAND_PIXELS));
    for (int has_catch_all = 0, is_coded = 0; !is_coded; has_catch_all = 1) {
        if (has_catch_all) WEBPXI_TRY(webpxi_take_sample(coder, coder->ranks, sample));
        webpxi_join_classes(coder, sample, has_catch_all);
        WEBPXI_TRY(webpxi_run_jobs(image->runner, image->runner->threads, image->group_count,
                                   webpxi_build_sampled_codes, coder));
        WEBPXI_TRY(webpxi_run_bands(image, webpxi_predicting_threads(model), webpxi_store_sampled_band, coder));
        is_coded = 1;
        for (int band = 0; band < image->band_count; band++) is_coded &= coder->bands[band].is_codable;
    }
    /* A decoder reads codes up to the last group that the map names. */
    for (int tile = 0; tile < image->tiles_wide * image->tiles_high; tile++)
        last_group = WEBPXI_MAX(last_group, image->tile_groups[tile]);
    image->group_count = last_group + 1;
    return webpxi_offer_bands(coder, webpxi_join_sampled_band);
}

WEBPXI_END_COMPACT

#endif
