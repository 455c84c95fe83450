// The bytes that a block completes, with stuffing, padding and the marker that follows it.
// The file that includes this one says what becomes of them.

// Up to four, the first one lowest, with zeros above the last.
void emit(uint bytes, uint count);

// The first `count` of two bytes, of which the first is the higher.
void emit_stuffed(uint pair, int count) {
    uvec2 bytes = mix(uvec2(0), uvec2(pair >> 8, pair) & 0xff, greaterThan(ivec2(count), ivec2(0, 1)));
    uvec2 stuffed = (bytes + 1) >> 8;
    emit(bytes.x | bytes.y << (8 + 8 * stuffed.x), clamp(count, 0, 2) + stuffed.x + stuffed.y);
}

// before: the span of the whole stream up to this block, whose last byte may be unfinished.
// The code's last word is filled up with ones, which is the padding if any is needed.
void emit_block(Summary block, uint before) {
    uint held = span_length(before) & 7, previous = before;
    uint at = block_word(FIRST_CODE_ROW), next = block_words[at];
    int bits_left = int(block.bit_count);
    for (int left = int(held + block.bit_count + 7 * uint(block.has_marker)) >> 3; left > 0; left -= 4) {
        uint word = previous << 1 << (31 - held) | next >> held;
        previous = next;
        next = ~0u;
        at += LANES;
        bits_left -= 32;
        if (bits_left > 0) next = block_words[at]; // early, to hide its latency
        emit_stuffed(word >> 16, left);
        emit_stuffed(word, left - 2);
    }
    if (block.has_marker) emit(block_words[block_word(MARKER_ROW)] << 8 | 0xff, 2);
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
