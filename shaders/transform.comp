// Pixels to each block's Huffman-coded bits. Coefficients leave the workgroup only if a search for a quality needs them.
// For fitted tables it runs twice, and the first time only counts the symbols.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#include "interface.glsl"
#include "code.glsl"
#include "texel.glsl"
#include "fetch.glsl"
#include "dct.glsl"

void main() {
    fetch_tile();
    Block block = locate_block();
    barrier();

    uvec4 rows[8];
    transform_rows(min(block.real_part * MCUS + block.mcu, TILE_SLOTS - 1), rows);
    barrier();
    transform_columns(rows);
    if (job.keeps) {
        [[unroll]] for (uint i = 0; i < 8; i++) kept_pairs[kept_index(i)] = pairs[i];
    }
    code_tile(block);
}
