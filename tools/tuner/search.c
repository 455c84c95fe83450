/* Simultaneous perturbation (Spall, 1992): every number is moved a stride up or down at random, and then the other way.
   The difference in cost is a noisy sample of the whole gradient. The result is the mean of the second half's values.
 */
#include "search.h"

#include "numbers.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 1024 };

/* A number moves by this many strides for a unit of cost. One trial's effect is capped, against outliers. */
static const double gain = 2, most_effect = .025;

typedef struct variable {
    const tuned *table;
    int16_t *place;
    double value, sum, direction;
} variable;

static int is_picked(const char *name, const char *words) {
    char word[64];
    for (int length; sscanf(words, "%63[^,]%n", word, &length) == 1; words += length + (words[length] == ','))
        if (strstr(name, word)) return 1;
    return 0;
}

static void set_variable(const variable *one, double value) {
    *one->place = (int16_t)lround(fmin(fmax(value, one->table->low), one->table->high));
}

static double try_case(tuning_case *one, variable *variables, int count, rng *random) {
    double costs[2], unused[JUDGES] = {0};
    for (int i = 0; i < count; i++)
        variables[i].direction = (rng_next(random) >> 16 & 1 ? 1 : -1) * variables[i].table->stride;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < count; i++)
            set_variable(variables + i, variables[i].value + (side ? -1 : 1) * variables[i].direction);
        costs[side] = judge_case(one, code_near_anchor(one), unused);
    }
    const double effect = fmin(fmax((costs[0] - costs[1]) / 2, -most_effect), most_effect);
    for (variable *next = variables; next < variables + count; next++)
        next->value = fmin(fmax(next->value - gain * effect * next->direction, next->table->low), next->table->high);
    return (costs[0] + costs[1]) / 2;
}

void search_numbers(const case_list *list, int rounds, const char *words, rng *random) {
    static variable variables[MOST_VARIABLES];
    int count = 0, summed = 0;
    for (const tuned *table = tuned_numbers; table < tuned_numbers + tuned_count; table++)
        for (int i = 0; table->stride && is_picked(table->name, words) && i < table->count; i++)
            variables[count++] = (variable){.table = table, .place = table->values + i, .value = table->values[i]};
    for (int round = 0; round < rounds; round++) {
        double cost = 0;
        for (int i = 0; i < list->count; i++) {
            cost += try_case(list->cases + i, variables, count, random) / list->count;
            summed += 2 * round + 1 >= rounds;
            for (int k = 0; summed && k < count; k++) variables[k].sum += variables[k].value;
        }
        printf("%.4f%s", exp(cost), round + 1 < rounds ? " " : "\n");
        fflush(stdout);
    }
    for (int i = 0; summed && i < count; i++) set_variable(variables + i, variables[i].sum / summed);
}
