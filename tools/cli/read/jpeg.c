/* JPEG, through libjpeg-turbo. */
#include "../edit/profile.h"
#include "readers.h"

#if HAVE_LIBJPEG

#include <setjmp.h>
#include <stdlib.h>

#include <jpeglib.h>

#include <jerror.h>

typedef struct jpeg_reader {
    struct jpeg_decompress_struct jpeg; /* first, since libjpeg's callbacks are given only this */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr monitor;
    source *input;
    const char *reason;
    jmp_buf escape;
} jpeg_reader;

static void give_up(j_common_ptr jpeg, const char *reason) {
    jpeg_reader *reader = (jpeg_reader *)jpeg;
    reader->reason = reason;
    longjmp(reader->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    const int code = jpeg->err->msg_code;
    if (code == JERR_OUT_OF_MEMORY || code == JERR_NO_BACKING_STORE) give_up(jpeg, out_of_memory());
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg, failure("JPEG: %s", code == JWRN_JPEG_EOF ? "the file is cut short" : message));
}

/* Stray bytes before the first scan cost no pixels, and some cameras pad a scan with zeros. Anything else after a scan
   is most often all that shows of damage inside it: the decoder lost its place, and finished early. */
static int is_padding(const jpeg_reader *reader) {
    const uint8_t *marker = reader->jpeg.src->next_input_byte;
    const int count = reader->errors.msg_parm.i[0];
    if (!reader->jpeg.input_scan_number) return 1;
    if (marker - reader->input->file.data < count) return 0;
    for (int i = count; i > 0; i--)
        if (marker[-i]) return 0;
    return 1;
}

/* libjpeg only warns of damage, and goes on with grey or shifted blocks. */
static void on_message(j_common_ptr jpeg, int level) {
    char message[JMSG_LENGTH_MAX];
    const int code = jpeg->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL) return;
    if (code != JWRN_BOGUS_ICC && code != JWRN_ADOBE_XFORM && code != JWRN_EXTRANEOUS_DATA) on_error(jpeg);
    jpeg->err->format_message(jpeg, message);
    const jpeg_reader *reader = (jpeg_reader *)jpeg;
    if (code == JWRN_EXTRANEOUS_DATA && !is_padding(reader) && !reader->input->settings->force)
        give_up(jpeg, failure("JPEG: %s; if it looks right, --force takes it", message));
    if (!jpeg->err->num_warnings++) report_warning("JPEG: %s", message);
}

static void on_progress(j_common_ptr jpeg) {
    /* A scan of a few bytes costs a pass over the picture. Encoders write about ten. */
    enum { MOST_SCANS = 500 };
    const struct jpeg_progress_mgr *monitor = jpeg->progress;
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS) give_up(jpeg, "JPEG: there are over 500 scans");
    const float of_pass = (float)monitor->pass_counter / (float)monitor->pass_limit;
    progress_show("decoding", ((float)monitor->completed_passes + of_pass) / (float)monitor->total_passes);
}

static const char *read_metadata(j_decompress_ptr jpeg, metadata *kept) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->marker == JPEG_APP0 + 1) TRY(keep_app1(kept, (webpx_bytes){marker->data, marker->data_length}));
    JOCTET *icc;
    unsigned size;
    if (!jpeg_read_icc_profile(jpeg, &icc, &size)) return NULL;
    const char *reason = keep_first(&kept->icc, icc, size);
    free(icc);
    return reason;
}

/* Adobe's programs store the absence of ink, and so does every file with their marker. */
static void convert_inks(source *input, int is_inverted) {
    for (size_t i = 0; is_inverted && i < picture_area(&input->frame) * 4; i++) input->frame.pixels[i] ^= 255;
    cmyk_to_srgb(&input->frame, bytes_view(input->kept.icc));
    if (!input->settings->info) bytes_free(&input->kept.icc);
}

static const char *decode(jpeg_reader *reader) {
    source *input = reader->input;
    j_decompress_ptr jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->monitor;
    jpeg_mem_src(jpeg, input->file.data, input->file.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    TRY(read_metadata(jpeg, &input->kept));
    TRY(source_allocate(input, jpeg->image_width, jpeg->image_height));
    jpeg->mem->max_memory_to_use = (long)memory_left(); /* a progressive file needs all its coefficients at once */
    const int has_inks = jpeg->out_color_space == JCS_CMYK;
    if (!has_inks) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = picture_row(&input->frame, (int)jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_decompress(jpeg);
    if (has_inks) convert_inks(input, jpeg->saw_Adobe_marker);
    return NULL;
}

/* Apart from its caller, whose locals would be undefined after the jump. */
static void try_decoding(jpeg_reader *reader) {
    if (!setjmp(reader->escape)) reader->reason = decode(reader);
}

const char *open_jpeg(source *input) {
    jpeg_reader reader = {.input = input, .monitor.progress_monitor = on_progress};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    input->is_lossy = 1;
    try_decoding(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return reader.reason;
}

#else

const char *open_jpeg(source *input) {
    (void)input;
    return BUILT_WITHOUT("JPEG input", "libjpeg-turbo");
}

#endif
