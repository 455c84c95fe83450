/* Writes small random files of every kind into the current folder. They use what no encoder does, which mutation
   alone would hardly reach from the fixtures. */
#include "../support/random_files.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        char name[32];
        const int width = rng_between(&random, 1, 40), height = rng_between(&random, 1, 24);
        const blob seed = random_file_of_kind(&random, (file_kind)(i % FILE_KINDS), width, height);
        snprintf(name, sizeof name, "random-%d.webp", i);
        FILE *file = fopen(name, "wb");
        const int written = file && fwrite(seed.data, 1, seed.size, file) == seed.size;
        free(seed.data);
        if (!file || fclose(file) || !written) return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
