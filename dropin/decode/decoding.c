#include "decoding.h"

#include "../common/system.h"
#include "../common/yuv.h"

static VP8StatusCode status_of(const webpx_error *error) {
    if (!error) return VP8_STATUS_OK;
    switch (error->code) {
    case WEBPX_TRUNCATED: return VP8_STATUS_NOT_ENOUGH_DATA;
    case WEBPX_LIMIT:
    case WEBPX_OUT_OF_MEMORY: return VP8_STATUS_OUT_OF_MEMORY;
    default: return VP8_STATUS_BITSTREAM_ERROR;
    }
}

/* A lossy picture's crop starts at even coordinates. */
static int choose_view(const coded_picture *picture, const WebPDecoderOptions *wishes, webpx_decode_options *options) {
    const int mask = picture->is_lossless ? ~0 : ~1;
    webpx_rect *crop = &options->crop;
    *crop = (webpx_rect){0, 0, picture->width, picture->height};
    if (wishes->use_cropping)
        *crop =
            (webpx_rect){wishes->crop_left & mask, wishes->crop_top & mask, wishes->crop_width, wishes->crop_height};
    options->scaled_width = wishes->use_scaling ? wishes->scaled_width : crop->width;
    options->scaled_height = wishes->use_scaling ? wishes->scaled_height : crop->height;
    return is_inside(*crop, picture->width, picture->height) &&
           complete_scaled_size(crop->width, crop->height, &options->scaled_width, &options->scaled_height);
}

static void choose_format(WEBP_CSP_MODE mode, webpx_decode_options *options) {
    options->format = format_of_mode(mode);
    options->premultiply = WebPIsPremultipliedMode(mode) && mode != MODE_rgbA_4444;
}

/* As webpx lays planes out. */
static int is_packed(const WebPDecBuffer *buffer, int has_alpha) {
    const WebPYUVABuffer *yuv = &buffer->u.YUVA;
    const int width = buffer->width, chroma_width = chroma_size(width);
    const size_t chroma_bytes = (size_t)chroma_width * (size_t)chroma_size(buffer->height);
    if (has_alpha != (buffer->colorspace == MODE_YUVA)) return 0;
    return yuv->y_stride == width && yuv->u_stride == chroma_width && yuv->v_stride == chroma_width &&
           yuv->u == yuv->y + (size_t)width * (size_t)buffer->height && yuv->v == yuv->u + chroma_bytes &&
           (!has_alpha || (yuv->a_stride == width && yuv->a == yuv->v + chroma_bytes));
}

static void aim_at_buffer(const WebPDecBuffer *buffer, webpx_decode_options *options) {
    const WebPRGBABuffer *rgb = &buffer->u.RGBA;
    options->flip = rgb->stride < 0;
    options->dst = rgb->rgba + (options->flip ? (ptrdiff_t)(buffer->height - 1) * rgb->stride : 0);
    options->dst_stride = (ptrdiff_t)llabs(rgb->stride);
    options->dst_size = rgb->size;
}

/* libwebp upsamples a crop as if nothing lay around it, so such a picture is cropped as planes. */
static void choose_route(decoding *job, const coded_picture *picture, int ends_at_once, webpx_decode_options *options) {
    enum { SLOW_MEMORY = 2 };
    const WebPDecBuffer *buffer = job->buffer;
    const webpx_rect crop = options->crop;
    const int is_cropped = crop.width < picture->width || crop.height < picture->height;
    const int is_scaled = crop.width != buffer->width || crop.height != buffer->height;
    const int wants_planes = !WebPIsRGBMode(buffer->colorspace);
    if (!picture->is_lossless && (wants_planes || (is_cropped && !is_scaled && !options->plain_upsampling))) {
        options->format = WEBPX_YUV420;
        job->has_own_planes = !wants_planes || !ends_at_once || !is_packed(buffer, picture->has_alpha);
        if (!job->has_own_planes) {
            options->dst = buffer->u.YUVA.y;
            options->dst_size = SIZE_MAX; /* prepare_buffer has checked each plane */
        }
        return;
    }
    choose_format(buffer->colorspace, options);
    if (ends_at_once && bytes_per_pixel(buffer->colorspace) > 2 && buffer->is_external_memory < SLOW_MEMORY) {
        aim_at_buffer(buffer, options);
    } else {
        options->rows = put_rows;
        options->rows_user = job->buffer;
    }
}

VP8StatusCode start_decoding(decoding *job, const coded_picture *picture, uint64_t last_end, int ends_at_once,
                             const WebPDecoderOptions *wishes, WebPDecBuffer *buffer) {
    static const WebPDecoderOptions defaults;
    webpx_decode_options options = {.max_pixels = UINT64_MAX};
    if (!wishes) wishes = &defaults;
    if (!choose_view(picture, wishes, &options)) return VP8_STATUS_INVALID_PARAM;
    const VP8StatusCode status = prepare_buffer(buffer, options.scaled_width, options.scaled_height);
    if (status != VP8_STATUS_OK) return status;
    job->buffer = buffer;
    job->is_lossless = picture->is_lossless;
    job->is_flipped = wishes->flip;
    if (job->is_flipped) flip_buffer(buffer);
    options.plain_upsampling = wishes->no_fancy_upsampling;
    options.skip_loop_filter = wishes->bypass_filtering;
    options.threads = threads_for(wishes->use_threads);
    choose_route(job, picture, ends_at_once, &options);
    if (job->has_own_planes && WebPIsRGBMode(buffer->colorspace)) {
        job->upsampling_room = calloc(1, upsampling_room(buffer->width) + 4 * (size_t)buffer->width);
        if (!job->upsampling_room) return VP8_STATUS_OUT_OF_MEMORY;
    }
    return status_of(webpx_dropin_player_open(picture, last_end, &options, &job->player, &job->output));
}

static const webpx_error *put_upsampled(decoding *job, int end) {
    const webpx_image *own = job->output;
    const planes source = {own->pixels,    own->u,      own->v,     own->a,     own->stride,
                           own->uv_stride, own->stride, own->width, own->height};
    webpx_decode_options options = {.dst = (uint8_t *)job->upsampling_room + upsampling_room(own->width),
                                    .dst_size = 4 * (size_t)own->width};
    choose_format(job->buffer->colorspace, &options);
    for (; job->rows_done < end; job->rows_done++) {
        webpx_image line = {.width = own->width, .height = 1, .format = NATIVE_ARGB}, formatted;
        line.pixels = (uint8_t *)upsample_row(&source, job->rows_done, job->upsampling_room);
        const webpx_error *error = webpx_convert(&line, &options, &formatted);
        if (error) return error;
        put_rows(job->buffer, &(webpx_rows){formatted.pixels, 0, own->width, own->height, job->rows_done, 1});
    }
    return NULL;
}

VP8StatusCode continue_decoding(decoding *job, const uint8_t *data, size_t size) {
    int rows;
    const VP8StatusCode status = status_of(webpx_dropin_player_draw(job->player, (webpx_bytes){data, size}, &rows));
    if (status != VP8_STATUS_OK && status != VP8_STATUS_NOT_ENOUGH_DATA) return status;
    /* A row needs the chroma of the one below. */
    if (job->upsampling_room) return put_upsampled(job, status ? rows - 1 : rows) ? VP8_STATUS_OUT_OF_MEMORY : status;
    if (job->has_own_planes) put_planes(job->buffer, job->output, job->rows_done, rows);
    job->rows_done = rows;
    return status;
}

void end_decoding(decoding *job) {
    if (job->is_flipped) flip_buffer(job->buffer);
    webpx_dropin_player_close(job->player);
    free(job->upsampling_room);
    job->is_flipped = 0;
    job->player = NULL;
    job->upsampling_room = NULL;
}
