#include "../support/check.h"

#include "../../src/base/memory.h"

static const webpx_allocator default_allocator;

TEST the_cap_counts_what_is_held_at_once(void) {
    webpxi_memory memory;
    webpxi_memory_init(&memory, &default_allocator, 1500);
    void *first = webpxi_alloc(&memory, 1000);
    const int second_fits = webpxi_alloc(&memory, 1000) != NULL;
    const webpx_error *refusal = webpxi_memory_error(&memory);
    const uintptr_t first_address = (uintptr_t)first;
    webpxi_free(&memory, first);
    const int third_fits = webpxi_alloc(&memory, 1000) != NULL;
    webpxi_memory_release(&memory);
    ASSERT(first_address && first_address % WEBPXI_ALIGNMENT == 0);
    ASSERT_FALSE(second_fits);
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", refusal);
    ASSERT(third_fits);
    ASSERT_EQ(1500, memory.room);
    PASS();
}

TEST a_size_past_the_address_space_does_not_wrap(void) {
    webpxi_memory memory;
    webpxi_memory_init(&memory, &default_allocator, 0);
    ASSERT_EQ(NULL, webpxi_alloc(&memory, UINT64_MAX));
    ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", webpxi_memory_error(&memory));
    PASS();
}

SUITE(memory) {
    RUN_TEST(the_cap_counts_what_is_held_at_once);
    RUN_TEST(a_size_past_the_address_space_does_not_wrap);
}
