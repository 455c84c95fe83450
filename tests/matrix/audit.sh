#!/usr/bin/env bash
# What the shipped headers bring into a program. Takes an object that holds both, and those of webpx.h: whole,
# without the lossy encoder, and without any.
set -euo pipefail
whole=$1
status=0

# Every line of the input must match.
only() {
    local lines
    lines=$(cat)
    [ -n "$lines" ] || { echo "audit: nothing to check for: $1"; status=1; }
    ! grep -Ev "$2" <<<"$lines" || { echo "audit: $1"; status=1; }
}

# ctags reads every branch of an #if, so this covers all platforms. Local constants count too,
# since a program's own macro of the same name would break them.
only "names outside our prefixes" '^(webpxi?|WEBPXI?)_' < <(
    ctags -x --language-force=C --kinds-C=defgstuv --extras=-{anonymous} --_xformat='%N %F:%n' webpx.h webpx_vk.h)
only "exported symbols that are not public functions" ' T webpx_' < <(nm --defined-only --extern-only "$whole")
only "calls outside the C library's memory functions and threads" \
    ' (mem(cpy|move|set|cmp|chr)|malloc|free|pthread_[a-z_]+|sig(fill|del)set|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_)$' < <(nm -u "$whole")
only "writable data beside the cached CPU level" ' cache\.[0-9]+$' < <(
    objdump -t "$whole" | grep -E ' O \.t?(bss|data)' | grep -v '\.data\.rel\.ro')
only "system headers in the public section" '/(stddef|stdint)\.h$' < <(
    cc -x c -H -fsyntax-only webpx.h 2>&1 | grep '^\. ')

within_budget() {
    local bytes
    bytes=$(size "$2" | awk 'NR == 2 { print $1 + $2 }')
    echo "$1: $bytes bytes of code and data."
    [ "$bytes" -le "$3" ] || { echo "audit: that is past $3"; status=1; }
}

within_budget webpx.h "$2" 440000
within_budget WEBPX_NO_LOSSY_ENCODER "$3" 320000
within_budget WEBPX_NO_ENCODER "$4" 190000
exit $status
