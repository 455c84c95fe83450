/* The fuzz target: whatever the file, each reader's session agrees with libwebp's, unless they differ on whether the
   file is sound. The last bytes seed the sessions. */
#include "session.h"

const char *fuzz_dropin(const uint8_t *data, size_t size) {
    static script *const readers[] = {play_decoder, play_incremental_decoder, play_demuxer, play_animation_decoder,
                                      play_mux};
    const blob file = {(uint8_t *)data, size};
    if (!real_libwebp()) return "the target needs LIBWEBP to name libwebp 1.6";
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        dispute verdicts;
        const char *difference = compare_sessions(readers[i], rng_from_tail(data, size).state, file, &verdicts);
        if (difference && verdicts.of == ANYTHING_ELSE) return difference;
    }
    return NULL;
}
