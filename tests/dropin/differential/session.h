/* A session is a seeded sequence of calls to one library, and a transcript of all that they answered. The same session
   is played to both, and the transcripts must agree. */
#ifndef TESTS_SESSION_H
#define TESTS_SESSION_H

#include "../../fuzz/targets.h"
#include "../../support/files.h"
#include "libraries.h"

/* On damaged files, the two libraries need not agree on whether a picture's data or its container is sound. */
typedef enum subject { ANYTHING_ELSE, PICTURE_DATA, CONTAINER } subject;

typedef struct answer {
    const char *question;
    double value, tolerance;
    int64_t out_of_memory; /* the value that says so */
    subject of;
} answer;

typedef struct session {
    const library *webp;
    rng random;
    blob file;
    answer *answers;
    int count;
} session;

typedef void script(session *s);

script play_decoder, play_incremental_decoder, play_demuxer, play_animation_decoder, play_mux, play_pictures,
    play_animation_encoder;

fuzz_target fuzz_dropin;

/* Each returns the value. */
int64_t note(session *s, const char *question, int64_t value);
int64_t note_result(session *s, const char *question, int64_t value, int64_t out_of_memory);
VP8StatusCode note_verdict(session *s, const char *question, VP8StatusCode status);

void note_opening(session *s, const char *question, int opens);
void note_near(session *s, const char *question, double value, double tolerance);
void note_bytes(session *s, const char *question, const void *bytes, size_t size);
void note_rows(session *s, const char *question, const void *rows, ptrdiff_t stride, size_t row_size, int height);

#define NOTE(value) note(s, #value, (int64_t)(value))

/* For a call that says it lacks memory by returning 0 or NULL. */
#define TRY(call) note_result(s, #call, (call) != 0, 0)

static inline int pick(session *s, int lowest, int highest) {
    return rng_between(&s->random, lowest, highest);
}

static inline int seldom(session *s, int one_time_in) {
    return one_in(&s->random, one_time_in);
}

/* Now and then NULL. */
#define MOSTLY(pointer) (seldom(s, 40) ? NULL : (pointer))

/* For a decoder that gives no status. */
static inline VP8StatusCode status_if(int is_decoded) {
    return is_decoded ? VP8_STATUS_OK : VP8_STATUS_OUT_OF_MEMORY;
}

/* What two sessions first differed on. */
typedef struct dispute {
    subject of;
    VP8StatusCode ours, theirs; /* of a picture's data */
} dispute;

/* Both return NULL, or what went wrong. */
const char *compare_sessions(script *play, uint64_t seed, blob file, dispute *verdicts);

/* Fails each of the drop-in's allocations in turn. The first answer that changes must be the one for that. */
const char *starve_session(script *play, uint64_t seed, blob file);

/* A valid file of any kind, perhaps with metadata and unknown chunks, or only the chunks or bitstream of a picture. */
blob random_input(rng *random);

#endif
