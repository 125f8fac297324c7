#!/bin/bash
# tests/build/cmake.sh CMAKE-OPTION...
#
# Builds and runs the project in game/, and checks that bmpway leaves it every name but its own.
set -euo pipefail
unset MAKEFLAGS

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake -S "$(dirname "$0")/game" -B "$scratch" -DCMAKE_BUILD_TYPE=Debug "$@" >/dev/null
cmake --build "$scratch" --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
"$scratch/one_route" | grep -q '^length 15: 0,0 1,0'
"$scratch/game" | grep -qx 'length 8'

strays=$(find "$scratch" -name '*.a' -exec nm --extern-only --defined-only {} + | awk 'NF == 3 && $3 !~ /^bmpway_/')
if [[ -n $strays ]]; then
    echo "names without the prefix are exported: $strays" >&2
    exit 1
fi
echo "cmake $*: passed"
