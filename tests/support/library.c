/* The library under test, and the switch between its CPU paths. */
#ifndef LIBRARY_HEADER
#define LIBRARY_HEADER "../../src/webpx.h"
#define WEBPXI_SEPARATE_BLOCKS
#endif
#define WEBPX_IMPLEMENTATION
#include LIBRARY_HEADER

#include "cpu_paths.h"

int cpu_path_count(void) {
    const webpxi_cpu best = webpxi_cpu_detect();
    return best <= WEBPXI_CPU_AVX2 ? (int)best : 2;
}

int cpu_path_level(int path) {
    return path == cpu_path_count() - 1 ? (int)webpxi_cpu_detect() : WEBPXI_CPU_SCALAR + path;
}

const char *cpu_path_name(int path) {
    static const char *const names[] = {"scalar", "SSE2", "SSSE3", "AVX2", "NEON", "simd128"};
    return names[cpu_path_level(path) - WEBPXI_CPU_SCALAR];
}

void cpu_path_use(int path) {
    *webpxi_cpu_cache() = cpu_path_level(path);
}

int cpu_level_unprompted(void) {
    const int before = *webpxi_cpu_cache();
    *webpxi_cpu_cache() = 0;
    const int level = (int)webpxi_cpu_level();
    *webpxi_cpu_cache() = before;
    return level;
}
