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
    return mix(joined | (left & SPAN_RESTARTS), right, (right & SPAN_RESTARTS) != 0);
}

// Each round of a scan looks this many times further back, so three rounds cover a tile.
const uint SCAN_RADIX = 5;
shared uint scan_values[2 * TILE]; // the rounds take the halves in turn, so each needs only one barrier

// Returns the join, or the sum, of the values that have a lower index.
uint scan_workgroup(uint index, uint value, bool of_spans) {
    uint side = 0;
    [[unroll]] for (uint reach = 1; reach < TILE; reach *= SCAN_RADIX) {
        scan_values[side + index] = value;
        barrier();
        uint farthest = reach * (SCAN_RADIX - 1) + uint(reach == 1); // the first round leaves out the value itself
        value = mix(value, 0, reach == 1);
        for (uint back = reach; back <= min(farthest, TILE - 1); back += reach) {
            uint earlier = mix(0, scan_values[side + max(index, back) - back], index >= back);
            value = mix(earlier + value, join_spans(earlier, value), of_spans);
        }
        side ^= TILE;
    }
    return value;
}

shared uint workgroup_sum;

// Every invocation gets the sum. Only once in a pass.
uint sum_workgroup(uint value) {
    if (gl_LocalInvocationIndex == 0) workgroup_sum = 0;
    barrier();
    if (value != 0) atomicAdd(workgroup_sum, value);
    barrier();
    return workgroup_sum;
}
