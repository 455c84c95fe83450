#!/bin/sh
# Installs those of the named Debian packages that are missing. Needs root or sudo only if some are.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so nothing was installed. Debian's names for the packages: $*"
    exit 0
fi

missing=
for package; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
    sudo=sudo
    if ! command -v sudo >/dev/null; then
        echo "Installing needs root. As root, run: apt-get install$missing" >&2
        echo "Or leave out 'deps': webpx builds and tests with only cc and make." >&2
        exit 1
    fi
fi

echo "Installing$missing"
$sudo apt-get -qq update
$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends $missing \
    >/dev/null
