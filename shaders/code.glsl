// From each block's coefficients to its Huffman-coded bits; or, for fitted tables, to counts of its symbols.

// 64 bytes an invocation is the most that leaves AMD's GPUs half full. It holds in turn the samples, what coding needs,
// and the scan. A block's coefficients wait in registers, and come here a third at a time, to be picked by index.
// An invocation's words are a column, so it keeps to one bank whichever it wants.
shared uint scratch[16 * LANES];
const uint THIRD = 11; // pairs of coefficients
const int COEFFICIENT_BIAS = 8192;
const uint DC_LEVELS = THIRD * LANES, RECIPROCALS = DC_LEVELS + LANES, CODES = RECIPROCALS + 2 * 64;
const uint FREQUENCIES = CODES;

#include "stream.glsl"
#include "scan.glsl"
#include "block.glsl"

layout(constant_id = 4) const bool COUNTS = false;

// Two coefficients a word, in zigzag order.
uvec4 pairs[8] = {uvec4(0), uvec4(0), uvec4(0), uvec4(0), uvec4(0), uvec4(0), uvec4(0), uvec4(0)};

uint own_quantizers, own_symbols; // where those of luma, or of chroma, start
uint next_word, bit_count = 0, last_bits = 0;

void append(uint bits, uint count) {
    uint room = 32 - (bit_count & 31);
    if (count >= room) {
        block_words[next_word] = last_bits << room | bits >> (count - room);
        next_word += LANES;
    }
    last_bits = last_bits << count | bits;
    bit_count += count;
}

// The symbol for the value's size, in a row that starts at size 0, and then the value's own bits. sign is 0 or -1.
void put(uint first_symbol, uint magnitude, int sign) {
    int size = findMSB(magnitude << 1 | 1);
    if (COUNTS) {
        atomicAdd(scratch[FREQUENCIES + own_symbols + first_symbol + size], 1);
    } else {
        uint code = scratch[CODES + own_symbols + first_symbol + size];
        append(code >> 5 | ((magnitude ^ sign) & ((1u << size) - 1)), code & 31);
    }
}

// (|c| + 4q) / 8q is (|c| / 4 / q + 1) / 2, and the reciprocal is exact for dividends up to 4096.
uint quantize(int coefficient, uint reciprocal) {
    return (bitfieldExtract(uint(abs(coefficient)), 2, 12) * (reciprocal & 0xffffff) + (1 << 20)) >> 21;
}

// Moves a third to shared memory. Returns a bit for each of its coefficients that will not be quantised to 0.
uint stage_third(uint third) {
    uvec2 found = uvec2(0); // for 8 pairs, the first of each in the low half
    [[unroll]] for (uint i = 0; i < min(THIRD, 32 - third * THIRD); i++) {
        uint at = third * THIRD + i, pair = pairs[at / 4][at % 4], margins = state.margins[own_quantizers / 2 + at];
        scratch[i * LANES + gl_LocalInvocationIndex] = pair;
        pair -= COEFFICIENT_BIAS * 0x10001;
        found[i / 8] |= ((margins + pair) | (margins - pair)) >> (15 - i % 8 * 2) & 0x10001 << i % 8 * 2;
    }
    found |= found >> 15;
    return (found.x & 0xffff) | found.y << 16;
}

uint last_coded = 0; // in zigzag order

// Visits, and quantises, only the coefficients that need a symbol.
void put_third(uint third, uint nonzero) {
    while (nonzero != 0) {
        uint i = findLSB(nonzero), zigzag = 2 * THIRD * third + i, run = zigzag - last_coded - 1;
        uint pair = scratch[i / 2 * LANES + gl_LocalInvocationIndex];
        int coefficient = int(bitfieldExtract(pair, int(i % 2 * 16), 16)) - COEFFICIENT_BIAS;
        uint magnitude = quantize(coefficient, scratch[RECIPROCALS + own_quantizers + zigzag]);
        bool is_reached = run <= 15; // if not, a run of 15 and no value stands for 16 zeros
        nonzero &= nonzero - uint(is_reached);
        run = min(run, 15);
        last_coded += run + 1;
        put(run * AC_SIZES, mix(0, magnitude, is_reached), coefficient >> 31);
    }
}

void put_dc(Block block, int level) {
    uint slot = gl_LocalInvocationIndex;
    bool follows_in_mcu = block.part - 1 < LUMA_BLOCKS - 1;
    uint in_mcu_before = slot - 1 + mix(0, (LUMA_BLOCKS - 1) * MCUS, block.part == 0);
    int predictor = int(scratch[DC_LEVELS + mix(in_mcu_before, slot - MCUS, follows_in_mcu)]);
    level -= mix(predictor, 0, all(bvec2(block.starts_interval, !follows_in_mcu)));
    put(AC_SYMBOLS, abs(level), level >> 31);
}

// Returns the block's DC level.
int share_tables_and_dc() {
    uint lane = gl_LocalInvocationIndex;
    int dc = int(pairs[0].x & 0xffff) - COEFFICIENT_BIAS;
    dc = (int(quantize(dc, state.reciprocals[own_quantizers])) ^ dc >> 31) - (dc >> 31);
    scratch[DC_LEVELS + lane] = dc;
    scratch[RECIPROCALS + lane] = state.reciprocals[lane];
    [[unroll]] for (uint i = 0; i < 2 * SYMBOLS; i += LANES) {
        scratch[CODES + i + lane] = mix(state.codes[min(i + lane, 2 * SYMBOLS - 1)], 0, COUNTS);
    }
    return dc;
}

// The largest pictures have 2^33 symbols for one table, so theirs are counted in fours, rounding up.
void add_frequencies() {
    uint shift = 2 * uint(job.mcu_count >= 1u << 23);
    for (uint i = gl_LocalInvocationIndex; i < 2 * SYMBOLS; i += LANES) {
        uint frequency = scratch[FREQUENCIES + i];
        if (frequency != 0) atomicAdd(state.frequencies[i], ((frequency - 1) >> shift) + 1);
    }
}

void summarize(Block block) {
    uint tile = gl_WorkGroupID.x, span = mix(make_span(last_bits, bit_count), SPAN_RESTARTS, block.marker != 0);
    if ((bit_count & 31) != 0) block_words[next_word] = ~(~last_bits << (32 - (bit_count & 31)));
    if (block.marker != 0) block_words[block_word(MARKER_ROW)] = block.marker;
    uint before = scan_workgroup(block.index, span, true);
    block_words[block_word(SUMMARY_ROW)] = pack_summary(Summary(bit_count, block.index, block.marker != 0, before));
    if (block.index != TILE_SLOTS - 1) return;
    span = join_spans(before, span);
    state.tiles[tile] = Tile(span, 0, 0);
    atomicAdd(state.groups[tile / GROUP].bits[job.parity], span_length(span));
    if (tile % GROUP == 0) state.groups[tile / GROUP].bytes = 0;
}

// No invocation may still be using `scratch`.
void code_tile(Block block) {
    own_quantizers = mix(0, 64, block.is_chroma);
    own_symbols = mix(0, SYMBOLS, block.is_chroma);
    int dc = share_tables_and_dc();
    barrier();

    next_word = block_word(FIRST_CODE_ROW);
    if (block.exists) {
        put_dc(block, dc);
        uint is_real = -uint(block.real_part == block.part);
        put_third(0, stage_third(0) & is_real & ~1u);
        put_third(1, stage_third(1) & is_real);
        put_third(2, stage_third(2) & is_real);
        if (last_coded != 63) put(0, 0, 0);
    }
    barrier();
    if (COUNTS) {
        add_frequencies();
    } else {
        summarize(block);
    }
}
