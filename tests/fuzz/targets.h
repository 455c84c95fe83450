/* The fuzz targets. Each takes any bytes, and returns NULL or the promise that the library broke on them.
   The last eight bytes also seed the options, so an ordinary WebP file is an input as it stands. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "../../src/api.h"
#include "../support/random.h"

typedef const char *fuzz_target(const uint8_t *data, size_t size);

fuzz_target fuzz_chunk, fuzz_file, fuzz_animation, fuzz_stream, fuzz_differential, fuzz_round_trip, fuzz_lossy,
    fuzz_record, fuzz_metadata, fuzz_frames;

static inline rng rng_from_tail(const uint8_t *data, size_t size) {
    rng random = {0};
    for (size_t i = size < 8 ? 0 : size - 8; i < size; i++) random.state = random.state << 8 | data[i];
    return random;
}

static inline int one_in(rng *random, int count) {
    return rng_between(random, 1, count) == 1;
}

/* Mostly small, to keep runs quick; now and then large enough for threads to start. */
static inline uint64_t choose_max_pixels(rng *random) {
    return one_in(random, 16) ? 1 << 19 : 1 << 15;
}

/* A progress callback's user data. */
typedef struct progress_log {
    int cancelling_call; /* counted from 1; 0: none cancels */
    int restarts;        /* it may start again after 1, for the next frame */
    int calls, misbehaved;
    float last;
} progress_log;

static inline int log_progress(void *user, float done) {
    progress_log *log = user;
    if (log->restarts && log->last == 1) log->last = 0;
    if (!(done >= log->last && done <= 1)) log->misbehaved = 1;
    log->last = done;
    return ++log->calls == log->cancelling_call;
}

static inline int was_cancelled(const progress_log *log) {
    return log->cancelling_call && log->calls >= log->cancelling_call;
}

#endif
