/* Which file each input becomes, settled before anything is written. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "../write/formats.h"

/* With --animate there is one, whose input is the first. With --frame all, numbers go before the output's extension. */
typedef struct conversion {
    char *input, *output;
    uint64_t size; /* of the input; 0 if it is not known */
    int was_found; /* in a tree, rather than named */
} conversion;

typedef struct plan {
    const options *settings;
    const output_format *format;
    int into_folder;
    conversion *conversions;
    int count, capacity;
    int passed_over, failures; /* in trees */
} plan;

/* Returns NULL or what is wrong with the command line. Free the plan either way. */
const char *plan_conversions(const options *settings, plan *out);
void plan_free(plan *planned);

#endif
