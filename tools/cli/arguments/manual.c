#include "manual.h"

#include "../../../webpx.h"
#include "option_table.h"

#include <string.h>

/* A command, and what it does. Each list ends with an empty row. */
typedef const char *const captioned[2];

static captioned usages[] = {{"webpx IN -o OUT [options]", "convert one picture; OUT's extension picks the format"},
                             {"webpx IN... -o DIR --to EXT", "convert many"},
                             {"webpx -r DIR -o DIR", "convert a tree to WebP"},
                             {"webpx info FILE...", "describe pictures"},
                             {NULL}};

static captioned examples[] = {
    {"webpx photo.jpg -o thumb.webp --resize 320x320 --strip", "An upright thumbnail, and nothing else."},
    {"webpx banner.png -o banner.webp --max-bytes 20k", "A picture in 20 kB."},
    {"webpx --animate frames/*.png --delay 40 -o clip.webp", "Frames to an animation."},
    {"webpx clip.webp --frame all -o frames", "And back."},
    {"webpx -r originals -o site --update", "The pictures of a tree that have changed."},
    {"webpx sticker.webp -o once.webp --loop 1 --speed 2", "New timing, with no loss."},
    {"webpx photo.webp -o photo.webp --copy --strip", "Metadata removed, with no loss."},
    {NULL}};

static const char *const description[] = {
    "Reads WebP, PNG, JPEG, GIF, PAM, PPM and PGM, and writes all but GIF.",
    "Animations stay animated in WebP. A file is written whole or not at all.",
    "The location, serial numbers and maker notes are removed, unless the output replaces its input.",
    "The name - is standard input or output. Sizes take k, M and G, as powers of 1000.", NULL};

static const char exit_status[] = "0, 1 for a file or device that failed, 2 for wrong usage.";

static const char *synopsis_of(const option *known) {
    static char text[64];
    snprintf(text, sizeof text, "%s%s%s%s%s", known->short_name ? known->short_name : "", known->short_name ? ", " : "",
             known->name, known->placeholder ? " " : "", known->placeholder ? known->placeholder : "");
    return text;
}

void print_help(FILE *stream) {
    for (captioned *usage = usages; **usage; usage++)
        fprintf(stream, "%-6s %-29s %s\n", usage == usages ? "usage:" : "", (*usage)[0], (*usage)[1]);
    fputc('\n', stream);
    for (const char *const *line = description; *line; line++) fprintf(stream, "%s\n", *line);
    for (const option *known = option_table; known->name; known++) {
        if (known->heading) fprintf(stream, "\n%s:\n", known->heading);
        fprintf(stream, "  %-20s %s\n", synopsis_of(known), known->help);
    }
    fprintf(stream, "\nExit status: %s\n", exit_status);
}

#define VERSION_FORMAT "webpx %d.%d.%d"
#define VERSION_NUMBERS WEBPX_VERSION_MAJOR, WEBPX_VERSION_MINOR, WEBPX_VERSION_PATCH

void print_version(void) {
    printf(VERSION_FORMAT "\n", VERSION_NUMBERS);
}

/* A bare dash would be typeset as a hyphen, which cannot be pasted into a shell. */
static void print_roff_line(const char *text) {
    for (; *text; text++) printf("%s%c", *text == '-' ? "\\" : "", *text);
    printf("\n");
}

static void print_roff_item(const char *term, const char *meaning) {
    printf(".TP\n.B ");
    print_roff_line(term);
    print_roff_line(meaning);
}

void print_man_page(void) {
    printf(".TH WEBPX 1 \"\" \"" VERSION_FORMAT "\"\n", VERSION_NUMBERS);
    printf(".SH NAME\nwebpx \\- convert pictures to and from WebP\n.SH SYNOPSIS\n");
    for (captioned *usage = usages; **usage; usage++) print_roff_item((*usage)[0], (*usage)[1]);
    printf(".SH DESCRIPTION\n");
    for (const char *const *line = description; *line; line++) print_roff_line(*line);
    printf(".SH OPTIONS\nDefaults are in brackets.\n");
    for (const option *known = option_table; known->name; known++) {
        if (known->heading) printf(".SS %s\n", known->heading);
        print_roff_item(synopsis_of(known), known->help);
    }
    printf(".SH EXAMPLES\n");
    for (captioned *example = examples; **example; example++) print_roff_item((*example)[0], (*example)[1]);
    printf(".SH EXIT STATUS\n%s\n", exit_status);
}

/* Where the function offers nothing, `-o default` has bash offer file names. */
void print_bash_completion(void) {
    printf("_webpx() {\n"
           "    local typed=$2 before=$3 words=\n"
           "    [ \"$before\" != = ] || before=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    case $before in\n");
    for (const option *known = option_table; known->name; known++) {
        if (known->kind == OPTION_FLAG || known->kind == OPTION_PATH) continue;
        printf("    %s) words='%s' && compopt +o default 2>/dev/null ;;\n", known->name,
               known->words ? known->words : "");
    }
    printf("    *) [[ $typed != -* ]] || words='");
    for (const option *known = option_table; known->name; known++)
        printf("%s %s ", known->name, known->short_name ? known->short_name : "");
    printf("' ;;\n"
           "    esac\n"
           "    [[ $COMP_CWORD != 1 || $typed != inf* ]] || compgen -f -- \"$typed\" >/dev/null || words=info\n"
           "    COMPREPLY=($(compgen -W \"$words\" -- \"$typed\"))\n"
           "}\n"
           "complete -o default -F _webpx webpx\n");
}
