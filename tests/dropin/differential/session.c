#include "session.h"

#include "../../support/random_files.h"
#include "../../support/riff_writer.h"

#include <math.h>
#include <stdio.h>

enum { MAX_ANSWERS = 1 << 14 };

#define NEVER INT64_MIN

static void add(session *s, answer given) {
    if (s->count < MAX_ANSWERS) s->answers[s->count++] = given;
}

int64_t note_result(session *s, const char *question, int64_t value, int64_t out_of_memory) {
    add(s, (answer){question, (double)value, 0, out_of_memory, ANYTHING_ELSE});
    return value;
}

VP8StatusCode note_verdict(session *s, const char *question, VP8StatusCode status) {
    add(s, (answer){question, status, 0, VP8_STATUS_OUT_OF_MEMORY, PICTURE_DATA});
    return status;
}

int64_t note(session *s, const char *question, int64_t value) {
    return note_result(s, question, value, NEVER);
}

void note_opening(session *s, const char *question, int opens) {
    add(s, (answer){question, opens, 0, 0, CONTAINER});
}

void note_near(session *s, const char *question, double value, double tolerance) {
    add(s, (answer){question, value, tolerance, NEVER, ANYTHING_ELSE});
}

void note_rows(session *s, const char *question, const void *rows, ptrdiff_t stride, size_t row_size, int height) {
    uint64_t hash = row_size;
    for (int y = 0; y < height; y++)
        for (size_t x = 0; x < row_size; x++) hash = (hash ^ ((const uint8_t *)rows + y * stride)[x]) * 0x100000001b3u;
    note(s, question, (int64_t)((hash ^ hash >> 32) << 16 >> 16));
}

void note_bytes(session *s, const char *question, const void *bytes, size_t size) {
    note_rows(s, question, bytes, 0, size, 1);
}

/* Valid until the next session with the same slot. */
static session run(script *play, const library *webp, uint64_t seed, blob file, int slot) {
    static answer transcripts[2][MAX_ANSWERS];
    session s = {webp, {seed}, file, transcripts[slot], 0};
    play(&s);
    note(&s, "the end", 0);
    return s;
}

/* -1 if there is none. */
static int first_difference(const session *one, const session *other) {
    for (int i = 0; i < MIN(one->count, other->count); i++) {
        const answer *a = &one->answers[i], *b = &other->answers[i];
        if (a->question != b->question || !(fabs(a->value - b->value) <= a->tolerance)) return i;
    }
    return -1;
}

static const char *describe(uint64_t seed, const session *ours, const session *expected, int at) {
    static char text[1024];
    const answer *got = &ours->answers[at], *wanted = &expected->answers[at];
    snprintf(text, sizeof text, "seed %llu, answer %d, after %s: %s is %.15g, and %s should be %.15g",
             (unsigned long long)seed, at, at ? got[-1].question : "nothing", got->question, got->value,
             got->question == wanted->question ? "it" : wanted->question, wanted->value);
    return text;
}

const char *compare_sessions(script *play, uint64_t seed, blob file, dispute *verdicts) {
    const session ours = run(play, &drop_in, seed, file, 0), theirs = run(play, real_libwebp(), seed, file, 1);
    const int at = first_difference(&ours, &theirs);
    *verdicts = (dispute){at < 0 ? ANYTHING_ELSE : ours.answers[at].of, VP8_STATUS_OK, VP8_STATUS_OK};
    if (verdicts->of == PICTURE_DATA) {
        verdicts->ours = (VP8StatusCode)ours.answers[at].value;
        verdicts->theirs = (VP8StatusCode)theirs.answers[at].value;
    }
    return at < 0 ? NULL : describe(seed, &ours, &theirs, at);
}

const char *starve_session(script *play, uint64_t seed, blob file) {
    fail_allocation(0);
    const session fed = run(play, &drop_in, seed, file, 0);
    for (int number = fail_allocation(0); number; number--) {
        fail_allocation(number);
        const session starved = run(play, &drop_in, seed, file, 1);
        fail_allocation(0);
        const int at = first_difference(&starved, &fed);
        if (at >= 0 && starved.answers[at].value != (double)starved.answers[at].out_of_memory)
            return describe(seed, &starved, &fed, at);
    }
    return NULL;
}

static void add_random_chunk(rng *random, blob *file, const char *tag) {
    uint8_t payload[20];
    rng_fill(random, payload, sizeof payload);
    riff_add(file, tag, payload, (size_t)rng_between(random, 0, sizeof payload));
}

/* A flag is now and then wrong, as in files that users have. */
static blob with_metadata(rng *random, blob chunks, int flags, int width, int height) {
    const int present = (int)rng_next(random) & (FLAG_ICC | FLAG_EXIF | FLAG_XMP);
    const int wrong = one_in(random, 6) ? FLAG_XMP << rng_between(random, 0, 3) : 0;
    blob file = riff_start_extended((flags | present) ^ wrong, width, height);
    if (present & FLAG_ICC) add_random_chunk(random, &file, "ICCP");
    if (one_in(random, 4)) add_random_chunk(random, &file, "ABCD");
    riff_add_chunks(&file, chunks);
    if (present & FLAG_EXIF) add_random_chunk(random, &file, "EXIF");
    if (present & FLAG_XMP) add_random_chunk(random, &file, "XMP ");
    while (one_in(random, 3)) add_random_chunk(random, &file, one_in(random, 2) ? "ABCD" : "WXYZ");
    return file;
}

blob random_input(rng *random) {
    const file_kind kind = (file_kind)rng_between(random, 0, FILE_KINDS - 1);
    const int width = rng_between(random, 1, 50), height = rng_between(random, 1, one_in(random, 4) ? 100 : 20);
    const blob file = random_file_of_kind(random, kind, width, height), header = chunk_find(file, "VP8X");
    uint8_t *start = header.data ? header.data + header.size : file.data + RIFF_HEADER_SIZE;
    const blob chunks = {start, (size_t)(file.data + file.size - start)};
    const int form = rng_between(random, 0, 7);
    blob result;
    if (form < 3) {
        const int flags = header.data ? header.data[0] : kind == LOSSLESS ? FLAG_ALPHA : 0;
        result = with_metadata(random, chunks, flags, width, height);
    } else if (form < 5 && kind != ANIMATED) {
        const size_t skipped = form == 4 && !header.data ? CHUNK_HEADER_SIZE : 0;
        result = blob_copy(chunks.data + skipped, chunks.size - skipped);
    } else {
        result = blob_copy(file.data, file.size);
        if (form == 7) blob_append(&result, "stray", 5);
    }
    free(file.data);
    return result;
}
