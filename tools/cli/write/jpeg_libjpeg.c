/* JPEG through libjpeg-turbo, with the settings under which it writes the bytes of webpx_vk.h. */
#include "../base/report.h"
#include "jpeg.h"

#if HAVE_LIBJPEG

#include <setjmp.h>

#include <jpeglib.h>

#include <jerror.h>

typedef struct jpeg_writer {
    struct jpeg_compress_struct jpeg; /* first, since libjpeg's callbacks are given only this */
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    owned_bytes *out;
    const char *reason;
    jmp_buf escape;
} jpeg_writer;

static void on_error(j_common_ptr jpeg) {
    jpeg_writer *writer = (jpeg_writer *)jpeg;
    char message[JMSG_LENGTH_MAX];
    const int lacks_memory = jpeg->err->msg_code == JERR_OUT_OF_MEMORY || jpeg->err->msg_code == JERR_NO_BACKING_STORE;
    jpeg->err->format_message(jpeg, message);
    writer->reason = lacks_memory ? out_of_memory() : failure("JPEG: %s", message);
    longjmp(writer->escape, 1);
}

/* What is offered counts as written, until the rest of it is taken back at the end. */
static boolean offer_room(j_compress_ptr jpeg) {
    owned_bytes *out = ((jpeg_writer *)jpeg)->out;
    if (bytes_reserve(out, 1 << 16)) ERREXIT1(jpeg, JERR_OUT_OF_MEMORY, 0);
    jpeg->dest->next_output_byte = out->data + out->size;
    jpeg->dest->free_in_buffer = out->capacity - out->size;
    out->size = out->capacity;
    return TRUE;
}

static void start_output(j_compress_ptr jpeg) {
    offer_room(jpeg);
}

static void end_output(j_compress_ptr jpeg) {
    ((jpeg_writer *)jpeg)->out->size -= jpeg->dest->free_in_buffer;
}

static void configure(j_compress_ptr jpeg, const picture *image, const encoding *how) {
    static const int luma_across[] = {2, 2, 1, 1}, luma_down[] = {2, 1, 1, 1};
    const options *settings = how->settings;
    jpeg->image_width = (JDIMENSION)image->width;
    jpeg->image_height = (JDIMENSION)image->height;
    jpeg->in_color_space = JCS_EXT_RGBX;
    jpeg->input_components = 4;
    jpeg_set_defaults(jpeg);
    if (settings->subsampling == SUBSAMPLING_GRAY) jpeg_set_colorspace(jpeg, JCS_GRAYSCALE);
    jpeg_set_quality(jpeg, how->quality, TRUE);
    jpeg->dct_method = JDCT_ISLOW;
    jpeg->optimize_coding = settings->optimize;
    jpeg->comp_info[0].h_samp_factor = luma_across[settings->subsampling];
    jpeg->comp_info[0].v_samp_factor = luma_down[settings->subsampling];
    jpeg->restart_in_rows = !settings->restart;
    jpeg->restart_interval = settings->restart > 0 ? (unsigned)settings->restart : 0;
    jpeg->mem->max_memory_to_use = (long)memory_left(); /* fitted tables need all the coefficients at once */
}

static void write_exif(j_compress_ptr jpeg, webpx_bytes exif) {
    static const char name[] = "Exif\0";
    jpeg_write_m_header(jpeg, JPEG_APP1, (unsigned)(sizeof name + exif.size));
    for (size_t i = 0; i < sizeof name; i++) jpeg_write_m_byte(jpeg, name[i]);
    for (size_t i = 0; i < exif.size; i++) jpeg_write_m_byte(jpeg, exif.data[i]);
}

static void encode(jpeg_writer *writer, const picture *image, const encoding *how) {
    const metadata *kept = how->kept;
    j_compress_ptr jpeg = &writer->jpeg;
    if (setjmp(writer->escape)) return;
    jpeg_create_compress(jpeg);
    jpeg->dest = &writer->destination;
    configure(jpeg, image, how);
    jpeg_start_compress(jpeg, TRUE);
    if (kept->exif.size) write_exif(jpeg, bytes_view(kept->exif));
    if (kept->icc.size) jpeg_write_icc_profile(jpeg, kept->icc.data, (unsigned)kept->icc.size);
    while (jpeg->next_scanline < jpeg->image_height) {
        JSAMPROW row = picture_row(image, (int)jpeg->next_scanline);
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
}

const char *encode_with_libjpeg(const picture *image, const encoding *how, owned_bytes *out) {
    enum { MOST_ICC = 255 * (JPEG_MOST_PAYLOAD - 14) }; /* past this, libjpeg would misnumber the parts */
    jpeg_writer writer = {.destination = {NULL, 0, start_output, offer_room, end_output}, .out = out};
    if (how->kept->icc.size > MOST_ICC)
        return "the ICC profile is too large: a JPEG holds at most 16707345 bytes of one";
    writer.jpeg.err = jpeg_std_error(&writer.errors);
    writer.errors.error_exit = on_error;
    encode(&writer, image, how);
    jpeg_destroy_compress(&writer.jpeg);
    return writer.reason;
}

#else

const char *encode_with_libjpeg(const picture *image, const encoding *how, owned_bytes *out) {
    (void)image, (void)how, (void)out;
    return BUILT_WITHOUT("JPEG output", "libjpeg-turbo");
}

#endif
