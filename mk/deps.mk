# Debian packages. `make deps` is for the tool and the tests. deps-bench adds what `make bench` uses, deps-ci what
# .ci/run uses, and deps-all what `make test-all` uses.

COMPILER_PACKAGES = gcc libc6-dev
TOOL_PACKAGES = $(COMPILER_PACKAGES) libpng-dev zlib1g-dev libjpeg-dev libgif-dev liblcms2-dev libmd-dev libexif-dev \
    libexempi-dev libexpat1-dev libiptcdata0-dev libvulkan-dev pkgconf
PACKAGES_deps = $(TOOL_PACKAGES) libwebp-dev mesa-vulkan-drivers vulkan-validationlayers libxcb1-dev xvfb ffmpeg webp
PACKAGES_deps-bench = $(PACKAGES_deps) libstb-dev libjxl-dev gnuplot-nox imagemagick
PACKAGES_deps-ci = $(PACKAGES_deps) g++ clang clang-19 libclang-rt-dev llvm clang-format clang-tidy python3 flake8 mypy cmake git \
    universal-ctags valgrind libstb-dev glslang-tools spirv-tools imagemagick acl strace groff-base \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user chromium libjxl-dev libimage-exiftool-perl python3-pil \
    libvips-tools lld wasi-libc libclang-rt-dev-wasm32
PACKAGES_deps-all = $(PACKAGES_deps-ci) gcovr tcc gcc-i686-linux-gnu libc6-dev-i386-cross gcc-powerpc-linux-gnu \
    libc6-dev-powerpc-cross gcc-mingw-w64-x86-64-win32 nodejs wine wine64 firefox-esr \
    libsdl2-image-2.0-0 webp-pixbuf-loader libgdk-pixbuf2.0-bin libtiff-tools

# Before these goals, `deps` installs only what they need.
NEEDS_all = $(TOOL_PACKAGES)
NEEDS_install = $(TOOL_PACKAGES)
NEEDS_demo = $(TOOL_PACKAGES) mesa-vulkan-drivers
NEEDS_dropin = $(COMPILER_PACKAGES) libwebp-dev
NEEDS_install-dropin = $(NEEDS_dropin)
NEEDED_PACKAGES = $(sort $(foreach goal,$(LATER_GOALS),$(or $(NEEDS_$(goal)),$(PACKAGES_deps))))

.PHONY: $(DEPS_GOALS)
$(DEPS_GOALS):
	@tools/install_packages.sh $(or $(if $(filter deps,$@),$(NEEDED_PACKAGES)),$(PACKAGES_$@))
