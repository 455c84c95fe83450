#!/usr/bin/env bash
# Runs the examples, which are built in the named folder, and checks what they write.
set -euo pipefail
built=$1 webpx=$2
trap 'echo "examples: line $LINENO failed"' ERR

# dwebp's PGM starts with the same luma plane.
lossy=fixtures/vp8/cwebp-48x32-q30-segments1-sharpness7-normal
tail -c +13 $lossy.webp >"$built/frame.vp8"
"$built/decode_chunk" "$built/frame.vp8" >"$built/frame.yuv" 2>/dev/null
[ "$(wc -c <"$built/frame.yuv")" = $((48 * 32 * 3 / 2)) ]
cmp -n $((48 * 32)) "$built/frame.yuv" <(tail -n +4 $lossy.pgm)

"$built/save_framebuffer" "$built/framebuffer.webp"
"$webpx" --quiet "$built/framebuffer.webp" -o "$built/framebuffer.ppm"
[ "$("$built/beside_stb_image" "$built"/framebuffer.{webp,ppm} | uniq)" = "250x160, starting 009f40ff" ]

for file in fixtures/kinds/animated-*.webp; do
    "$built/play_animation" "$file" 2>/dev/null | cmp - "${file%.webp}.pam"
done
echo "examples: passed"
