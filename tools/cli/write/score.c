#include "score.h"

#include "../../metrics/ssimulacra2.h"
#include "../base/report.h"

#include <math.h>

enum { BEST_QUALITY = 100 };

/* A score this far above the target ends the search, which aims a little below the middle of that. */
static const double tolerance = 1.5, aim = 0.6;

/* How far a score falls short of 100 is close to a fixed multiple of how far a typical photograph's does. */
static double log_shortfall(double score) {
    return log(fmax(100 - score, 0.01));
}

static double typical_log_shortfall(int quality) {
    static const struct {
        int quality;
        double score;
    } typical[] = {{1, 0}, {5, 20}, {10, 31}, {25, 47}, {50, 61}, {75, 70}, {85, 78}, {95, 86}, {BEST_QUALITY, 88.5}};
    int i = 1;
    while (typical[i].quality < quality) i++;
    const double part = (double)(quality - typical[i - 1].quality) / (typical[i].quality - typical[i - 1].quality);
    return log_shortfall(typical[i - 1].score + part * (typical[i].score - typical[i - 1].score));
}

typedef struct trial {
    int quality; /* 0 if there has been none */
    double score;
} trial;

/* The quality between the bounds that a line through the last two trials puts nearest to the goal. */
static int guess_quality(double goal, trial last, trial before, int too_low, int high_enough) {
    double slope = 1, offset = 0;
    if (before.quality)
        slope = (log_shortfall(last.score) - log_shortfall(before.score)) /
                (typical_log_shortfall(last.quality) - typical_log_shortfall(before.quality));
    if (slope < 0.1) return (too_low + high_enough) / 2;
    if (last.quality) offset = log_shortfall(last.score) - slope * typical_log_shortfall(last.quality);
    int best = too_low + 1;
    const double wanted = (log_shortfall(goal) - offset) / slope;
    for (int quality = best; quality < high_enough; quality++)
        if (fabs(typical_log_shortfall(quality) - wanted) < fabs(typical_log_shortfall(best) - wanted)) best = quality;
    return best;
}

typedef struct judge {
    ssimulacra2_original *original;
    picture shown;
} judge;

static const char *try_quality(const picture *image, encoding how, const judge *by, trial *made, owned_bytes *out) {
    how.quality = made->quality;
    TRY(write_webp(image, &how, out));
    const webpx_decode_options decoding = {.threads = how.threads,
                                           .dst = by->shown.pixels,
                                           .dst_size = picture_area(image) * 4,
                                           .allocator = memory_allocator};
    webpx_image decoded;
    TRY(reason_for(webpx_decode(out->data, out->size, &decoding, &decoded)));
    made->score = ssimulacra2_score(by->original, by->shown.pixels);
    return NULL;
}

static const char *search(const picture *image, const encoding *how, const judge *by, trial *kept, owned_bytes *out) {
    const double target = how->settings->score;
    trial last = {0}, before = {0};
    for (int too_low = 0, high_enough = BEST_QUALITY + 1; high_enough - too_low > 1;) {
        trial next = {.quality = guess_quality(target + aim, last, before, too_low, high_enough)};
        owned_bytes file = {0};
        const char *reason = try_quality(image, *how, by, &next, &file);
        const int is_kept = !reason && (next.score >= target || next.quality == BEST_QUALITY);
        bytes_free(is_kept ? out : &file);
        if (is_kept) *out = file, *kept = next;
        if (reason || (next.score >= target && next.score <= target + tolerance)) return reason;
        *(next.score >= target ? &high_enough : &too_low) = next.quality;
        before = last;
        last = next;
    }
    if (kept->score < target)
        report_warning("no quality reaches --score %g; the highest gives %.1f", target, kept->score);
    return NULL;
}

const char *write_to_score(const picture *image, const encoding *how, owned_bytes *out, int *quality, double *score) {
    judge by = {0};
    trial kept = {0};
    void *room = memory_alloc(ssimulacra2_size(image->pixels, image->width, image->height));
    const char *reason = room ? picture_allocate(&by.shown, image->width, image->height) : out_of_memory();
    if (!reason) by.original = ssimulacra2_prepare_in(room, image->pixels, image->width, image->height);
    if (!reason) reason = search(image, how, &by, &kept, out);
    memory_free(room);
    memory_free(by.shown.pixels);
    *quality = kept.quality;
    *score = kept.score;
    return reason;
}
