#include "random_files.h"

#include "riff_writer.h"
#include "vp8_writer.h"
#include "vp8l_writer.h"

#include <stdlib.h>

static void append_bits(blob *chunks, const char *tag, bit_writer *writer) {
    const blob payload = bits_finish(writer);
    chunk_append(chunks, tag, payload.data, payload.size);
    free(payload.data);
}

/* Raw samples come in runs, and are often the 0 and 255 that filters and blending treat specially. */
static void append_random_alpha(blob *chunks, rng *random, int width, int height) {
    const uint32_t compressed = rng_next(random) % 2, filter_and_preprocessing = rng_next(random) % 8;
    bit_writer writer = {0};
    uint32_t sample = 0;
    bits_put(&writer, compressed | filter_and_preprocessing << 2, 8);
    if (compressed) vp8l_put_random_stream(&writer, random, width, height);
    for (int i = 0; !compressed && i < width * height; i++) {
        const uint32_t change = rng_next(random) % 32;
        sample = change == 0 ? 255 : change == 1 ? rng_next(random) : change < 4 ? 0 : sample;
        bits_put(&writer, sample, 8);
    }
    append_bits(chunks, "ALPH", &writer);
}

blob random_picture_chunks(rng *random, file_kind kind, int width, int height) {
    blob chunks = {NULL, 0};
    if (kind == LOSSLESS) {
        bit_writer writer = {0};
        vp8l_put_header(&writer, width, height, rng_between(random, 0, 3) != 0);
        vp8l_put_random_stream(&writer, random, width, height);
        append_bits(&chunks, "VP8L", &writer);
        return chunks;
    }
    if (kind == LOSSY_WITH_ALPHA) append_random_alpha(&chunks, random, width, height);
    const blob lossy = vp8_random_file(random, width, height), payload = chunk_find(lossy, "VP8 ");
    chunk_append(&chunks, "VP8 ", payload.data, payload.size);
    free(lossy.data);
    return chunks;
}

blob random_animation(rng *random, int width, int height, int frame_count) {
    blob file = riff_start_extended(FLAG_ANIMATION | (rng_between(random, 0, 3) ? FLAG_ALPHA : 0), width, height);
    const uint32_t background = rng_next(random);
    riff_add_animation_header(&file, background, rng_between(random, 0, 65535));
    while (frame_count--) {
        frame_fields frame = {0, 0, width, height, rng_between(random, 0, 5000), 0, 0};
        frame.blends = rng_between(random, 0, 3) != 0;
        frame.is_disposed = rng_between(random, 0, 2) == 0;
        if (rng_between(random, 0, 2)) {
            frame.x = rng_between(random, 0, width / 2) & ~1;
            frame.y = rng_between(random, 0, height / 2) & ~1;
            frame.width = rng_between(random, 1, width - frame.x);
            frame.height = rng_between(random, 1, height - frame.y);
        }
        const file_kind kind = (file_kind)rng_between(random, LOSSY, LOSSY_WITH_ALPHA);
        const blob chunks = random_picture_chunks(random, kind, frame.width, frame.height);
        riff_add_frame(&file, frame, chunks);
        free(chunks.data);
    }
    return file;
}

blob random_file_of_kind(rng *random, file_kind kind, int width, int height) {
    if (kind == ANIMATED) return random_animation(random, width, height, rng_between(random, 1, 8));
    blob file = kind == LOSSY_WITH_ALPHA ? riff_start_extended(FLAG_ALPHA, width, height) : riff_start();
    const blob chunks = random_picture_chunks(random, kind, width, height);
    riff_add_chunks(&file, chunks);
    free(chunks.data);
    return file;
}
