/* How the panel's cost of a case depends on each pixel that is shown. */
#ifndef TUNER_GRADIENT_H
#define TUNER_GRADIENT_H

#include "cases.h"

/* Gives three planes, to be freed: the derivatives by red, green and blue of the last coding. */
float *panel_gradient(const tuning_case *one);

#endif
