/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

/* Zero means not given. */
typedef struct options {
    char **inputs; /* within argv */
    int input_count;
    const char *output, *to;
    int info, help, version, quiet;
    int effort, threads, frame, nofancy, nofilter;
    int quality, subsampling, restart; /* as in webpx_jpeg_options */
    const char *jpeg_option;           /* the name of one of those three, if any was given */
} options;

extern const char help_text[];

/* Returns NULL or what is wrong with the arguments, and reorders them. */
const char *parse_options(int argc, char **argv, options *out);

#endif
