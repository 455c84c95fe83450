/* How much of the machine this process may use. In a container, its control groups say. */
#ifndef CLI_MACHINE_H
#define CLI_MACHINE_H

#include <stdint.h>

typedef struct machine_share {
    int cores;
    uint64_t memory;
} machine_share;

/* /proc and /sys are looked for under `root`, which is empty but in tests. */
machine_share share_of_machine(const char *root);

#endif
