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
"$built/record_animation" "$built/recorded.webp"
[ "$("$built/play_animation" "$built/recorded.webp" 2>&1 >/dev/null | tail -n 1)" = "at 920 ms, for 40 ms" ]

# A picture that fits is left as it is, and one that does not keeps its shape.
"$built/thumbnail" $lossy.webp 48 | cmp - $lossy.pam
[ "$("$built/thumbnail" $lossy.webp 12 | tee "$built/thumbnail.pam" | sed -n 2,3p | xargs)" = "WIDTH 12 HEIGHT 8" ]
[ $(($(wc -c <"$built/thumbnail.pam") - $(head -n 7 "$built/thumbnail.pam" | wc -c))) = $((12 * 8 * 4)) ]

for file in fixtures/kinds/{animated-*,alpha-filtered,lossless-groups}.webp; do
    "$built/download" <"$file" 2>/dev/null | cmp - "${file%.webp}.pam"
done
[ "$(head -c 1500 fixtures/kinds/lossless-groups.webp | "$built/download" 2>&1 >/dev/null | grep -c 'ends early\|cut short')" = 1 ]
echo "examples: passed"
