/* The token trees of section 13.2, unrolled into a graph with a node for each bool that a block can hold.

   Which way those bools go is close to random, and a mispredicted branch costs as much as three of them. So the reader
   does not branch: a bool picks one of its node's two edges, and that edge says all that is needed next. */
#ifndef WEBPXI_VP8_TOKEN_GRAPH_H
#define WEBPXI_VP8_TOKEN_GRAPH_H

#include "token_tree.h"

/* It pays only with the walk in assembly; what compilers make of the same walk is slower than the tree. */
#if WEBPXI_SSE2 && WEBPXI_GNU && defined(__x86_64__) && !defined(__ILP32__)
#define WEBPXI_VP8_TOKEN_GRAPH 1
#else
#define WEBPXI_VP8_TOKEN_GRAPH 0
#endif

#if WEBPXI_VP8_TOKEN_GRAPH

/* The nodes of one position of the zigzag. Magnitudes from 11 up are rare, and are read outside the graph. */
enum {
    WEBPXI_VP8_TREE_NODES = 8, /* for each context, numbered as their probabilities are */
    WEBPXI_VP8_CAT1_NODE = 3 * WEBPXI_VP8_TREE_NODES,
    WEBPXI_VP8_CAT2_NODES,                             /* its first extra bit, then the second after a 0 and a 1 */
    WEBPXI_VP8_SIGN_NODES = WEBPXI_VP8_CAT2_NODES + 3, /* one for each magnitude */
    WEBPXI_VP8_MAX_GRAPH_MAGNITUDE = 10,
    WEBPXI_VP8_POSITION_NODES = WEBPXI_VP8_SIGN_NODES + WEBPXI_VP8_MAX_GRAPH_MAGNITUDE
};

/* An edge is the odds (see webpxi_bool_odds) at the node that it leads to, with these fields in their spare bits. */
enum {
    WEBPXI_VP8_EDGE_PLACE = 8,   /* 8 bits: where the coefficient of the position that it leaves lies in a block */
    WEBPXI_VP8_EDGE_TARGET = 16, /* 16 bits: the node that it leads to, in bytes from the graph's start */
    WEBPXI_VP8_EDGE_LEVEL = 32   /* 16 bits: that coefficient's level, which is 0 until its sign has been read */
};

/* An edge that leaves the graph, at the block's end or for a large magnitude. The latter has the tree's last three
   probabilities in place of its probability and level, and leads to a sign node whose edges show how to go on. */
#define WEBPXI_VP8_EDGE_EXITS ((uint64_t)1 << 63)
#define WEBPXI_VP8_EDGE_IS_LARGE ((uint64_t)1 << 62)

typedef struct webpxi_vp8_node {
    uint64_t edges[2];
} webpxi_vp8_node;

typedef struct webpxi_vp8_token_graph {
    webpxi_vp8_node nodes[4 * 16 * WEBPXI_VP8_POSITION_NODES]; /* by plane type and position */
} webpxi_vp8_token_graph;

/* Added to an edge, moves its target this many nodes on. */
WEBPXI_INLINE uint64_t webpxi_vp8_nodes_on(int count) {
    return (uint64_t)count * sizeof(webpxi_vp8_node) << WEBPXI_VP8_EDGE_TARGET;
}

/* `base` has the place and a first node, from which `node` counts. */
WEBPXI_INLINE uint64_t webpxi_vp8_edge_to(uint64_t base, int node, uint64_t probability) {
    return base + webpxi_vp8_nodes_on(node) + webpxi_bool_odds(probability);
}

WEBPXI_INLINE uint64_t webpxi_vp8_edge_to_sign(uint64_t base, int magnitude) {
    return webpxi_vp8_edge_to(base, WEBPXI_VP8_SIGN_NODES + magnitude - 1, 128);
}

WEBPXI_INLINE void webpxi_vp8_link(webpxi_vp8_node *node, uint64_t after_zero, uint64_t after_one) {
    node->edges[0] = after_zero;
    node->edges[1] = after_one;
}

/* `onward` has the edges into the next position, for each context. */
static inline void webpxi_vp8_build_position(webpxi_vp8_node *nodes, uint64_t base, const uint8_t probabilities[3][11],
                                             const uint64_t onward[3]) {
    const uint8_t *cat1 = webpxi_vp8_extra_bit_probabilities[0], *cat2 = webpxi_vp8_extra_bit_probabilities[1];
    for (int context = 0; context < 3; context++) {
        webpxi_vp8_node *tree = nodes + context * WEBPXI_VP8_TREE_NODES;
        const uint64_t root = base + webpxi_vp8_nodes_on(context * WEBPXI_VP8_TREE_NODES);
        const uint8_t *p = probabilities[context];
        const uint64_t large = base + webpxi_vp8_nodes_on(WEBPXI_VP8_SIGN_NODES + 1) + p[8] +
                               ((uint64_t)webpxi_load_le16(p + 9) << WEBPXI_VP8_EDGE_LEVEL);
        webpxi_vp8_link(&tree[0], base | WEBPXI_VP8_EDGE_EXITS, webpxi_vp8_edge_to(root, 1, p[1]));
        webpxi_vp8_link(&tree[1], onward[0], webpxi_vp8_edge_to(root, 2, p[2]));
        webpxi_vp8_link(&tree[2], webpxi_vp8_edge_to_sign(base, 1), webpxi_vp8_edge_to(root, 3, p[3]));
        webpxi_vp8_link(&tree[3], webpxi_vp8_edge_to(root, 4, p[4]), webpxi_vp8_edge_to(root, 6, p[6]));
        webpxi_vp8_link(&tree[4], webpxi_vp8_edge_to_sign(base, 2), webpxi_vp8_edge_to(root, 5, p[5]));
        webpxi_vp8_link(&tree[5], webpxi_vp8_edge_to_sign(base, 3), webpxi_vp8_edge_to_sign(base, 4));
        webpxi_vp8_link(&tree[6], webpxi_vp8_edge_to(root, 7, p[7]),
                        large | WEBPXI_VP8_EDGE_EXITS | WEBPXI_VP8_EDGE_IS_LARGE);
        webpxi_vp8_link(&tree[7], webpxi_vp8_edge_to(base, WEBPXI_VP8_CAT1_NODE, cat1[0]),
                        webpxi_vp8_edge_to(base, WEBPXI_VP8_CAT2_NODES, cat2[0]));
    }
    webpxi_vp8_link(&nodes[WEBPXI_VP8_CAT1_NODE], webpxi_vp8_edge_to_sign(base, 5), webpxi_vp8_edge_to_sign(base, 6));
    for (int bit = 0; bit < 2; bit++) {
        const int second = WEBPXI_VP8_CAT2_NODES + 1 + bit;
        nodes[WEBPXI_VP8_CAT2_NODES].edges[bit] = webpxi_vp8_edge_to(base, second, cat2[1]);
        webpxi_vp8_link(&nodes[second], webpxi_vp8_edge_to_sign(base, 7 + 2 * bit),
                        webpxi_vp8_edge_to_sign(base, 8 + 2 * bit));
    }
    for (uint64_t magnitude = 1; magnitude <= WEBPXI_VP8_MAX_GRAPH_MAGNITUDE; magnitude++) {
        const uint64_t edge = onward[magnitude == 1 ? 1 : 2];
        webpxi_vp8_link(&nodes[WEBPXI_VP8_SIGN_NODES + magnitude - 1], edge + (magnitude << WEBPXI_VP8_EDGE_LEVEL),
                        edge + ((65536 - magnitude) << WEBPXI_VP8_EDGE_LEVEL));
    }
}

/* An entry is the edge that says that a block is not empty. */
static void webpxi_vp8_build_token_graph(const webpxi_vp8_frame_header *header, void *graph, uint64_t entries[4][3]) {
    for (int type = 0; type < 4; type++) {
        for (int i = webpxi_vp8_first_position(type); i < 16; i++) {
            const int at = (16 * type + i) * WEBPXI_VP8_POSITION_NODES;
            webpxi_vp8_node *nodes = ((webpxi_vp8_token_graph *)graph)->nodes + at;
            const uint64_t place = (uint64_t)webpxi_vp8_place_of_position(type, i);
            const uint64_t base = webpxi_vp8_nodes_on(at) | place << WEBPXI_VP8_EDGE_PLACE;
            uint64_t onward[3];
            for (int context = 0; context < 3; context++) {
                const int top = !context; /* a block cannot end after a zero */
                const int node = WEBPXI_VP8_POSITION_NODES + context * WEBPXI_VP8_TREE_NODES + top;
                const int band = webpxi_vp8_bands[(i + 1) % 16];
                onward[context] =
                    i == 15 ? base | WEBPXI_VP8_EDGE_EXITS
                            : webpxi_vp8_edge_to(base, node, header->token_probabilities[type][band][context][top]);
            }
            webpxi_vp8_build_position(nodes, base, header->token_probabilities[type][webpxi_vp8_bands[i]], onward);
            for (int context = 0; context < 3 && i == webpxi_vp8_first_position(type); context++)
                entries[type][context] = nodes[context * WEBPXI_VP8_TREE_NODES].edges[1];
        }
    }
}

#endif
#endif
