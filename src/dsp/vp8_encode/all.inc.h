/* All the kernels for one width of lanes. */
#ifdef WEBPXI_LANED

#include "convert.inc.h"
#include "masking.inc.h"
#include "transform.inc.h"
#include "estimate.inc.h"
#include "trellis.inc.h"
#include "modes.inc.h"
#include "subblocks.inc.h"
#include "beam.inc.h"
#include "macroblock.inc.h"
#include "transitions.inc.h"

static inline void WEBPXI_LANED(webpxi_vp8_encode_kernels_fill)(webpxi_vp8_encode_kernels *kernels) {
    kernels->average_chroma = WEBPXI_LANED(webpxi_vp8_average_chroma);
    kernels->sharpen_chroma = WEBPXI_LANED(webpxi_vp8_sharpen_chroma);
    kernels->make_luma = WEBPXI_LANED(webpxi_vp8_make_luma);
    kernels->measure_blocks = WEBPXI_LANED(webpxi_vp8_measure_blocks);
    kernels->weigh_blocks = WEBPXI_LANED(webpxi_vp8_weigh_blocks);
    kernels->code_batch = WEBPXI_LANED(webpxi_vp8_code_batch);
    kernels->narrow_all = WEBPXI_LANED(webpxi_bool_narrow_all);
    kernels->lanes = WEBPXI_LANES;
    kernels->beam_room = sizeof(webpxi_vp8_beam) / WEBPXI_LANES * WEBPXI_MAX_LANES;
    kernels->state_size = sizeof(webpxi_vp8_batch_state);
    kernels->state_room =
        (sizeof(webpxi_vp8_batch_state) / sizeof(webpxi_v) / 256 + 1) * 256 * sizeof(int16_t) * WEBPXI_MAX_LANES;
}

#undef WEBPXI_LANED
#undef WEBPXI_LANED_TARGET
#undef WEBPXI_LANES

#endif
