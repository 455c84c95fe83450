#!/usr/bin/env bash
# Uses each of this release's flags on the named tool, in the current folder, which starts with a lossy in.webp.
set -euo pipefail
trap 'echo "$0: line $LINENO failed"' ERR
webpx() { "$tool" "$@" >log; }
tool=$1

webpx in.webp -o a.pam
dwebp -quiet in.webp -pam -o - | cmp - a.pam
for flag in nofancy nofilter; do
    "$tool" in.webp --$flag --to pam -o - --quiet | cmp - <(dwebp -quiet in.webp -$flag -pam -o -)
done
webpx a.pam --output=a.webp --effort 9 --threads 2
dwebp -quiet a.webp -pam -o - | cmp - a.pam
webpx a.pam -o a.jpg --quality 40 --subsampling 422 --restart none
[ "$(identify -format '%Q %[jpeg:sampling-factor]' a.jpg)" = '40 2x1,1x1,1x1' ]
webpx a.webp --frame 1 -o b.pam
cmp a.pam b.pam
webpx info -- a.webp
grep -q 48x32 log
for flag in -h --help --version; do
    webpx $flag
    grep -q webpx log
done
