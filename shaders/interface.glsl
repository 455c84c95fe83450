// What the host and the passes share. src/vk/interface.h is the host's side.
//
// A tile is one workgroup's work: the 120 to 125 blocks of some consecutive MCUs. With the MCU before them they take up
// to 126 slots, one an invocation. A group is 128 tiles. A band is up to 15 groups, and goes through every pass before
// the next band starts.
// Workgroups never read what another writes in the same dispatch, and nothing depends on the subgroup size.
//
// Two rules keep the shaders easy for every compiler. No array's size is a specialisation constant, which MoltenVK
// before 1.3 mistranslates. And unrolled code chooses with mix(), never with ?: or &&, which glslang makes branches:
// a few dozen branches in a row take SwiftShader more memory than a machine has.

const uint LANES = 128, TILE_SLOTS = 126, GROUP = LANES, MAX_GROUPS = 15;
layout(local_size_x = 128) in;

layout(push_constant) uniform Parameters {
    ivec4 to_ycbcr[3]; // rows of a 16.16 matrix, each with its offset
    ivec2 origin, size; // of what is read
    ivec2 scaled_size;
    uint mcus_per_row, mcu_count, interval;
    uint row_reciprocal, interval_reciprocal; // ceil(2^16 / x)
    uint mcus_per_tile;
    uint first_tile, tile_count, parity; // of the band
    uint page_bytes, page, page_words;
    bool keeps, is_attempt; // the band's coefficients; at fitting the file to a limit
} job;

// Luma's symbols and then chroma's: each has the AC ones, by run * AC_SIZES + size, and then the DC ones, by size.
const uint AC_SIZES = 11, AC_SYMBOLS = 16 * AC_SIZES, DC_SYMBOLS = 12, SYMBOLS = AC_SYMBOLS + DC_SYMBOLS;

// How a band leaves the stream for the next.
struct Carry {
    uint span, last_bytes;
    uint page, offset;
};

// Sums over its tiles. Of bits, only the remainder by 8 is right; it is kept by the band's parity.
struct Group {
    uint bits[2], bytes;
};

struct Tile {
    uint span, bytes;
    uint last_bytes; // three at least, with the last one highest
};

// The search for a quality at which the file fits. Sizes leave out what is the same at every quality.
const uint MAX_ATTEMPTS = 10;

struct Attempt {
    uint quality; // 0: none yet
    int log_size;
};

struct Search {
    uint allowance, is_one_band;
    uint attempts;
    Attempt fitting, too_large, former_too_large; // the first two are the nearest on each side
    uint quality, size, has_overflowed;           // of the attempt that is under way
};

// An attempt's passes take their sizes from here: that of a whole band, of the last band, and of fitting the tables.
const uint DISPATCHES = 3;

struct Dispatch {
    uint x, y, z;
};

layout(std430, binding = 3) restrict buffer State {
    uint reciprocals[2 * 64]; // of the quantisers in zigzag order: ceil(2^20 / q)
    uint margins[2 * 32];     // in pairs: 2^15 - 4q, which a coefficient that is not quantised to 0 takes to 2^15
    uint codes[2 * SYMBOLS];  // with room for the value's bits after them: bits << 5 | length
    uint frequencies[2 * SYMBOLS];
    uint base_quantizers[2 * 64];
    Search search;
    Dispatch dispatches[DISPATCHES];
    Carry carries[2]; // [parity] enters this band, and the other leaves it
    Group groups[MAX_GROUPS];
    Tile tiles[];
} state;

// Each tile has rows of one word an invocation, so that neighbours touch neighbouring words.
// There are rows for the longest code possible, but a photo reaches only the first few.
const uint SUMMARY_ROW = 0, PLACE_ROW = 1, MARKER_ROW = 2, FIRST_CODE_ROW = 3, ROWS = 55;
layout(std430, binding = 4) restrict buffer Blocks {
    uint block_words[];
};

// Host memory. The first page starts with the receipt: where the scan ends, a flag, the quality that a search
// chose, and the fitted tables.
const uint RECEIPT_END_PAGE = 0, RECEIPT_END_OFFSET = 1, RECEIPT_QUALITY = 3, RECEIPT_TABLES = 4, TABLE_WORDS = 45;
layout(std430, binding = 5) restrict writeonly buffer Page {
    uint page[];
};

// The band's coefficients, for the attempts after the first.
layout(std430, binding = 6) restrict buffer Kept {
    uvec4 kept_pairs[];
};

uint kept_index(uint row) {
    return (gl_WorkGroupID.x * 8 + row) * LANES + gl_LocalInvocationIndex;
}

uint block_word(uint row) {
    return (gl_WorkGroupID.x * ROWS + row) * LANES + gl_LocalInvocationIndex;
}

uint tile_first_mcu() {
    return (job.first_tile + gl_WorkGroupID.x) * job.mcus_per_tile;
}
