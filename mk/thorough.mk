# The suites under other conditions, and `make test-all`, which adds to .ci/run what is too slow for it.

.PHONY: test-tsan test-arm coverage test-browser screen-chromium screen-firefox test-all

# A test that starts threads has the word in its name.
test-tsan:
	@$(MAKE) --no-print-directory test FLAVOR=tsan TEST_RUNS=test-suites ARGS='-t thread' \
	    SUITES='$(patsubst %_test.c,%,$(notdir $(shell grep -l 'RUN_TEST.*thread' $(SUITE_FILES))))'

# The NEON kernels, under qemu. LIBWEBP may name a prefix that holds libwebp and libpng for Arm. That libwebp has no
# portable C path, so it is no oracle for the extreme coefficients of random or damaged lossy files.
ARM_PACKAGES = $(if $(LIBWEBP),1,0)
ARM_SUITES = $(filter-out tool% vp8_oracle,$(SUITES))
test-arm:
	@$(MAKE) --no-print-directory test TEST_RUNS=test-suites SUITES='$(ARM_SUITES)' BUILD=$(BUILD)/arm \
	    CC=aarch64-linux-gnu-gcc HAVE_LIBWEBP=$(ARM_PACKAGES) HAVE_LIBPNG=$(ARM_PACKAGES) \
	    RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' ARGS='-x damaged_files_open_as_in_libwebp $(ARGS)'

# Lines of src/ that this processor compiles. The report for each file is left in $(BUILD)/coverage.txt.
coverage:
	@find $(BUILD) -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) --no-print-directory test FLAVOR=coverage
	@gcovr --filter src/ --txt $(BUILD)/coverage.txt --print-summary --fail-under-line 95 $(BUILD)/test-coverage

$(TEST_DIR)/write_cases: tests/browser/write_cases.c $(addprefix $(TEST_DIR)/tests/support/,library.o clips.o files.o paintings.o)
	@$(CC) $(TEST_CFLAGS) $^ $(LDFLAGS) $(SUPPORT_LIBS) -o $@

# What the library writes with default options, on the screen of Chromium or Firefox.
screen-chromium screen-firefox: screen-%: $(TEST_DIR)/write_cases
	@rm -rf $(TEST_DIR)/screen && mkdir $(TEST_DIR)/screen && $< $(TEST_DIR)/screen
	$(PYTHON) tests/browser/check_library.py $* $(TEST_DIR)/screen

test-browser: $(BUILD)/webpx screen-chromium
	$(PYTHON) tests/browser/check.py $<
	$(PYTHON) tests/browser/check_inputs.py $<

# ARM_LIBWEBP is the prefix for test-arm; .ci/run leaves one in build/conda/arm.
ARM_LIBWEBP ?= $(wildcard build/conda/arm)
test-all:
	WEBPX_TEST_ALL=1 $(MAKE) --no-print-directory test
	$(MAKE) --no-print-directory test TEST_RUNS=test-suites CC=clang BUILD=$(BUILD)/clang
	$(MAKE) --no-print-directory test-vk-new-lavapipe FLAVOR=asan
	$(MAKE) --no-print-directory test-arm LIBWEBP=$(ARM_LIBWEBP)
	$(MAKE) --no-print-directory screen-firefox matrix test-wasm audit test-valgrind coverage fuzz test-dropin-all
