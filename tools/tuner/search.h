/* Searches the tuned numbers for the least cost by the panel. */
#ifndef TUNER_SEARCH_H
#define TUNER_SEARCH_H

#include "../../tests/support/random.h"
#include "cases.h"

/* A round tries every case twice. `words` have commas between them, and pick the tables whose names hold one. */
void search_numbers(const case_list *list, int rounds, const char *words, rng *random);

#endif
