/* The examples' one helper: webpx works on memory, and leaves files to the program. */
#ifndef LOAD_FILE_H
#define LOAD_FILE_H

#include <stdio.h>
#include <stdlib.h>

/* Release the result with free. Exits if the file cannot be read. */
static unsigned char *load_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    const long length = file && !fseek(file, 0, SEEK_END) ? ftell(file) : -1;
    unsigned char *data = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!data) {
        perror(path);
        exit(1);
    }
    rewind(file);
    *size = fread(data, 1, (size_t)length, file);
    fclose(file);
    return data;
}

#endif
