#!/usr/bin/env bash
# Uses each flag that this release added, on the named tool, in the current folder, which starts with a lossy in.webp.
set -euo pipefail
trap 'echo "$0: line $LINENO failed"' ERR
webpx() { "$tool" "$@" >log 2>&1; }
shows() { webpinfo "$1" >log && grep -q "$2" log; }
size() { wc -c <"$1"; }
tool=$1

webpx in.webp -o a.png
webpx a.png -o lossy.webp --lossy --quality 90 --alpha-quality 50
shows lossy.webp 'Format: Lossy'
webpx a.png -o b.webp -q 90
cmp lossy.webp b.webp
webpx a.png -o b.webp -q 90 --max-bytes $(($(size lossy.webp) - 20))
[ "$(size b.webp)" -le $(($(size lossy.webp) - 20)) ]
webpx in.webp -o exact.webp --lossless
shows exact.webp 'Format: Lossless'
webpx a.png -o b.webp --max-error 8
[ "$(size b.webp)" -lt "$(size exact.webp)" ]
webpx a.png -o b.webp --mixed
[ "$(size b.webp)" -lt "$(size exact.webp)" ]
webpx a.png -o plain.jpg
webpx a.png -o fitted.jpg --optimize
[ "$(size fitted.jpg)" -lt "$(size plain.jpg)" ]

webpx a.png -o b.png --crop 20x10+3+4 --resize 10x
[ "$(identify -format %wx%h b.png)" = 10x5 ]
convert -size 1x1 xc:none clear.png
webpx clear.png -o b.png --background 102030
[ "$(convert b.png -format '%[hex:p{0,0}]' info:)" = 102030 ]
echo '<x/>' >packet
webpmux -set xmp packet in.webp -o tagged.webp 2>log
webpx tagged.webp -o b.webp --copy --strip
cmp in.webp b.webp

webpx --animate a.png plain.jpg -o clip.webp --delay 70 --loop 3
shows clip.webp 'Duration: 70'
shows clip.webp 'Loop count *: 3'
webpx clip.webp --frame all -o frames
webpx clip.webp --frame 2 -o b.png
cmp b.png frames/clip-0002.png
cp clip.webp clip.png
[ "$(webpx clip.png -o clip.png; echo $?)" = 1 ]
webpx clip.png -o clip.png --force

webpx -r frames -o site
webpx --recursive frames -o site --update
grep -q '2 up to date' log
[ "$(cd site && echo *)" = 'clip-0001.webp clip-0002.webp' ]

webpx info --json exact.webp
grep -q '"width": 48, "height": 32, "lossless": true' log
[ "$(webpx exact.webp -o b.pam --max-pixels 100; echo $?)" = 1 ]
[ "$(webpx exact.webp -o b.pam --max-memory 1000; echo $?)" = 1 ]

webpx --man-page
grep -q '^.TH WEBPX 1' log
webpx --bash-completion
bash -c '. ./log && complete -p webpx' >/dev/null
