#include "png_metadata.h"

#include "../base/report.h"
#include "../edit/profile.h"

#if HAVE_LIBPNG

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Taken raw, since releases of libpng differ in which they know, and in what they drop when two disagree. */
void ask_for_png_metadata(png_structp png) {
    static const png_byte names[][5] = {"acTL", "cICP", "sRGB", "gAMA", "cHRM"};
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, names[0], sizeof names / sizeof *names);
}

/* NULL unless it is there with this size. */
static const uint8_t *find_chunk(png_structp png, png_infop info, const char *name, size_t size) {
    png_unknown_chunkp chunks;
    for (int i = 0, count = png_get_unknown_chunks(png, info, &chunks); i < count; i++)
        if (!memcmp(chunks[i].name, name, 4) && chunks[i].size == size) return chunks[i].data;
    return NULL;
}

/* ImageMagick and GIMP keep metadata as text: a name, a size, then lines of hexadecimal. It is decoded in place. */
static webpx_bytes decode_raw_profile(char *text) {
    uint8_t *bytes = (uint8_t *)text;
    char *digits = strchr(text + strspn(text, "\n"), '\n');
    const size_t size = digits ? strtoul(digits, &digits, 10) : 0;
    for (size_t i = 0; i < size; i++, digits += 2) {
        digits += strspn(digits, " \r\n");
        if (!isxdigit((uint8_t)digits[0]) || !isxdigit((uint8_t)digits[1])) {
            report_warning("damaged metadata was left out");
            return (webpx_bytes){NULL, 0};
        }
        const char pair[] = {digits[0], digits[1], 0};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return (webpx_bytes){bytes, size};
}

static const char *keep_raw_profile(metadata *kept, const char *type, char *text) {
    const int is_icc = !strcasecmp(type, "icc") || !strcasecmp(type, "icm"), is_xmp = !strcasecmp(type, "xmp");
    if (!is_icc && !is_xmp && strcasecmp(type, "exif") != 0 && strcasecmp(type, "app1") != 0) return NULL;
    const webpx_bytes bytes = decode_raw_profile(text);
    if (is_icc) return keep_first(&kept->icc, bytes.data, bytes.size);
    if (is_xmp && !bytes_hold(bytes, 0, "http:")) return keep_first(&kept->xmp, bytes.data, bytes.size);
    return keep_app1(kept, bytes);
}

static const char *read_texts(png_structp png, png_infop info, metadata *kept) {
    static const char raw[] = "Raw profile type ";
    png_textp texts;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (!strcmp(texts[i].key, PNG_XMP_KEYWORD)) TRY(keep_first(&kept->xmp, texts[i].text, strlen(texts[i].text)));
    for (int i = 0; i < count; i++)
        if (!strncmp(texts[i].key, raw, strlen(raw)))
            TRY(keep_raw_profile(kept, texts[i].key + strlen(raw), texts[i].text));
    return NULL;
}

/* Both chunks hold their numbers times 100,000. */
static color_space space_of_gamma_and_primaries(const uint8_t *gama, const uint8_t *chrm) {
    color_space space = srgb;
    if (gama && png_get_uint_32(gama)) space.curve = power_curve(1e5 / png_get_uint_32(gama));
    for (int i = 0; chrm && i < 8; i++) space.chromaticities[i / 2][i % 2] = png_get_uint_32(chrm + i * 4) / 1e5;
    return space;
}

/* In PNG's order of precedence, but that a profile goes before cICP, since WebP can hold it as it is. */
static const char *describe_colors(png_structp png, png_infop info, owned_bytes *icc) {
    const uint8_t *cicp = find_chunk(png, info, "cICP", 4);
    color_space space;
    if (cicp && (cicp[2] || !cicp[3] || !color_space_of_code_points(cicp[0], cicp[1], &space))) {
        if (!icc->size || is_hdr_transfer(cicp[1]))
            report_warning("the colours will change: no profile is equivalent to %s (cICP %d, %d, %d, %d)",
                           is_hdr_transfer(cicp[1]) ? "HDR" : "this colour space", cicp[0], cicp[1], cicp[2], cicp[3]);
        return NULL;
    }
    if (icc->size || (!cicp && find_chunk(png, info, "sRGB", 1))) return NULL;
    if (!cicp)
        space = space_of_gamma_and_primaries(find_chunk(png, info, "gAMA", 4), find_chunk(png, info, "cHRM", 32));
    return make_profile(&space, icc);
}

const char *read_png_metadata(png_structp png, png_infop info, source *input) {
    metadata *kept = &input->kept;
    png_charp name;
    png_bytep data;
    png_uint_32 size;
    int compression;
    if (png_get_iCCP(png, info, &name, &compression, &data, &size)) TRY(keep_first(&kept->icc, data, size));
    if (png_get_eXIf_1(png, info, &size, &data)) TRY(keep_exif(kept, (webpx_bytes){data, size}));
    TRY(read_texts(png, info, kept));
    if (!check_profile(bytes_view(kept->icc))) bytes_free(&kept->icc);
    if (find_chunk(png, info, "acTL", 8)) input->unread_frames = "only the first frame of an animated PNG is read";
    return input->settings->info ? NULL : describe_colors(png, info, &kept->icc);
}

#endif
