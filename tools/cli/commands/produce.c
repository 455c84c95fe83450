#include "produce.h"

#include "../animate/animation.h"
#include "../write/webp.h"

enum { DEFAULT_WEBP_QUALITY = 75, DEFAULT_JPEG_QUALITY = 85 };

static const char *encode(product *made, const picture *still, const encoding *how, owned_bytes *out) {
    if (made->frame_index == EVERY_FRAME)
        return make_animation(made->input, made->edited, how, out, &made->other_bytes_in);
    progress_at(PROGRESS_STEP, 1, 2);
    return made->format->write(still, how, out);
}

/* The library fits a still WebP to --max-bytes by itself. For JPEG and animations, this bisects the quality. */
static const char *encode_to_fit(product *made, const picture *still, encoding how) {
    const uint64_t most = how.settings->max_bytes;
    const char *reason = encode(made, still, &how, &made->bytes);
    if (reason || !most || made->bytes.size <= most) return reason;
    int fitting = 0, too_large = how.quality;
    while (!reason && too_large - fitting > 1) {
        owned_bytes attempt = {0};
        how.quality = (fitting + too_large) / 2;
        reason = encode(made, still, &how, &attempt);
        const int fits = attempt.size <= most;
        bytes_free(fits ? &made->bytes : &attempt);
        if (fits) made->bytes = attempt;
        *(fits ? &fitting : &too_large) = how.quality;
    }
    return reason || fitting ? reason : NO_QUALITY_FITS;
}

static const char *edit_frame(const product *made, int frame_index, int is_last_use, picture *out) {
    progress_at(PROGRESS_STEP, 0, 2);
    TRY(source_read(made->input, frame_index));
    if (is_last_use) source_end_reading(made->input);
    TRY(edits_apply(made->edited, made->input, is_last_use, out));
    if (made->input->settings->discard_hidden) clear_hidden_color(out);
    return NULL;
}

/* An animation takes the quality that its middle frame needs. */
static const char *find_quality_of_animation(product *made, encoding *how) {
    const source *input = made->input;
    const frame_range range = input->settings->animate ? (frame_range){0} : input->settings->frames;
    picture middle;
    TRY(edit_frame(made, (MAX(range.first, 1) + (range.last ? range.last : input->frame_count)) / 2 - 1, 0, &middle));
    const char *reason = write_to_score(&middle, how, &made->bytes, &made->scored);
    bytes_free(&made->bytes);
    how->quality = made->scored.quality;
    return reason;
}

const char *produce(product *made) {
    source *input = made->input;
    const options *settings = input->settings;
    const int usual_quality = made->format->kind == OUTPUT_JPEG ? DEFAULT_JPEG_QUALITY : DEFAULT_WEBP_QUALITY;
    encoding how = {settings, &made->edited->kept, choose_coding(settings, input->is_lossy),
                    settings->quality ? settings->quality : usual_quality, input->threads};
    const int seeks_score = settings->score > 0 && !made->edited->copies;
    if (made->is_verbatim) return copy_webp(bytes_view(input->file), &made->bytes);
    if (made->frame_index == EVERY_FRAME) {
        if (seeks_score) TRY(find_quality_of_animation(made, &how));
        return made->edited->copies ? encode(made, NULL, &how, &made->bytes) : encode_to_fit(made, NULL, how);
    }
    if (made->edited->copies) TRY(copy_frame(input, made->frame_index, how.kept, &made->bytes));
    if (made->bytes.size) return NULL;
    picture still;
    TRY(edit_frame(made, made->frame_index, made->is_last_use, &still));
    return seeks_score ? write_to_score(&still, &how, &made->bytes, &made->scored) : encode_to_fit(made, &still, how);
}
