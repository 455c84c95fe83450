/* Decodes a file on every CPU path and with threads and job systems, and holds the results against libwebp's. */
#ifndef TESTS_AGREEMENT_H
#define TESTS_AGREEMENT_H

#include "../../src/api.h"
#include "files.h"

/* DISAGREE is also the verdict when our own results or errors differ among themselves. It prints why. */
typedef enum verdict { DISAGREE, BOTH_OPEN, BOTH_REFUSE, ONLY_WEBPX_OPENS } verdict;

#define VERDICT_ON_VALID_FILE (HAVE_LIBWEBP ? BOTH_OPEN : ONLY_WEBPX_OPENS)

/* webpx_decode against WebPDecode. Rows must be packed, and options may be NULL. */
verdict judge_still(blob file, const webpx_decode_options *options);

/* webpx_anim_next against WebPAnimDecoder: each canvas and its duration. */
verdict judge_animation(blob file, const webpx_decode_options *options);

/* Our packed pixels or planes; data is NULL after an error. */
blob decoded_pixels(blob file, const webpx_decode_options *options, const webpx_error **error);

/* The error that webpx_decode gives, if any. */
const webpx_error *decoding_error(blob file, const webpx_decode_options *options);

/* False if either is NULL. */
int blobs_equal(blob a, blob b);

/* The usual count, or ten times as many under WEBPX_TEST_ALL. */
int test_rounds(int usual);

#endif
