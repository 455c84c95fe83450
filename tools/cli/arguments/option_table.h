/* The one table of options. The parser, --help, the manual page and bash's completion are all made from it. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include <stddef.h>

/* Each says what type the option's field has. */
typedef enum option_kind {
    OPTION_FLAG,   /* int */
    OPTION_PATH,   /* const char * */
    OPTION_FORMAT, /* const char * */
    OPTION_NUMBER, /* int: from lowest to highest, or one of the words */
    OPTION_SIZE,   /* uint64_t, with k, M or G */
    OPTION_COLOR,  /* int */
    OPTION_BOX,    /* resize_box */
    OPTION_RECT,   /* webpx_rect */
    OPTION_SIDES,  /* resize_box, with both sides */
    OPTION_LIST,   /* const char *: numbers from lowest up, with commas between */
    OPTION_RANGE,  /* frame_range */
    OPTION_REAL    /* double, above 0 and up to highest */
} option_kind;

typedef struct option {
    const char *name, *placeholder;
    size_t field; /* its offset in struct options */
    option_kind kind;
    const char *help;
    const char *takes; /* for messages */
    const char *short_name;
    const char *heading; /* of the group that this option starts */
    int lowest, highest;
    const char *words; /* with spaces between; they count up from first_word_value */
    int first_word_value;
    int applies_to;
    int is_neutral; /* it never changes what an output holds */
} option;

/* It ends with a row that has no name. */
extern const option option_table[];

#endif
