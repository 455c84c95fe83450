/* Which file each input becomes, settled before anything is written. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "../read/source.h"

typedef struct conversion {
    const char *input;
    char *output;
} conversion;

typedef struct plan {
    const output_format *format;
    conversion *conversions;
    int count;
    int into_folder;
} plan;

/* Returns NULL or what is wrong with the command line. Free the plan either way. */
const char *plan_conversions(const options *settings, plan *out);
void plan_free(plan *planned);

#endif
