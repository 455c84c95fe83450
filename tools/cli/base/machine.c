#include "machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int count_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) return CPU_COUNT(&allowed);
#endif
    return (int)labs(sysconf(_SC_NPROCESSORS_ONLN));
}

/* The first or second number of a group's file. It is not above 0 if the file is absent, or says "max" or -1. */
static long long read_number(const char *group, const char *name, int is_second) {
    char path[PATH_MAX + 32], text[64], *end = text;
    snprintf(path, sizeof path, "%s/%s", group, name);
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    const long long first = fgets(text, sizeof text, file) ? strtoll(text, &end, 10) : 0;
    fclose(file);
    return is_second && first > 0 ? strtoll(end, NULL, 10) : first;
}

static void limit_cores(machine_share *share, long long quota, long long period) {
    if (quota > 0 && period > 0 && (quota - 1) / period < share->cores) share->cores = (int)((quota - 1) / period + 1);
}

static void limit_memory(machine_share *share, long long bytes) {
    if (bytes > 0 && (uint64_t)bytes < share->memory) share->memory = (uint64_t)bytes;
}

/* Version 2 has one hierarchy, with no name. Version 1 has several, named for their controllers. */
static void obey_group(machine_share *share, const char *controllers, const char *group) {
    if (!*controllers) {
        limit_cores(share, read_number(group, "cpu.max", 0), read_number(group, "cpu.max", 1));
        limit_memory(share, read_number(group, "memory.max", 0));
        limit_memory(share, read_number(group, "memory.high", 0));
    } else if (strstr(controllers, "memory")) {
        limit_memory(share, read_number(group, "memory.limit_in_bytes", 0));
    } else if (strstr(controllers, "cpu")) {
        limit_cores(share, read_number(group, "cpu.cfs_quota_us", 0), read_number(group, "cpu.cfs_period_us", 0));
    }
}

/* A line is ID:CONTROLLERS:PATH. Every ancestor's limits hold too, and a container may see its own group as the top. */
static void obey_hierarchy(machine_share *share, const char *root, char *line) {
    char group[PATH_MAX];
    strsep(&line, ":");
    const char *controllers = strsep(&line, ":"), *path = strsep(&line, "\n");
    if (!path) return;
    snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s", root, controllers);
    const size_t top = strlen(group);
    snprintf(group + top, sizeof group - top, "%s", path);
    for (char *end = group + strlen(group); end; end = strrchr(group + top, '/')) {
        *end = 0;
        obey_group(share, controllers, group);
    }
}

machine_share share_of_machine(const char *root) {
    machine_share share = {count_cores(), (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE)};
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "r");
    if (!groups) return share;
    while (fgets(line, sizeof line, groups)) obey_hierarchy(&share, root, line);
    fclose(groups);
    return share;
}
