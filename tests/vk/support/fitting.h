/* What a file that was fitted to max_bytes must be, by libjpeg's sizes. */
#ifndef TESTS_FITTING_H
#define TESTS_FITTING_H

#include "rig.h"

/* By quality, from 1 to the one in the options. */
typedef struct size_ladder {
    size_t at[101];
    int top;
} size_ladder;

size_ladder measure_ladder(picture pixels, pixel_kind kind, webpx_jpeg_options options);

/* It fits, and is libjpeg's at the top quality if that fits. Otherwise it is libjpeg's at a lower one, and fills 90% of
   the limit if any does. Frees it. */
enum greatest_test_res check_fitted(webpx_buffer *file, const size_ladder *sizes, picture pixels, pixel_kind kind,
                                    webpx_jpeg_options options);

#endif
