#!/usr/bin/env bash
# Installs the packed file in a new project outside the tree, and runs the tests there.
# usage: run.sh PACKAGE ARCHIVE TOOL [NAME.test.mjs...]
set -euo pipefail
package=$(realpath "$1")
ARCHIVE=$(realpath "$2")
TOOL=$(realpath "$3")
ROOT=$(realpath "$(dirname "$0")/../..")
export ARCHIVE TOOL ROOT
shift 3

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
cp "$ROOT"/tests/npm/*.mjs .
echo '{"private": true, "type": "module"}' >package.json
npm install --silent --offline --no-audit --no-fund "$package"
[ $# != 0 ] || set -- ./*.test.mjs
for suite; do node --expose-gc --test-reporter=spec "$suite"; done
