# WebAssembly under node: `make wasm` builds the decoder as a module, `make bench-wasm` races it against libwebp's, and
# `make test-wasm` runs the kernels' suites on simd128.

WASM_DIR = $(BUILD)/wasm
WASM_CC = clang -std=c99 --target=wasm32-wasi --sysroot=/usr -O2 $(WARNINGS)
WASM_FLAGS_simd128 = -msimd128 -mbulk-memory
WASM_MODULES = $(WASM_DIR)/scalar.wasm $(WASM_DIR)/simd128.wasm

.PHONY: wasm bench-wasm race-wasm test-wasm

wasm: $(WASM_MODULES)

$(WASM_MODULES): $(WASM_DIR)/%.wasm: tools/bench/wasm/library.c webpx.h
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS_$*) -mexec-model=reactor \
	    -Wl,--strip-all,--export=decode,--export=release,--export=malloc,--export=free $< -o $@

# The peer's folder, and the pictures that cwebp writes for both.
JSQUASH ?= $(BUILD)/node_modules/@jsquash/webp
CWEBP = $(firstword $(wildcard $(LIBWEBP:%=%/bin/cwebp)) cwebp)
WASM_PICTURES = $(wildcard $(SHARED)/corpus/photo/*.png $(SHARED)/corpus/screen/*.png)
WASM_INPUTS = $(foreach row,q75 lossless,$(patsubst %.png,$(WASM_DIR)/inputs/$(row)/%.webp,$(notdir $(WASM_PICTURES))))
WASM_RUNS ?= 7
vpath %.png $(sort $(dir $(WASM_PICTURES)))

$(WASM_DIR)/inputs/q75/%.webp: %.png
	@mkdir -p $(@D) && $(CWEBP) -quiet -q 75 $< -o $@

$(WASM_DIR)/inputs/lossless/%.webp: %.png
	@mkdir -p $(@D) && $(CWEBP) -quiet -z 6 -exact $< -o $@

race-wasm: $(WASM_MODULES) $(WASM_INPUTS)
	@$(RUNNER) node tools/bench/wasm/race.mjs $(JSQUASH) $(WASM_DIR)/inputs $(WASM_RUNS) $(WASM_MODULES)

bench-wasm:
ifeq ($(wildcard $(JSQUASH)/decode.js),)
	@echo 'SKIP $@: needs its peer: run `make deps-all` and `npm install --prefix $(BUILD) @jsquash/webp@1.5.0`'
else ifeq ($(WASM_PICTURES),)
	@echo 'SKIP $@: needs the pictures in $(SHARED)/corpus'
else
	@$(MAKE) --no-print-directory race-wasm
endif

# WASI has neither threads nor processes, so this takes only the suites, and the support, that need none.
WASM_SUITE_FILES = $(filter tests/dsp/% %_kernels_test.c %/vp8_entropy_test.c,$(SUITE_FILES))
WASM_SUPPORT = tests/support/library.c tests/support/files.c tests/support/vp8_writer.c

test-wasm: HAVE_LIBWEBP = 0
test-wasm: HAVE_LIBPNG = 0
test-wasm:
	@mkdir -p $(WASM_DIR)
	@$(WASM_CC) $(WASM_FLAGS_simd128) -Wno-unused-function $(TEST_DEFINES) -Wl,-z,stack-size=1048576,--stack-first \
	    -DEACH_SUITE='$(patsubst %_test.c,X(%),$(notdir $(WASM_SUITE_FILES)))' \
	    tests/main.c $(WASM_SUITE_FILES) $(WASM_SUPPORT) -o $(WASM_DIR)/tests.wasm
	$(RUN_wasm) $(WASM_DIR)/tests.wasm $(ARGS)
