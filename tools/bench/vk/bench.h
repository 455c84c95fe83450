/* The JPEG benchmark: a photograph at quality 90 and 4:2:0. Times are in milliseconds, the best of several runs. */
#ifndef BENCH_VK_H
#define BENCH_VK_H

#include "../../../tests/vk/support/libjpeg.h"
#include "../../cli/gpu.h"

enum { QUALITY = 90 };

/* The last pass is the transfer to the host. */
enum { PASSES = 5, TRANSFER_PASS = PASSES - 1 };

typedef struct subject {
    const gpu_device *gpu;
    webpx_vk_desc desc;
    webpx_vk_source source;
    picture pixels;
    blob expected; /* libjpeg's file */
    int runs;
} subject;

double now(void);

/* These exit on a failure; and on a file that is not the expected one, which is otherwise freed. */
void must(VkResult result);
void must_succeed(const webpx_error *error);
void must_match(const subject *test, webpx_buffer *file);

/* By timestamp queries, of the run whose sum is least. Returns 0 if the queue has no timestamps. */
int time_passes(const subject *test, double passes[PASSES]);

/* Returns NULL, or why nvJPEG did not run. */
const char *time_nvjpeg(const subject *test, double *device_time, double *whole_time);

#endif
