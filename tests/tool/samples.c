#include "samples.h"

#include <math.h>
#include <stdarg.h>

const char *command(const char *format, ...) {
    static char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return line;
}

int has_program(const char *name) {
    return !system(command("command -v %s >/dev/null", name));
}

void *keep(void *block) {
    static void *kept[1024];
    static int next;
    next = (next + 1) % COUNT_OF(kept);
    free(kept[next]);
    return kept[next] = block;
}

picture sample_picture(painting kind, int width, int height) {
    rng random = {1};
    const picture image = paint_picture(&random, kind, width, height);
    keep(image.pixels);
    return image;
}

void write_pam(const char *name, picture image) {
    const size_t size = (size_t)image.width * (size_t)image.height * 4;
    char *file = keep(must_alloc(size + 128));
    const size_t header_size = (size_t)sprintf(
        file, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", image.width, image.height);
    memcpy(file + header_size, image.pixels, size);
    scratch_write(name, file, header_size + size);
}

void write_webp(const char *name, picture image, const webpx_encode_options *options) {
    webpx_buffer file;
    if (!webpx_vp8l_encode(image.pixels, image.width, image.height, options, &file))
        scratch_write(name, file.data, file.size);
    webpx_buffer_free(&file);
}

picture start_with_noise(void) {
    static uint8_t noise[NOISE_WIDTH * NOISE_HEIGHT * 4];
    const picture image = {noise, NOISE_WIDTH, NOISE_HEIGHT};
    rng random = {1};
    rng_fill(&random, noise, sizeof noise);
    scratch_reset();
    write_pam("a.pam", image);
    return image;
}

webpx_bytes bytes_of(const char *name) {
    const blob file = read_file(scratch_path(name));
    return (webpx_bytes){keep(file.data), file.size};
}

webpx_info info_of(const char *webp_name) {
    const webpx_bytes file = bytes_of(webp_name);
    webpx_info info;
    return webpx_read_info(file.data, file.size, &info) ? (webpx_info){0} : info;
}

clip frames_by_libwebp(const char *webp_name) {
    const webpx_bytes file = bytes_of(webp_name);
    const clip frames = play_with_libwebp(file.data, file.size);
    for (int i = 0; i < frames.count; i++) keep(frames.canvases[i]);
    keep(frames.canvases);
    keep(frames.durations);
    return frames;
}

picture pixels_by_libwebp(const char *webp_name) {
    const clip frames = frames_by_libwebp(webp_name);
    return frames.count == 1 ? (picture){frames.canvases[0], frames.width, frames.height} : (picture){NULL, 0, 0};
}

picture pixels_by_imagemagick(const char *name_and_operations) {
    picture image = {NULL, 0, 0};
    if (!shell_gives(
            0, NULL,
            command("convert %s -depth 8 -write rgba:.rgba -format '%%w %%h ' info:.size", name_and_operations)))
        return image;
    char *text = (char *)bytes_of(".size").data;
    image.pixels = (uint8_t *)bytes_of(".rgba").data;
    image.width = (int)strtol(text, &text, 10);
    image.height = (int)strtol(text, NULL, 10);
    return image;
}

int holds(webpx_bytes got, const void *expected, size_t size) {
    return got.size == size && !memcmp(got.data, expected, size);
}

int clips_are_alike(clip a, clip b) {
    if (!a.count || a.count != b.count || a.width != b.width || a.height != b.height) return 0;
    for (int i = 0; i < a.count; i++) {
        if (a.durations[i] != b.durations[i]) return 0;
        for (size_t at = 0; at < canvas_size(&a); at += 4)
            if ((a.canvases[i][at + 3] || b.canvases[i][at + 3]) &&
                memcmp(a.canvases[i] + at, b.canvases[i] + at, 4) != 0)
                return 0;
    }
    return 1;
}

static int are_comparable(picture a, picture b) {
    return a.pixels && b.pixels && a.width == b.width && a.height == b.height;
}

int largest_difference(picture a, picture b) {
    if (!are_comparable(a, b)) return 256;
    int largest = 0;
    for (int i = 0; i < a.width * a.height * 4; i++)
        if (abs(a.pixels[i] - b.pixels[i]) > largest) largest = abs(a.pixels[i] - b.pixels[i]);
    return largest;
}

double mean_difference(picture a, picture b) {
    if (!are_comparable(a, b)) return 256;
    double sum = 0;
    for (int i = 0; i < a.width * a.height * 4; i++) sum += abs(a.pixels[i] - b.pixels[i]);
    return sum / (a.width * a.height * 4);
}

webpx_bytes exif_with_orientation(int orientation, int is_big_endian) {
    static const char little[] = "II*\0\10\0\0\0\2\0\17\1\2\0\4\0\0\0Cam\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0";
    static const char big[] = "MM\0*\0\0\0\10\0\2\1\17\0\2\0\0\0\4Cam\0\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    uint8_t *exif = memcpy(keep(must_alloc(sizeof big)), is_big_endian ? big : little, sizeof big);
    exif[is_big_endian ? 31 : 30] = (uint8_t)orientation;
    return (webpx_bytes){exif, sizeof big};
}

uint8_t *put_number(uint8_t *to, size_t number) {
    for (int i = 0; i < 4; i++) *to++ = (uint8_t)(number >> (24 - 8 * i));
    return to;
}

webpx_bytes xmp_with(const char *attributes, const char *elements) {
    char *packet = keep(must_alloc(strlen(attributes) + strlen(elements) + 1000));
    const int size =
        sprintf(packet,
                "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                "<rdf:Description rdf:about='' xmlns:tiff='http://ns.adobe.com/tiff/1.0/' xmlns:maker='urn:maker' "
                "xmlns:exif='http://ns.adobe.com/exif/1.0/' xmlns:photoshop='http://ns.adobe.com/photoshop/1.0/' %s>%s"
                "</rdf:Description></rdf:RDF></x:xmpmeta>",
                attributes, elements);
    return (webpx_bytes){(uint8_t *)packet, (size_t)size};
}

uint8_t *put_chunk(uint8_t *to, const char *name, const void *data, size_t size) {
    uint8_t *checked = memcpy(put_number(to, size), name, 4);
    uint32_t crc = UINT32_MAX;
    memcpy(checked + 4, data, size);
    for (size_t i = 0; i < (4 + size) * 8; i++)
        crc = crc >> 1 ^ ((crc ^ (uint32_t)(checked[i / 8] >> i % 8)) & 1 ? 0xedb88320 : 0);
    return put_number(checked + 4 + size, ~crc);
}

void insert_bytes(const char *name, long offset, const void *bytes, size_t size) {
    const webpx_bytes old = bytes_of(name);
    const size_t at = offset < 0 ? old.size - (size_t)-offset : (size_t)offset;
    uint8_t *file = memcpy(keep(must_alloc(old.size + size)), old.data, at);
    memcpy(file + at, bytes, size);
    memcpy(file + at + size, old.data + at, old.size - at);
    scratch_write(name, file, old.size + size);
}

void insert_chunk(const char *png_name, int is_after_pixels, const char *name, const void *data, size_t size) {
    enum { HEADER_END = 33, IEND_SIZE = 12 };
    uint8_t *chunk = keep(must_alloc(size + 12));
    put_chunk(chunk, name, data, size);
    insert_bytes(png_name, is_after_pixels ? -IEND_SIZE : HEADER_END, chunk, size + 12);
}

void insert_segment(const char *jpeg_name, int marker, const char *label, size_t label_size, webpx_bytes payload) {
    const size_t size = 2 + label_size + payload.size;
    insert_bytes(jpeg_name, 2, payload.data, payload.size);
    insert_bytes(jpeg_name, 2, label, label_size);
    insert_bytes(jpeg_name, 2, (uint8_t[]){0xff, (uint8_t)marker, (uint8_t)(size >> 8), (uint8_t)size}, 4);
}

enum { TAG_DATA = 144 };

/* An ICC version 2 profile whose one tag has the rest of its bytes, from TAG_DATA. */
static uint8_t *start_profile(size_t size, const char *class_and_spaces, const char *tag) {
    uint8_t *icc = memset(keep(must_alloc(size)), 0, size);
    put_number(icc, size);
    icc[8] = 2;
    memcpy(icc + 12, class_and_spaces, 13);
    memcpy(icc + 36, "acsp", 5);
    memcpy(icc + 68, "\0\0\xf6\xd6\0\1\0\0\0\0\xd3\x2d", 13); /* D50 */
    put_number(icc + 128, 1);
    memcpy(icc + 132, tag, 5);
    put_number(icc + 136, TAG_DATA);
    put_number(icc + 140, size - TAG_DATA);
    return icc;
}

/* A table, since libpng cannot read back a profile that deflates to very little. */
webpx_bytes linear_gray_profile(void) {
    enum { SIZE = TAG_DATA + 12 + 512 };
    uint8_t *icc = start_profile(SIZE, "mntrGRAYXYZ ", "kTRC");
    memcpy(icc + TAG_DATA, "curv", 5);
    put_number(icc + TAG_DATA + 8, 256);
    for (int i = 0; i < 512; i++) icc[TAG_DATA + 12 + i] = (uint8_t)(i / 2);
    return (webpx_bytes){icc, SIZE};
}

/* ICC's lut8Type: a matrix, a curve for each ink, the 16 corners of the inks' space, and a curve for L*, a* and b*. */
webpx_bytes cyan_only_profile(size_t size) {
    uint8_t *icc = start_profile(size, "prtrCMYKLab ", "A2B0"), *lut = icc + TAG_DATA, *to = lut + 48;
    memcpy(lut, "mft1\0\0\0\0\4\3\2", 12);
    for (int i = 0; i < 3; i++) put_number(lut + 12 + i * 16, 1 << 16);
    for (int i = 0; i < 4 * 256; i++) *to++ = (uint8_t)i;
    for (int i = 0; i < 16 * 3; i++) *to++ = i % 3 ? 128 : i < 8 * 3 ? 255 : 0;
    for (int i = 0; i < 3 * 256; i++) *to++ = (uint8_t)i;
    return (webpx_bytes){icc, size};
}

uint8_t srgb_of_light(double light) {
    return (uint8_t)lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}
