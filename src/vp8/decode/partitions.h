/* Keeps the readers of a frame's token partitions on their bytes, as those arrive and move. */
#ifndef WEBPXI_VP8_PARTITIONS_H
#define WEBPXI_VP8_PARTITIONS_H

#include "../../base/feed.h"
#include "../format.h"
#include "bool_reader.h"

/* Zero it, then set the first three fields. */
typedef struct webpxi_vp8_partitions {
    int count;
    uint64_t table; /* the place of their sizes, which follow the first partition */
    uint64_t limit; /* of the frame's data, all the rest of which is the last partition's */
    uint64_t starts[WEBPXI_VP8_MAX_PARTITIONS];
    uint64_t arrived[WEBPXI_VP8_MAX_PARTITIONS]; /* bytes of each */
    webpxi_bool_reader readers[WEBPXI_VP8_MAX_PARTITIONS];
} webpxi_vp8_partitions;

/* Each partition is cut to what is there, and is empty until the table is whole. */
static inline void webpxi_vp8_feed_partitions(webpxi_vp8_partitions *partitions, const webpxi_feed *file) {
    const uint64_t end = WEBPXI_MIN(file->end, partitions->limit);
    const uint64_t first = partitions->table + 3 * (uint64_t)(partitions->count - 1);
    if (!partitions->starts[0] && first <= end) {
        const uint8_t *size = webpxi_feed_bytes(file, partitions->table, first).data;
        partitions->starts[0] = first;
        for (int i = 1; i < partitions->count; i++, size += 3)
            partitions->starts[i] = partitions->starts[i - 1] + webpxi_load_le24(size);
    }
    for (int i = 0; i < partitions->count; i++) {
        const uint64_t start = partitions->starts[0] ? partitions->starts[i] : end;
        const uint64_t stop = i + 1 < partitions->count && partitions->starts[0] ? partitions->starts[i + 1] : end;
        const webpx_bytes fresh = webpxi_feed_bytes(file, start + partitions->arrived[i], WEBPXI_MIN(stop, end));
        if (partitions->arrived[i]) {
            webpxi_bool_extend(&partitions->readers[i], fresh.data, fresh.size);
        } else {
            webpxi_bool_init(&partitions->readers[i], fresh.data, fresh.size);
        }
        partitions->arrived[i] += fresh.size;
    }
}

/* No byte before this place will be read again. The first partition is the earliest, however far it has been read. */
static inline uint64_t webpxi_vp8_first_needed(const webpxi_vp8_partitions *partitions) {
    if (!partitions->starts[0]) return partitions->table;
    return partitions->starts[0] + partitions->arrived[0] - (uint64_t)WEBPXI_MAX(-partitions->readers[0].position, 0);
}

#endif
