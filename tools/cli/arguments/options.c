#include "options.h"

#include "../base/paths.h"
#include "option_table.h"
#include "suggestions.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int take_letter(const char **text, char letter) {
    const int is_there = tolower((unsigned char)**text) == letter;
    *text += is_there;
    return is_there;
}

/* Digits only, from lowest up. If they are not there, nothing is taken. */
static int take_number(const char **text, int lowest, int *out) {
    char *end;
    const long long number = strtoll(*text, &end, 10);
    if (!isdigit((unsigned char)**text) || number < lowest || number > INT_MAX) return 0;
    *text = end;
    *out = (int)number;
    return 1;
}

/* These say whether the whole text is a value of their kind. */
static int parse_number(const char *text, const option *chosen, int *out) {
    const char *word = chosen->words ? chosen->words : "";
    for (*out = chosen->first_word_value; *word; ++*out) {
        const size_t length = strcspn(word, " ");
        if (strlen(text) == length && !strncasecmp(text, word, length)) return 1;
        word += length + (word[length] == ' ');
    }
    return take_number(&text, chosen->lowest, out) && !*text && *out <= chosen->highest;
}

static int parse_size(const char *text, uint64_t *out) {
    char *end;
    double size = strtod(text, &end);
    if (end != text + strspn(text, "0123456789.")) return 0;
    text = end;
    size *= take_letter(&text, 'k') ? 1e3 : take_letter(&text, 'm') ? 1e6 : take_letter(&text, 'g') ? 1e9 : 1;
    take_letter(&text, 'b');
    if (*text || size < 1 || size > 1e18) return 0;
    *out = (uint64_t)(size + 1e-3); /* 1.001k is a hair under 1001 */
    return 1;
}

static int parse_color(const char *text, int *out) {
    take_letter(&text, '#');
    *out = (int)strtol(text, NULL, 16);
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}

static int parse_box(const char *text, resize_box *out) {
    *out = (resize_box){0};
    int sides = take_number(&text, 1, &out->width);
    if (!take_letter(&text, 'x')) return 0;
    sides += take_number(&text, 1, &out->height);
    out->is_exact = take_letter(&text, '!');
    return sides > out->is_exact && !*text;
}

static int parse_rect(const char *text, webpx_rect *out) {
    *out = (webpx_rect){0};
    if (!take_number(&text, 1, &out->width) || !take_letter(&text, 'x') || !take_number(&text, 1, &out->height))
        return 0;
    return !*text || (take_letter(&text, '+') && take_number(&text, 0, &out->x) && take_letter(&text, '+') &&
                      take_number(&text, 0, &out->y) && !*text);
}

static int parse_list(const char *text, int lowest) {
    for (int number; take_number(&text, lowest, &number);)
        if (!take_letter(&text, ',')) return !*text;
    return 0;
}

int take_listed(const char **list) {
    int number = 0;
    take_number(list, 0, &number);
    if (!take_letter(list, ',')) *list = NULL;
    return number;
}

static int parse_range(const char *text, frame_range *out) {
    if (!take_number(&text, 1, &out->first)) return 0;
    out->last = take_letter(&text, '-') ? 0 : out->first;
    return !*text || (!out->last && take_number(&text, out->first, &out->last) && !*text);
}

static int parse_real(const char *text, int highest, double *out) {
    char *end;
    *out = strtod(text, &end);
    return !*end && end == text + strspn(text, "0123456789.") && *out >= 1e-3 && *out <= highest;
}

static int parse_sides(const char *text, resize_box *out) {
    return parse_box(text, out) && out->width && out->height && !out->is_exact;
}

static int parse_value(const char *text, const option *chosen, void *field) {
    switch (chosen->kind) {
    case OPTION_NUMBER: return parse_number(text, chosen, field);
    case OPTION_SIZE: return parse_size(text, field);
    case OPTION_COLOR: return parse_color(text, field);
    case OPTION_BOX: return parse_box(text, field);
    case OPTION_RECT: return parse_rect(text, field);
    case OPTION_SIDES: return parse_sides(text, field);
    case OPTION_RANGE: return parse_range(text, field);
    case OPTION_REAL: return parse_real(text, chosen->highest, field);
    default: *(const char **)field = text; return chosen->kind != OPTION_LIST || parse_list(text, chosen->lowest);
    }
}

static const option *find_option(const char *typed, size_t length) {
    for (const option *known = option_table; known->name; known++) {
        const char *name = length == 2 && known->short_name ? known->short_name : known->name;
        if (strlen(name) == length && !strncmp(name, typed, length)) return known;
    }
    return NULL;
}

/* Takes the option at *next, and its value, which follows an equals sign or is the next argument. */
static const char *parse_option(char ***next, options *out) {
    const char *typed = **next;
    const int length = (int)strcspn(typed, "=");
    const option *chosen = find_option(typed, (size_t)length);
    if (!chosen) return unknown_option(typed, (size_t)length);
    void *field = (char *)out + chosen->field;
    out->typed[chosen - option_table] = "";
    if (chosen->kind == OPTION_FLAG) {
        *(int *)field = 1;
        return typed[length] ? failure("%.*s takes no value", length, typed) : NULL;
    }
    const char *value = typed[length] ? typed + length + 1 : *++*next;
    if (!value || !*value) return failure("%.*s needs %s", length, typed, chosen->takes);
    if (!parse_value(value, chosen, field))
        return failure("%.*s takes %s, not '%s'", length, typed, chosen->takes, value);
    out->typed[chosen - option_table] = value;
    return NULL;
}

static int was_given(const options *settings, const char *name) {
    const option *known = find_option(name, strlen(name));
    return known && settings->typed[known - option_table];
}

/* The first of each row rules out the others. */
static const char *const conflicts[][12] = {
    {"--copy", "--crop", "--resize", "--background", "--max-bytes", "--animate", "--frame", "--cover", "--widths",
     "--srgb", "--discard-hidden"},
    {"--lossless", "--lossy", "--mixed", "-q", "--max-bytes", "--score"},
    {"--max-error", "--lossy", "-q", "--max-bytes", "--score"},
    {"--score", "-q", "--quality", "--max-bytes", "--mixed"},
    {"--lossy", "--mixed"},
    {"-q", "--quality"},
    {"--animate", "--frame", "--recursive", "--widths"},
    {"--widths", "--resize", "--cover"},
    {"--cover", "--resize"},
    {"--strip", "--keep-private"},
    {"--speed", "--delay"},
};

/* An option that was given and cannot go with the first of this row, or NULL. */
static const char *ruled_out_by(const options *settings, const char *const *row) {
    do row++;
    while (*row && !was_given(settings, *row));
    return *row;
}

int names_coding(const options *settings) {
    return settings->lossy || settings->lossless || settings->mixed || settings->quality || settings->alpha_quality ||
           settings->effort;
}

int names_timing(const options *settings) {
    return settings->loop != NOT_GIVEN || settings->delays || settings->speed > 0 || settings->frames.first;
}

char *describe_options(const options *settings) {
    char *text = format_path("%s", "");
    for (const option *known = option_table; known->name; known++) {
        const char *value = settings->typed[known - option_table];
        if (!value || known->is_neutral) continue;
        char *longer = format_path("%s%s%s%s%s", text, *text ? " " : "", known->name, *value ? " " : "", value);
        free(text);
        text = longer;
    }
    return text;
}

static const char *find_conflict(const options *settings) {
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++) {
        const char *other = ruled_out_by(settings, conflicts[i]);
        if (other && was_given(settings, conflicts[i][0]))
            return failure("%s cannot go with %s", conflicts[i][0], other);
    }
    if (settings->frame == ALL_FRAMES && settings->widths) return "--frame all cannot go with --widths";
    return settings->frame > 0 && was_given(settings, "--frames") ? "--frame N cannot go with --frames" : NULL;
}

static void add_what_is_implied(options *settings) {
    settings->discard_hidden |= settings->strip; /* a WebP that --copy takes is not looked into */
    if (settings->frame > 0) settings->frames = (frame_range){settings->frame, settings->frame};
    const int has_q = settings->cwebp_quality != NOT_GIVEN;
    if (has_q) settings->quality = settings->cwebp_quality ? settings->cwebp_quality : 1;
    if (settings->mixed) return;
    settings->lossy |= has_q || settings->max_bytes || settings->score > 0;
    settings->lossless |= was_given(settings, "--max-error");
}

const char *parse_options(int argc, char **argv, options *out) {
    *out = (options){.inputs = argv,
                     .filter = WEBPX_FILTER_LANCZOS,
                     .max_pixels = DEFAULT_MAX_PIXELS,
                     .max_total_pixels = DEFAULT_MAX_TOTAL_PIXELS};
    out->cwebp_quality = out->background = out->loop = NOT_GIVEN;
    int only_files = 0;
    for (char **next = argv + 1; next < argv + argc; next++) {
        if (!only_files && !strcmp(*next, "--")) {
            only_files = 1;
        } else if (!only_files && !out->input_count && !out->info && !strcmp(*next, "info")) {
            out->info = 1;
        } else if (only_files || (*next)[0] != '-' || !(*next)[1]) {
            out->inputs[out->input_count++] = *next;
        } else {
            TRY(parse_option(&next, out));
        }
    }
    add_what_is_implied(out);
    return find_conflict(out);
}

void warn_of_idle_options(const options *settings, int output_kind, const char *extension) {
    static const char *const kinds[] = {
        [FOR_WEBP] = "WebP", [FOR_JPEG] = "JPEG", [FOR_WEBP | FOR_JPEG] = "JPEG and lossy WebP"};
    for (const option *known = option_table; known->name; known++)
        if (settings->typed[known - option_table] && known->applies_to != FOR_ANY && !(known->applies_to & output_kind))
            report_warning("%s is for %s output, not .%s", known->name, kinds[known->applies_to], extension);
}
