/* A container's limits, from made-up /proc and /sys. The files are as the kernel's manuals of cgroups give them. */
#define _GNU_SOURCE
#include "samples.h"

#include "../../tools/cli/base/machine.c" /* NOLINT(bugprone-suspicious-include) */

static machine_share share_with(const char *groups, const char *files) {
    scratch_reset();
    shell_gives(0, NULL,
                command("put() { mkdir -p sys/fs/cgroup/$(dirname $1); echo $2 $3 >sys/fs/cgroup/$1; }\n"
                        "mkdir -p proc/self; printf '%s' >proc/self/cgroup; %s",
                        groups, files));
    return share_of_machine(scratch_path(""));
}

TEST the_tightest_limit_of_any_ancestor_holds(void) {
    static const struct {
        const char *groups, *files;
    } cases[] = {
        {"0::/\n", "put cpu.max 50000 100000; put memory.max 7000"},
        {"0::/a/b\n",
         "put a/cpu.max 100000 100000; put a/b/cpu.max max 100000; put a/memory.max 9000; put a/b/memory.high 7000"},
        {"4:memory:/a\n2:cpu,cpuacct:/docker/unseen\n0::/\n",
         "put memory/a/memory.limit_in_bytes 7000; put memory/memory.limit_in_bytes 9223372036854771712\n"
         "put cpu,cpuacct/cpu.cfs_quota_us 1000; put cpu,cpuacct/cpu.cfs_period_us 100000"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const machine_share share = share_with(cases[i].groups, cases[i].files);
        ASSERTm(cases[i].files, share.cores == 1 && share.memory == 7000);
    }
    PASS();
}

TEST without_limits_it_is_the_whole_machine(void) {
    const machine_share whole = share_with("", ":");
    ASSERT_SILENT(command("test $(nproc) = %d && test $(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE))) = %llu",
                          whole.cores, (unsigned long long)whole.memory));
    const machine_share unlimited =
        share_with("0::/\n1:cpu:/\n", "put cpu.max max 100000; put memory.max max\n"
                                      "put cpu/cpu.cfs_quota_us -1; put cpu/cpu.cfs_period_us 100000");
    ASSERT(unlimited.cores == whole.cores && unlimited.memory == whole.memory);
    ASSERT_EQ(whole.cores > 1 ? 2 : 1, share_with("0::/\n", "put cpu.max 150000 100000").cores);
    PASS();
}

SUITE(tool_machine) {
    RUN_TEST(the_tightest_limit_of_any_ancestor_holds);
    RUN_TEST(without_limits_it_is_the_whole_machine);
}
