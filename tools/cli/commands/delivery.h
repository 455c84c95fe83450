/* Putting a conversion's outputs in place, and keeping the record of them. */
#ifndef CLI_DELIVERY_H
#define CLI_DELIVERY_H

#include "../plan/plan.h"
#include "../read/source.h"
#include "results.h"

typedef struct delivery {
    const plan *planned;
    const conversion *files;
    uint64_t source_digest;
    int is_recorded;
} delivery;

/* Before the source is opened. */
delivery start_delivery(const plan *planned, const conversion *files, const source *loaded);

/* Whether --update leaves told->output as it is. If so, fills in the rest. */
int is_up_to_date(const delivery *to, result *told);

/* Writes told->output. `frame_of` is the animation that it is the present frame of, or NULL. Returns NULL or the
   reason for failing. */
const char *deliver(const delivery *to, owned_bytes contents, const result *told, const source *frame_of);

#endif
