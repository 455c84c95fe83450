// Pass 2: joins the spans of each group's tiles, one invocation a tile.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "stream.glsl"

// The first pass could not see the tile before, so it measured the first DC codes against 0.
uint true_span(uint tile) {
    ivec3 dcs = unpack_dcs(state.tiles[tile].first_dcs), predictors = unpack_dcs(tile_predictors(tile));
    uint extra_bits = 0;
    [[unroll]] for (uint i = 0; i < 3; i++) extra_bits += dc_code(dcs[i] - predictors[i], i).y - dc_code(dcs[i], i).y;
    return join_spans(make_span(0, extra_bits & 7), state.tiles[tile].span);
}

void main() {
    uint lane = gl_LocalInvocationIndex, tile = gl_GlobalInvocationID.x, group_span;
    uint before = scan_workgroup(lane, tile < job.tile_count ? true_span(tile) : 0, true, group_span);
    if (tile < job.tile_count) state.tiles[tile].span_before = before;
    if (lane == 0) {
        state.group_spans[gl_WorkGroupID.x] = group_span;
        state.group_bytes[gl_WorkGroupID.x] = 0;
    }
}
