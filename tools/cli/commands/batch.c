/* `webpx IN... -o OUT`: shares the conversions among the cores, a file to each, and sums them up. */
#include "../base/paths.h"
#include "../base/progress.h"
#include "../base/text.h"
#include "commands.h"
#include "convert.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct batch {
    const plan *planned;
    int workers;
    double total_weight;

    pthread_mutex_t lock; /* for the rest */
    int next, counts[VERDICTS];
    uint64_t bytes_in, bytes_out;
} batch;

/* A file's size stands for the work that it will be. */
static double weight_of(const conversion *files) {
    return (double)files->size + 1;
}

static void *work_through(void *user) {
    batch *all = user;
    const int spare_threads = all->planned->settings->threads - all->workers;
    pthread_mutex_lock(&all->lock);
    while (all->next < all->planned->count) {
        const conversion *files = &all->planned->conversions[all->next++];
        const double share = weight_of(files) / all->total_weight;
        pthread_mutex_unlock(&all->lock);
        progress_begin_file(share);
        const outcome done = convert(all->planned, files, 1 + (int)(spare_threads * share));
        progress_end_file();
        pthread_mutex_lock(&all->lock);
        all->counts[done.verdict]++;
        all->bytes_in += done.bytes_in;
        all->bytes_out += done.bytes_out;
    }
    pthread_mutex_unlock(&all->lock);
    return NULL;
}

/* This thread is one of the workers, so the batch gets done even if no other starts. */
static void run_workers(batch *all) {
    enum { STACK_SIZE = 1 << 20 }; /* musl's default is too small for libjpeg and a Vulkan driver */
    pthread_t *helpers = calloc((size_t)all->workers + 1, sizeof *helpers);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    size_t stack_size;
    if (!pthread_attr_getstacksize(&attributes, &stack_size) && stack_size < STACK_SIZE)
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (helpers && started < all->workers - 1 && !pthread_create(&helpers[started], &attributes, work_through, all))
        started++;
    work_through(all);
    while (started) pthread_join(helpers[--started], NULL);
    pthread_attr_destroy(&attributes);
    free(helpers);
}

static int largest_first(const void *a, const void *b) {
    const uint64_t first = ((const conversion *)a)->size, second = ((const conversion *)b)->size;
    return (first < second) - (first > second);
}

static void report_totals(const batch *all, int stale, double seconds) {
    const int *counts = all->counts, grew = all->bytes_out > all->bytes_in;
    const struct {
        int count;
        const char *what;
    } rarer[] = {{counts[UP_TO_DATE], "up to date"},
                 {counts[NOT_SMALLER], "not smaller"},
                 {counts[PASSED_OVER], "passed over"},
                 {stale, "stale"}};
    char others[128] = "";
    for (size_t i = 0, length = 0; i < sizeof rarer / sizeof *rarer; i++, length = strlen(others))
        if (rarer[i].count) snprintf(others + length, sizeof others - length, ", %d %s", rarer[i].count, rarer[i].what);
    report_line(stdout, "%d file%s converted, %s -> %s, %s %s, %d failed%s, %.1f s", counts[CONVERTED],
                counts[CONVERTED] == 1 ? "" : "s", describe_size(all->bytes_in).text,
                describe_size(all->bytes_out).text,
                describe_size(grew ? all->bytes_out - all->bytes_in : all->bytes_in - all->bytes_out).text,
                grew ? "added" : "saved", counts[FAILED], others, seconds);
}

/* What earlier runs made of a source that is gone, or that this run turned into other files. Nothing is deleted. */
static int report_stale_outputs(const plan *planned) {
    const record *written = &planned->written;
    int count = 0;
    for (const record_entry *entry = written->entries; entry && entry < written->entries + written->count; entry++) {
        if (entry->is_current || output_format_named(extension_of(entry->output)) != planned->format) continue;
        char *output = record_path(written, entry->output), *origin = record_path(written, entry->source);
        const int is_gone = access(origin, F_OK) != 0;
        if ((is_gone || file_set_has(&planned->guarded.inputs, origin)) && record_identify(written, output)) {
            report_about(output);
            report_warning("stale: its source, %s, %s", origin, is_gone ? "is gone" : "no longer gives it");
            report_about(NULL);
            announce(planned->settings, &(result){.input = origin, .output = output, .verdict = STALE});
            count++;
        }
        free(output);
        free(origin);
    }
    return count;
}

static int run_plan(plan *planned) {
    const options *settings = planned->settings;
    const output_kind kind = planned->format->kind;
    const double start = seconds_now();
    warn_of_idle_options(settings,
                         kind == OUTPUT_WEBP   ? FOR_WEBP
                         : kind == OUTPUT_JPEG ? FOR_JPEG
                                               : FOR_ANY,
                         planned->format->extension);
    const char *reason = plan_around_earlier_runs(planned);
    if (reason) return report_failure(reason);

    batch all = {planned, settings->threads < planned->count ? settings->threads : planned->count,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .counts = {[FAILED] = planned->failures, [PASSED_OVER] = planned->passed_over}};
    for (int i = 0; i < planned->count; i++) all.total_weight += weight_of(&planned->conversions[i]);
    /* So that no core is left alone with a large file at the end. */
    if (all.workers > 1) qsort(planned->conversions, (size_t)planned->count, sizeof(conversion), largest_first);
    if (!settings->quiet) progress_start(planned->count);
    run_workers(&all);
    const int stale = settings->update && planned->into_folder ? report_stale_outputs(planned) : 0;
    record_tidy(&planned->written);
    if (!settings->quiet && !settings->json && (planned->count > 1 || settings->recursive || all.counts[UP_TO_DATE]))
        report_totals(&all, stale, seconds_now() - start);
    return all.counts[FAILED] ? EXIT_FAILURE : EXIT_SUCCESS;
}

int run_batch(const options *settings) {
    plan planned;
    const char *mistake = plan_conversions(settings, &planned);
    const int status = mistake ? report_usage(mistake) : run_plan(&planned);
    plan_free(&planned);
    return status;
}
