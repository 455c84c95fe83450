#include "exempi.h"

#include "../base/progress.h"
#include "../base/report.h"

#if HAVE_EXEMPI

#include <expat.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

static pthread_mutex_t in_use = PTHREAD_MUTEX_INITIALIZER;

void exempi_begin(void) {
    pthread_mutex_lock(&in_use);
    xmp_init();
}

void exempi_end(void) {
    xmp_terminate();
    pthread_mutex_unlock(&in_use);
}

/* exempi recurses into elements, and compares each name with all its siblings'. An array's items have no names,
   but each takes half a kilobyte. */
enum { MOST_DEPTH = 64, MOST_NAMES = 10000, MOST_ELEMENTS = 100000 };

typedef struct xml_shape {
    XML_Parser parser;
    int depth, names, elements;
} xml_shape;

static void on_start(void *user, const char *name, const char **attributes) {
    xml_shape *shape = user;
    shape->names += strcmp(name, "rdf:li") != 0;
    for (; *attributes; attributes += 2) shape->names++;
    if (++shape->depth > MOST_DEPTH || shape->names > MOST_NAMES || ++shape->elements > MOST_ELEMENTS)
        XML_StopParser(shape->parser, XML_FALSE);
}

static void on_end(void *user, const char *name) {
    (void)name;
    ((xml_shape *)user)->depth--;
}

/* As Latin-1, in which any bytes are letters, since exempi mends wrong UTF-8. */
static int has_modest_shape(webpx_bytes packet) {
    xml_shape shape = {.parser = XML_ParserCreate("ISO-8859-1")};
    if (!shape.parser) return 0;
    XML_SetUserData(shape.parser, &shape);
    XML_SetElementHandler(shape.parser, on_start, on_end);
    if (bytes_hold(packet, 0, "\xef\xbb\xbf")) packet = bytes_after(packet, 3);
    const int is_modest = XML_Parse(shape.parser, (const char *)packet.data, (int)packet.size, 1) == XML_STATUS_OK;
    XML_ParserFree(shape.parser);
    return is_modest;
}

/* exempi prints its errors, even under --quiet, and cannot be told not to. */
static XmpPtr parse_silently(webpx_bytes packet) {
    progress_pause();
    const int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (errors >= 0) dup2(nowhere, STDERR_FILENO);
    XmpPtr document = xmp_new((const char *)packet.data, packet.size);
    if (errors >= 0) dup2(errors, STDERR_FILENO), close(errors);
    if (nowhere >= 0) close(nowhere);
    progress_resume();
    return document;
}

XmpPtr parse_xmp(webpx_bytes packet) {
    /* Some programs end it with zeros. In UTF-16, one of them may be half of the last letter. */
    const size_t whole = packet.size;
    while (packet.size && !packet.data[packet.size - 1]) packet.size--;
    if (packet.size > 1 && packet.size < whole && !packet.data[packet.size - 2]) packet.size += packet.size % 2;
    return packet.size && packet.size < INT_MAX && has_modest_shape(packet) ? parse_silently(packet) : NULL;
}

const char *serialize_xmp(XmpPtr document, owned_bytes *out) {
    const uint32_t tightly = XMP_SERIAL_OMITPACKETWRAPPER | XMP_SERIAL_USECOMPACTFORMAT | XMP_SERIAL_OMITALLFORMATTING;
    XmpStringPtr text = xmp_string_new();
    const char *reason = xmp_serialize(document, text, tightly, 0)
                             ? bytes_append(out, xmp_string_cstr(text), xmp_string_len(text))
                             : "XMP could not be written";
    xmp_string_free(text);
    return reason;
}

void walk_xmp(XmpPtr document, int (*visit)(void *user, const xmp_node *node), void *user) {
    XmpIteratorPtr walk = xmp_iterator_new(document, NULL, NULL, XMP_ITER_PROPERTIES);
    XmpStringPtr schema = xmp_string_new(), path = xmp_string_new(), value = xmp_string_new();
    for (uint32_t options; walk && xmp_iterator_next(walk, schema, path, value, &options);) {
        const xmp_node node = {xmp_string_cstr(schema), xmp_string_cstr(path), xmp_string_cstr(value), options,
                               !strpbrk(xmp_string_cstr(path), "/[")};
        if (*node.path && !visit(user, &node)) xmp_iterator_skip(walk, XMP_ITER_SKIPSUBTREE);
    }
    xmp_string_free(schema);
    xmp_string_free(path);
    xmp_string_free(value);
    if (walk) xmp_iterator_free(walk);
}

static int copy_if_lacking(void *to, const xmp_node *node) {
    if (node->is_property && xmp_has_property(to, node->schema, node->path)) return 0;
    return xmp_set_property(to, node->schema, node->path, XMP_IS_PROP_SIMPLE(node->options) ? node->value : "",
                            node->options & (XMP_PROP_COMPOSITE_MASK | XMP_PROP_VALUE_IS_URI));
}

void merge_xmp(XmpPtr to, XmpPtr from) {
    walk_xmp(from, copy_if_lacking, to);
}

#endif
