// What the host and the passes share. src/vk/interface.h is the host's side.
//
// A tile is 96 consecutive blocks of the scan, a whole number of MCUs at every subsampling, and one workgroup's work.
// A group is 96 tiles. A band is up to 24 groups, and goes through every pass before the next band starts.
// Workgroups never read what another writes in the same dispatch, and nothing depends on the subgroup size.

const uint TILE = 96;
const uint MAX_GROUPS = 24;
layout(local_size_x = 96) in;

layout(push_constant) uniform Parameters {
    ivec4 to_ycbcr[3]; // rows of a 16.16 matrix, each with its offset
    ivec2 origin, size;
    uint mcus_per_row, mcu_count, interval;
    uint blocks_per_mcu, mcus_per_tile;
    uint first_tile, tile_count, parity; // of the band
    uint staging_words;
    uint page_bytes, page, page_words;
} job;

// A Huffman code is its bits << 8 | its length.
const uint AC_SIZES = 11, AC_CODES = 16 * AC_SIZES, DC_CODES = 12;

// How a band leaves the stream for the next.
struct Carry {
    uvec2 predictors;
    uint span;
    uint page, offset;
    uint unused;
};

struct Tile {
    uvec2 first_dcs, last_dcs;
    uint span;        // as if its predictors were 0
    uint span_before; // of its group's earlier tiles
    uint bytes;
    uint unused;
};

layout(std430, binding = 2) restrict buffer State {
    uint ac_codes[2 * AC_CODES]; // luma then chroma, by run * AC_SIZES + size
    uint dc_codes[2 * DC_CODES];
    uint quantizers[2 * 64]; // in natural order: zigzag index << 24 | ceil(2^20 / q)
    uint natural_order[64];
    Carry carries[2]; // [parity] enters this band, and the other leaves it
    uint group_spans[MAX_GROUPS], group_bytes[MAX_GROUPS];
    Tile tiles[];
} state;

// Each tile has rows of one word a block, so that neighbouring invocations touch neighbouring words.
// There are rows for the longest code possible, but a photo reaches only the first few.
const uint SUMMARY_ROW = 0, PLACE_ROW = 1, FIRST_AC_ROW = 2, ROWS = 54;
layout(std430, binding = 3) restrict buffer Blocks {
    uint block_words[];
};

// The band's finished bytes. They start as far into the first word as they will in the page.
layout(std430, binding = 4) restrict buffer Staging {
    uint staging[];
};

uint block_word(uint row, uint block) {
    return (gl_WorkGroupID.x * ROWS + row) * TILE + block;
}
