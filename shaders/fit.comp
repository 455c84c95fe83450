// Fits a Huffman table to the symbols' frequencies, by the procedure of ITU-T T.81, Annex K.2.
// Workgroups 0 to 3 take luma's DC and AC symbols, then chroma's. An invocation has two symbols.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"

// One more symbol, the rarest and last, keeps the code of all ones from the others.
const uint SLOTS = 2 * LANES, RESERVED = SLOTS - 1, ABSENT = ~0u;
const uint LONGEST_CODE = 16, DEEPEST_TREE = 48; // one of depth 46 already needs more than 2^32 symbols

shared uint keys[SLOTS];
shared uvec2 trees[2][SLOTS]; // (frequency, the symbol that names it), in the order in which they would be merged
shared uint codes_of_length[DEEPEST_TREE + 1];
shared uint table_words[TABLE_WORDS]; // as a DHT segment holds them

// Where two symbols stand when all are sorted by key, and equal keys by symbol. Also counts those that are present.
uvec2 sorted_places(uvec2 symbols, uvec2 own_keys, bool is_highest_first, out uint present) {
    uvec2 places = uvec2(0);
    present = 0;
    keys[symbols.x] = own_keys.x;
    keys[symbols.y] = own_keys.y;
    barrier();
    for (uint other = 0; other < SLOTS; other++) {
        uvec2 key = uvec2(keys[other]);
        bvec2 wins_tie = mix(lessThan(uvec2(other), symbols), greaterThan(uvec2(other), symbols), bvec2(is_highest_first));
        places += uvec2(mix(lessThan(key, own_keys), wins_tie, equal(key, own_keys)));
        present += uint(key.x != ABSENT);
    }
    return places;
}

bool precedes(uvec2 tree, uvec2 other) {
    return mix(tree.x < other.x, tree.y > other.y, tree.x == other.x);
}

// What stands at this place once the first two trees have gone, and the merged one has been sorted in.
uvec2 tree_after_merge(uint side, uint place, uvec2 merged) {
    uvec2 lower = trees[side][min(place + 1, SLOTS - 1)], upper = trees[side][min(place + 2, SLOTS - 1)];
    uvec2 tree = mix(lower, merged, bvec2(any(bvec2(place == 0, precedes(lower, merged)))));
    return mix(tree, upper, bvec2(precedes(upper, merged)));
}

// Figure K.1, with the trees kept sorted, so that every invocation has work in each step. An absent symbol has size 0.
uvec2 find_code_sizes(uvec2 symbols, uvec2 frequencies) {
    uint tree_count, side = 0;
    frequencies = mix(frequencies, uvec2(ABSENT), equal(frequencies, uvec2(0)));
    uvec2 places = sorted_places(symbols, frequencies, true, tree_count), roots = symbols, sizes = uvec2(0);
    trees[0][places.x] = uvec2(frequencies.x, symbols.x);
    trees[0][places.y] = uvec2(frequencies.y, symbols.y);
    for (; tree_count > 1; tree_count--, side ^= 1) {
        barrier();
        uvec2 first = trees[side][0], second = trees[side][1], merged = uvec2(first.x + second.x, first.y);
        roots = mix(roots, first.yy, equal(roots, second.yy));
        sizes += uvec2(equal(roots, first.yy));
        trees[side ^ 1][symbols.x] = tree_after_merge(side, symbols.x, merged);
        trees[side ^ 1][symbols.y] = tree_after_merge(side, symbols.y, merged);
    }
    return sizes;
}

// Figure K.3: two of the longest codes make way, one taking their prefix and one splitting a shorter code.
void limit_code_lengths() {
    for (uint size = DEEPEST_TREE; size > LONGEST_CODE; size--) {
        for (uint left = codes_of_length[size]; left > 0; left -= 2) {
            uint shorter = size - 2;
            while (codes_of_length[shorter] == 0) shorter--;
            codes_of_length[size - 1]++;
            codes_of_length[shorter + 1] += 2;
            codes_of_length[shorter]--;
        }
    }
    uint longest = LONGEST_CODE;
    while (codes_of_length[longest] == 0) longest--;
    codes_of_length[longest]--; // the reserved one
}

void put_table_byte(uint at, uint byte) {
    atomicOr(table_words[at / 4], byte << at % 4 * 8);
}

// Annex C: the codes of each length count up, in the order of the table.
uint code_at(uint place, uint value_size) {
    uint code = 0, size = 1;
    for (; place >= codes_of_length[size]; size++) {
        place -= codes_of_length[size];
        code = (code + codes_of_length[size]) << 1;
    }
    return (code + place) << value_size << 5 | size + value_size;
}

void main() {
    uint lane = gl_LocalInvocationIndex, table = gl_WorkGroupID.x, present;
    bool is_ac = table % 2 == 1;
    uint first = table / 2 * SYMBOLS + mix(AC_SYMBOLS, 0, is_ac), symbol_count = mix(DC_SYMBOLS, AC_SYMBOLS, is_ac);
    uvec2 symbols = uvec2(lane, lane + LANES), frequencies = uvec2(equal(symbols, uvec2(RESERVED)));
    for (uint i = 0; i < 2; i++) {
        if (symbols[i] < symbol_count) frequencies[i] = state.frequencies[first + symbols[i]];
    }
    if (lane <= DEEPEST_TREE) codes_of_length[lane] = 0;
    if (lane < TABLE_WORDS) table_words[lane] = 0;

    uvec2 sizes = find_code_sizes(symbols, frequencies);
    for (uint i = 0; i < 2; i++) {
        if (sizes[i] != 0) atomicAdd(codes_of_length[sizes[i]], 1);
    }
    sizes = mix(sizes, uvec2(ABSENT), equal(sizes * (RESERVED - symbols), uvec2(0)));
    uvec2 places = sorted_places(symbols, sizes, false, present);
    if (lane == 0) {
        limit_code_lengths();
        atomicAdd(state.search.size, present); // the header has a byte for each
    }
    barrier();

    if (lane < LONGEST_CODE) put_table_byte(lane, codes_of_length[lane + 1]);
    for (uint i = 0; i < 2; i++) {
        if (places[i] >= present) continue;
        uint symbol = symbols[i];
        state.codes[first + symbol] = code_at(places[i], mix(symbol, symbol % AC_SIZES, is_ac));
        put_table_byte(LONGEST_CODE + places[i], mix(symbol, symbol / AC_SIZES << 4 | symbol % AC_SIZES, is_ac));
    }
    barrier();
    if (lane < TABLE_WORDS) page[RECEIPT_TABLES + table * TABLE_WORDS + lane] = table_words[lane];
}
