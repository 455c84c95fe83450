/* The bytes of one output, at the quality that the options ask for or lead to. */
#ifndef CLI_PRODUCE_H
#define CLI_PRODUCE_H

#include "../edit/edits.h"
#include "../write/score.h"

enum { EVERY_FRAME = -1 };

typedef struct product {
    source *input;
    edits *edited; /* all settled */
    const output_format *format;
    int frame_index; /* or EVERY_FRAME, for an animation */
    int is_last_use; /* of the input */
    int is_verbatim; /* the file as it is */

    owned_bytes bytes;
    uint64_t other_bytes_in; /* with --animate */
    score_search scored;     /* with --score */
} product;

/* Returns NULL or the reason for failing. Free the bytes either way. */
const char *produce(product *made);

#endif
