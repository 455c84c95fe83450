/* Printing file names, which may hold any bytes. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdint.h>
#include <stdio.h>

int is_utf8(const char *text);

/* Control characters and bytes that are not UTF-8 come out as \xNN, so that a name cannot drive the terminal. */
void print_escaped(FILE *stream, const char *text);

/* With its quotes. A byte that is not UTF-8 comes out as U+FFFD. */
void print_json_string(FILE *stream, const char *text);

typedef struct size_text {
    char text[24];
} size_text;

/* Such as "512 bytes" or "1.5 MB". */
size_text describe_size(uint64_t bytes);

#endif
