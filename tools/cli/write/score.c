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

typedef struct search {
    const picture *image;
    encoding how;
    ssimulacra2_original *original;
    picture shown;
    double scores[BEST_QUALITY + 1];
    uint8_t was_tried[BEST_QUALITY + 1];
    score_search found;
    owned_bytes file; /* of the quality that was found */
} search;

static const char *encode_and_judge(search *work, int quality, owned_bytes *out) {
    work->how.quality = quality;
    TRY(write_webp(work->image, &work->how, out));
    const webpx_decode_options decoding = {.threads = work->how.threads,
                                           .dst = work->shown.pixels,
                                           .dst_size = picture_area(work->image) * 4,
                                           .allocator = memory_allocator};
    webpx_image decoded;
    TRY(reason_for(webpx_decode(out->data, out->size, &decoding, &decoded)));
    work->scores[quality] = ssimulacra2_score(work->original, work->shown.pixels);
    return NULL;
}

/* Qualities come lower than any that has sufficed, so the last that suffices is kept. */
static const char *try_quality(search *work, int quality) {
    owned_bytes file = {0};
    if (work->was_tried[quality]) return NULL;
    work->was_tried[quality] = 1;
    work->found.encodes++;
    const char *reason = encode_and_judge(work, quality, &file);
    const int is_kept = !reason && (work->scores[quality] >= work->how.settings->score || quality == BEST_QUALITY);
    bytes_free(is_kept ? &work->file : &file);
    if (!is_kept) return reason;
    work->file = file;
    work->found.quality = quality;
    work->found.score = work->scores[quality];
    return NULL;
}

static int has_landed(const search *work) {
    const double target = work->how.settings->score;
    return work->found.score >= target && work->found.score <= target + tolerance;
}

/* A small picture's score wavers as the quality rises, so a quality that fails may have one below it that suffices. */
static const char *look_below(search *work, int too_low) {
    enum { MOST_STEPS = 8, MOST_WAVERING = 5 };
    for (int quality = too_low; quality >= MAX(work->found.quality - MOST_STEPS, 1) && !has_landed(work); quality--) {
        TRY(try_quality(work, quality));
        if (work->scores[quality] < work->how.settings->score - MOST_WAVERING) break;
    }
    return NULL;
}

static const char *find_quality(search *work) {
    const double target = work->how.settings->score;
    trial last = {0}, before = {0};
    int too_low = 0, high_enough = BEST_QUALITY + 1;
    while (high_enough - too_low > 1 && !has_landed(work)) {
        const int quality = guess_quality(target + aim, last, before, too_low, high_enough);
        TRY(try_quality(work, quality));
        before = last;
        last = (trial){quality, work->scores[quality]};
        *(last.score >= target ? &high_enough : &too_low) = quality;
    }
    if (work->found.score >= target) return look_below(work, too_low);
    report_warning("no quality reaches --score %g; the highest gives %.1f", target, work->found.score);
    return NULL;
}

const char *write_to_score(const picture *image, const encoding *how, owned_bytes *out, score_search *found) {
    search work = {.image = image, .how = *how};
    void *room = memory_alloc(ssimulacra2_size(image->pixels, image->width, image->height));
    const char *reason = room ? picture_allocate(&work.shown, image->width, image->height) : out_of_memory();
    if (!reason) work.original = ssimulacra2_prepare_in(room, image->pixels, image->width, image->height);
    if (!reason) reason = find_quality(&work);
    memory_free(room);
    memory_free(work.shown.pixels);
    *out = work.file;
    *found = work.found;
    return reason;
}
