#include "timeline.h"

#include "../read/reader.h"

#include <limits.h>

timeline timeline_start(const options *settings) {
    return (timeline){settings, .delays = settings->delays};
}

static int clamp(int64_t value, int highest) {
    return (int)MAX(MIN(value, highest), 0);
}

frame_span timeline_admit(timeline *times, int frame_count) {
    const frame_range wanted = times->settings->frames;
    const int64_t before = times->frames_seen;
    times->frames_seen += frame_count;
    return (frame_span){clamp(wanted.first - 1 - before, frame_count),
                        wanted.last ? clamp(wanted.last - before, frame_count) : frame_count};
}

const char *timeline_check(const timeline *times) {
    const int highest = MAX(times->settings->frames.first, times->settings->frames.last);
    if (highest <= times->frames_seen) return NULL;
    return failure("there is no frame %d: the last is %d", highest, (int)times->frames_seen);
}

int timeline_take(timeline *times, int own_duration_ms) {
    const options *settings = times->settings;
    times->frames_taken++;
    if (times->delays) times->last_delay_ms = take_listed(&times->delays);
    if (settings->delays) return times->last_delay_ms;
    if (settings->speed <= 0) return own_duration_ms;
    const double exact_ms = MIN(duration_in_browsers(own_duration_ms) / settings->speed + times->lag_ms, INT_MAX - 1);
    const int whole_ms = (int)(exact_ms + 0.5);
    times->lag_ms = exact_ms - whole_ms;
    if (whole_ms >= SHORTEST_OBEYED_MS) return whole_ms;
    report_warning("some frames last %d ms and no less, since browsers slow down shorter ones", SHORTEST_OBEYED_MS);
    return SHORTEST_OBEYED_MS;
}
