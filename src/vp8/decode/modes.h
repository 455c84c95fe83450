/* Reads each macroblock's segment and prediction modes from the first partition: sections 10, 11 and 19.3. */
#ifndef WEBPXI_VP8_MODES_H
#define WEBPXI_VP8_MODES_H

#include "header.h"
#include "macroblock.h"

/* Section 11.2: the tree of B_PRED's subblock modes. */
WEBPXI_INLINE int webpxi_vp8_read_subblock_mode(webpxi_bool_reader *reader, const uint8_t *probabilities) {
    if (!webpxi_bool_read(reader, probabilities[0])) return WEBPXI_VP8_DC;
    if (!webpxi_bool_decide(reader, probabilities[1])) return WEBPXI_VP8_TRUE_MOTION;
    if (!webpxi_bool_decide(reader, probabilities[2])) return WEBPXI_VP8_VERTICAL;
    if (!webpxi_bool_read(reader, probabilities[3])) {
        if (!webpxi_bool_decide(reader, probabilities[4])) return WEBPXI_VP8_HORIZONTAL;
        return WEBPXI_VP8_RIGHT_DOWN + webpxi_bool_bit(reader, probabilities[5]);
    }
    if (!webpxi_bool_decide(reader, probabilities[6])) return WEBPXI_VP8_LEFT_DOWN;
    if (!webpxi_bool_read(reader, probabilities[7])) return WEBPXI_VP8_VERTICAL_LEFT;
    return WEBPXI_VP8_HORIZONTAL_DOWN + webpxi_bool_bit(reader, probabilities[8]);
}

/* `above` and `left` have the four modes along those sides, the first in the lowest byte. Returns those of the last
   row. The sixteen are one loop, since each further loop's end is another branch to mispredict. */
WEBPXI_INLINE uint32_t webpxi_vp8_read_subblock_modes(webpxi_bool_reader *reader, uint32_t above, uint32_t left,
                                                      uint8_t modes[16]) {
    const uint8_t(*by_left_mode)[9] = webpxi_vp8_subblock_mode_probabilities[above & 255];
    uint32_t mode = left & 255;
    for (int i = 0; i < 16; i++) {
        const uint8_t *probabilities = by_left_mode[mode];
        const int ends_row = i % 4 == 3;
        above >>= 8;
        left >>= ends_row ? 8 : 0;
        by_left_mode = webpxi_vp8_subblock_mode_probabilities[above & 255];
        WEBPXI_COMPUTE_NOW(by_left_mode);
        mode = (uint32_t)webpxi_vp8_read_subblock_mode(reader, probabilities);
        modes[i] = (uint8_t)mode;
        above |= mode << 24;
        mode = ends_row ? left & 255 : mode;
    }
    return above;
}

WEBPXI_INLINE int webpxi_vp8_read_whole_luma_mode(webpxi_bool_reader *reader) {
    const int uses_left_column = webpxi_bool_bit(reader, webpxi_vp8_luma_mode_probabilities[1]);
    const int second = webpxi_bool_bit(reader, webpxi_vp8_luma_mode_probabilities[2 + uses_left_column]);
    static const uint8_t modes[2][2] = {{WEBPXI_VP8_DC, WEBPXI_VP8_VERTICAL},
                                        {WEBPXI_VP8_HORIZONTAL, WEBPXI_VP8_TRUE_MOTION}};
    return modes[uses_left_column][second];
}

WEBPXI_INLINE int webpxi_vp8_read_chroma_mode(webpxi_bool_reader *reader) {
    if (!webpxi_bool_read(reader, webpxi_vp8_chroma_mode_probabilities[0])) return WEBPXI_VP8_DC;
    if (!webpxi_bool_decide(reader, webpxi_vp8_chroma_mode_probabilities[1])) return WEBPXI_VP8_VERTICAL;
    return webpxi_bool_bit(reader, webpxi_vp8_chroma_mode_probabilities[2]) ? WEBPXI_VP8_TRUE_MOTION
                                                                            : WEBPXI_VP8_HORIZONTAL;
}

/* `above` has four modes for each macroblock, and is updated for the next row. */
WEBPXI_INLINE void webpxi_vp8_read_mode_row(webpxi_bool_reader *source, const webpxi_vp8_frame_header *header,
                                            uint8_t *above, webpxi_vp8_macroblock *row, int columns) {
    webpxi_bool_reader reader = *source;
    uint32_t left = WEBPXI_VP8_DC * 0x01010101u;
    for (webpxi_vp8_macroblock *macroblock = row; macroblock < row + columns; macroblock++, above += 4) {
        int segment = 0;
        webpxi_bool_refill(&reader);
        if (header->has_segment_map) {
            segment = webpxi_bool_bit(&reader, header->segment_probabilities[0]);
            segment = 2 * segment + webpxi_bool_bit(&reader, header->segment_probabilities[1 + segment]);
        }
        macroblock->segment = (uint8_t)segment;
        macroblock->is_skipped =
            (uint8_t)(header->has_skip_flags ? webpxi_bool_bit(&reader, header->skip_probability) : 0);
        if (webpxi_bool_read(&reader, webpxi_vp8_luma_mode_probabilities[0])) {
            const int mode = webpxi_vp8_read_whole_luma_mode(&reader);
            macroblock->has_subblocks = 0;
            memset(macroblock->luma_modes, mode, 16);
            left = (uint32_t)mode * 0x01010101u;
            webpxi_store_le32(above, left);
        } else {
            uint8_t *modes = macroblock->luma_modes;
            macroblock->has_subblocks = 1;
            webpxi_store_le32(above, webpxi_vp8_read_subblock_modes(&reader, webpxi_load_le32(above), left, modes));
            left = modes[3] | (uint32_t)modes[7] << 8 | (uint32_t)modes[11] << 16 | (uint32_t)modes[15] << 24;
        }
        macroblock->chroma_mode = (uint8_t)webpxi_vp8_read_chroma_mode(&reader);
    }
    *source = reader;
}

#endif
