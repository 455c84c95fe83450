/* Ray-traces the picture that `make demo` converts, and prints it as a PPM: glossy balls on tiles, at sunset. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 540, SAMPLES_A_SIDE = 2, MOST_BOUNCES = 4 };

/* A place, a direction or a colour in linear light. */
typedef struct vector {
    double x, y, z;
} vector;

/* They rest on the floor, which is at height 0. */
static const struct ball {
    double x, z, radius, gloss;
    vector color;
} balls[] = {{0.1, 6, 1.25, 0.85, {0.5, 0.5, 0.55}},      {-2.2, 4.9, 0.8, 0.12, {0.85, 0.04, 0.05}},
             {2.3, 4.6, 0.7, 0.12, {0.02, 0.25, 0.85}},   {-0.75, 3.2, 0.36, 0.2, {0.95, 0.6, 0.03}},
             {0.95, 3.1, 0.28, 0.12, {0.03, 0.65, 0.25}}, {-5.5, 11, 1.1, 0.3, {0.4, 0.08, 0.7}}};
static const struct ball *const balls_end = balls + sizeof balls / sizeof *balls;
static const vector to_sun = {0.48, 0.16, 0.8626}, to_lamp = {-0.48, 0.64, -0.6};

static vector add_scaled(vector a, double scale, vector b) {
    return (vector){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

static vector scaled(double scale, vector a) {
    return add_scaled((vector){0, 0, 0}, scale, a);
}

static vector mix(vector a, vector b, double part) {
    return add_scaled(scaled(1 - part, a), part, b);
}

static double dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vector unit(vector a) {
    return scaled(1 / sqrt(dot(a, a)), a);
}

static vector center_of(const struct ball *ball) {
    return (vector){ball->x, ball->radius, ball->z};
}

/* The nearest ball within the distance, which it shortens; or NULL. */
static const struct ball *find_ball(vector from, vector direction, double *distance) {
    const struct ball *nearest = NULL;
    for (const struct ball *ball = balls; ball < balls_end; ball++) {
        const vector to_center = add_scaled(center_of(ball), -1, from);
        const double along = dot(to_center, direction);
        const double inside = ball->radius * ball->radius - dot(to_center, to_center) + along * along;
        const double entry = inside > 0 ? along - sqrt(inside) : 0;
        if (entry > 1e-6 && entry < *distance) *distance = entry, nearest = ball;
    }
    return nearest;
}

static vector sky(vector direction) {
    const double height = fmax(direction.y, 0), nearness = dot(direction, to_sun) - 1;
    const vector low = mix((vector){0.4, 0.2, 0.4}, (vector){1, 0.45, 0.14}, exp(-9 * height));
    return add_scaled(mix((vector){0.02, 0.09, 0.35}, low, exp(-3 * height)),
                      0.45 * exp(25 * nearness) + 8 * exp(3000 * nearness), (vector){1, 0.65, 0.3});
}

static double light_on(vector place, vector normal, vector to_light) {
    double distance = INFINITY;
    return find_ball(place, to_light, &distance) ? 0 : fmax(dot(normal, to_light), 0);
}

static vector trace(vector from, vector direction, int bounces) {
    double distance = direction.y < 0 ? -from.y / direction.y : INFINITY;
    const struct ball *ball = find_ball(from, direction, &distance);
    if (distance > 1000 || !bounces) return sky(direction);
    const vector place = add_scaled(from, distance, direction);
    const vector normal = ball ? unit(add_scaled(place, -1, center_of(ball))) : (vector){0, 1, 0};
    const int is_dark = (int)(floor(0.9 * place.x + 0.5 * place.z) + floor(0.9 * place.z - 0.5 * place.x)) % 2;
    const vector paint = ball ? ball->color : is_dark ? (vector){0.03, 0.04, 0.07} : (vector){0.7, 0.58, 0.48};
    const double light = 0.12 + 0.75 * light_on(place, normal, to_lamp) + 1.2 * light_on(place, normal, to_sun);
    const double facing = -dot(direction, normal), gloss = ball ? ball->gloss : 0.15;
    const vector mirrored = add_scaled(direction, 2 * facing, normal);
    const vector color =
        mix(scaled(light, paint), trace(place, mirrored, bounces - 1), gloss + (1 - gloss) * pow(1 - facing, 5));
    const double glint = ball ? exp(150 * (dot(mirrored, to_lamp) - 1)) : 0;
    return mix(add_scaled(color, glint, (vector){1, 1, 1}), sky(direction), 1 - exp(-distance * distance / 900));
}

static vector color_of_pixel(int x, int y) {
    vector sum = {0, 0, 0};
    for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
        const div_t sample = div(i, SAMPLES_A_SIDE);
        const vector toward = {x + (sample.rem + 0.5) / SAMPLES_A_SIDE - WIDTH / 2.0,
                               HEIGHT * 0.38 - y - (sample.quot + 0.5) / SAMPLES_A_SIDE, WIDTH * 0.75};
        sum = add_scaled(sum, 1, trace((vector){0, 1.4, -0.6}, unit(toward), MOST_BOUNCES));
    }
    return scaled(1.0 / (SAMPLES_A_SIDE * SAMPLES_A_SIDE), sum);
}

static int byte_of(double light) {
    return (int)(255 * pow(fmin(light, 1), 1 / 2.2) + 0.5);
}

int main(void) {
    printf("P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const vector color = color_of_pixel(i % WIDTH, i / WIDTH);
        printf("%c%c%c", byte_of(color.x), byte_of(color.y), byte_of(color.z));
    }
    return fflush(stdout) || ferror(stdout);
}
