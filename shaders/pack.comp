// Pass 4: gathers each tile's bytes in shared memory, and writes them side by side with its neighbours'.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "stream.glsl"
#include "block.glsl"
#include "bytes.glsl"

// A photo's tile is a kilobyte or two. One that outgrows the window is done in several turns.
const uint WINDOW_WORDS = 1536, WINDOW_BYTES = 4 * WINDOW_WORDS;
shared uint window[WINDOW_WORDS];
shared uint bytes_before_tile;
uint cursor; // in the window; wraps below 0 for bytes of an earlier turn

void emit(uint byte) {
    if (cursor < WINDOW_BYTES) atomicOr(window[cursor >> 2], byte << (cursor & 3) * 8);
    cursor++;
}

// A word at either end of the tile is shared with a neighbour, and holds stale bytes, so only ours are replaced.
void store(uint at, uint word, uint start, uint end) {
    if (at >= job.staging_words) return; // the host sees from the size that the buffer was too small
    uint ours = ~0u;
    if (at * 4 < start) ours <<= (start & 3) * 8;
    if (at * 4 + 4 > end) ours &= (1u << (end & 3) * 8) - 1;
    if (ours == ~0u) {
        staging[at] = word;
    } else {
        atomicAnd(staging[at], ~ours);
        atomicOr(staging[at], word);
    }
}

void main() {
    uint lane = gl_LocalInvocationIndex, tile = gl_WorkGroupID.x, group = tile / TILE;
    uint summary = block_words[block_word(SUMMARY_ROW, lane)], place = block_words[block_word(PLACE_ROW, lane)];
    ivec3 predictors = unpack_dcs(tile_predictors(tile));
    uint band_offset = state.carries[job.parity].offset, tile_bytes = state.tiles[tile].bytes;
    uint earlier = lane < group ? state.group_bytes[lane] : 0;
    if (lane < tile % TILE) earlier += state.tiles[group * TILE + lane].bytes;
    summaries[lane] = summary;
    if (lane == 0) bytes_before_tile = 0;
    barrier();
    atomicAdd(bytes_before_tile, earlier);
    barrier();

    Block block = locate_block(lane);
    uvec2 dc = block_dc_code(block, predictors);
    uint start = (band_offset & 3) + bytes_before_tile, end = start + tile_bytes;
    for (uint first = start / 4; first * 4 < end; first += WINDOW_WORDS) {
        uint words = min((end + 3) / 4 - first, WINDOW_WORDS);
        for (uint i = lane; i < words; i += TILE) window[i] = 0;
        barrier();
        cursor = start + (place >> 16) - first * 4;
        if (block.exists && int(cursor) < int(WINDOW_BYTES)) emit_block(block, place & 0xffff, dc, summary);
        barrier();
        for (uint i = lane; i < words; i += TILE) store(first + i, window[i], start, end);
    }

    if (lane == 0 && tile == job.tile_count - 1) {
        uint band_end = band_offset + bytes_before_tile + tile_bytes;
        state.carries[job.parity ^ 1].page = state.carries[job.parity].page + band_end / job.page_bytes;
        state.carries[job.parity ^ 1].offset = band_end % job.page_bytes;
    }
}
