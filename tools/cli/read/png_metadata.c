#include "png_metadata.h"

#include "../base/libpng.h"
#include "../edit/profile.h"

#if HAVE_LIBPNG

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ImageMagick and GIMP keep metadata as text: a name, a size, then lines of hexadecimal. It is decoded in place. */
static webpx_bytes decode_raw_profile(char *text) {
    uint8_t *bytes = (uint8_t *)text;
    char *digits = strchr(text + strspn(text, "\n"), '\n');
    const size_t size = digits ? strtoul(digits, &digits, 10) : 0;
    for (size_t i = 0; i < size; i++, digits += 2) {
        digits += strspn(digits, " \r\n");
        if (!isxdigit((uint8_t)digits[0]) || !isxdigit((uint8_t)digits[1])) {
            report_loss("damaged metadata was left out");
            return (webpx_bytes){NULL, 0};
        }
        const char pair[] = {digits[0], digits[1], 0};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return (webpx_bytes){bytes, size};
}

static const char *keep_raw_profile(source *input, const char *type, char *text) {
    metadata *kept = &input->kept;
    const webpx_bytes bytes = decode_raw_profile(text);
    if (!strcasecmp(type, "icc") || !strcasecmp(type, "icm")) return keep_first(&kept->icc, bytes.data, bytes.size);
    if (!strcasecmp(type, "iptc") || !strcasecmp(type, "8bim")) return keep_first(&kept->iptc, bytes.data, bytes.size);
    const int is_xmp = !strcasecmp(type, "xmp");
    if (is_xmp && !bytes_hold(bytes, 0, "http:")) return keep_first(&kept->xmp, bytes.data, bytes.size);
    if (is_xmp || !strcasecmp(type, "exif") || !strcasecmp(type, "app1")) return keep_app1(kept, bytes);
    REPORT_LOSS_UNLESS_STRIPPED(input, "the metadata of type '%s' was left out", type);
    return NULL;
}

static const char *read_texts(png_structp png, png_infop info, source *input) {
    static const char raw[] = "Raw profile type ";
    metadata *kept = &input->kept;
    png_textp texts;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (!strcmp(texts[i].key, PNG_XMP_KEYWORD)) TRY(keep_first(&kept->xmp, texts[i].text, strlen(texts[i].text)));
    for (int i = 0; i < count; i++)
        if (!strncmp(texts[i].key, raw, strlen(raw)))
            TRY(keep_raw_profile(input, texts[i].key + strlen(raw), texts[i].text));
    for (int i = 0; i < count; i++) {
        const char *key = texts[i].key;
        /* ImageMagick repeats each of EXIF's entries as a text. */
        if (!strcmp(key, PNG_XMP_KEYWORD) || !strncmp(key, raw, strlen(raw)) ||
            (kept->exif.size && !strncmp(key, "exif:", 5)))
            continue;
        TRY(keep_text(kept, key, (webpx_bytes){(const uint8_t *)texts[i].text, strlen(texts[i].text)}));
    }
    return NULL;
}

/* Both chunks hold their numbers times 100,000. Chromium ignores primaries that come without a gamma. */
static color_space space_of_gamma_and_primaries(const uint8_t *gama, const uint8_t *chrm) {
    color_space space = srgb;
    if (gama && png_get_uint_32(gama)) space.curve = power_curve(1e5 / png_get_uint_32(gama));
    for (int i = 0; gama && chrm && i < 8; i++)
        space.chromaticities[i / 2][i % 2] = png_get_uint_32(chrm + i * 4) / 1e5;
    return space;
}

/* In PNG's order of precedence, but that a profile goes before cICP, since WebP can hold it as it is. */
static const char *describe_colors(const png_layout *layout, owned_bytes *icc) {
    const uint8_t *cicp = layout->cicp;
    color_space space;
    if (cicp && (cicp[2] || !cicp[3] || !color_space_of_code_points(cicp[0], cicp[1], &space))) {
        if (!icc->size || is_hdr_transfer(cicp[1]))
            report_loss("the colours will change: no profile is equivalent to %s (cICP %d, %d, %d, %d)",
                        is_hdr_transfer(cicp[1]) ? "HDR" : "this colour space", cicp[0], cicp[1], cicp[2], cicp[3]);
        return NULL;
    }
    if (icc->size || (!cicp && layout->srgb)) return NULL;
    if (!cicp) space = space_of_gamma_and_primaries(layout->gama, layout->chrm);
    return make_profile(&space, icc);
}

typedef struct metadata_job {
    source *input;
    const png_layout *layout;
} metadata_job;

static void read_chunks(png_structp png, png_infop info, void *user) {
    const metadata_job *job = user;
    metadata *kept = &job->input->kept;
    png_feed feed = {bytes_view(job->layout->metadata), {(const uint8_t *)"\0\0\0\0IDAT", 8}};
    png_charp name;
    png_bytep data;
    png_uint_32 size;
    int compression;
    feed_png(png, &feed);
    /* Each could inflate a thousandfold, so they share a limit. */
    enum { MOST_INFLATED = 32000000 };
    png_set_chunk_malloc_max(png, MOST_INFLATED / MIN(job->layout->inflatable_texts + 1, 1000));
    png_read_info(png, info);
    if (png_get_iCCP(png, info, &name, &compression, &data, &size))
        check_in_png(png, keep_first(&kept->icc, data, size));
    if (png_get_eXIf_1(png, info, &size, &data)) check_in_png(png, keep_exif(kept, (webpx_bytes){data, size}));
    check_in_png(png, read_texts(png, info, job->input));
}

const char *read_png_metadata(source *input, const png_layout *layout) {
    metadata *kept = &input->kept;
    TRY(with_libpng(READING_PNG, read_chunks, &(metadata_job){input, layout}));
    if (!check_profile(bytes_view(kept->icc))) bytes_free(&kept->icc);
    if (layout->phys) memcpy(kept->physical_size, layout->phys, sizeof kept->physical_size);
    input->is_turned_by_browsers = layout->has_early_exif;
    return input->settings->info ? NULL : describe_colors(layout, &kept->icc);
}

#endif
