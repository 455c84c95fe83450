#include "suggestions.h"

#include "../base/report.h"
#include "option_table.h"

#include <string.h>
#include <strings.h>

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int edit_distance(const char *typed, size_t typed_length, const char *name) {
    int costs[32];
    const int length = (int)strlen(name);
    for (int i = 0; i <= length; i++) costs[i] = i;
    for (size_t at = 0; at < typed_length; at++) {
        int diagonal = costs[0]++;
        for (int i = 1; i <= length; i++) {
            const int replace = diagonal + (strncasecmp(&typed[at], &name[i - 1], 1) != 0);
            diagonal = costs[i];
            costs[i] = smaller(replace, smaller(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs[length];
}

const char *unknown_option(const char *typed, size_t length) {
    /* Habits from libwebp's programs and ImageMagick. */
    static const char *const habits[][2] = {{"z", "--effort"},
                                            {"m", "--effort"},
                                            {"mt", "--threads"},
                                            {"size", "--max-bytes"},
                                            {"scale", "--resize"},
                                            {"thumbnail", "--resize"},
                                            {"d", "--delay"},
                                            {"R", "--recursive"},
                                            {"metadata", "--strip"},
                                            {"alpha_q", "--alpha-quality"},
                                            {"blend_alpha", "--background"},
                                            {"near_lossless", "--max-error"}};
    const size_t dashes = strspn(typed, "-"), word_length = length - dashes;
    const char *word = typed + dashes, *nearest = NULL;
    int least = word_length > 4 ? 3 : 2;
    for (const option *known = option_table; known->name && word_length > 1; known++) {
        const char *name = known->name + strspn(known->name, "-");
        const int distance = strncasecmp(word, name, word_length) ? edit_distance(word, word_length, name) : 0;
        if (distance < least) least = distance, nearest = known->name;
    }
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++)
        if (!strcmp(word, habits[i][0])) nearest = habits[i][1];
    if (!strcmp(word, "exact")) return failure("unknown option %s; a lossless picture is always exact", typed);
    if (nearest) return failure("unknown option %.*s; did you mean %s?", (int)length, typed, nearest);
    return failure("unknown option %.*s", (int)length, typed);
}
