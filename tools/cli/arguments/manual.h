/* The table of options, as three documents. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include <stdio.h>

void print_help(FILE *stream);
void print_version(void);
void print_man_page(void);
void print_bash_completion(void);

#endif
