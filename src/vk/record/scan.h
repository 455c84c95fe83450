/* Records the passes from pixels to the scan, and before them any search for a quality that fits. */
#ifndef WEBPXI_VK_SCAN_H
#define WEBPXI_VK_SCAN_H

#include "recorder.h"

static inline uint32_t webpxi_vk_workgroups(const webpxi_vk_plan *plan, webpxi_vk_extent extent) {
    if (extent == WEBPXI_VK_EACH_TABLE) return 2 * webpxi_jpeg_table_count(&plan->frame);
    return extent == WEBPXI_VK_WHOLE_BAND ? plan->band_tiles : (plan->tile_count - 1) % plan->band_tiles + 1;
}

/* Starts from the plan's parameters. Returns 0 after the last band. */
static inline int webpxi_vk_next_band(const webpxi_vk_plan *plan, webpxi_vk_parameters *band) {
    if (band->tile_count) band->parity ^= 1;
    band->first_tile += band->tile_count;
    band->tile_count = WEBPXI_MIN(plan->tile_count - band->first_tile, plan->band_tiles);
    return band->tile_count != 0;
}

static inline webpxi_vk_extent webpxi_vk_band_extent(const webpxi_vk_plan *plan, const webpxi_vk_parameters *band) {
    return band->first_tile + band->tile_count == plan->tile_count ? WEBPXI_VK_LAST_BAND : WEBPXI_VK_WHOLE_BAND;
}

/* Every attempt that could be needed is recorded. The device gives no workgroups to those that are not. */
static inline void webpxi_vk_dispatch(webpxi_vk_recorder *recorder, webpxi_vk_pass pass, const webpxi_vk_page *page,
                                      const webpxi_vk_parameters *parameters, webpxi_vk_extent extent) {
    if (parameters->is_attempt) webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_launching);
    webpxi_vk_start_pass(recorder, pass, &page->descriptors, parameters);
    if (parameters->is_attempt) {
        recorder->call->CmdDispatchIndirect(recorder->commands, recorder->work->state.handle,
                                            offsetof(webpxi_vk_state, dispatches) +
                                                extent * sizeof(VkDispatchIndirectCommand));
    } else {
        recorder->call->CmdDispatch(recorder->commands, webpxi_vk_workgroups(recorder->plan, extent), 1, 1);
    }
}

/* A search reads the pixels only once, and from then on the coefficients that it kept. */
static inline void webpxi_vk_transform(webpxi_vk_recorder *recorder, webpxi_vk_parameters band,
                                       webpxi_vk_pass from_pixels, webpxi_vk_pass from_kept) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const webpxi_vk_extent extent = webpxi_vk_band_extent(plan, &band);
    const webpxi_vk_page *page = plan->searches ? recorder->work->kept : recorder->work->pages;
    for (uint32_t tile = 0; plan->searches && tile < band.first_tile; tile += plan->band_tiles) page = page->next;
    band.keeps = plan->searches && !recorder->has_kept;
    webpxi_vk_dispatch(recorder, recorder->has_kept ? from_kept : from_pixels, page, &band, extent);
    if (extent != WEBPXI_VK_LAST_BAND || recorder->has_kept) return;
    recorder->has_kept = plan->searches;
    if ((plan->searches || from_pixels == WEBPXI_VK_TRANSFORM) && !plan->input.is_copied && !plan->scaling.step_count)
        webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
}

static inline void webpxi_vk_fit_tables(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    while (webpxi_vk_next_band(recorder->plan, &band))
        webpxi_vk_transform(recorder, band, WEBPXI_VK_COUNT, WEBPXI_VK_RECOUNT);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_FIT, recorder->work->pages, &band, WEBPXI_VK_EACH_TABLE);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_pack(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (; page && webpxi_vk_page_share(plan, band.page, reach); band.page++, page = page->next) {
        band.page_words = webpxi_vk_divide_up(webpxi_vk_page_share(plan, band.page, recorder->work->room), 4);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, page, &band, webpxi_vk_band_extent(plan, &band));
    }
}

/* Goes through the whole picture. An attempt only measures it. */
static inline void webpxi_vk_code_bands(webpxi_vk_recorder *recorder, uint32_t is_attempt) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    band.is_attempt = is_attempt;
    if (plan->options.optimize) webpxi_vk_fit_tables(recorder, band);
    while (webpxi_vk_next_band(plan, &band)) {
        webpxi_vk_transform(recorder, band, WEBPXI_VK_TRANSFORM, WEBPXI_VK_RECODE);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, recorder->work->pages, &band,
                           webpxi_vk_band_extent(plan, &band));
        if (!is_attempt) webpxi_vk_pack(recorder, band);
    }
}

static inline void webpxi_vk_record_scan(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    for (int attempt = 0; plan->searches && attempt < WEBPXI_VK_MAX_ATTEMPTS; attempt++) {
        webpxi_vk_code_bands(recorder, 1);
        webpxi_vk_start_pass(recorder, WEBPXI_VK_CHOOSE, &recorder->work->pages->descriptors, &band);
        recorder->call->CmdDispatch(recorder->commands, 1, 1, 1);
    }
    /* One band is still there to be packed, unless the last attempt was too large. Several have to be coded again. */
    webpxi_vk_code_bands(recorder, plan->search.is_one_band);
    if (plan->search.is_one_band && webpxi_vk_next_band(plan, &band)) webpxi_vk_pack(recorder, band);
}

#endif
