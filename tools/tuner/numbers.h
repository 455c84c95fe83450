/* The tuned numbers, as they stand in the text of a header. */
#ifndef TUNER_NUMBERS_H
#define TUNER_NUMBERS_H

#include "subject.h"

/* All of these exit on failure. */
const tuned *find_numbers(const char *name);

/* Takes the values of whichever tables the file defines. */
void read_numbers(const char *path);

/* Puts the values in their places, and leaves the rest of the text. */
void write_numbers(const char *path);

#endif
