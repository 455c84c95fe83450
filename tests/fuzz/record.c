/* The animation encoder, on canvases that the input edits, and webpx_set_metadata, on the input as a file. */
#define _GNU_SOURCE /* NOLINT: for memmem */
#include "../support/agreement.h"
#include "../support/ledger.h"
#include "../support/playback.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

enum { EDIT_SIZE = 9, MOST_CANVASES = 8 };

/* Nine bytes fill a rectangle with a ramp, and may end the canvas. */
static clip edited_clip(rng *random, const uint8_t *data, size_t size) {
    clip frames = {rng_between(random, 1, 40), rng_between(random, 1, 40), 0, NULL, NULL};
    uint8_t *canvas = memset(must_alloc(canvas_size(&frames)), one_in(random, 2) ? 255 : 0, canvas_size(&frames));
    for (; size >= EDIT_SIZE && frames.count < MOST_CANVASES; data += EDIT_SIZE, size -= EDIT_SIZE) {
        const int alpha = data[7] < 64 ? 0 : data[7] < 192 ? 255 : data[7] * 4, slope = data[8] >> 4;
        for (int y = data[1] % frames.height, rows = data[3] % 48; y < frames.height && rows--; y++) {
            for (int x = data[0] % frames.width, columns = data[2] % 48; x < frames.width && columns--; x++) {
                uint8_t *pixel = canvas + 4 * (y * frames.width + x);
                for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)(data[4 + c] + slope * (x + c * y));
                pixel[3] = (uint8_t)alpha;
            }
        }
        if (data[8] & 1) clip_add(&frames, canvas, data[8] & 2 ? data[0] : data[0] << 17);
    }
    clip_add(&frames, canvas, 20);
    free(canvas);
    return frames;
}

const char *fuzz_record(const uint8_t *data, size_t size) {
    rng random = rng_from_tail(data, size);
    clip frames = edited_clip(&random, data, size);
    ledger accounts = {.filler = (uint8_t)rng_next(&random)};
    webpx_encode_options options = {.allocator = ledger_allocator(&accounts)};
    webpx_anim_options anim_options = {.coding = (webpx_anim_coding)rng_between(&random, 0, WEBPX_ANIM_MIXED)};
    webpx_buffer file;
    anim_options.key_interval = one_in(&random, 3) ? rng_between(&random, 1, 4) : 0;
    anim_options.keep_duplicates = one_in(&random, 4);
    options.effort = rng_between(&random, 1, 5);
    options.quality = rng_between(&random, 0, 100);
    options.keep_hidden_color = one_in(&random, 3);
    options.max_error = one_in(&random, 4) ? rng_between(&random, 1, 9) : 0;
    accounts.failing_call = one_in(&random, 8) ? rng_between(&random, 1, 200) : 0;
    const int is_lossless = anim_options.coding == WEBPX_ANIM_LOSSLESS;
    const playback_rules rules = {is_lossless ? options.max_error : 255, options.keep_hidden_color};
    const webpx_error *error = record_with_webpx(&frames, &options, &anim_options, &file);
    const char *broken = error ? NULL : playback_fault(&frames, &file, rules);
    if (error && !(accounts.refusals && error->code == WEBPX_OUT_OF_MEMORY)) broken = error->message;
    webpx_buffer_free(&file);
    clip_free(&frames);
    return broken ? broken : accounts.held ? "memory leaked" : NULL;
}

static int holds(blob file, const char *tag, webpx_bytes expected) {
    const blob found = chunk_find(file, tag);
    return expected.size == found.size && (!found.size || !memcmp(expected.data, found.data, found.size));
}

/* Pixels are not compared, since libwebp lets a damaged picture run on into the chunks after it. */
static const char *judge_replacement(const uint8_t *data, size_t size, blob file, const webpx_encode_options *options) {
    static const char *const tags[] = {"VP8 ", "VP8L", "ALPH", "ANIM", "ANMF"};
    webpx_buffer again;
    if (!holds(file, "ICCP", options->icc) || !holds(file, "EXIF", options->exif) || !holds(file, "XMP ", options->xmp))
        return "the metadata is not what was set";
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        const blob kept = chunk_find(file, tags[i]);
        if (kept.data && !memmem(data, size, kept.data - CHUNK_HEADER_SIZE, CHUNK_HEADER_SIZE + kept.size))
            return "a chunk was changed";
    }
    const int is_stable =
        !webpx_set_metadata(file.data, file.size, options, &again) && blobs_equal(file, (blob){again.data, again.size});
    webpx_buffer_free(&again);
    return is_stable ? NULL : "setting it again changed the file";
}

const char *fuzz_metadata(const uint8_t *data, size_t size) {
    static const uint8_t text[] = "metadata";
    rng random = rng_from_tail(data, size);
    webpx_encode_options options = {.icc = {text, 0}, .exif = {text + 1, 0}, .xmp = {text + 2, 0}};
    webpx_buffer file;
    options.icc.size = rng_next(&random) % 3;
    options.exif.size = rng_next(&random) % 3;
    options.xmp.size = rng_next(&random) % 3;
    const webpx_error *error = webpx_set_metadata(data, size, &options, &file);
    if (error && error->code == WEBPX_UNSUPPORTED) return strstr(error->message, "frame") ? NULL : error->message;
    if (error) return error->code == WEBPX_INVALID_DATA || error->code == WEBPX_TRUNCATED ? NULL : error->message;
    const char *broken = judge_replacement(data, size, (blob){file.data, file.size}, &options);
    webpx_buffer_free(&file);
    return broken;
}
