# What needs Vulkan: the tool's JPEG output, and the suites of webpx_vk.h.

ifndef HAVE_VULKAN
HAVE_VULKAN := $(call have,vulkan/vulkan_core.h)
endif
TOOL_DEFINES += -DHAVE_VULKAN=$(HAVE_VULKAN)
TOOL_LIBS += $(if $(filter 1,$(HAVE_VULKAN)),-ldl)

# tests/vk/NAME_test.c holds the suite NAME. They are a program of their own, since they run once for each driver and
# never under an emulator. `make test-vk VK_SUITES="a b"` runs only those; FLAVOR and ARGS are as for the other suites.
VK_SUITES ?= $(patsubst tests/vk/%_test.c,%,$(sort $(wildcard tests/vk/*_test.c)))
VK_SUPPORT = $(filter-out %_test.c,$(wildcard tests/vk/*.c)) tests/support/files.c tools/cli/gpu.c
VK_TEST_DIR = $(TEST_DIR)/vk
VK_OBJECTS = $(patsubst %.c,$(VK_TEST_DIR)/%.o,$(VK_SUITES:%=tests/vk/%_test.c) $(VK_SUPPORT))
VK_FLAGS_shipped = -DVK_LIBRARY_HEADER='"../../webpx_vk.h"'
VK_CFLAGS = $(TEST_CFLAGS) $(VK_FLAGS_$(FLAVOR)) -DHAVE_VULKAN=1
VK_PACKAGES_FOUND = $(filter 111,$(HAVE_VULKAN)$(call have,jpeglib.h)$(call have,xcb/xcb.h))

.PHONY: test-vk-program test-vk-suites test-vk ci-vk

$(VK_TEST_DIR)/objects.flags: FLAGS = $(CC) $(VK_CFLAGS)
$(VK_OBJECTS): $(VK_TEST_DIR)/%.o: %.c $(VK_TEST_DIR)/objects.flags
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(CC) $(VK_CFLAGS) -MMD -MP -c $< -o $@

test-vk-program: $(VK_OBJECTS)
	@$(CC) $(VK_CFLAGS) -DEACH_SUITE='$(foreach suite,$(VK_SUITES),X($(suite)))' tests/main.c $^ $(LDFLAGS) \
	    $(SUPPORT_LIBS) -lvulkan -ljpeg -lxcb -ldl -o $(VK_TEST_DIR)/run

test-vk-suites: test-vk-program
	$(VK_TEST_DIR)/run $(ARGS)

test-vk:
	@$(if $(VK_PACKAGES_FOUND),$(MAKE) --no-print-directory test-vk-suites, \
	    echo 'Skipped the Vulkan suites, which need Vulkan, libjpeg and XCB: `make deps` installs them.')

test: $(if $(filter file,$(origin SUITES)),test-vk)

# Debian 12's lavapipe has no multi-planar images, so a newer one comes from conda-forge.
NEW_LAVAPIPE ?= $(BUILD)/lavapipe
$(NEW_LAVAPIPE)/share/vulkan/icd.d:
	micromamba create --yes --quiet --prefix $(abspath $(NEW_LAVAPIPE)) --channel conda-forge mesa-lavapipe

# Both drivers, and a skip is a failure.
ci-vk: $(NEW_LAVAPIPE)/share/vulkan/icd.d
	WEBPX_TEST_NO_SKIPS=1 $(MAKE) --no-print-directory test-vk-suites FLAVOR=asan \
	    VK_SUITES='$(filter-out planes,$(VK_SUITES))'
	WEBPX_TEST_NO_SKIPS=1 VK_ICD_FILENAMES=$$(echo $(abspath $<)/lvp_icd.*.json) \
	    $(MAKE) --no-print-directory test-vk-suites

-include $(VK_OBJECTS:.o=.d)
