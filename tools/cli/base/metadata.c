#include "metadata.h"

#include "report.h"
#include "text.h"

#include <string.h>

const char *keep_first(owned_bytes *kept, const void *data, size_t size) {
    return kept->size ? NULL : bytes_append(kept, data, size);
}

static const char exif_marker[] = "Exif\0", xmp_marker[] = "http://ns.adobe.com/xap/1.0/";

static int has_exif_marker(webpx_bytes bytes) {
    return bytes.size >= sizeof exif_marker && bytes_hold(bytes, 0, exif_marker);
}

const char *keep_exif(metadata *kept, webpx_bytes exif) {
    if (!has_exif_marker(exif)) return keep_first(&kept->exif, exif.data, exif.size);
    return keep_first(&kept->exif, exif.data + sizeof exif_marker, exif.size - sizeof exif_marker);
}

const char *keep_app1(metadata *kept, webpx_bytes app1) {
    if (app1.size >= sizeof xmp_marker && bytes_hold(app1, 0, xmp_marker))
        return keep_first(&kept->xmp, app1.data + sizeof xmp_marker, app1.size - sizeof xmp_marker);
    const int is_exif = has_exif_marker(app1) || bytes_hold(app1, 0, "II*") || bytes_hold(app1, 0, "MM");
    return is_exif ? keep_exif(kept, app1) : NULL;
}

const char *append_text(owned_bytes *out, webpx_bytes text) {
    const size_t start = out->size, length = text.size ? strnlen((const char *)text.data, text.size) : 0;
    TRY(bytes_append(out, text.data, length));
    if (!length || is_utf8((const char *)out->data + start)) return NULL;
    out->size = start;
    for (const uint8_t *letter = text.data; letter < text.data + length; letter++) {
        const uint8_t pair[] = {0xc0 | *letter >> 6, *letter & 0xbf};
        TRY(*letter < 0x80 ? bytes_append(out, letter, 1) : bytes_append(out, pair, 2));
    }
    return NULL;
}

/* A keyword and its text each end with a zero. */
const char *keep_text(metadata *kept, const char *keyword, webpx_bytes text) {
    enum { MOST_TEXTS = 1000 }; /* as libpng has it */
    if (!text.size || !*text.data) return NULL;
    if (kept->text_count++ == MOST_TEXTS) report_loss("texts past the first %d were left out", MOST_TEXTS);
    if (kept->text_count > MOST_TEXTS) return NULL;
    TRY(bytes_append(&kept->texts, keyword, strlen(keyword) + 1));
    TRY(append_text(&kept->texts, text));
    return bytes_append(&kept->texts, "", 1);
}

int next_text(const metadata *kept, keyed_text *at) {
    const char *texts = (const char *)kept->texts.data;
    const size_t offset = at->text ? (size_t)(at->text - texts) + strlen(at->text) + 1 : 0;
    if (offset >= kept->texts.size) return 0;
    *at = (keyed_text){texts + offset, texts + offset + strlen(texts + offset) + 1};
    return 1;
}

int metadata_describes(const metadata *kept) {
    return kept->exif.size || kept->xmp.size || kept->extended_xmp.size || kept->iptc.size || kept->texts.size;
}

int metadata_says_the_same(const metadata *a, const metadata *b) {
    return bytes_are_equal(bytes_view(a->exif), bytes_view(b->exif)) &&
           bytes_are_equal(bytes_view(a->xmp), bytes_view(b->xmp)) &&
           bytes_are_equal(bytes_view(a->iptc), bytes_view(b->iptc)) &&
           bytes_are_equal(bytes_view(a->texts), bytes_view(b->texts));
}

void metadata_free(metadata *kept) {
    owned_bytes *const all[] = {&kept->icc, &kept->exif, &kept->xmp, &kept->extended_xmp, &kept->iptc, &kept->texts};
    for (size_t i = 0; i < sizeof all / sizeof(owned_bytes *); i++) bytes_free(all[i]);
}
