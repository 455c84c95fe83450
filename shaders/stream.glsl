// The algebra that lets every block find its place in the bit stream without coding its predecessors.

// A span stands for a stretch of the stream by all that later bits need of it: its last 8 bits, its length (exact
// below 8, else 8 + length % 8), and whether it holds a restart, after which the length counts from there.
const uint SPAN_RESTARTS = 0x1000;

uint make_span(uint last_bits, uint bit_count) {
    return min(bit_count, 8 | (bit_count & 7)) << 8 | (last_bits & 0xff);
}

uint span_length(uint span) {
    return span >> 8 & 15;
}

// Associative, with 0 as its identity, so it can be scanned.
uint join_spans(uint left, uint right) {
    uint joined = make_span(left << span_length(right) | right, span_length(left) + span_length(right));
    return (right & SPAN_RESTARTS) != 0 ? right : joined | (left & SPAN_RESTARTS);
}

shared uint scan_values[2][TILE];

// Returns the join, or the sum, of the earlier invocations' values. Two scans need a barrier between them.
uint scan_workgroup(uint index, uint value, bool of_spans, out uint total) {
    uint side = 0;
    scan_values[0][index] = value;
    barrier();
    [[unroll]] for (uint reach = 1; reach < TILE; reach *= 2) {
        uint earlier = index >= reach ? scan_values[side][index - reach] : 0;
        value = of_spans ? join_spans(earlier, value) : earlier + value;
        side ^= 1;
        scan_values[side][index] = value;
        barrier();
    }
    total = scan_values[side][TILE - 1];
    return index > 0 ? scan_values[side][index - 1] : 0;
}

// A block's summary is its DC value, the length of its AC code, and that code's last 8 bits.
uint make_summary(int dc, uint ac_length, uint last_bits) {
    return uint(dc) << 20 | ac_length << 8 | (last_bits & 0xff);
}

int summary_dc(uint summary) {
    return int(summary) >> 20;
}

uint summary_ac_length(uint summary) {
    return summary >> 8 & 0xfff;
}

uvec2 pack_dcs(ivec3 dcs) {
    return uvec2(dcs.x << 16 | (dcs.y & 0xffff), dcs.z);
}

ivec3 unpack_dcs(uvec2 dcs) {
    return ivec3(int(dcs.x) >> 16, bitfieldExtract(int(dcs.x), 0, 16), dcs.y);
}

uint magnitude_size(int value) {
    return uint(findMSB(abs(value)) + 1);
}

// A Huffman code followed by the value's own bits, as (bits, length).
uvec2 with_magnitude(uint code, int value, uint size) {
    return uvec2((code >> 8) << size | (uint(value + (value >> 31)) & ((1u << size) - 1)), (code & 0xff) + size);
}

uvec2 dc_code(int difference, uint component) {
    uint size = magnitude_size(difference);
    return with_magnitude(state.dc_codes[min(component, 1) * DC_CODES + size], difference, size);
}

// The DC values that a tile's first MCU is coded against.
uvec2 tile_predictors(uint tile) {
    return tile == 0 ? state.carries[job.parity].predictors : state.tiles[tile - 1].last_dcs;
}
