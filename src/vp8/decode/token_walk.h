/* Reads a block's tokens by following the graph's edges, in x86-64 assembly. */
#ifndef WEBPXI_VP8_TOKEN_WALK_H
#define WEBPXI_VP8_TOKEN_WALK_H

#include "token_graph.h"

#if WEBPXI_VP8_TOKEN_GRAPH

/* An instruction in AT&T's syntax, and in Intel's for -masm=intel. */
#define WEBPXI_X86(att, intel) "{" att "|" intel "}\n\t"

/* A read needs the range's eight bits, and eight more below them. */
enum { WEBPXI_VP8_MAX_SUNK = 48 };

/* clang-format off */
#define WEBPXI_X86_2(name, from, to) WEBPXI_X86(name " %[" from "], %[" to "]", name " %[" to "], %[" from "]")

/* Three operations, with BMI2 and LZCNT and without. The latter need `sunk` in rcx. */
#define WEBPXI_SINK_BMI2(from, to) WEBPXI_X86("shrx %[sunk], %[" from "], %[" to "]", "shrx %[" to "], %[" from "], %[sunk]")
#define WEBPXI_SINK_PLAIN(from, to) WEBPXI_X86_2("mov", from, to) WEBPXI_X86("shr %b[sunk], %[" to "]", "shr %[" to "], %b[sunk]")
#define WEBPXI_TURN_BMI2(bits, from, to) WEBPXI_X86("rorx $" bits ", %[" from "], %[" to "]", "rorx %[" to "], %[" from "], " bits)
#define WEBPXI_TURN_PLAIN(bits, from, to) WEBPXI_X86_2("mov", from, to) WEBPXI_X86("shr $" bits ", %[" to "]", "shr %[" to "], " bits)
#define WEBPXI_MEASURE_BMI2 WEBPXI_X86_2("lzcnt", "range", "sunk")
#define WEBPXI_MEASURE_PLAIN WEBPXI_X86_2("bsr", "range", "sunk") WEBPXI_X86("xor $63, %k[sunk]", "xor %k[sunk], 63")

#define WEBPXI_VP8_WALK(kind, sunk_register) __asm__ volatile( \
        ".p2align 5\n2:\n\t" \
        /* a is the split */ \
        WEBPXI_SINK_##kind("edge", "a") \
        WEBPXI_SINK_##kind("top", "b") \
        WEBPXI_X86_2("add", "product", "a") \
        WEBPXI_X86_2("and", "b", "a") \
        WEBPXI_X86("mov (%[graph],%[node]), %[edge]",       "mov %[edge], [%[graph]+%[node]]") \
        WEBPXI_X86_2("mov", "range", "previous") \
        /* b is the value after a 1 */ \
        WEBPXI_X86_2("mov", "value", "b") \
        WEBPXI_X86_2("sub", "a", "range") \
        WEBPXI_X86_2("sub", "a", "b") \
        WEBPXI_X86_2("cmovb", "a", "range") \
        WEBPXI_X86("cmovae 8(%[graph],%[node]), %[edge]",   "cmovae %[edge], [%[graph]+%[node]+8]") \
        WEBPXI_X86_2("cmovae", "b", "value") \
        WEBPXI_TURN_##kind("8", "range", "product") \
        WEBPXI_X86("movzbl %b[edge], %k[a]",                "movzx %k[a], %b[edge]") \
        WEBPXI_X86_2("imul", "a", "product") \
        WEBPXI_MEASURE_##kind \
        /* b is the place, and a the level */ \
        WEBPXI_X86("movzbl 1(%[graph],%[node]), %k[b]",     "movzx %k[b], byte ptr [%[graph]+%[node]+1]") \
        WEBPXI_X86("mov %k[edge], %k[node]",                "mov %k[node], %k[edge]") \
        WEBPXI_X86("shr $16, %k[node]",                     "shr %k[node], 16") \
        WEBPXI_TURN_##kind("32", "edge", "a") \
        WEBPXI_X86("mov %w[a], (%[block],%[b],2)",          "mov [%[block]+%[b]*2], %w[a]") \
        WEBPXI_X86("cmp %[limit], %k[sunk]",                "cmp %k[sunk], %[limit]") \
        "ja 3f\n\t" \
        "test %[edge], %[edge]\n\t" \
        "jns 2b\n3:" \
        : [range] "+&r"(reader->range), [value] "+&r"(reader->value), [previous] "=&r"(reader->previous_range), \
          [edge] "+&r"(edge), [node] "+&r"(node), [product] "+&r"(product), [sunk] "+&" sunk_register(sunk), \
          [a] "=&r"(a), [b] "=&r"(b) \
        : [graph] "r"(graph), [block] "r"(block), [top] "r"((uint64_t)255 << 56), \
          [limit] "i"(WEBPXI_VP8_MAX_SUNK) \
        : "cc", "memory")
/* clang-format on */

/* Follows edges until one exits or the reader needs a refill, and returns the last. A step is:

       node = the edge's target
       edge = node->edges[a bool read at webpxi_bool_split_at_odds(range, edge)]
       block[the edge's place] = the edge's level

   so the last step at a position stores its coefficient. A step takes the eight cycles from one product to the next
   only if that chain's instructions go first and nothing is spilt, which neither gcc nor clang manages. */
WEBPXI_INLINE uint64_t webpxi_vp8_walk(int has_bmi2, webpxi_bool_reader *reader, const void *graph, uint64_t edge,
                                       int16_t *block) {
    uint64_t product = (reader->range >> 8) * (edge & 255), sunk = (uint64_t)webpxi_leading_zeros64(reader->range);
    uint64_t node = (uint32_t)edge >> WEBPXI_VP8_EDGE_TARGET, a, b;
    if (has_bmi2) {
        WEBPXI_VP8_WALK(BMI2, "r");
    } else {
        WEBPXI_VP8_WALK(PLAIN, "c");
    }
    return edge;
}

/* Reads the coefficient at which an edge left the graph, and gives the edge to go on by. */
WEBPXI_INLINE uint64_t webpxi_vp8_walk_around(webpxi_bool_reader *source, const void *graph, uint64_t edge,
                                              int16_t *block, uint16_t peaks[2]) {
    const size_t place = edge >> WEBPXI_VP8_EDGE_PLACE & 255;
    const size_t sign = ((uint32_t)edge >> WEBPXI_VP8_EDGE_TARGET) / sizeof(webpxi_vp8_node);
    const uint32_t probabilities = (uint32_t)((edge & 255) | edge >> WEBPXI_VP8_EDGE_LEVEL << 8);
    webpxi_bool_reader reader = *source;
    const int magnitude = webpxi_vp8_read_large_magnitude(&reader, probabilities, peaks + (place != 0));
    block[place] = (int16_t)webpxi_bool_signed(&reader, magnitude);
    *source = reader;
    return ((const webpxi_vp8_token_graph *)graph)->nodes[sign].edges[0];
}

WEBPXI_NOINLINE uint64_t webpxi_vp8_walk_around_plainly(webpxi_bool_reader *reader, const void *graph, uint64_t edge,
                                                        int16_t *block, uint16_t peaks[2]) {
    return webpxi_vp8_walk_around(reader, graph, edge, block, peaks);
}

/* As webpxi_vp8_descend_block. */
WEBPXI_INLINE void webpxi_vp8_walk_block(int has_bmi2, webpxi_bool_reader *reader, const void *graph, uint64_t edge,
                                         int16_t *block, uint16_t peaks[2]) {
    do {
        webpxi_bool_refill(reader);
        edge = webpxi_vp8_walk(has_bmi2, reader, graph, edge, block);
        if (WEBPXI_LIKELY(!(edge & WEBPXI_VP8_EDGE_IS_LARGE))) continue;
        if (has_bmi2) {
            edge = webpxi_vp8_walk_around(reader, graph, edge, block, peaks);
        } else {
            webpxi_bool_reader copy = *reader;
            edge = webpxi_vp8_walk_around_plainly(&copy, graph, edge, block, peaks);
            *reader = copy;
        }
    } while (WEBPXI_UNLIKELY(!(edge & WEBPXI_VP8_EDGE_EXITS)));
}

#endif
#endif
