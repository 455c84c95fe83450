/* Reads a block's tokens by following the graph's edges, in x86-64 with BMI2 and LZCNT. */
#ifndef WEBPXI_VP8_TOKEN_WALK_H
#define WEBPXI_VP8_TOKEN_WALK_H

#include "token_graph.h"

#if WEBPXI_VP8_TOKEN_GRAPH

/* An instruction in AT&T's syntax, and in Intel's for -masm=intel. */
#define WEBPXI_X86(att, intel) "{" att "|" intel "}\n\t"

/* A read needs the range's eight bits, and eight more below them. */
enum { WEBPXI_VP8_MAX_SUNK = 48 };

/* Follows edges until one exits or the reader needs a refill, and returns the last. A step is:

       node = the edge's target
       edge = node->edges[a bool read at webpxi_bool_split_at_odds(range, edge)]
       block[the edge's place] = the edge's level * factors[that place]

   so the last step at a position stores its coefficient. A step takes the eight cycles from one product to the next
   only if that chain's instructions go first and nothing is spilt, which neither gcc nor clang manages. */
WEBPXI_INLINE uint64_t webpxi_vp8_walk(webpxi_bool_reader *reader, const void *graph, uint64_t edge,
                                       const webpxi_vp8_dequantiser *dequantiser, int16_t *block) {
    uint64_t product = (reader->range >> 8) * (edge & 255), sunk = (uint64_t)webpxi_leading_zeros64(reader->range);
    uint64_t node = (uint32_t)edge >> WEBPXI_VP8_EDGE_TARGET, a, b;
    /* clang-format off */
    __asm__ volatile(
        ".p2align 5\n2:\n\t"
        /* a is the split */
        WEBPXI_X86("shrx %[sunk], %[edge], %[a]",           "shrx %[a], %[edge], %[sunk]")
        WEBPXI_X86("shrx %[sunk], %[top], %[b]",            "shrx %[b], %[top], %[sunk]")
        WEBPXI_X86("add %[product], %[a]",                  "add %[a], %[product]")
        WEBPXI_X86("and %[b], %[a]",                        "and %[a], %[b]")
        WEBPXI_X86("mov (%[graph],%[node]), %[edge]",       "mov %[edge], [%[graph]+%[node]]")
        WEBPXI_X86("mov %[range], %[previous]",             "mov %[previous], %[range]")
        /* b is the value after a 1 */
        WEBPXI_X86("mov %[value], %[b]",                    "mov %[b], %[value]")
        WEBPXI_X86("sub %[a], %[range]",                    "sub %[range], %[a]")
        WEBPXI_X86("sub %[a], %[b]",                        "sub %[b], %[a]")
        WEBPXI_X86("cmovb %[a], %[range]",                  "cmovb %[range], %[a]")
        WEBPXI_X86("cmovae 8(%[graph],%[node]), %[edge]",   "cmovae %[edge], [%[graph]+%[node]+8]")
        WEBPXI_X86("rorx $8, %[range], %[product]",         "rorx %[product], %[range], 8")
        WEBPXI_X86("movzbl %b[edge], %k[a]",                "movzx %k[a], %b[edge]")
        WEBPXI_X86("cmovae %[b], %[value]",                 "cmovae %[value], %[b]")
        WEBPXI_X86("imul %[a], %[product]",                 "imul %[product], %[a]")
        WEBPXI_X86("lzcnt %[range], %[sunk]",               "lzcnt %[sunk], %[range]")
        /* b is the place, and a the coefficient */
        WEBPXI_X86("movzbl 1(%[graph],%[node]), %k[b]",     "movzx %k[b], byte ptr [%[graph]+%[node]+1]")
        WEBPXI_X86("mov %k[edge], %k[node]",                "mov %k[node], %k[edge]")
        WEBPXI_X86("shr $16, %k[node]",                     "shr %k[node], 16")
        WEBPXI_X86("rorx $32, %[edge], %[a]",               "rorx %[a], %[edge], 32")
        WEBPXI_X86("imul (%[factors],%[b],4), %k[a]",       "imul %k[a], [%[factors]+%[b]*4]")
        WEBPXI_X86("mov %w[a], (%[block],%[b],2)",          "mov [%[block]+%[b]*2], %w[a]")
        WEBPXI_X86("cmp %[limit], %k[sunk]",                "cmp %k[sunk], %[limit]")
        "ja 3f\n\t"
        "test %[edge], %[edge]\n\t"
        "jns 2b\n3:"
        : [range] "+&r"(reader->range), [value] "+&r"(reader->value), [previous] "=&r"(reader->previous_range),
          [edge] "+&r"(edge), [node] "+&r"(node), [product] "+&r"(product), [sunk] "+&r"(sunk), [a] "=&r"(a), [b] "=&r"(b)
        : [graph] "r"(graph), [factors] "r"(dequantiser), [block] "r"(block), [top] "r"((uint64_t)255 << 56),
          [limit] "i"(WEBPXI_VP8_MAX_SUNK)
        : "cc", "memory");
    /* clang-format on */
    return edge;
}

/* As webpxi_vp8_descend_block. */
WEBPXI_INLINE void webpxi_vp8_walk_block(webpxi_bool_reader *reader, const void *graph, uint64_t edge,
                                         const webpxi_vp8_dequantiser *dequantiser, int16_t *block,
                                         uint8_t *needs_32_bits) {
    do {
        webpxi_bool_refill(reader);
        edge = webpxi_vp8_walk(reader, graph, edge, dequantiser, block);
        if (WEBPXI_UNLIKELY(edge & WEBPXI_VP8_EDGE_IS_LARGE)) {
            const size_t place = edge >> WEBPXI_VP8_EDGE_PLACE & 255;
            const size_t sign = ((uint32_t)edge >> WEBPXI_VP8_EDGE_TARGET) / sizeof(webpxi_vp8_node);
            const uint32_t probabilities = (uint32_t)((edge & 255) | edge >> WEBPXI_VP8_EDGE_LEVEL << 8);
            const uint32_t factor = dequantiser->factors[place];
            const int magnitude = webpxi_vp8_read_large_magnitude(reader, probabilities, factor, needs_32_bits);
            block[place] = (int16_t)(webpxi_bool_signed(reader, magnitude) * (int)factor);
            edge = ((const webpxi_vp8_token_graph *)graph)->nodes[sign].edges[0];
        }
    } while (WEBPXI_UNLIKELY(!(edge & WEBPXI_VP8_EDGE_EXITS)));
}

#endif
#endif
