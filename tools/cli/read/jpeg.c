/* JPEG, through libjpeg-turbo. */
#include "../edit/profile.h"
#include "jpeg_segments.h"

#if HAVE_LIBJPEG

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>

#include <jpeglib.h>

#include <jerror.h>

typedef struct jpeg_decoder {
    struct jpeg_decompress_struct jpeg; /* first, since libjpeg's callbacks are given only this */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr monitor;
    source *input;
    jpeg_layout layout;
    owned_bytes ink_profile;
    int has_run_out, has_stray_bytes;
    const char *reason;
    jmp_buf escape;
} jpeg_decoder;

static const char *const cut_short = "JPEG: the file is cut short";

static void give_up(j_common_ptr jpeg, const char *reason) {
    jpeg_decoder *decoder = (jpeg_decoder *)jpeg;
    decoder->reason = reason;
    longjmp(decoder->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    const jpeg_decoder *decoder = (jpeg_decoder *)jpeg;
    const int code = jpeg->err->msg_code;
    if (code == JERR_OUT_OF_MEMORY || code == JERR_NO_BACKING_STORE) give_up(jpeg, out_of_memory());
    if (decoder->has_run_out) give_up(jpeg, decoder->layout.is_garbled ? "JPEG: a scan is damaged" : cut_short);
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg, failure("JPEG: %s", message));
}

/* Stray bytes before the first scan cost no pixels, and some cameras pad a scan with zeros. Anything else after a scan
   is most often all that shows of damage inside it: the decoder lost its place, and finished early. */
static int is_padding(const jpeg_decoder *decoder) {
    const uint8_t *marker = decoder->jpeg.src->next_input_byte;
    const int count = decoder->errors.msg_parm.i[0];
    if (!decoder->jpeg.input_scan_number) return 1;
    if (marker - decoder->input->file.data < count) return 0;
    for (int i = count; i > 0; i--)
        if (marker[-i]) return 0;
    return 1;
}

/* libjpeg only warns of damage, and goes on with grey or shifted blocks. At the end of its input it makes up an end
   marker, and warns again if a Huffman-coded scan then wants more. */
static void on_message(j_common_ptr jpeg, int level) {
    char message[JMSG_LENGTH_MAX];
    jpeg_decoder *decoder = (jpeg_decoder *)jpeg;
    const int code = jpeg->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL) return;
    decoder->has_run_out |= code == JWRN_JPEG_EOF;
    if (code == JWRN_JPEG_EOF && decoder->jpeg.input_scan_number && !decoder->jpeg.arith_code) return;
    if (code == JWRN_EXTRANEOUS_DATA && decoder->has_run_out) return;
    if (code != JWRN_BOGUS_ICC && code != JWRN_ADOBE_XFORM && code != JWRN_EXTRANEOUS_DATA) on_error(jpeg);
    jpeg->err->format_message(jpeg, message);
    decoder->has_stray_bytes |= code == JWRN_EXTRANEOUS_DATA && !is_padding(decoder);
    if (code == JWRN_BOGUS_ICC)
        report_loss("the profile was left out, since it is damaged");
    else if (!jpeg->err->num_warnings++)
        report_warning("JPEG: %s", message);
}

static void on_progress(j_common_ptr jpeg) {
    const struct jpeg_progress_mgr *monitor = jpeg->progress;
    const float of_pass = (float)monitor->pass_counter / (float)monitor->pass_limit;
    progress_show("decoding", ((float)monitor->completed_passes + of_pass) / (float)monitor->total_passes);
}

/* Apart from its callers, whose locals would be undefined after the jump. */
static const char *attempt(jpeg_decoder *decoder, const char *(*step)(jpeg_decoder *)) {
    if (!setjmp(decoder->escape)) decoder->reason = step(decoder);
    return decoder->reason;
}

static int has_inks(const jpeg_decoder *decoder) {
    return decoder->jpeg.out_color_space == JCS_CMYK;
}

static const char *read_header(jpeg_decoder *decoder) {
    source *input = decoder->input;
    j_decompress_ptr jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->monitor;
    jpeg_mem_src(jpeg, input->file.data, decoder->layout.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    TRY(set_picture_size(input, jpeg->image_width, jpeg->image_height));
    JOCTET *icc;
    unsigned size;
    if (!jpeg_read_icc_profile(jpeg, &icc, &size)) return NULL;
    const int is_for_inks = has_inks(decoder) && !input->settings->info;
    const char *reason = keep_first(is_for_inks ? &decoder->ink_profile : &input->kept.icc, icc, size);
    free(icc);
    return reason;
}

static const char *open_jpeg(source *input) {
    TRY(allocate_decoder(input, sizeof(jpeg_decoder)));
    jpeg_decoder *decoder = input->decoder;
    decoder->input = input;
    decoder->monitor.progress_monitor = on_progress;
    decoder->jpeg.err = jpeg_std_error(&decoder->errors);
    decoder->errors.error_exit = on_error;
    decoder->errors.emit_message = on_message;
    input->is_lossy = input->is_turned_by_browsers = 1;
    TRY(survey_jpeg(input, &decoder->layout));
    return attempt(decoder, read_header);
}

/* How far the ends of a span lie from multiples of the divisor, at most. */
static int misalignment(int start, int length, int divisor) {
    const int first = start % divisor, last = (start + length) % divisor;
    return MAX(MIN(first, divisor - first), MIN(last, divisor - last));
}

/* A reduced inverse DCT sees one block at a time, so enough reduction must be left for the real filter. The edges shift
   by an eighth of a pixel at most. */
static int may_reduce(int start, int length, int wanted, int divisor) {
    const double least_left = divisor == 2 ? 1.5 : 3;
    return length >= least_left * wanted * divisor &&
           (int64_t)misalignment(start, length, divisor) * wanted * 8 <= length;
}

static void reduce_jpeg(source *input, webpx_rect crop, int width, int height, int is_only_size) {
    jpeg_decoder *decoder = input->decoder;
    int divisor = input->settings->filter == WEBPX_FILTER_LANCZOS ? DCTSIZE : 1;
    (void)is_only_size;
    while (divisor > 1 &&
           !(may_reduce(crop.x, crop.width, width, divisor) && may_reduce(crop.y, crop.height, height, divisor)))
        divisor /= 2;
    decoder->jpeg.scale_num = 1;
    decoder->jpeg.scale_denom = (unsigned)divisor;
    input->frame = (picture){NULL, howmany(input->width, divisor), howmany(input->height, divisor)};
    input->crop = (webpx_rect){0, 0, input->frame.width * divisor, input->frame.height * divisor};
}

/* Averaging boxes of this side weakens a frequency. This undoes that, or is 0 if the frequency would fold into moire.
 */
static double gain_before_boxes(int frequency, int side) {
    const double angle = M_PI * frequency / (2 * DCTSIZE);
    if (frequency * side >= DCTSIZE) return 0;
    return frequency ? side * sin(angle) / sin(side * angle) : 1;
}

/* A reduced inverse DCT averages boxes. The quantisation tables can make it a proper low-pass filter at no cost. */
static void filter_through_tables(j_decompress_ptr jpeg) {
    for (int slot = 0; slot < NUM_QUANT_TBLS; slot++) {
        JQUANT_TBL *table = jpeg->quant_tbl_ptrs[slot];
        int side = (int)jpeg->scale_denom;
        for (const jpeg_component_info *plane = jpeg->comp_info; plane < jpeg->comp_info + jpeg->num_components;
             plane++) {
            const int subsampling =
                MAX(jpeg->max_h_samp_factor / plane->h_samp_factor, jpeg->max_v_samp_factor / plane->v_samp_factor);
            if (plane->quant_tbl_no == slot) side = MIN(side, (int)jpeg->scale_denom / subsampling);
        }
        for (int i = 0; table && side > 1 && i < DCTSIZE2; i++) {
            const double gain = gain_before_boxes(i / DCTSIZE, side) * gain_before_boxes(i % DCTSIZE, side);
            table->quantval[i] = (UINT16)fmin(table->quantval[i] * gain + 0.5, UINT16_MAX);
        }
    }
}

/* Without an end marker, only this tells that no scan is missing. */
static int has_every_coefficient(j_decompress_ptr jpeg) {
    for (int component = 0; component < jpeg->num_components; component++) {
        if (!jpeg->comp_info[component].quant_table) return 0;
        for (int i = 0; jpeg->coef_bits && i < DCTSIZE2; i++)
            if (jpeg->coef_bits[component][i]) return 0;
    }
    return 1;
}

/* Adobe's programs store the absence of ink, and browsers take every file so. */
static void convert_inks(const jpeg_decoder *decoder) {
    const picture *frame = &decoder->input->frame;
    for (size_t i = 0; i < picture_area(frame) * 4; i++) frame->pixels[i] ^= 255;
    cmyk_to_srgb(frame, bytes_view(decoder->ink_profile));
}

static const char *decode(jpeg_decoder *decoder) {
    const source *input = decoder->input;
    j_decompress_ptr jpeg = &decoder->jpeg;
    jpeg->mem->max_memory_to_use = (long)memory_left(); /* a progressive file needs all its coefficients at once */
    if (!has_inks(decoder)) jpeg->out_color_space = JCS_EXT_RGBA;
    filter_through_tables(jpeg);
    jpeg_start_decompress(jpeg);
    if (!decoder->layout.has_end && !has_every_coefficient(jpeg)) return cut_short;
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = picture_row(&input->frame, (int)jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_decompress(jpeg);
    if (decoder->has_stray_bytes && !input->settings->force)
        return "JPEG: extraneous bytes follow a scan, which often means damage; if it looks right, --force takes it";
    if (!decoder->layout.has_end) report_warning("the JPEG has no end marker");
    if (has_inks(decoder)) convert_inks(decoder);
    return NULL;
}

static const char *read_jpeg(source *input, int frame_index) {
    (void)frame_index;
    return attempt(input->decoder, decode);
}

static void close_jpeg(source *input) {
    jpeg_decoder *decoder = input->decoder;
    jpeg_destroy_decompress(&decoder->jpeg);
    bytes_free(&decoder->ink_profile);
}

const reader jpeg_reader = {open_jpeg, reduce_jpeg, read_jpeg, close_jpeg};

#else

static const char *open_jpeg(source *input) {
    (void)input;
    return BUILT_WITHOUT("JPEG input", "libjpeg-turbo");
}

const reader jpeg_reader = {.open = open_jpeg};

#endif
