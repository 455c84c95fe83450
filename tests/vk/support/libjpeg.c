#include "libjpeg.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

static void configure(struct jpeg_compress_struct *encoder, pixel_kind kind, const webpx_jpeg_options *options) {
    const int is_gray = kind == PIXELS_GRAY || options->subsampling == WEBPX_JPEG_GRAY;
    encoder->in_color_space = kind == PIXELS_RGB ? JCS_EXT_RGBX : kind == PIXELS_GRAY ? JCS_GRAYSCALE : JCS_YCbCr;
    encoder->input_components = kind == PIXELS_RGB ? 4 : kind == PIXELS_GRAY ? 1 : 3;
    jpeg_set_defaults(encoder);
    jpeg_set_colorspace(encoder, is_gray ? JCS_GRAYSCALE : JCS_YCbCr);
    jpeg_set_quality(encoder, options->quality ? options->quality : 85, TRUE);
    encoder->optimize_coding = options->optimize != 0;
    encoder->dct_method = JDCT_ISLOW;
    encoder->comp_info[0].h_samp_factor = is_gray || options->subsampling == WEBPX_JPEG_444 ? 1 : 2;
    encoder->comp_info[0].v_samp_factor = is_gray || options->subsampling != WEBPX_JPEG_420 ? 1 : 2;
    encoder->restart_in_rows = options->restart_interval == 0;
    encoder->restart_interval = options->restart_interval > 0 ? (unsigned)options->restart_interval : 0;
}

static void write_metadata(struct jpeg_compress_struct *encoder, const webpx_jpeg_options *options) {
    if (options->exif.size) {
        jpeg_write_m_header(encoder, JPEG_APP0 + 1, (unsigned)options->exif.size + 6);
        for (int i = 0; i < 6; i++) jpeg_write_m_byte(encoder, "Exif\0"[i]);
        for (size_t i = 0; i < options->exif.size; i++) jpeg_write_m_byte(encoder, options->exif.data[i]);
    }
    if (options->icc.size) jpeg_write_icc_profile(encoder, options->icc.data, (unsigned)options->icc.size);
}

blob libjpeg_encode(picture source, pixel_kind kind, const webpx_jpeg_options *options) {
    struct jpeg_compress_struct encoder;
    struct jpeg_error_mgr errors;
    unsigned char *file = NULL;
    unsigned long size = 0;
    encoder.err = jpeg_std_error(&errors);
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, &file, &size);
    encoder.image_width = (JDIMENSION)source.width;
    encoder.image_height = (JDIMENSION)source.height;
    configure(&encoder, kind, options);
    jpeg_start_compress(&encoder, TRUE);
    write_metadata(&encoder, options);
    const int channels = encoder.input_components;
    JSAMPROW packed = must_alloc((size_t)source.width * 3);
    for (size_t y = 0; y < encoder.image_height; y++) {
        JSAMPROW row = source.pixels + y * encoder.image_width * 4;
        for (int i = 0; channels < 4 && i < source.width * channels; i++)
            packed[i] = row[i / channels * 4 + i % channels];
        jpeg_write_scanlines(&encoder, channels < 4 ? &packed : &row, 1);
    }
    jpeg_finish_compress(&encoder);
    jpeg_destroy_compress(&encoder);
    free(packed);
    return (blob){file, size};
}

static void give_up(j_common_ptr decoder) {
    decoder->err->output_message(decoder);
    longjmp(*(jmp_buf *)decoder->client_data, 1);
}

static void give_up_on_warning(j_common_ptr decoder, int level) {
    if (level < 0) give_up(decoder);
}

static int decode_into(picture *out, struct jpeg_decompress_struct *decoder, jmp_buf *escape) {
    decoder->client_data = escape;
    if (setjmp(*escape)) return 0;
    jpeg_read_header(decoder, TRUE);
    decoder->out_color_space = JCS_EXT_RGBX;
    jpeg_start_decompress(decoder);
    out->width = (int)decoder->output_width;
    out->height = (int)decoder->output_height;
    out->pixels = must_alloc((size_t)decoder->output_width * decoder->output_height * 4);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = out->pixels + (size_t)decoder->output_scanline * decoder->output_width * 4;
        jpeg_read_scanlines(decoder, &row, 1);
    }
    return jpeg_finish_decompress(decoder);
}

picture libjpeg_decode(const uint8_t *file, size_t size) {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    picture decoded = {0};
    decoder.err = jpeg_std_error(&errors);
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, file, size);
    errors.error_exit = give_up;
    errors.emit_message = give_up_on_warning;
    if (!decode_into(&decoded, &decoder, &escape)) {
        free(decoded.pixels);
        decoded.pixels = NULL;
    }
    jpeg_destroy_decompress(&decoder);
    return decoded;
}
