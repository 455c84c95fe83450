/* A case is a picture at a quality. Its anchor is the line of size against each metric's error that the encoder had at
   the start, and a file's cost is how far it lies above that line. */
#ifndef TUNER_CASES_H
#define TUNER_CASES_H

#include "../metrics/ssimulacra2.h"
#include "subject.h"

/* The first three make the panel. */
enum { BY_SSIMULACRA2, BY_BUTTERAUGLI, BY_MS_SSIM, BY_PSNR, JUDGES, PANEL = BY_PSNR };

/* How much each counts in the cost. */
extern double shares[JUDGES];

enum { QUALITIES = 3 };

/* All are natural logarithms. */
typedef struct anchor {
    double size, errors[JUDGES], slopes[JUDGES];
} anchor;

typedef struct tuning_case {
    picture source;
    ssimulacra2_original *original;
    uint8_t *shown; /* by the last coding of this picture */
    int effort, quality;
    double shift; /* of log step, which keeps the size near the anchor's */
    anchor line;
} tuning_case;

typedef struct case_list {
    tuning_case *cases; /* by picture and quality */
    int count;
} case_list;

/* Takes the middle 512 by 512 pixels of each PNG file, or as many whole 32s as it has. The anchors are read from a file
   if it exists, and else measured and written there. */
case_list load_cases(char **paths, int count, int effort, const char *anchors);

/* Codes it, and gives the logarithm of its size over the anchor's. */
double code_case(tuning_case *one);

/* Moves its shift to undo such an excess. */
void hold_size(tuning_case *one, double excess);

/* Does both, until the excess is small, and gives that. */
double code_near_anchor(tuning_case *one);

/* Gives the cost by the panel of the last coding, which had this excess. Adds the cost by each metric to `costs`. */
double judge_case(const tuning_case *one, double excess, double costs[JUDGES]);

/* Prints the size by each metric, for each quality and in all, as a ratio to the anchors'. */
void print_sizes(const case_list *list);

#endif
