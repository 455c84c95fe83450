/* The JPEG benchmark: a photograph at quality 90 and 4:2:0. Times are in milliseconds, the best of several runs. */
#ifndef BENCH_VK_H
#define BENCH_VK_H

#include "../../../tests/vk/support/libjpeg.h"
#include "../../cli/gpu.h"

enum { QUALITY = 90 };

/* Those of the default options, in their order. */
enum { TRANSFORM, MEASURE, PACK, PASSES };

typedef struct subject {
    const gpu_device *gpu;
    webpx_vk_source source;
    picture pixels;
    webpx_jpeg_options options;
    blob expected; /* libjpeg's file; one that is scaled or fitted to a limit only has to open */
    int runs;
} subject;

double now(void);

/* These exit on a failure; and on a file that is not the expected one, which is otherwise freed. */
void must(VkResult result);
void must_succeed(const webpx_error *error);
void must_match(const subject *test, webpx_buffer *file);

/* By timestamp queries: of all of a job's commands, and of each pass. NAN if the queue has no timestamps. */
double time_device(const subject *test);
void time_passes(const subject *test, double passes[PASSES]);

/* Returns NULL, or why nvJPEG did not run. */
const char *time_nvjpeg(const subject *test, double *device_time, double *whole_time);

/* What the library asks of Vulkan for one picture. */
typedef struct command_counts {
    uint32_t dispatches, barriers;
    uint32_t workgroups[PASSES];
} command_counts;

command_counts count_commands(const subject *test);

/* What the shaders have to do for a file's coefficients, worked out on the host. */
typedef struct work_counts {
    double source_bytes, device_bytes[PASSES];
    double busy_coding, busy_emitting; /* the share of a subgroup's lanes that work, over all turns of a loop */
} work_counts;

work_counts count_work(blob file);

#endif
