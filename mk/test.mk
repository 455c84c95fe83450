# tests/SUBJECT/NAME_test.c holds the suite NAME. `make test SUITES="a b"` builds and runs only those.
# FLAVOR=shipped tests the joined header; asan, tsan and coverage test src/.

SUITE_FILES = $(filter-out tests/vk/%,$(sort $(wildcard tests/*/*_test.c)))
SUITES ?= $(notdir $(SUITE_FILES:%_test.c=%))
FLAVOR ?= shipped
GREATEST ?= tests/support/greatest_subset.h

FLAVOR_FLAGS_shipped = -DLIBRARY_HEADER='"../../webpx.h"'
FLAVOR_FLAGS_asan = -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
FLAVOR_FLAGS_tsan = -O1 -fsanitize=thread
FLAVOR_FLAGS_coverage = -O0 --coverage -fprofile-update=atomic

TEST_DIR = $(BUILD)/test-$(FLAVOR)
TEST_DEFINES = -D_DEFAULT_SOURCE -DWEBPXI_EVERY_PATH \
    -DGREATEST_HEADER='"$(abspath $(GREATEST))"' -DSHARED_DIR='"$(SHARED)"' \
    -DTEST_DIR='"$(TEST_DIR)"' -DHAVE_LIBWEBP=$(HAVE_LIBWEBP) -DHAVE_LIBPNG=$(HAVE_LIBPNG) \
    -DHAVE_VULKAN_HEADERS=$(HAVE_VULKAN) $(LIBWEBP_CFLAGS)
TEST_CFLAGS = -std=c99 $(WARNINGS) -Wno-unused-function $(CFLAGS) $(FLAVOR_FLAGS_$(FLAVOR)) $(TEST_DEFINES)
SUPPORT_LIBS = $(if $(filter 1,$(HAVE_LIBWEBP)),$(LIBWEBP_LIBS)) $(if $(filter 1,$(HAVE_LIBPNG)),-lpng) -lm -pthread
CHOSEN_FILES = $(foreach suite,$(SUITES),$(filter %/$(suite)_test.c,$(SUITE_FILES)))

# A suite also gets the files beside it that are not suites, and those that SOURCES_NAME lists.
NEIGHBORS = $(filter-out %_test.c tests/fuzz/entry.c tests/fuzz/write_seeds.c,$(wildcard $(addsuffix *.c,$(1))))
SOURCES_lossy_looks = tools/metrics/ssimulacra2.c
SOURCES_tool_site = tools/metrics/ssimulacra2.c
SOURCES_sizes = tools/metrics/ssimulacra2.c tests/vp8l_encode/drawings.c
TEST_SOURCES = $(CHOSEN_FILES) \
    $(sort $(call NEIGHBORS,tests/support/ $(dir $(CHOSEN_FILES))) $(foreach suite,$(SUITES),$(SOURCES_$(suite))))
TEST_OBJECTS = $(TEST_SOURCES:%.c=$(TEST_DIR)/%.o)

.PHONY: test-program test-suites test sizes

$(TEST_DIR)/objects.flags: FLAGS = $(CC) $(TEST_CFLAGS)
$(TEST_OBJECTS): $(TEST_DIR)/%.o: %.c $(TEST_DIR)/objects.flags
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(CC) $(TEST_CFLAGS) -MMD -MP -c $< -o $@

test-program: $(TEST_OBJECTS)
	@$(CC) $(TEST_CFLAGS) -DEACH_SUITE='$(foreach suite,$(SUITES),X($(suite)))' tests/main.c $(TEST_OBJECTS) $(LDFLAGS) $(SUPPORT_LIBS) -o $(TEST_DIR)/run

# RUNNER is an emulator or valgrind; ARGS takes -t NAME to pick tests and -v to list them.
test-suites: test-program
	$(RUNNER) $(TEST_DIR)/run $(ARGS)

# `make test` runs each of these targets and prints one total. A target that cannot run says $(call skip,COUNT,WHY).
TEST_RUNS += test-suites
skip = echo 'SKIP $@: $(2)'; echo 0 0 $(1) >>"$${WEBPX_TEST_TALLY:-/dev/null}"

test:
	@mkdir -p $(TEST_DIR)
	@MAKE='$(MAKE)' tests/run_and_total.sh $(TEST_DIR)/tally $(TEST_RUNS)

# Rewrites the tables in tests/sizes; ARGS="-t lossy" picks some.
sizes:
	@WEBPX_WRITE_SIZES=1 $(MAKE) --no-print-directory test-suites SUITES=sizes

-include $(TEST_OBJECTS:.o=.d)
