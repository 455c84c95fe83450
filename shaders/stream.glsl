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

// All that later passes need to know of a block, so that they need not work out which it is.
struct Summary {
    uint bit_count; // 0 for a slot without a block of this tile
    uint index;     // in the order of the scan
    bool has_marker;
    uint before; // the span of the tile up to it
};

uint pack_summary(Summary block) {
    return block.bit_count << 21 | block.index << 14 | uint(block.has_marker) << 13 | block.before;
}

Summary read_summary() {
    uint word = block_words[block_word(SUMMARY_ROW)];
    return Summary(word >> 21, word >> 14 & 0x7f, (word & 1 << 13) != 0, word & 0x1fff);
}
