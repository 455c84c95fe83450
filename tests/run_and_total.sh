#!/bin/sh
# Runs make targets, whose test programs add their counts to the tally file, and prints one total.
# With NO_SKIPS=1, a skipped test fails the run, unless all that it lacks is the shared files.
export WEBPX_TEST_TALLY="$1"
shift
: >"$WEBPX_TEST_TALLY"

failures() {
    awk '{ failed += $2 } END { print failed + 0 }' "$WEBPX_TEST_TALLY"
}

# A target that crashes or does not compile counts as one failure.
for target; do
    before=$(failures)
    $MAKE --no-print-directory "$target" || [ "$(failures)" != "$before" ] || echo 0 1 0 >>"$WEBPX_TEST_TALLY"
done

awk -v no_skips="${NO_SKIPS:-0}" '{ passed += $1; failed += $2; skipped += $3; allowed += $4 } END {
    printf "\n%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
    exit failed || !passed || (no_skips && skipped > allowed)
}' "$WEBPX_TEST_TALLY"
