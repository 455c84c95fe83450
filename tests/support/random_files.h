/* Valid files of every kind, with all that the formats leave open drawn at random. Release data with free. */
#ifndef TESTS_RANDOM_FILES_H
#define TESTS_RANDOM_FILES_H

#include "files.h"
#include "random.h"

typedef enum file_kind { LOSSY, LOSSLESS, LOSSY_WITH_ALPHA, ANIMATED, FILE_KINDS } file_kind;

/* The chunks of one picture, for a still file or a frame. Not for ANIMATED. */
blob random_picture_chunks(rng *random, file_kind kind, int width, int height);

blob random_animation(rng *random, int width, int height, int frame_count);

/* An animation gets one to eight frames. */
blob random_file_of_kind(rng *random, file_kind kind, int width, int height);

#endif
