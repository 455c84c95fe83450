// Prefix sums over a tile, in the first 2 * LANES words of the includer's `scratch`.

// Joins, or adds, `terms` earlier values that lie `reach` apart. The rounds take the halves of the memory in turn, so
// each needs only one barrier.
uint scan_round(uint side, uint index, uint value, uint result, uint reach, uint terms, bool of_spans) {
    scratch[side + index] = value;
    barrier();
    [[unroll]] for (uint term = 1; term <= terms; term++) {
        uint back = term * reach, earlier = mix(0, scratch[side + (index - back) % LANES], index >= back);
        result = mix(earlier + result, join_spans(earlier, result), of_spans);
    }
    return result;
}

// Returns the join, or the sum, of the 125 values before this one, which is all of them below TILE_SLOTS.
uint scan_workgroup(uint index, uint value, bool of_spans) {
    value = scan_round(0, index, value, 0, 1, 5, of_spans);
    value = scan_round(LANES, index, value, value, 5, 4, of_spans);
    return scan_round(0, index, value, value, 25, 4, of_spans);
}
