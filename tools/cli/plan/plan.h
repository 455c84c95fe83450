/* Which file each input becomes, settled before anything is written. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "../write/formats.h"
#include "originals.h"

/* With --animate there is one, whose input is the first. With --frame all or --widths, numbers go before the
   output's extension. */
typedef struct conversion {
    char *input, *output;
    uint64_t size;            /* of the input; 0 if it is not known */
    int was_found;            /* in a tree, rather than named */
    int is_own_output;        /* and so is passed over */
    const char *clashes_with; /* another input that has the same output */
} conversion;

typedef struct plan {
    const options *settings;
    const output_format *format;
    int into_folder;
    conversion *conversions;
    int count;
    int passed_over, failures; /* in trees */

    record written; /* its folder is NULL if this run keeps none */
    char *options_text;
    originals guarded;
} plan;

/* The first returns NULL or what is wrong with the command line. The second makes the output folder, reads its record
   and settles what will be left alone; it returns NULL or the reason for failing. Free the plan either way. */
const char *plan_conversions(const options *settings, plan *out);
const char *plan_around_earlier_runs(plan *planned);

int has_numbered_outputs(const options *settings);

void plan_free(plan *planned);

#endif
