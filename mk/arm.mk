# Arm cannot be timed under emulation, so `make bench-arm` counts the instructions that qemu executes, ours beside those
# of Debian's libwebp for arm64. That is unpacked into the build folder; the system's packages are left alone.

ARM_BENCH_DIR = $(BUILD)/bench-arm
ARM_PEER = $(ARM_BENCH_DIR)/peer
ARM_PICTURES ?= $(addprefix $(SHARED)/corpus/,photo/kodak-05.png photo/gb82-dog.png photo/gb82-sunset.png \
    screen/graph.png screen/windows95.png alpha/gallery-1.png alpha/gallery-2.png alpha/gallery-5.png)
ARM_APT = apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::lists=$$PWD/lists \
    -o Dir::Cache=$$PWD/cache -o Dir::State::status=/dev/null

.PHONY: bench-arm

$(ARM_PEER)/usr:
	@mkdir -p $(ARM_PEER)/lists/partial $(ARM_PEER)/cache
	cd $(ARM_PEER) && $(ARM_APT) update && $(ARM_APT) download libwebp-dev && dpkg -x libwebp-dev_*.deb .

$(ARM_BENCH_DIR)/counter.so: tools/bench/arm/counter.c
	@mkdir -p $(@D)
	$(CC) -O2 $(WARNINGS) -shared -fPIC $< -o $@

$(ARM_BENCH_DIR)/jobs: tools/bench/arm/jobs.c tools/bench/library.c tests/support/files.c webpx.h | $(ARM_PEER)/usr
	aarch64-linux-gnu-gcc -O2 $(WARNINGS) -DHAVE_LIBPNG=0 -isystem $(ARM_PEER)/usr/include -static $(filter %.c,$^) \
	    $(ARM_PEER)/usr/lib/aarch64-linux-gnu/libwebp.a -lm -o $@

bench-arm: $(ARM_BENCH_DIR)/jobs $(ARM_BENCH_DIR)/counter.so
	@rm -rf $(ARM_BENCH_DIR)/pictures && mkdir $(ARM_BENCH_DIR)/pictures
	@for path in $(ARM_PICTURES); do \
	    name=$$(basename $$(dirname $$path))-$$(identify -quiet -format %w-%h $$path)-$$(basename $$path .png); \
	    convert -quiet $$path -depth 8 rgba:$(ARM_BENCH_DIR)/pictures/$$name; done
	@qemu-aarch64 -plugin $(ARM_BENCH_DIR)/counter.so $< $(ARM_BENCH_DIR)/pictures/* >$(ARM_BENCH_DIR)/counts
	@echo 'Instructions a pixel: libwebp, webpx, and their ratio. They are counts, not times.'
	@xargs -n 5 <$(ARM_BENCH_DIR)/counts | awk '{ row = $$1 " " $$2; pixels[row] += $$3; peer[row] += $$4; own[row] += $$5 } \
	    END { for (row in own) printf "%-24s %8.1f %8.1f %6.2fx\n", row, peer[row] / pixels[row], own[row] / pixels[row], \
	    peer[row] / own[row] }' | sort
