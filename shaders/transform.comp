// Pixels to each block's Huffman-coded bits. Coefficients never leave shared memory.
// For fitted tables it runs twice, and the first time only counts the symbols.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#include "interface.glsl"
#include "stream.glsl"
#include "block.glsl"
#include "texel.glsl"
#include "fetch.glsl"
#include "dct.glsl"

layout(constant_id = 4) const bool COUNTS = false;

// Counting needs no scan, so it borrows that memory: a word for each symbol, with luma's count in the low half.
#define tile_frequencies scan_values

uint next_word, bit_count = 0, last_bits = 0;

void append(uint bits, uint count) {
    uint room = 32 - (bit_count & 31);
    if (count >= room) {
        block_words[next_word] = last_bits << room | bits >> (count - room);
        next_word += TILE;
    }
    last_bits = last_bits << count | bits;
    bit_count += count;
}

// The symbol for the value's size, in a row that starts at size 0, and then the value's own bits.
void put(uint first_symbol, int value) {
    uint size = uint(findMSB(abs(value)) + 1);
    if (COUNTS) {
        uint table = uint(first_symbol >= SYMBOLS);
        atomicAdd(tile_frequencies[first_symbol - table * SYMBOLS + size], 1u << 16 * table);
    } else {
        uint code = state.codes[first_symbol + size];
        append((code >> 8) << size | (uint(value + (value >> 31)) & ((1u << size) - 1)), (code & 0xff) + size);
    }
}

// Visits only the coefficients that are not 0.
void put_ac(uint slot, uint symbols, uvec2 nonzero) {
    uint previous = 0;
    nonzero.x &= ~1u;
    while ((nonzero.x | nonzero.y) != 0) {
        bool is_low = nonzero.x != 0;
        uint zigzag = findLSB(mix(nonzero.y, nonzero.x, is_low)) + 32 * uint(!is_low);
        uint run = zigzag - previous - 1;
        int value = 0; // a run of 15 and no value stands for 16 zeros
        if (run <= 15) {
            uint natural = state.natural_order[zigzag];
            value = bitfieldExtract(int(pairs[natural >> 1][slot]), int(natural & 1) * 16, 16);
            nonzero &= nonzero - uvec2(1, !is_low);
        }
        run = min(run, 15);
        previous += run + 1;
        put(symbols + run * AC_SIZES, value);
    }
    if (previous != 63) put(symbols, 0);
}

// A block that only pads its MCU repeats the DC value of the last real one, and has no AC values.
uint real_part(uint mcu, uint part) {
    bvec2 is_cut = greaterThanEqual(mcu_corner(mcu) + 8, job.size);
    uint real = mix(part, min(part, H - 1), is_cut.y);
    real = mix(real, real - real % H, is_cut.x);
    return mix(part, real, part < LUMA_BLOCKS);
}

int dc_value(uint mcu, uint part, uint table) {
    part = real_part(mcu, part);
    if (mcu == MCU_BEFORE) return quantize(ivec2(sums_before[part]), state.quantizers[table * 32]).x;
    return unpack_pair(pairs[0][part * MCUS + mcu]).x;
}

int dc_predictor(Block block, uint mcu, uint part, uint table) {
    bool follows_in_mcu = part - 1 < uint(LUMA_BLOCKS - 1);
    uvec2 in_mcu_before = uvec2(mix(mcu - 1, MCU_BEFORE, mcu == 0), max(part, LUMA_BLOCKS - 1));
    uvec2 previous = mix(in_mcu_before, uvec2(mcu, part - 1), bvec2(follows_in_mcu));
    bool is_predicted = any(bvec2(follows_in_mcu, block.mcu % job.interval != 0));
    return mix(0, dc_value(previous.x, previous.y, table), is_predicted);
}

// The largest pictures have 2^33 symbols for one table, so theirs are counted in fours, rounding up.
void add_frequencies() {
    uint shift = 2 * uint(job.mcu_count >= 1u << 23);
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < 2 * SYMBOLS; i += TILE) {
        uint frequency = tile_frequencies[i % SYMBOLS] >> i / SYMBOLS * 16 & 0xffff;
        if (frequency != 0) atomicAdd(state.frequencies[i], ((frequency - 1) >> shift) + 1);
    }
}

void summarize(Block block) {
    uint tile = gl_WorkGroupID.x, span = mix(make_span(last_bits, bit_count), SPAN_RESTARTS, block.ends_interval);
    if ((bit_count & 31) != 0) block_words[next_word] = ~(~last_bits << (32 - (bit_count & 31)));
    uint before = scan_workgroup(block.index, span, true);
    block_words[block_word(SUMMARY_ROW)] = with_span(bit_count, before);
    if (block.index != TILE - 1) return;
    span = join_spans(before, span);
    state.tiles[tile] = Tile(span, 0, 0);
    atomicAdd(state.groups[tile / TILE].bits, span_length(span));
    if (tile % TILE == 0) state.groups[tile / TILE].bytes = 0;
}

void main() {
    uint lane = gl_LocalInvocationIndex, mcu = lane % MCUS, part = lane / MCUS, table = uint(part >= LUMA_BLOCKS);
    if (COUNTS) {
        for (uint i = lane; i < SYMBOLS; i += TILE) tile_frequencies[i] = 0;
    }
    fetch_tile();
    barrier();

    transform_rows(lane);
    uvec2 nonzero = transform_columns(lane, table);
    barrier();

    Block block = locate_block(MCUS, LUMA_BLOCKS + CHROMA_BLOCKS);
    next_word = block_word(FIRST_CODE_ROW);
    if (block.exists) {
        put(table * SYMBOLS + AC_SYMBOLS, dc_value(mcu, part, table) - dc_predictor(block, mcu, part, table));
        put_ac(lane, table * SYMBOLS, mix(uvec2(0), nonzero, bvec2(real_part(mcu, part) == part)));
    }
    if (COUNTS) {
        add_frequencies();
    } else {
        summarize(block);
    }
}
