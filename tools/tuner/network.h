/* Fits the masking network to the panel's gradient. */
#ifndef TUNER_NETWORK_H
#define TUNER_NETWORK_H

#include "../../tests/support/random.h"
#include "cases.h"

/* A round codes each picture at one quality. If `is_fresh`, the network starts from random numbers. */
void fit_network(const case_list *list, int rounds, int is_fresh, rng *random);

#endif
