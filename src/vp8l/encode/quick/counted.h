/* The first effort, for a picture that is small or mostly copies. Such a file cannot spare a code for each symbol, so
   one pass stores the bands' tokens and counts them, and a second writes them. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTED_H
#define WEBPXI_VP8L_ENCODE_COUNTED_H

#include "bands.h"

/* Parses a band, counts its copies, and moves its literals together. Returns how many those are. */
WEBPXI_NOINLINE int webpxi_pack_band(const webpxi_quick_coder *coder, int index, int again, void *scratch,
                                     webpxi_new_image *band, uint32_t *histogram) {
    enum { WEBPXI_SHORT_MOVE = 8 };
    webpxi_model *model = &coder->encoder->model;
    uint32_t *const pixels = webpxi_open_band(coder, index, scratch, band);
    int packed = 0;
    webpxi_predict_band(model, index, again, 0, (webpxi_quick_space *)scratch + 1, pixels);
    coder->bands[index].tokens = webpxi_parse_rows(coder, band, scratch);
    const uint32_t *token = band->tokens;
    for (int at = 0, size = band->size; at < size; at += webpxi_token_length(*token++)) {
        const int length = webpxi_token_length(*token);
        if (webpxi_token_code(*token)) {
            webpxi_count_copy(histogram, *token);
            continue;
        }
        if (length <= WEBPXI_SHORT_MOVE && packed + WEBPXI_SHORT_MOVE <= at) {
            memcpy(pixels + packed, pixels + at, WEBPXI_SHORT_MOVE * sizeof *pixels);
        } else if (packed < at) {
            memmove(pixels + packed, pixels + at, (size_t)length * sizeof *pixels);
        }
        packed += length;
    }
    /* One set of factors keeps equal pixels equal, so only the literals need it. */
    if (model->has_cross_color) band->runner->kernels.cross_color(pixels, pixels, packed, model->factors.pixels[0]);
    return packed;
}

static void webpxi_count_band(void *stage, int index, void *scratch) {
    const webpxi_quick_coder *coder = (const webpxi_quick_coder *)stage;
    const webpxi_model *model = &coder->encoder->model;
    webpxi_stored_band *stored = coder->bands + index;
    uint32_t *const histogram = coder->band_histograms + index * WEBPXI_AT_CACHE;
    webpxi_new_image band;
    memset(histogram, 0, WEBPXI_AT_CACHE * sizeof *histogram);
    const int literals = webpxi_pack_band(coder, index, 0, scratch, &band, histogram);
    webpxi_count_literals(histogram, band.pixels, literals,
                          model->source.palette        ? WEBPXI_ONLY_GREEN_VARIES
                          : model->opaque_bands[index] ? WEBPXI_COLORS_VARY
                                                       : WEBPXI_ALPHA_VARIES);
    const size_t token_size = (size_t)stored->tokens * sizeof(uint32_t),
                 size = token_size + (size_t)literals * sizeof(uint32_t);
    stored->is_stored = size <= webpxi_take_share(coder, index);
    if (!stored->is_stored) return;
    memcpy(coder->arena + stored->start, band.tokens, token_size);
    memcpy(coder->arena + stored->start + token_size, band.pixels, size - token_size);
    stored->end += size;
}

/* Most runs of literals are too short to be worth a call. */
WEBPXI_NOINLINE void webpxi_write_packed(const webpxi_new_image *band, int tokens, webpxi_bit_writer *to) {
    enum { WEBPXI_SHORT_RUN = 8 };
    const uint32_t *const words = band->code_words, *literals = band->pixels;
    const int is_indexed = band->content.colors;
    webpxi_bit_writer writer = *to;
    for (const uint32_t *token = band->tokens, *const end = token + tokens; token < end; token++) {
        const int length = webpxi_token_length(*token);
        if (webpxi_token_code(*token)) {
            webpxi_write_copy(&writer, words, *token);
        } else if (length >= WEBPXI_SHORT_RUN || writer.end - writer.cursor.next < 8 * WEBPXI_SHORT_RUN) {
            to->cursor = writer.cursor;
            webpxi_write_literals(band, to, words, literals, length);
            writer.cursor = to->cursor;
            literals += length;
        } else if (is_indexed) {
            for (const uint32_t *const stop = literals + length; literals < stop; literals++) {
                const uint32_t word = words[WEBPXI_AT_GREEN + webpxi_byte_of(literals, 1)];
                webpxi_push_bits(&writer.cursor, webpxi_word_bits(word), webpxi_word_length(word));
            }
        } else {
            for (const uint32_t *const stop = literals + length; literals < stop; literals++)
                webpxi_push_literal(&writer.cursor, words, literals);
        }
    }
    to->cursor = writer.cursor;
}

WEBPXI_BEGIN_COMPACT

static void webpxi_write_counted_band(const webpxi_band_writing *writing, int index, void *scratch,
                                      webpxi_bit_writer *writer) {
    const webpxi_quick_coder *coder = (const webpxi_quick_coder *)writing->owner;
    const webpxi_stored_band *stored = coder->bands + index;
    webpxi_new_image band;
    if (!stored->bits) return;
    if (stored->is_stored) {
        webpxi_open_band(coder, index, scratch, &band);
        band.tokens = (uint32_t *)(void *)(coder->arena + stored->start);
        band.pixels = band.tokens + stored->tokens;
    } else {
        webpxi_pack_band(coder, index, 1, scratch, &band, coder->band_histograms + index * WEBPXI_AT_CACHE);
    }
    webpxi_write_packed(&band, stored->tokens, writer);
}

/* The model is open. Verbatim, every channel takes eight bits. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_counted(webpxi_quick_coder *coder, int is_verbatim) {
    webpxi_model *model = &coder->encoder->model;
    webpxi_new_image *image = model->image;
    uint64_t bits;
    webpxi_cut_bands(image, webpxi_quick_band_rows(&model->source, WEBPXI_SPARSE_BAND_PIXELS));
    image->group_count = 1;
    WEBPXI_TRY(webpxi_run_bands(image, webpxi_predicting_threads(model), webpxi_count_band, coder));
    memset(image->histograms, 0, WEBPXI_AT_CACHE * sizeof(uint32_t));
    for (uint32_t value = 0; is_verbatim && value < WEBPXI_VP8L_LITERALS; value++)
        webpxi_count_literal(image->histograms, value * 0x01010101u);
    for (int band = 0; !is_verbatim && band < image->band_count; band++)
        webpxi_add_counts(image->histograms, coder->band_histograms + band * WEBPXI_AT_CACHE, WEBPXI_AT_CACHE);
    WEBPXI_TRY(webpxi_build_codes(image, 0, &bits));
    webpxi_assign_code_words(image);
    for (int band = 0; band < image->band_count; band++)
        coder->bands[band].bits = image->band_count == 1 && !is_verbatim
                                      ? bits
                                      : webpxi_bits_of_counts(coder->band_histograms + band * WEBPXI_AT_CACHE,
                                                              image->code_words, WEBPXI_AT_CACHE);
    return webpxi_offer_bands(coder, webpxi_write_counted_band);
}

WEBPXI_END_COMPACT

#endif
