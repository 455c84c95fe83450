#!/usr/bin/env bash
# Uses each way of installing webpx from outside the checkout.
set -euo pipefail
version=$1
work=$(mktemp -d)
trap 'status=$?; [ $status = 0 ] || tail -n 40 "$work/log"; rm -rf "$work"' EXIT

step() {
    echo "  $1"
    shift
    "$@" >"$work/log" 2>&1
}

through_cmake() {
    local build
    build=$(mktemp -d "$work/build.XXXXXX")
    cmake -S "$work/consumer" -B "$build" -DWAY="$1" -DSOURCE="$2" -DVERSION="$version"
    cmake --build "$build"
    "$build/codec"
    "$build/vulkan"
}

installs_through_a_staging_folder() {
    make install DESTDIR="$work/stage" PREFIX="$work/prefix"
    mv "$work/stage$work/prefix" "$work/prefix"
    [ "$("$work/prefix/bin/webpx" --version)" = "webpx $version" ]
}

installs_the_manual_and_completion() {
    grep -q '^.TH WEBPX 1' "$work/prefix/share/man/man1/webpx.1"
    bash -c '. "$0" && complete -p webpx' "$work/prefix/share/bash-completion/completions/webpx"
}

# As /lib is a link to /usr/lib.
through_a_link() {
    mkdir "$work/root"
    ln -s "$work/prefix/lib" "$work/root/lib"
    through_cmake find_package "$work/root"
}

# As a package manager makes, with a link to each file.
through_a_farm_of_links() {
    cp -Rs "$work/prefix" "$work/farm"
    through_cmake find_package "$work/farm"
}

# The other way round: the folder lib is on another disk, and include is not beside it.
with_lib_elsewhere() {
    cp -R "$work/prefix" "$work/split"
    mkdir "$work/disk"
    mv "$work/split/lib" "$work/disk"
    ln -s "$work/disk/lib" "$work/split/lib"
    through_cmake find_package "$work/split"
}

through_pkg_config() {
    local -x PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
    pkg-config --exact-version="$version" webpx
    cc "$work/consumer/codec.c" $(pkg-config --cflags --libs webpx) -o "$work/codec"
    "$work/codec"
}

uninstalls() {
    make uninstall PREFIX="$work/prefix"
    [ -z "$(find "$work/prefix" -type f)" ]
}

# With no Python, and as if no library were installed.
the_archive_builds() {
    make dist DIST_DIR="$work"
    [ "$(tar -tzf "$work/webpx-$version.tar.gz" | cut -d/ -f1 | sort -u)" = "webpx-$version" ]
    tar -xzf "$work/webpx-$version.tar.gz" -C "$work"
    cp -R "$work/webpx-$version" "$work/bare"
    MAKEFLAGS= make -C "$work/bare" demo test SUITES="tool tool_png tool_jpeg tool_gif tool_color" CFLAGS=-O0 BUILD=build PYTHON=false LIBWEBP= \
        HAVE_LIBPNG=0 HAVE_LIBJPEG=0 HAVE_GIFLIB=0 HAVE_LCMS=0 HAVE_LIBMD=0 HAVE_LIBWEBP=0 HAVE_VULKAN=0 \
        HAVE_LIBEXIF=0 HAVE_EXEMPI=0 HAVE_LIBIPTCDATA=0 NO_SKIPS=0
}

installs_through_cmake() {
    cmake -S "$work/webpx-$version" -B "$work/own-build" -DCMAKE_INSTALL_PREFIX="$work/cmake-prefix"
    cmake --install "$work/own-build"
    through_cmake find_package "$work/cmake-prefix"
}

# The archive's files, since the checkout may be no repository, or have changes.
fetches_from_git() {
    local git=(git -C "$work/webpx-$version" -c user.name=webpx -c user.email=webpx@localhost)
    "${git[@]}" init
    "${git[@]}" add .
    "${git[@]}" commit -m "Release $version"
    "${git[@]}" tag "v$version"
    through_cmake FetchContent "file://$work/webpx-$version"
}

# Installs the header, the tool and the drop-in from this source, removes it, and runs each.
all_run_without() {
    local prefix=$1-prefix
    MAKEFLAGS= make -C "$1" install install-dropin PREFIX="$prefix" CFLAGS=-O0 BUILD=build LIBWEBP= PYTHON=false
    rm -rf "$1"
    (
        cd "$prefix"
        cc -Iinclude "$work/consumer/codec.c" -o codec
        ./codec
        convert rose: rose.png
        bin/webpx rose.png -o rose.webp
        LD_DEBUG=bindings bin/webpx-dropin dwebp rose.webp -ppm -o rose.ppm 2>bindings
        grep -q "to $prefix/lib/webpx-dropin/libwebp.* .WebPDecode" bindings
        convert rose: ppm:- | cmp - rose.ppm
    )
}

installs_from_the_archive() {
    mkdir "$work/unpacked"
    tar -xzf "$work/webpx-$version.tar.gz" -C "$work/unpacked" --strip-components=1
    all_run_without "$work/unpacked"
}

installs_from_git() {
    git clone --branch "v$version" "file://$work/webpx-$version" "$work/clone"
    all_run_without "$work/clone"
}

# Nothing is installed: -n prints the command.
deps_follows_the_goal() {
    packages() { MAKEFLAGS= make -n MAKE=true deps "$@" | grep install_packages; }
    [[ $(packages demo) = *mesa-vulkan-drivers* && $(packages demo) != *ffmpeg* ]]
    [[ $(packages demo test) = *ffmpeg* && $(packages) = *ffmpeg* ]]
}

cp -R tests/install "$work/consumer"
step "make install" installs_through_a_staging_folder
step "the manual page and completion" installs_the_manual_and_completion
step "pkg-config" through_pkg_config
step "find_package after make install" through_cmake find_package "$work/prefix"
step "find_package through a link" through_a_link
step "find_package through a link to each file" through_a_farm_of_links
step "find_package with lib on another disk" with_lib_elsewhere
step "make uninstall" uninstalls
step "make dist, then a build without any package" the_archive_builds
step "add_subdirectory" through_cmake add_subdirectory "$work/webpx-$version"
step "find_package after cmake --install" installs_through_cmake
step "FetchContent" fetches_from_git
step "the header, the tool and the drop-in from the archive" installs_from_the_archive
step "the same from a git URL" installs_from_git
step "make deps demo" deps_follows_the_goal
