#include "xmp.h"

#include "../base/report.h"
#include "legacy.h"

#if HAVE_EXEMPI

#include <string.h>

typedef struct sweep {
    cleaning *how;
    owned_bytes doomed; /* schemas and paths, each with a zero before it */
    int kept;
    const char *reason;
} sweep;

/* These say where other pictures lie in the file that was read, or what was in them. */
static int is_about_other_pictures(const char *schema) {
    return strstr(schema, "/photos/1.0/container/") || strstr(schema, "/photos/1.0/image/") ||
           strstr(schema, "/photos/1.0/depthmap/") || strstr(schema, "/hdr-gain-map/");
}

static const char *note_doomed(owned_bytes *doomed, const xmp_node *node) {
    TRY(bytes_append(doomed, "", 1));
    TRY(bytes_append(doomed, node->schema, strlen(node->schema)));
    TRY(bytes_append(doomed, "", 1));
    return bytes_append(doomed, node->path, strlen(node->path));
}

static int judge_node(void *user, const xmp_node *node) {
    sweep *found = user;
    const char *name = strrchr(node->path, ':');
    const private_kind kind =
        is_about_other_pictures(node->schema) ? PRIVATE_PREVIEW : kind_of_field(name ? name + 1 : "", node->value);
    if (!must_remove(found->how, kind) && !strstr(node->path, ":HasExtendedXMP")) return ++found->kept;
    if (!found->reason) found->reason = note_doomed(&found->doomed, node);
    return 0;
}

static const char *take_last(owned_bytes *list) {
    while (list->data[--list->size]) continue;
    return (const char *)list->data + list->size + 1;
}

/* Says whether it changed. */
static int correct_number(XmpPtr document, const char *schema, const char *name, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    XmpStringPtr stored = xmp_string_new();
    const int is_wrong =
        xmp_get_property(document, schema, name, stored, NULL) && strcmp(xmp_string_cstr(stored), text) != 0;
    xmp_string_free(stored);
    if (is_wrong) xmp_delete_property(document, schema, name);
    if (is_wrong) xmp_set_property(document, schema, name, text, 0);
    return is_wrong;
}

static int make_true(XmpPtr document, const cleaning *how) {
    return (how->is_turned && correct_number(document, NS_TIFF, "Orientation", 1)) +
           correct_number(document, NS_TIFF, "ImageWidth", how->width) +
           correct_number(document, NS_TIFF, "ImageLength", how->height) +
           correct_number(document, NS_EXIF, "PixelXDimension", how->width) +
           correct_number(document, NS_EXIF, "PixelYDimension", how->height);
}

/* A packet that needs no change keeps its bytes, unless something that exempi passed over might be private. */
static const char *clean_and_save(XmpPtr document, webpx_bytes untouched, cleaning *how, owned_bytes *out) {
    sweep found = {.how = how};
    walk_xmp(document, judge_node, &found);
    int is_changed = found.doomed.size != 0;
    /* Last first, since an item's path has its place in its array. */
    while (found.doomed.size && !found.reason) {
        const char *path = take_last(&found.doomed), *schema = take_last(&found.doomed);
        if (!xmp_delete_property(document, schema, path)) found.kept = 0;
    }
    bytes_free(&found.doomed);
    if (found.reason || !found.kept) return found.reason;
    is_changed |= make_true(document, how);
    if (is_changed || !untouched.size || may_name_private(untouched)) return serialize_xmp(document, out);
    return bytes_append(out, untouched.data, untouched.size);
}

#define UNREADABLE "%s was left out, since it cannot be read, and so cannot be cleaned"

/* XML without RDF in it parses, to nothing. In UTF-16, that word would not be found. */
static XmpPtr parse_if_there(webpx_bytes packet) {
    const int lacks_rdf = packet.size < 2 || (!memchr(packet.data, 0, 4 < packet.size ? 4 : 2) &&
                                              !memmem(packet.data, packet.size, "RDF", 3));
    return lacks_rdf ? NULL : parse_xmp(packet);
}

static void merge_and_free(XmpPtr to, XmpPtr from) {
    if (!from) return;
    merge_xmp(to, from);
    xmp_free(from);
}

/* Where they disagree, XMP goes before IPTC, and that before text. */
static const char *gather(XmpPtr document, const metadata *given, int takes_texts, cleaning *how) {
    XmpPtr extension = parse_if_there(bytes_view(given->extended_xmp));
    if (given->extended_xmp.size && !extension) report_loss(UNREADABLE, "extended XMP");
    merge_and_free(document, extension);
    XmpPtr iptc = xmp_new_empty(), texts = xmp_new_empty();
    const char *reason = given->iptc.size ? add_iptc(iptc, bytes_view(given->iptc), how) : NULL;
    if (!reason && takes_texts) reason = add_texts(texts, given, how, given->xmp.size || given->iptc.size);
    merge_and_free(document, iptc);
    merge_and_free(document, texts);
    return reason;
}

static const char *rewrite(const metadata *given, int takes_texts, int is_alone, cleaning *how, owned_bytes *out) {
    exempi_begin();
    XmpPtr parsed = parse_if_there(bytes_view(given->xmp)), document = parsed ? parsed : xmp_new_empty();
    const int stays_unread = !parsed && is_alone && how->keeps_private && !may_name_private(bytes_view(given->xmp));
    if (given->xmp.size && !parsed && !stays_unread) report_loss(UNREADABLE, "XMP");
    const char *reason =
        stays_unread ? bytes_append(out, given->xmp.data, given->xmp.size) : gather(document, given, takes_texts, how);
    if (!reason) reason = clean_and_save(document, is_alone ? bytes_view(given->xmp) : (webpx_bytes){0}, how, out);
    xmp_free(document);
    exempi_end();
    return reason;
}

#else

static const char *rewrite(const metadata *given, int takes_texts, int is_alone, cleaning *how, owned_bytes *out) {
    (void)given, (void)takes_texts, (void)is_alone, (void)how, (void)out;
    report_loss("XMP, IPTC and text were left out: " BUILT_WITHOUT("carrying them", "exempi"));
    return NULL;
}

#endif

const char *clean_xmp(const metadata *given, int takes_texts, cleaning *how, owned_bytes *out) {
    const int is_alone = !given->extended_xmp.size && !given->iptc.size && !(takes_texts && given->texts.size);
    if (is_alone && (!given->xmp.size || (how->keeps_private && !how->is_edited)))
        return bytes_append(out, given->xmp.data, given->xmp.size);
    return rewrite(given, takes_texts, is_alone, how, out);
}
