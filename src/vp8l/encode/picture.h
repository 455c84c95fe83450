/* Encodes a picture, with the coder that its effort and the cap on memory call for. */
#ifndef WEBPXI_VP8L_ENCODE_PICTURE_H
#define WEBPXI_VP8L_ENCODE_PICTURE_H

#include "quick/coder.h"
#include "thorough/trials.h"

WEBPXI_BEGIN_COMPACT

/* Hidden colours can carry a gradient or a pattern through the holes, which no estimate sees for sure. So the picture
   is coded as it is, and then without them. The first effort spares itself that where they are all zero. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_coder(webpxi_encoder *encoder, const webpx_error *(*code)(void *),
                                                    void *coder) {
    int discards = encoder->request->discard_hidden_color && webpxi_input_has_alpha(encoder->source.input);
    const int is_coded_twice = discards && !encoder->request->hides_nothing;
    encoder->runner.work_left *= 1 + is_coded_twice;
    encoder->source.discard_hidden_color = discards && !is_coded_twice;
    WEBPXI_TRY(code(coder));
    if (!is_coded_twice || !webpxi_has_alpha(&encoder->model)) return NULL;
    if (code == webpxi_code_quickly)
        WEBPXI_TRY(webpxi_find_hidden_color(&encoder->runner, encoder->source.input, &discards));
    encoder->source.discard_hidden_color = 1;
    return discards ? code(coder) : NULL;
}

/* Under a cap on memory, the effort is lowered until it fits on one thread, and then takes as many threads as fit. It
   cannot depend on the threads, since they must not show in the file. */
static inline const webpx_error *webpxi_encode_by_table(webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                                        const webpxi_vp8l_request *request,
                                                        const webpxi_effort_row *table) {
    const int quick_work = WEBPXI_QUICK_WORK * (request->max_error ? 2 : 1) + 1;
    webpxi_encoder encoder;
    webpxi_quick_coder quick;
    webpxi_thorough_coder thorough;
    webpxi_encoder_init(&encoder, kept, input, request);
    encoder.best_size = webpxi_vp8l_size_bound(input->width, input->height) + 1;
    quick.encoder = thorough.encoder = &encoder;
    thorough.table = table;
    const int quick_threads = webpxi_fit_threads(&encoder, webpxi_lay_out_quick, &quick);
    if (!quick_threads) WEBPXI_FAIL(WEBPX_LIMIT, "the picture needs more memory than max_memory allows");
    for (thorough.top_level = request->effort; thorough.top_level > 1; thorough.top_level--) {
        if (!webpxi_fit_threads(&encoder, webpxi_lay_out_thorough, &thorough)) continue;
        WEBPXI_TRY(webpxi_workspace_plan(kept->memory, &kept->workspace, webpxi_lay_out_thorough, &thorough));
        encoder.runner.work_left = webpxi_thorough_work(&thorough) + (thorough.top_level == 2 ? quick_work : 0);
        WEBPXI_TRY(webpxi_run_coder(&encoder, webpxi_code_thoroughly, &thorough));
        break;
    }
    const uint64_t verbatim_size = (uint64_t)input->width * (uint64_t)input->height * 4;
    const int is_quick = thorough.top_level <= 2 || encoder.palette.size == 1;
    if (is_quick || encoder.best_size > verbatim_size) {
        encoder.runner.threads = quick_threads;
        encoder.runner.work_left = quick_work;
        WEBPXI_TRY(webpxi_workspace_plan(kept->memory, &kept->workspace, webpxi_lay_out_quick, &quick));
        if (is_quick) WEBPXI_TRY(webpxi_run_coder(&encoder, webpxi_code_quickly, &quick));
        if (encoder.best_size > verbatim_size) WEBPXI_TRY(webpxi_code_verbatim(&quick));
    }
    return webpxi_progress_report(&encoder.runner.progress, 1, 1);
}

static inline const webpx_error *webpxi_vp8l_encode_picture(webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                                            const webpxi_vp8l_request *request) {
    return webpxi_encode_by_table(kept, input, request, webpxi_effort_table());
}

WEBPXI_END_COMPACT

#endif
