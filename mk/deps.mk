# Debian packages. `make deps` is for the tool and the tests. deps-bench adds what `make bench` uses, deps-ci what
# .ci/run uses, and deps-all what `make test-all` uses.

PACKAGES_deps = gcc libc6-dev libpng-dev libwebp-dev libjpeg-dev libgif-dev liblcms2-dev libvulkan-dev \
    mesa-vulkan-drivers vulkan-validationlayers libxcb1-dev xvfb ffmpeg webp libmd-dev \
    zlib1g-dev libexif-dev libexempi-dev libexpat1-dev libiptcdata0-dev pkgconf
PACKAGES_deps-bench = $(PACKAGES_deps) libstb-dev libjxl-dev gnuplot-nox imagemagick
PACKAGES_deps-ci = $(PACKAGES_deps) g++ clang clang-19 libclang-rt-dev llvm clang-format clang-tidy python3 flake8 mypy cmake git \
    universal-ctags valgrind libstb-dev glslang-tools spirv-tools imagemagick acl strace groff-base \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user chromium libjxl-dev libimage-exiftool-perl python3-pil \
    libvips-tools lld wasi-libc libclang-rt-dev-wasm32
PACKAGES_deps-all = $(PACKAGES_deps-ci) gcovr tcc gcc-i686-linux-gnu libc6-dev-i386-cross gcc-powerpc-linux-gnu \
    libc6-dev-powerpc-cross gcc-mingw-w64-x86-64-win32 nodejs wine wine64 firefox-esr \
    libsdl2-image-2.0-0 webp-pixbuf-loader libgdk-pixbuf2.0-bin libtiff-tools

.PHONY: $(DEPS_GOALS)
$(DEPS_GOALS):
	@tools/install_packages.sh $(PACKAGES_$@)
