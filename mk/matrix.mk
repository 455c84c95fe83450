# The drop-in matrix: the shipped headers, warning-free, on every compiler, platform and switch. Each build runs
# tests/matrix/portable.c and must print what gcc-O2 does. `make matrix/NAME` tries one row.

MATRIX_DIR = $(BUILD)/matrix
GCC = gcc -std=c99
CLANG = clang -std=c99
WINE ?= wine

ROW_gcc-O0 = $(GCC) -O0
ROW_gcc-O2 = $(GCC) -O2 -g
ROW_g++-O0 = g++ -x c++ -std=c++11 -O0
ROW_g++-O2 = g++ -x c++ -std=c++11 -O2
ROW_clang-O0 = $(CLANG) -O0
ROW_clang-O2 = $(CLANG) -O2
ROW_clang++-O0 = clang++ -x c++ -std=c++11 -O0
ROW_clang++-O2 = clang++ -x c++ -std=c++11 -O2
ROW_c2x = gcc -std=c2x -O0
ROW_c++23 = g++ -x c++ -std=c++23 -O0
ROW_c23 = clang-19 -std=c23 -O0
ROW_c++26 = clang++-19 -x c++ -std=c++26 -O0
ROW_tcc = tcc -std=c99
ROW_i686 = i686-linux-gnu-$(GCC) -O2 -static
ROW_i686-sse2 = $(ROW_i686) -msse2
ROW_aarch64 = aarch64-linux-gnu-$(GCC) -O2 -static
ROW_aarch64-clang = $(CLANG) --target=aarch64-linux-gnu -O0 -static
ROW_powerpc = powerpc-linux-gnu-$(GCC) -O2 -static
ROW_mingw = x86_64-w64-mingw32-$(GCC) -O2 -DWITH_WINDOWS_H
ROW_mingw-clang = $(CLANG) --target=x86_64-w64-mingw32 -O2 -L$(dir $(shell x86_64-w64-mingw32-gcc -print-libgcc-file-name))
ROW_wasm = $(CLANG) --target=wasm32-wasi --sysroot=/usr -O2 -Wl,-z,stack-size=65536,--stack-first
ROW_wasm-simd = $(ROW_wasm) -msimd128
ROW_no-simd = $(GCC) -DWEBPX_NO_SIMD
ROW_no-avx2 = $(GCC) -DWEBPX_NO_AVX2
ROW_sse2-processor = $(GCC) -O1
ROW_ssse3-processor = $(GCC) -O1
ROW_intel-syntax = $(GCC) -O1 -masm=intel
ROW_no-threads = $(GCC) -DWEBPX_NO_THREADS
ROW_no-decoder = $(CLANG) -DWEBPX_NO_DECODER
ROW_no-encoder = $(CLANG) -DWEBPX_NO_ENCODER
ROW_no-lossy = $(CLANG) -DWEBPX_NO_LOSSY_ENCODER
ROW_own-malloc = $(GCC) -DWITH_OWN_MALLOC
ROW_own-api = $(GCC) -fvisibility=hidden '-DWEBPX_API=__attribute__((visibility("default")))' -DVK_NO_PROTOTYPES
ROW_two-static = $(GCC) -DWEBPX_STATIC

# Native programs get a 64 KiB stack, and so do their threads.
SMALL_STACK = ulimit -s 64 && env -i
RUN_sse2-processor = qemu-x86_64 -cpu qemu64
RUN_ssse3-processor = qemu-x86_64 -cpu Conroe,check=off
RUN_i686 = qemu-i386
RUN_i686-sse2 = qemu-i386 -cpu max
RUN_aarch64 = qemu-aarch64
RUN_aarch64-clang = qemu-aarch64
RUN_powerpc = qemu-ppc
RUN_mingw = WINEDEBUG=-all WINEPREFIX=$(abspath $(MATRIX_DIR))/wine $(WINE)
RUN_mingw-clang = $(RUN_mingw)
RUN_wasm = node --no-warnings --experimental-wasi-unstable-preview1 tests/matrix/run_wasi.mjs
RUN_wasm-simd = $(RUN_wasm)

LACKS_no-decoder = ^decoded
LACKS_no-encoder = ^encoded
LACKS_no-lossy = ^encoded lossy

MATRIX = $(sort $(patsubst ROW_%,%,$(filter ROW_%,$(.VARIABLES))))
MATRIX_FIXTURES = $(sort $(wildcard fixtures/*/*.webp))
MATRIX_FILES = $(MATRIX_FIXTURES) $(sort $(wildcard $(SHARED)/conformance/*.webp))
MATRIX_FLAGS = $(WARNINGS) -Werror -I$(MATRIX_DIR)/include

.PHONY: matrix matrix-clang-cl $(MATRIX:%=matrix/%) audit test-valgrind

# Cross compilers get Vulkan's headers, and no others of this machine.
$(MATRIX_DIR)/include:
	@mkdir -p $@ && ln -s /usr/include/vulkan /usr/include/vk_video $@

$(MATRIX:%=$(MATRIX_DIR)/%.o): $(MATRIX_DIR)/%.o: tests/matrix/library.c $(wildcard webpx*.h) | $(MATRIX_DIR)/include
	@$(filter-out -Wl% -L%,$(ROW_$*)) $(MATRIX_FLAGS) -c $< -o $@

$(MATRIX:%=$(MATRIX_DIR)/%.exe): $(MATRIX_DIR)/%.exe: tests/matrix/portable.c $(MATRIX_DIR)/%.o
	@$(ROW_$*) $(MATRIX_FLAGS) $< -x none $(word 2,$^) -o $@

$(MATRIX:%=$(MATRIX_DIR)/%.txt): $(MATRIX_DIR)/%.txt: $(MATRIX_DIR)/%.exe $(MATRIX_FILES)
	@echo $(MATRIX_FILES) | ($(or $(RUN_$*),$(SMALL_STACK)) $<) >$@

$(MATRIX:%=matrix/%): matrix/%: $(MATRIX_DIR)/%.txt $(MATRIX_DIR)/gcc-O2.txt
	@grep -v '$(or $(LACKS_$*),^$$)' $(MATRIX_DIR)/gcc-O2.txt | diff --strip-trailing-cr - $<
	@echo "matrix $*: passed"

# There is no Microsoft C library here, so clang-cl gets declarations of the little that is used, and only compiles.
matrix-clang-cl:
	@for compiler in clang clang-19; do \
	    $$compiler --driver-mode=cl /W4 /WX -Wno-unused-function /Od /imsvc tests/matrix/msvc /DWEBPX_IMPLEMENTATION /c /Fo/dev/null /TC webpx.h || exit; \
	done
	@echo "matrix clang-cl: compiled"

matrix: $(MATRIX:%=matrix/%) matrix-clang-cl

BUDGETED = $(patsubst %,$(MATRIX_DIR)/budget-%.o,IMPLEMENTATION NO_LOSSY_ENCODER NO_ENCODER)
$(BUDGETED): $(MATRIX_DIR)/budget-%.o: webpx.h | $(MATRIX_DIR)/include
	@$(GCC) -O2 -x c -DWEBPX_IMPLEMENTATION -DWEBPX_$* -c $< -o $@

audit: $(MATRIX_DIR)/gcc-O2.o $(BUDGETED)
	@tests/matrix/audit.sh $^

test-valgrind: $(MATRIX_DIR)/gcc-O2.exe
	@echo $(MATRIX_FIXTURES) | valgrind -q --error-exitcode=1 --leak-check=full $< >/dev/null
	@echo "valgrind: no unset byte, bad access or leak"
