// Gathers each tile's bytes in shared memory, and writes those that fall in this page of host memory.
// A tile writes the words that it completes, so no word is written twice, and none is read across the bus.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "stream.glsl"
#include "bytes.glsl"

// A photo's tile is a kilobyte or two. One that outgrows the window is done in several turns.
const uint WINDOW_WORDS = 1024;
const uint LINE_WORDS = 32; // a window starts at a multiple of this, so that whole lines cross the bus
shared uint window[WINDOW_WORDS];
int cursor; // in the window; below 0 for bytes of an earlier turn

void emit(uint bytes, uint count) {
    uint at = uint(cursor >> 2), shift = uint(cursor & 3) * 8;
    uvec2 words = mix(uvec2(0), uvec2(bytes << shift, bytes >> 1 >> (31 - shift)),
                      lessThan(uvec2(at, at + 1), uvec2(WINDOW_WORDS)));
    if (words.x != 0) atomicOr(window[at], words.x);
    if (words.y != 0) atomicOr(window[at + 1], words.y);
    cursor += int(count);
}

uint bytes_before_tile(uint tile) {
    uint lane = gl_LocalInvocationIndex, group = tile / GROUP, share = 0;
    if (lane < group) share = state.groups[lane].bytes;
    if (lane < tile % GROUP) share += state.tiles[group * GROUP + lane].bytes;
    return sum_workgroup(share);
}

void end_band(uint end) {
    uint end_page = state.carries[job.parity].page + end / job.page_bytes, end_offset = end % job.page_bytes;
    state.carries[job.parity ^ 1].last_bytes = state.tiles[job.tile_count - 1].last_bytes;
    page[RECEIPT_END_PAGE] = state.carries[job.parity ^ 1].page = end_page;
    page[RECEIPT_END_OFFSET] = state.carries[job.parity ^ 1].offset = end_offset;
}

void main() {
    uint lane = gl_LocalInvocationIndex, tile = gl_WorkGroupID.x;
    Summary block = read_summary();
    uint place = block_words[block_word(PLACE_ROW)];
    Carry band = state.carries[job.parity];
    uint bytes_of_unfinished_word = band.last_bytes, tile_bytes = state.tiles[tile].bytes;
    if (tile > 0) bytes_of_unfinished_word = state.tiles[tile - 1].last_bytes;
    uint start = band.offset + bytes_before_tile(tile), end = start + tile_bytes;
    if (job.page == 0 && tile == job.tile_count - 1 && lane == 0) end_band(end);

    // These count words from the start of the band's first page. A band is no longer than a page, so it touches two.
    uint page_start = min(job.page - band.page, 2) * (job.page_bytes / 4);
    bool ends_scan = tile_first_mcu() + job.mcus_per_tile >= job.mcu_count;
    uint from = max(start / 4, page_start), to = min((end + 3 * uint(ends_scan)) / 4, page_start + job.page_words);
    for (uint first = from - from % LINE_WORDS; max(first, from) < to; first += WINDOW_WORDS) {
        uint words = min(to - first, WINDOW_WORDS);
        for (uint i = lane; i < words; i += LANES) window[i] = 0;
        barrier();
        cursor = int(start - first * 4) - 4;
        if (lane == 0) emit(bytes_of_unfinished_word, 4);
        cursor = int(end - (place >> 16) - first * 4);
        if (block.bit_count != 0 && cursor < int(4 * WINDOW_WORDS)) emit_block(block, place & 0xffff);
        barrier();
        for (uint i = lane; i < words; i += LANES) {
            if (first + i >= from) page[first + i - page_start] = window[i];
        }
    }
}
