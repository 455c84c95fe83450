/* Runs the library on each set of kernels that this machine has. */
#ifndef TESTS_CPU_PATHS_H
#define TESTS_CPU_PATHS_H

/* Path 0 is scalar, and the last is the one that the library picks by itself. */
int cpu_path_count(void);
const char *cpu_path_name(int path);

/* The path's webpxi_cpu, for a suite that fills a kernel table of its own. */
int cpu_path_level(int path);

/* Makes the public functions use this path from now on. */
void cpu_path_use(int path);

/* The webpxi_cpu that the public functions use if no path has been set. */
int cpu_level_unprompted(void);

#endif
