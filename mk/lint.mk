# `make lint` checks every C and Python file; `make format` mends the layout. `make tidy/FILE.c` checks one file.

C_FILES := $(shell find src dropin tests tools examples -name '*.[ch]' 2>/dev/null | sort)
GENERATED_FILES := $(shell grep -l '^/\* Generated' $(C_FILES))
WRITTEN_FILES = $(filter-out $(GENERATED_FILES),$(C_FILES))

# Files that only compile the library are checked as the joined headers, where the analyser sees every function.
TIDY_FILES = $(filter-out %/library.c dropin/codec.c,$(filter %.c,$(C_FILES)))
TIDY_FLAGS = -std=c99 -I. $(TEST_DEFINES) $(TOOL_DEFINES) $(BENCH_DEFINES) $(DROPIN_TEST_DEFINES) \
    '-DEACH_SUITE=X(memory)' -DTARGET=fuzz_file
TIDY = clang-tidy --quiet
LIBRARY_FLAGS = -x c -std=c99 -DWEBPX_IMPLEMENTATION -DWEBPX_VK_IMPLEMENTATION

.PHONY: lint lint-format lint-python lint-modules lint-library format $(TIDY_FILES:%=tidy/%)

lint: lint-format lint-python lint-library lint-modules $(TIDY_FILES:%=tidy/%)

format:
	@clang-format -i $(WRITTEN_FILES)

lint-format:
	@clang-format --dry-run -Werror $(WRITTEN_FILES)

lint-python:
	flake8
	mypy --strict --cache-dir $(BUILD)/mypy tools

lint-library:
	$(TIDY) $(wildcard webpx*.h) -- $(LIBRARY_FLAGS)
	$(TIDY) --checks=-clang-analyzer-* webpx.h -- $(LIBRARY_FLAGS) --target=aarch64-linux-gnu

# Each module includes what it uses.
lint-modules:
	@clang -x c -std=c99 -fsyntax-only -Werror $(filter src/%,$(C_FILES))

# The filter drops clang-tidy's count of what it found in system headers.
$(TIDY_FILES:%=tidy/%): tidy/%:
	@report=$$($(TIDY) $* -- $(TIDY_FLAGS) 2>&1) || { echo "$$report" | grep -av 'warnings generated'; exit 1; }
