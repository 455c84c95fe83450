/* The caller's progress callback. */
#ifndef WEBPXI_PROGRESS_H
#define WEBPXI_PROGRESS_H

#include "errors.h"
#include "platform.h"

/* Few enough for a float to hold each step exactly. */
enum { WEBPXI_PROGRESS_STEPS = 1 << 24 };

/* Light work on pixels, such as copying or comparing, reports after about this many: well under a millisecond. */
enum { WEBPXI_PIXELS_PER_REPORT = 1 << 17 };

/* A piece of work, and the stretch of the whole call that it stands for. */
typedef struct webpxi_progress {
    int (*callback)(void *user, float done);
    void *user;
    int start, end; /* of WEBPXI_PROGRESS_STEPS */
} webpxi_progress;

static inline webpxi_progress webpxi_progress_of(int (*callback)(void *user, float done), void *user) {
    const webpxi_progress whole = {callback, user, 0, WEBPXI_PROGRESS_STEPS};
    return whole;
}

static inline int webpxi_progress_step(const webpxi_progress *progress, int done, int total) {
    return progress->start + (int)((int64_t)(progress->end - progress->start) * done / total);
}

/* The stretch from `from` to `to`, both out of `total`. An empty one reports no advance, but can still cancel. */
WEBPXI_NOINLINE webpxi_progress webpxi_progress_part(const webpxi_progress *progress, int from, int to, int total) {
    const webpxi_progress part = {progress->callback, progress->user, webpxi_progress_step(progress, from, total),
                                  webpxi_progress_step(progress, to, total)};
    return part;
}

/* For the calling thread only. */
WEBPXI_NOINLINE const webpx_error *webpxi_progress_report(const webpxi_progress *progress, int done, int total) {
    if (!progress->callback) return NULL;
    const float share = (float)webpxi_progress_step(progress, done, total) / (float)WEBPXI_PROGRESS_STEPS;
    if (progress->callback(progress->user, share)) WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the progress callback");
    return NULL;
}

#endif
