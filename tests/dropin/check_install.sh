#!/bin/sh
# usage: check_install.sh MAKE FOLDER. Installs the drop-in that was built in FOLDER, and checks its files and symbols.
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
$1 -s install-dropin DESTDIR="$root" PREFIX=/usr
folder=$root/usr/lib/webpx-dropin

expect() {
    [ "$2" = "$3" ] || { echo "check_install: $1 is '$2', and should be '$3'"; exit 1; }
}

exports() {
    nm -D --defined-only "$folder/$1" | awk '{ print $3 }'
}

# The libraries hold libwebp's 120 functions, and three more names that its programs link.
expect 'the count of libwebp.so.7' "$(exports libwebp.so.7 | wc -l)" 76
expect 'the count of libwebpdecoder.so.3' "$(exports libwebpdecoder.so.3 | wc -l)" 35
expect 'the count of libwebpdemux.so.2' "$(exports libwebpdemux.so.2 | wc -l)" 20
expect 'the count of libwebpmux.so.3' "$(exports libwebpmux.so.3 | wc -l)" 27
taken=$(nm -D --undefined-only "$folder"/*.so.* | grep -o 'webpx_.*' | sort -u)
expect 'what the codec exports' "$(exports libwebpx-dropin.so | sort)" "$taken"
expect 'the library with the codec' "$(grep -l 'the VP8 data ends' "$2"/*.so* | xargs basename -a)" libwebpx-dropin.so

expect 'what lies outside its folder' "$(cd "$root" && find . ! -type d ! -path '*/webpx-dropin/*')" ./usr/bin/webpx-dropin
expect 'the libraries that a program gets' \
    "$("$root/usr/bin/webpx-dropin" cat /proc/self/maps | grep -o "$folder/.*" | sort -u | wc -l)" 5
$1 -s uninstall-dropin DESTDIR="$root" PREFIX=/usr
expect 'what is left' "$(find "$root" ! -type d)" ''
