// Aligns each block with the stream's bytes, and counts the bytes of blocks, tiles and groups.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"

shared uint scratch[2 * LANES];

#include "stream.glsl"
#include "scan.glsl"
#include "bytes.glsl"

uint byte_count = 0, last_bytes = 0;

void emit(uint bytes, uint count) {
    uint half_shift = 4 * count; // a shift by 32 is undefined
    last_bytes = last_bytes >> half_shift >> half_shift | bytes << (16 - half_shift) << (16 - half_shift);
    byte_count += count;
}

// This invocation's term in the sum of the lengths of the band's earlier spans.
uint share_of_bits_before(uint tile) {
    uint lane = gl_LocalInvocationIndex, group = tile / GROUP, bits = 0;
    if (lane < group) bits = state.groups[lane].bits[job.parity];
    if (lane < tile % GROUP) bits += span_length(state.tiles[group * GROUP + lane].span);
    return bits;
}

// The tile in which this interval started has counted from there, so the lengths from that tile on add up.
uint span_before_tile(uint tile) {
    uint first_mcu = tile_first_mcu(), previous = state.carries[job.parity].span;
    uint opening_tile = (first_mcu - first_mcu % job.interval) / job.mcus_per_tile;
    uint carried_bits = mix(0, span_length(previous), opening_tile < job.first_tile);
    if (tile > 0) previous = state.tiles[tile - 1].span;
    uint share = share_of_bits_before(tile) - share_of_bits_before(max(opening_tile, job.first_tile) - job.first_tile);
    return make_span(previous, (carried_bits + sum_workgroup(share & 7)) & 7);
}

void main() {
    Summary block = read_summary();
    uint tile = gl_WorkGroupID.x, before_tile = span_before_tile(tile), before = join_spans(before_tile, block.before);
    if (block.bit_count != 0) emit_block(block, before);

    uint bytes_after = scan_workgroup((TILE_SLOTS - 1 - block.index) % LANES, byte_count, false);
    uint to_end = byte_count + bytes_after;
    // A block's place is how many bytes before the tile's end it starts, and the span of the whole stream before it.
    block_words[block_word(PLACE_ROW)] = to_end << 16 | before;
    if (bytes_after < 3) atomicOr(state.tiles[tile].last_bytes, last_bytes >> 8 * bytes_after);
    if (tile == 0 && block.index < MAX_GROUPS) state.groups[block.index].bits[job.parity ^ 1] = 0; // for the next band
    if (block.index != 0) return;
    state.tiles[tile].bytes = to_end;
    atomicAdd(state.groups[tile / GROUP].bytes, to_end);
    if (job.is_attempt && atomicAdd(state.search.size, to_end) > ~to_end) state.search.has_overflowed = 1;
    if (tile == job.tile_count - 1) state.carries[job.parity ^ 1].span = join_spans(before_tile, state.tiles[tile].span);
}
