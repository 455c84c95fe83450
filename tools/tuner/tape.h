/* Reverse-mode differentiation of arithmetic on planes. Each operation is worked out at once and recorded; a number is
   a plane of one value. */
#ifndef TUNER_TAPE_H
#define TUNER_TAPE_H

typedef struct node *plane;

/* A plane to fill. With `gradient`, which has its size, tape_run_back adds the result's derivatives there. */
plane tape_input(int width, int height, float *gradient);
float *tape_values(plane a);

/* Finds the derivatives of a number, and forgets every plane. */
void tape_run_back(plane result);

plane mix(float p, plane a, float q, plane b); /* p a + q b */
plane affine(float p, plane a, float r);       /* p a + r */
plane product(plane a, plane b);
plane quotient(plane a, plane b);
plane power(plane a, float exponent); /* of what is not negative */
plane logarithm(plane a);
plane clamp(plane a, float low, float high);
plane sign(plane a);
plane mean(plane a);
plane blur(plane a, float deviation);
plane halve(plane a);
plane enlarge(plane a);

/* The sum, over 16 directions, of the square of the sum along a line through each pixel. A line has every pixel within
   4 of it, or every second one. */
plane line_energy(plane a, int spacing);

/* Mostly the least of each value and the eight that lie 3 away. It passes on no derivative. */
plane erode(plane a);

#endif
