// Pass 1: pixels to each block's DC value and Huffman-coded AC bits. Coefficients never leave shared memory.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#include "interface.glsl"
#include "stream.glsl"
#include "block.glsl"
#include "fetch.glsl"

shared uint ac_codes[2 * AC_CODES];
shared uint quantizers[2 * 64];
shared uint natural_order[64];

void load_tables() {
    uint lane = gl_LocalInvocationIndex;
    [[unroll]] for (uint first = 0; first < 2 * AC_CODES; first += TILE) {
        uint i = first + lane;
        if (i < 2 * AC_CODES) ac_codes[i] = state.ac_codes[i];
        if (i < 2 * 64) quantizers[i] = state.quantizers[i];
        if (i < 64) natural_order[i] = state.natural_order[i];
    }
}

// Two 8-point DCTs, with the 13-bit constants that the Loeffler-Ligtenberg-Moschytz factorisation multiplies out to.
void dct(inout ivec2 v[8], int shift) {
    ivec2 s0 = v[0] + v[7], s1 = v[1] + v[6], s2 = v[2] + v[5], s3 = v[3] + v[4];
    ivec2 d0 = v[0] - v[7], d1 = v[1] - v[6], d2 = v[2] - v[5], d3 = v[3] - v[4];
    int rounding = 1 << (shift - 1);
    v[0] = (rounding + 8192 * (s0 + s3 + (s1 + s2))) >> shift;
    v[4] = (rounding + 8192 * (s0 + s3 - (s1 + s2))) >> shift;
    v[2] = (rounding + 10703 * (s0 - s3) + 4433 * (s1 - s2)) >> shift;
    v[6] = (rounding + 4433 * (s0 - s3) - 10704 * (s1 - s2)) >> shift;
    v[1] = (rounding + 11363 * d0 + 9633 * d1 + 6437 * d2 + 2260 * d3) >> shift;
    v[3] = (rounding + 9633 * d0 - 2259 * d1 - 11362 * d2 - 6436 * d3) >> shift;
    v[5] = (rounding + 6437 * d0 - 11362 * d1 + 2261 * d2 + 9633 * d3) >> shift;
    v[7] = (rounding + 2260 * d0 - 6436 * d1 + 9633 * d2 - 11363 * d3) >> shift;
}

void transform_rows(uint slot) {
    for (uint first = 0; first < 32; first += 8) {
        ivec2 v[8];
        [[unroll]] for (uint i = 0; i < 4; i++) {
            ivec2 upper = unpack_pair(pairs[first + i][slot]), lower = unpack_pair(pairs[first + 4 + i][slot]);
            v[2 * i] = ivec2(upper.x, lower.x);
            v[2 * i + 1] = ivec2(upper.y, lower.y);
        }
        dct(v, 11);
        [[unroll]] for (uint i = 0; i < 4; i++) {
            pairs[first + i][slot] = pack_pair(ivec2(v[2 * i].x, v[2 * i + 1].x));
            pairs[first + 4 + i][slot] = pack_pair(ivec2(v[2 * i].y, v[2 * i + 1].y));
        }
    }
}

// (|c| + 4q) / 8q is (|c| / 4 / q + 1) / 2, and the reciprocal is exact for dividends up to 4096.
int quantize(int coefficient, uint quantizer, inout uvec2 nonzero) {
    uint level = (((uint(abs(coefficient)) >> 2) * (quantizer & 0xffffff) >> 20) + 1) >> 1;
    uint zigzag = quantizer >> 24, bit = min(level, 1) << (zigzag & 31);
    nonzero |= zigzag < 32 ? uvec2(bit, 0) : uvec2(0, bit);
    return coefficient < 0 ? -int(level) : int(level);
}

// Returns a bit for each coefficient that is not 0, in zigzag order.
uvec2 transform_columns(uint slot, uint table) {
    uvec2 nonzero = uvec2(0);
    for (uint column = 0; column < 4; column++) {
        ivec2 v[8];
        [[unroll]] for (uint row = 0; row < 8; row++) v[row] = unpack_pair(pairs[row * 4 + column][slot]);
        dct(v, 15);
        [[unroll]] for (uint row = 0; row < 8; row++) {
            uint at = table * 64 + row * 8 + column * 2;
            int left = quantize(v[row].x, quantizers[at], nonzero);
            int right = quantize(v[row].y, quantizers[at + 1], nonzero);
            pairs[row * 4 + column][slot] = pack_pair(ivec2(left, right));
        }
    }
    return nonzero;
}

struct Writer {
    uint next_word, bit_count, last_bits;
};

void append(inout Writer writer, uvec2 code) {
    uint room = 32 - (writer.bit_count & 31);
    if (code.y >= room) {
        block_words[writer.next_word] = writer.last_bits << room | code.x >> (code.y - room);
        writer.next_word += TILE;
    }
    writer.last_bits = writer.last_bits << code.y | code.x;
    writer.bit_count += code.y;
}

// Visits only the coefficients that are not 0. Returns the block's summary.
uint code_block(uint slot, uint index, uint table, uvec2 nonzero) {
    Writer writer = Writer(block_word(FIRST_AC_ROW, index), 0, 0);
    uint codes = table * AC_CODES, previous = 0;
    nonzero.x &= ~1u;
    while ((nonzero.x | nonzero.y) != 0) {
        uint zigzag = nonzero.x != 0 ? findLSB(nonzero.x) : 32 + findLSB(nonzero.y);
        uint run = zigzag - previous - 1;
        int value = 0; // a run of 15 and no value stands for 16 zeros
        if (run > 15) {
            run = 15;
        } else {
            uint natural = natural_order[zigzag];
            value = bitfieldExtract(int(pairs[natural >> 1][slot]), int(natural & 1) * 16, 16);
            nonzero &= nonzero.x != 0 ? uvec2(nonzero.x - 1, ~0u) : uvec2(0, nonzero.y - 1);
        }
        previous += run + 1;
        uint size = magnitude_size(value);
        append(writer, with_magnitude(ac_codes[codes + run * AC_SIZES + size], value, size));
    }
    if (previous != 63) append(writer, with_magnitude(ac_codes[codes], 0, 0));
    if ((writer.bit_count & 31) != 0) block_words[writer.next_word] = writer.last_bits << (32 - (writer.bit_count & 31));
    return make_summary(unpack_pair(pairs[0][slot]).x, writer.bit_count, writer.last_bits);
}

bool is_outside_picture(uint mcu, uint part) {
    return part < LUMA_BLOCKS && any(greaterThanEqual(mcu_corners[mcu] + 8 * ivec2(part % H, part / H), job.size));
}

uvec2 mcu_dcs(uint mcu, uint luma_part) {
    uint first = mcu * (LUMA_BLOCKS + CHROMA_BLOCKS);
    ivec3 dcs = ivec3(summary_dc(summaries[first + luma_part]), 0, 0);
    if (CHROMA_BLOCKS != 0) {
        dcs.yz = ivec2(summary_dc(summaries[first + LUMA_BLOCKS]), summary_dc(summaries[first + LUMA_BLOCKS + 1]));
    }
    return pack_dcs(dcs);
}

void main() {
    uint lane = gl_LocalInvocationIndex, mcu = lane % MCUS, part = lane / MCUS;
    uint index = mcu * (LUMA_BLOCKS + CHROMA_BLOCKS) + part, table = part < LUMA_BLOCKS ? 0 : 1;
    load_tables();
    fetch_tile();
    barrier();

    transform_rows(lane);
    uvec2 nonzero = transform_columns(lane, table);
    barrier();

    // A block that only pads its MCU repeats the DC value of the last real one, and has no AC values.
    uint real_part = part;
    while (is_outside_picture(mcu, real_part)) real_part--;
    summaries[index] = code_block(real_part * MCUS + mcu, index, table, real_part == part ? nonzero : uvec2(0));
    barrier();

    // From here on, invocations take the blocks in the order of the scan.
    Block block = locate_block(lane);
    uint summary = summaries[lane], tile_span;
    block_words[block_word(SUMMARY_ROW, lane)] = summary;
    scan_workgroup(lane, block_span(block, block_dc_code(block, ivec3(0)), summary), true, tile_span);
    if (lane == TILE - 1) {
        state.tiles[gl_WorkGroupID.x].first_dcs = mcu_dcs(0, 0);
        state.tiles[gl_WorkGroupID.x].last_dcs = block.ends_interval ? uvec2(0) : mcu_dcs(MCUS - 1, LUMA_BLOCKS - 1);
        state.tiles[gl_WorkGroupID.x].span = tile_span;
    }
}
