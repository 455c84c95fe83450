#include "text.h"

enum { NOT_UTF8 = -1 };

/* Gives the code point at *text and steps past it; past one byte if it is NOT_UTF8. RFC 3629, section 3. */
static int32_t take_character(const char **text) {
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return NOT_UTF8;
    const int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    int32_t code = bytes[0] & 0x3f >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return NOT_UTF8;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return NOT_UTF8;
    *text += more;
    return code;
}

int is_utf8(const char *text) {
    while (*text)
        if (take_character(&text) == NOT_UTF8) return 0;
    return 1;
}

static int is_control(int32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

void print_escaped(FILE *stream, const char *text) {
    for (const char *next = text; *text;) {
        const int32_t code = take_character(&next);
        for (; text < next; text++)
            fprintf(stream, code == NOT_UTF8 || is_control(code) ? "\\x%02x" : "%c", *text & 255);
    }
}

void print_json_string(FILE *stream, const char *text) {
    fputc('"', stream);
    for (const char *next = text; *text; text = next) {
        const int32_t code = take_character(&next);
        if (code == NOT_UTF8 || is_control(code))
            fprintf(stream, "\\u%04x", code == NOT_UTF8 ? 0xfffdu : (unsigned)code);
        else
            fprintf(stream, "%s%.*s", code == '"' || code == '\\' ? "\\" : "", (int)(next - text), text);
    }
    fputc('"', stream);
}

size_text describe_size(uint64_t bytes) {
    size_text result;
    const char *prefix = "kMG";
    double amount = (double)bytes / 1000;
    for (; amount >= 1000 && prefix[1]; prefix++) amount /= 1000;
    if (bytes < 1000)
        snprintf(result.text, sizeof result.text, "%d bytes", (int)bytes);
    else
        snprintf(result.text, sizeof result.text, "%.1f %cB", amount, *prefix);
    return result;
}
