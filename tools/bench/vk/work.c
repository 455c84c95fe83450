/* Counts the shaders' work from the coefficients of a 4:2:0 file with a restart at each row, as libjpeg reads them.
   It follows the layout in shaders/interface.glsl, and has to change with it. */
#include "bench.h"

#include <assert.h>
#include <stdio.h>

#include <jpeglib.h>

#include "../../../src/vk/jfif/tables.h"

enum { LANES = WEBPXI_VK_LANES, PARTS = 6, MCUS = WEBPXI_VK_TILE_SLOTS / PARTS - 1, MCU_BYTES = 16 * 16 * 4 };
enum { THIRD = 22 };                      /* coefficients; each third has a loop of its own */
enum { SUBGROUP = 32, SECTOR_WORDS = 8 }; /* as on NVIDIA's GPUs, where memory moves 32 bytes at a time */

/* By invocation. */
typedef struct tile_work {
    uint32_t ac_symbols[3][LANES], words[LANES];
} tile_work;

typedef struct scan {
    struct jpeg_decompress_struct decoder;
    jvirt_barray_ptr *components;
    uint32_t mcus_per_row, mcu_count;
    int predictors[3];
    size_t bits;
    webpxi_vk_state tables;
} scan;

static uint32_t coded_bits(const uint32_t *codes, int value) {
    const uint32_t size = value ? (uint32_t)webpxi_floor_log2((uint32_t)(value < 0 ? -value : value)) + 1 : 0;
    return codes[size] & 31;
}

static void count_block(scan *file, uint32_t mcu, uint32_t part, tile_work *work) {
    const uint32_t component = part < 4 ? 0 : part - 3, lane = part * (MCUS + 1) + mcu % MCUS + 1;
    const uint32_t column = mcu % file->mcus_per_row, row = mcu / file->mcus_per_row;
    const JCOEF *const block = file->decoder.mem->access_virt_barray(
        (j_common_ptr)&file->decoder, file->components[component], component ? row : 2 * row + part / 2, 1,
        FALSE)[0][component ? column : 2 * column + part % 2];
    const webpxi_vk_symbols *const codes = &file->tables.codes[component != 0];
    if (column == 0 && (component || part == 0)) file->predictors[component] = 0;
    uint32_t bits = coded_bits(codes->dc, block[0] - file->predictors[component]), run = 0;
    file->predictors[component] = block[0];
    for (int zigzag = 1; zigzag < 64; zigzag++) {
        const int value = block[webpxi_jpeg_natural_order[zigzag]];
        run = value ? run : run + 1;
        if (!value) continue;
        bits += run / 16 * coded_bits(codes->ac + 15 * WEBPXI_VK_AC_SIZES, 0);
        bits += coded_bits(codes->ac + run % 16 * WEBPXI_VK_AC_SIZES, value);
        work->ac_symbols[zigzag / THIRD][lane] += 1 + run / 16;
        run = 0;
    }
    if (run) bits += coded_bits(codes->ac, 0);
    file->bits += bits;
    work->words[lane] = (bits + 31) / 32;
}

/* The sum, if each took as much as the largest of its group. */
static double padded_sum(const uint32_t amounts[LANES], int group) {
    uint32_t sum = 0, largest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        largest = WEBPXI_MAX(lane % group ? largest : 0, amounts[lane]);
        if (lane % group == group - 1) sum += largest * (uint32_t)group;
    }
    return sum;
}

static work_counts count_tiles(scan *file) {
    double tiles = 0, code_words = 0, symbols = 0, symbol_turns = 0, words = 0, word_turns = 0;
    for (uint32_t first = 0; first < file->mcu_count; first += MCUS, tiles++) {
        tile_work work = {{{0}}, {0}};
        for (uint32_t i = 0; i < MCUS * PARTS && first + i / PARTS < file->mcu_count; i++)
            count_block(file, first + i / PARTS, i % PARTS, &work);
        code_words += padded_sum(work.words, SECTOR_WORDS);
        for (int third = 0; third < 3; third++) {
            symbols += padded_sum(work.ac_symbols[third], 1);
            symbol_turns += padded_sum(work.ac_symbols[third], SUBGROUP);
        }
        words += padded_sum(work.words, 1);
        word_turns += padded_sum(work.words, SUBGROUP);
    }
    /* A tile also reads the MCU before it. Every pass has the code and the summaries, and two have the places. */
    const double code = 4 * code_words, row = 4 * tiles * LANES;
    return (work_counts){tiles * (MCUS + 1) * MCU_BYTES,
                         {code + row, code + 2 * row, code + 2 * row},
                         symbols / symbol_turns,
                         words / word_turns};
}

work_counts count_work(blob file) {
    struct jpeg_error_mgr errors;
    scan opened = {.decoder.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&opened.decoder);
    jpeg_mem_src(&opened.decoder, file.data, file.size);
    jpeg_read_header(&opened.decoder, TRUE);
    opened.components = jpeg_read_coefficients(&opened.decoder);
    opened.mcus_per_row = (opened.decoder.image_width + 15) / 16;
    opened.mcu_count = opened.mcus_per_row * ((opened.decoder.image_height + 15) / 16);
    webpxi_vk_initial_state(&opened.tables, QUALITY);
    const work_counts counts = count_tiles(&opened);
    /* The rest of a file is its header, markers and stuffing. */
    assert(opened.bits / 8 < file.size && opened.bits / 8 > file.size - file.size / 50);
    jpeg_destroy_decompress(&opened.decoder);
    return counts;
}
