// The bytes that a block completes, with stuffing, padding and its restart marker.
// The file that includes this one says what becomes of them.

void emit(uint byte);

struct Bits {
    uint bits, count;
};

// At most 24 bits.
void put(inout Bits held, uint bits, uint count) {
    held.bits = held.bits << count | bits;
    held.count += count;
    while (held.count >= 8) {
        held.count -= 8;
        uint byte = held.bits >> held.count & 0xff;
        emit(byte);
        if (byte == 0xff) emit(0);
    }
}

// before: the span of the whole stream up to this block, whose last byte may be unfinished.
void emit_block(Block block, uint before, uvec2 dc, uint summary) {
    Bits held = Bits(before & 0xff, span_length(before) & 7);
    uint at = block_word(FIRST_AC_ROW, block.index), next_word = block_words[at];
    put(held, dc.x, dc.y);
    for (int left = int(summary_ac_length(summary)); left > 0; left -= 32) {
        uint word = next_word, high = min(left, 16), low = clamp(left - 16, 0, 16);
        at += TILE;
        if (left > 32) next_word = block_words[at]; // early, to hide its latency
        put(held, word >> (32 - high), high);
        put(held, (word & 0xffff) >> (16 - low), low);
    }
    if (!block.ends_interval) return;
    uint padding = -held.count & 7;
    put(held, (1u << padding) - 1, padding);
    if (block.mcu + 1 == job.mcu_count) return;
    emit(0xff);
    emit(0xd0 + (block.mcu / job.interval & 7));
}

// A block's place is its first byte's offset in the tile, and the span before it.
uint make_place(uint offset, uint before) {
    return offset << 16 | before;
}
