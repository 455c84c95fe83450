#include "carry.h"

#include "../base/report.h"
#include "exif.h"
#include "xmp.h"

#include <string.h>

static const char *carry_exif(webpx_bytes exif, const output_format *format, cleaning *how, owned_bytes *out) {
    if (!exif.size) return NULL;
    TRY(how->keeps_private && !how->is_edited ? bytes_append(out, exif.data, exif.size) : clean_exif(exif, how, out));
    if (out->size <= format->most_exif) return NULL;
    report_loss("EXIF was left out, since it is too large for .%s", format->extension);
    bytes_free(out);
    return NULL;
}

static const char *carry_png_chunks(const metadata *given, cleaning *how, metadata *out) {
    memcpy(out->physical_size, given->physical_size, sizeof out->physical_size);
    for (keyed_text at = {0}; next_text(given, &at);)
        if (!must_remove(how, kind_of_field(at.keyword, at.text)))
            TRY(keep_text(out, at.keyword, (webpx_bytes){(const uint8_t *)at.text, strlen(at.text)}));
    return NULL;
}

const char *carry_metadata(const metadata *given, const output_format *format, cleaning *how, metadata *out) {
    if (!format->keeps_xmp) {
        if (metadata_describes(given)) report_loss("EXIF, XMP and text are carried over only to .png, .webp and .jpg");
        return NULL;
    }
    TRY(carry_exif(bytes_view(given->exif), format, how, &out->exif));
    if (format->kind == OUTPUT_PNG) TRY(carry_png_chunks(given, how, out));
    return clean_xmp(given, format->kind != OUTPUT_PNG, how, &out->xmp);
}
