# What needs Vulkan: the tool's --vulkan, and the examples, suites and benchmark of webpx_vk.h.

ifndef HAVE_VULKAN
HAVE_VULKAN := $(call have,vulkan/vulkan_core.h)
endif
TOOL_DEFINES += -DHAVE_VULKAN=$(HAVE_VULKAN)
TOOL_LIBS += $(if $(filter 1,$(HAVE_VULKAN)),-ldl)

.PHONY: examples-vk test-vk-program test-vk-suites test-vk test-vk-new-lavapipe test-vk-swiftshader bench-vk \
    shader-stats

VK_EXAMPLES = $(patsubst examples/%.c,$(BUILD)/examples/%,$(wildcard examples/vk_*.c))
$(VK_EXAMPLES): $(BUILD)/examples/%: examples/%.c examples/vk_renderer.h webpx.h webpx_vk.h
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -I. $< -lvulkan -o $@

examples-vk: $(VK_EXAMPLES)

# tests/vk/NAME_test.c holds the suite NAME. They are a program of their own, since they run once for each driver and
# never under an emulator. `make test-vk VK_SUITES="a b"` runs only those; FLAVOR and ARGS are as for the other suites.
# Debian 12's lavapipe has no multi-planar images, so where nothing may skip, `planes` is left to the newer one below.
VK_ALL_SUITES = $(patsubst tests/vk/%_test.c,%,$(sort $(wildcard tests/vk/*_test.c)))
VK_SUITES ?= $(filter-out $(if $(filter 1,$(NO_SKIPS)),planes),$(VK_ALL_SUITES))
VK_SUPPORT = $(wildcard tests/vk/support/*.c) $(addprefix tests/support/,files.c reference.c shell.c) tools/cli/gpu.c
VK_TEST_DIR = $(TEST_DIR)/vk
VK_OBJECTS = $(patsubst %.c,$(VK_TEST_DIR)/%.o,$(VK_SUITES:%=tests/vk/%_test.c) $(VK_SUPPORT))
VK_FLAGS_shipped = -DVK_LIBRARY_HEADER='"../../../webpx_vk.h"'
VK_CFLAGS = $(TEST_CFLAGS) $(VK_FLAGS_$(FLAVOR)) -DHAVE_VULKAN=1
VK_TESTS_CAN_BUILD = $(filter 111,$(HAVE_VULKAN)$(call have,jpeglib.h)$(call have,xcb/xcb.h))

$(VK_TEST_DIR)/objects.flags: FLAGS = $(CC) $(VK_CFLAGS)
$(VK_OBJECTS): $(VK_TEST_DIR)/%.o: %.c $(VK_TEST_DIR)/objects.flags
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(CC) $(VK_CFLAGS) -MMD -MP -c $< -o $@

test-vk-program: $(VK_OBJECTS) $(if $(filter programs,$(VK_SUITES)),$(TEST_DIR)/webpx examples-vk)
	@$(CC) $(VK_CFLAGS) -DEACH_SUITE='$(foreach suite,$(VK_SUITES),X($(suite)))' tests/main.c $(VK_OBJECTS) $(LDFLAGS) \
	    $(SUPPORT_LIBS) -lvulkan -ljpeg -lxcb -ldl -o $(VK_TEST_DIR)/run

# Drivers leak, so our own leaks are left to the spy's counts. Lavapipe crashes on shaders cached at another vector width.
test-vk-suites: export LSAN_OPTIONS = detect_leaks=0
test-vk-suites: export MESA_SHADER_CACHE_DIR = $(abspath $(VK_TEST_DIR))/shaders$(LP_NATIVE_VECTOR_WIDTH)
test-vk-suites: test-vk-program
	export EXAMPLES=$(abspath $(BUILD))/examples; $(VK_RUNNER) $(VK_TEST_DIR)/run $(ARGS)

# `make test SUITES=...` asks for particular suites, and these are not among them.
TEST_RUNS += $(if $(filter file,$(origin SUITES)),test-vk)
test-vk:
	@$(if $(VK_TESTS_CAN_BUILD),$(MAKE) --no-print-directory test-vk-suites, \
	    $(call skip,$(shell cat tests/vk/*_test.c | grep -c RUN_TEST),needs Vulkan and libjpeg and XCB))

# Every suite, on conda-forge's lavapipe.
NEW_LAVAPIPE ?= build/conda/lavapipe
$(NEW_LAVAPIPE)/share/vulkan/icd.d:
	micromamba create -q -y -p $(abspath $(NEW_LAVAPIPE)) --override-channels -c conda-forge mesa-lavapipe

test-vk-new-lavapipe: $(NEW_LAVAPIPE)/share/vulkan/icd.d
	@VK_ICD_FILENAMES=$$(echo $(abspath $<)/lvp_icd.*.json) \
	    $(MAKE) --no-print-directory test TEST_RUNS=test-vk VK_SUITES='$(VK_ALL_SUITES)' NO_SKIPS=1

# Every suite, on the SwiftShader of Debian's chromium-common. A shader that it dislikes takes all of a machine's memory,
# so it always runs under these limits, which leave no room for ASan. Each arena of malloc's would take 64 MB of them.
SWIFTSHADER ?= /usr/lib/chromium/vk_swiftshader_icd.json
SWIFTSHADER_RUNNER = ulimit -v 2000000 && ulimit -t 600 && \
    MALLOC_ARENA_MAX=2 VK_ICD_FILENAMES=$(SWIFTSHADER) timeout --foreground 600
test-vk-swiftshader:
	@[ -e $(SWIFTSHADER) ] || { echo 'This needs SwiftShader (Debian: chromium-common).'; exit 1; }
	@$(MAKE) --no-print-directory test TEST_RUNS=test-vk VK_RUNNER='$(SWIFTSHADER_RUNNER)' NO_SKIPS=1 \
	    VK_SUITES='$(if $(filter file,$(origin VK_SUITES)),$(VK_ALL_SUITES),$(VK_SUITES))'

# CUDA is a prefix that has nvJPEG. ARGS is the number of runs.
CUDA ?= /usr/local/cuda
NVJPEG_CFLAGS = -isystem $(CUDA)/include
NVJPEG_LIBS = $(foreach folder,lib64 lib,-L$(CUDA)/$(folder) -Wl,-rpath,$(CUDA)/$(folder)) -lnvjpeg -lcudart
VK_BENCH_SOURCES = $(wildcard tools/bench/vk/*.c) $(addprefix tests/vk/support/,libjpeg.c pictures.c) \
    tests/support/files.c tools/cli/gpu.c
WITH_NVJPEG = $(if $(filter 1,$(call have,nvjpeg.h,$(NVJPEG_CFLAGS))),-DHAVE_NVJPEG $(NVJPEG_CFLAGS) $(NVJPEG_LIBS))

bench-vk:
	@[ $(HAVE_VULKAN)$(call have,jpeglib.h) = 11 ] || { echo 'This needs Vulkan and libjpeg: run `make deps`.'; exit 1; }
	@mkdir -p $(BENCH_DIR)
	@$(CC) -std=c99 -O2 $(WARNINGS) $(TEST_DEFINES) -DHAVE_VULKAN=1 $(VK_BENCH_SOURCES) $(LDFLAGS) $(WITH_NVJPEG) \
	    $(SUPPORT_LIBS) -lvulkan -ljpeg -ldl -o $(BENCH_DIR)/vk
	$(BENCH_DIR)/vk $(ARGS)

# ARGS="FAMILY PIPELINE" prints a disassembly. RADV is in Debian's mesa-vulkan-drivers.
RADV ?= $(firstword $(wildcard /usr/share/vulkan/icd.d/radeon_icd*64.json /usr/share/vulkan/icd.d/radeon_icd.json))
$(BUILD)/shader_stats: tools/shader_stats/main.c tools/cli/gpu.c tools/cli/gpu.h webpx_vk.h $(shell find src/vk -name '*.h')
	@mkdir -p $(@D)
	@$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -O0 -D_DEFAULT_SOURCE -DHAVE_VULKAN=1 $(filter %.c,$^) $(LDFLAGS) -ldl -o $@

shader-stats: $(BUILD)/shader_stats
	@VK_ICD_FILENAMES=$(RADV) VK_DRIVER_FILES=$(RADV) MESA_SHADER_CACHE_DISABLE=true $< $(ARGS)

-include $(VK_OBJECTS:.o=.d)
