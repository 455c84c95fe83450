/* A plugin for qemu-user, which prints how many instructions the guest executed between each pair of calls to getppid.
   Debian ships no header for plugins, so this declares the little that it uses. */
#include <inttypes.h>
#include <stdio.h>

struct qemu_plugin_tb;
enum { QEMU_PLUGIN_INLINE_ADD_U64, AARCH64_GETPPID = 173 };
typedef void on_translation(uint64_t id, struct qemu_plugin_tb *block);
typedef void on_system_call(uint64_t id, unsigned cpu, int64_t number);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, on_translation *callback);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, on_system_call *callback);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, int operation, void *sum, uint64_t addend);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);

int qemu_plugin_version = 1;

static uint64_t instructions;

static void count_block(uint64_t id, struct qemu_plugin_tb *block) {
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_inline(block, QEMU_PLUGIN_INLINE_ADD_U64, &instructions,
                                             qemu_plugin_tb_n_insns(block));
}

static void note_mark(uint64_t id, unsigned cpu, int64_t number) {
    static int is_counting;
    (void)id, (void)cpu;
    if (number != AARCH64_GETPPID) return;
    if (is_counting) printf("%" PRIu64 "\n", instructions);
    fflush(stdout);
    is_counting = !is_counting;
    instructions = 0;
}

int qemu_plugin_install(uint64_t id) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, count_block);
    qemu_plugin_register_vcpu_syscall_cb(id, note_mark);
    return 0;
}
