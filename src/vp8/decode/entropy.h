/* The entropy decoders, built for each CPU: LZCNT and BMI2 shorten every read. */
#ifndef WEBPXI_VP8_ENTROPY_H
#define WEBPXI_VP8_ENTROPY_H

#include "../../base/cpu.h"
#include "modes.h"
#include "tokens.h"

typedef struct webpxi_vp8_entropy {
    void (*read_frame_header)(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header);
    void (*read_mode_row)(webpxi_bool_reader *reader, const webpxi_vp8_frame_header *header, uint8_t *above,
                          webpxi_vp8_macroblock *row, int columns);
    int16_t *(*read_token_row)(webpxi_bool_reader *reader, webpxi_vp8_token_tables *tables, webpxi_vp8_coded *above,
                               webpxi_vp8_coded *before, webpxi_vp8_macroblock *row, int columns,
                               int16_t *coefficients);
    webpxi_vp8_tree_builder *build_tree;
    size_t tree_size;
} webpxi_vp8_entropy;

static int16_t *webpxi_vp8_read_token_row(webpxi_bool_reader *reader, webpxi_vp8_token_tables *tables,
                                          webpxi_vp8_coded *above, webpxi_vp8_coded *before, webpxi_vp8_macroblock *row,
                                          int columns, int16_t *coefficients) {
    return webpxi_vp8_read_tokens_with(WEBPXI_VP8_BY_TREE, reader, tables, above, before, row, columns, coefficients);
}

#if WEBPXI_VP8_TOKEN_GRAPH
static int16_t *webpxi_vp8_walk_token_row(webpxi_bool_reader *reader, webpxi_vp8_token_tables *tables,
                                          webpxi_vp8_coded *above, webpxi_vp8_coded *before, webpxi_vp8_macroblock *row,
                                          int columns, int16_t *coefficients) {
    return webpxi_vp8_read_tokens_with(WEBPXI_VP8_BY_GRAPH, reader, tables, above, before, row, columns, coefficients);
}
#endif

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_vp8_read_frame_header_bmi2(webpxi_bool_reader *reader,
                                                                 webpxi_vp8_frame_header *header) {
    webpxi_vp8_read_frame_header(reader, header);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_read_mode_row_bmi2(webpxi_bool_reader *reader,
                                                             const webpxi_vp8_frame_header *header, uint8_t *above,
                                                             webpxi_vp8_macroblock *row, int columns) {
    webpxi_vp8_read_mode_row(reader, header, above, row, columns);
}

WEBPXI_TARGET_AVX2 static int16_t *webpxi_vp8_read_token_row_bmi2(webpxi_bool_reader *reader,
                                                                  webpxi_vp8_token_tables *tables,
                                                                  webpxi_vp8_coded *above, webpxi_vp8_coded *before,
                                                                  webpxi_vp8_macroblock *row, int columns,
                                                                  int16_t *coefficients) {
    return webpxi_vp8_read_tokens_with(WEBPXI_VP8_TOKEN_GRAPH ? WEBPXI_VP8_BY_GRAPH_WITH_BMI2 : WEBPXI_VP8_BY_TREE,
                                       reader, tables, above, before, row, columns, coefficients);
}
#endif

static inline void webpxi_vp8_entropy_init(webpxi_vp8_entropy *entropy, webpxi_cpu cpu) {
    entropy->read_frame_header = webpxi_vp8_read_frame_header;
    entropy->read_mode_row = webpxi_vp8_read_mode_row;
    entropy->read_token_row = webpxi_vp8_read_token_row;
    entropy->build_tree = webpxi_vp8_build_token_tree;
    entropy->tree_size = sizeof(webpxi_vp8_token_tree);
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_VP8_TOKEN_GRAPH
    entropy->read_token_row = webpxi_vp8_walk_token_row;
    entropy->build_tree = webpxi_vp8_build_token_graph;
    entropy->tree_size = sizeof(webpxi_vp8_token_graph);
#endif
    if (cpu != WEBPXI_CPU_AVX2) return;
#if WEBPXI_AVX2
    entropy->read_frame_header = webpxi_vp8_read_frame_header_bmi2;
    entropy->read_mode_row = webpxi_vp8_read_mode_row_bmi2;
    entropy->read_token_row = webpxi_vp8_read_token_row_bmi2;
#endif
}

#endif
