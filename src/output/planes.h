/* Crops and scales the rows of a lossy picture into WEBPX_YUV420. The chroma planes start at the sample that covers the
   crop's first pixel. To be scaled, samples travel as the blue and green of ARGB pixels, so alpha weights them. */
#ifndef WEBPXI_OUTPUT_PLANES_H
#define WEBPXI_OUTPUT_PLANES_H

#include "../dsp/pixels/kernels.h"
#include "output.h"
#include "scaler.h"

/* `row` starts at the crop's first pixel, and y counts from the crop's first row. */
static inline void webpxi_copy_planes(const webpxi_output *output, const webpxi_pixel_kernels *kernels,
                                      const webpxi_yuv_row *row, int y) {
    const webpx_image *image = &output->image;
    const ptrdiff_t offset = webpxi_output_offset(output, y),
                    chroma_offset = webpxi_output_chroma_offset(output, y / 2);
    const size_t width = (size_t)image->width;
    memcpy(image->pixels + offset, row->luma, width);
    if (image->a && row->alpha) memcpy(image->a + offset, row->alpha, width);
    if (image->a && !row->alpha) memset(image->a + offset, 255, width);
    if (y % 2 == 0)
        kernels->split_chroma(row->own_chroma, image->u + chroma_offset, image->v + chroma_offset,
                              (int)image->uv_stride);
}

static inline webpxi_view webpxi_chroma_view(const webpxi_view *view) {
    return webpxi_view_of(
        webpxi_rect_of(0, 0, webpxi_chroma_size(view->crop.width), webpxi_chroma_size(view->crop.height)),
        webpxi_chroma_size(view->across.scaled), webpxi_chroma_size(view->down.scaled),
        view->across.is_lanczos || view->down.is_lanczos);
}

static inline const webpx_error *webpxi_scale_luma(const webpxi_output *output, webpxi_scaler *scaler,
                                                   const uint32_t *packed, const webpxi_progress *progress) {
    const webpx_image *image = &output->image;
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(scaler, packed)) != NULL;) {
        const ptrdiff_t offset = webpxi_output_offset(output, scaler->row - 1);
        uint8_t *luma = image->pixels + offset;
        for (int x = 0, width = image->width; x < width; x++) luma[x] = (uint8_t)scaled[x];
        for (int x = 0; image->a && x < image->width; x++) image->a[offset + x] = (uint8_t)(scaled[x] >> 24);
        WEBPXI_TRY(webpxi_report_row(progress, scaler->row - 1, image->width, image->height));
    }
    return NULL;
}

static inline const webpx_error *webpxi_scale_chroma(const webpxi_output *output, webpxi_scaler *scaler,
                                                     const uint32_t *packed, const webpxi_progress *progress) {
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(scaler, packed)) != NULL;) {
        const ptrdiff_t offset = webpxi_output_chroma_offset(output, scaler->row - 1);
        uint8_t *u = output->image.u + offset, *v = output->image.v + offset;
        for (int x = 0, width = scaler->width; x < width; x++) {
            const uint32_t samples = scaled[x] ? scaled[x] : 0x8080; /* what is hidden is grey, not green */
            u[x] = (uint8_t)samples;
            v[x] = (uint8_t)(samples >> 8);
        }
        WEBPXI_TRY(webpxi_report_row(progress, scaler->row - 1, scaler->width, scaler->end_row));
    }
    return NULL;
}

#endif
