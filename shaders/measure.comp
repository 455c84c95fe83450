// Pass 3: aligns each block with the stream's bytes, and counts the bytes of blocks, tiles and groups.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "stream.glsl"
#include "block.glsl"
#include "bytes.glsl"

shared uint group_spans[MAX_GROUPS];
uint byte_count = 0;

void emit(uint byte) {
    byte_count++;
}

void main() {
    uint lane = gl_LocalInvocationIndex, tile = gl_WorkGroupID.x, group = tile / TILE;
    uint summary = block_words[block_word(SUMMARY_ROW, lane)];
    ivec3 predictors = unpack_dcs(tile_predictors(tile));
    uint before_tile = state.carries[job.parity].span, before_in_group = state.tiles[tile].span_before;
    summaries[lane] = summary;
    if (lane < group) group_spans[lane] = state.group_spans[lane];
    barrier();

    for (uint i = 0; i < group; i++) before_tile = join_spans(before_tile, group_spans[i]);
    before_tile = join_spans(before_tile, before_in_group);
    Block block = locate_block(lane);
    uvec2 dc = block_dc_code(block, predictors);
    uint tile_span, tile_bytes;
    uint before = join_spans(before_tile, scan_workgroup(lane, block_span(block, dc, summary), true, tile_span));
    if (block.exists) emit_block(block, before, dc, summary);
    barrier();

    uint offset = scan_workgroup(lane, byte_count, false, tile_bytes);
    block_words[block_word(PLACE_ROW, lane)] = make_place(offset, before);
    if (lane != 0) return;
    state.tiles[tile].bytes = tile_bytes;
    atomicAdd(state.group_bytes[group], tile_bytes);
    if (tile == job.tile_count - 1) {
        state.carries[job.parity ^ 1].span = join_spans(before_tile, tile_span);
        state.carries[job.parity ^ 1].predictors = state.tiles[tile].last_dcs;
    }
}
