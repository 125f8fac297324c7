#!/bin/bash
# tests/build/interface.sh BUILD
#
# Builds the sample programs and earlier_program.c as C and as C++, and runs the latter.
set -euo pipefail

build=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
flags=(-Wall -Werror -Iinclude -L"$build" -o "$scratch/program")

for compiler in "${CC:-cc} -std=c11 -x c" "${CXX:-c++} -std=gnu++20 -x c++"; do
    for source in samples/*.c tests/build/earlier_program.c; do
        $compiler "$source" "${flags[@]}" -lbmpway-io -lbmpway -lm
    done
    LD_LIBRARY_PATH=$build "$scratch/program" "$scratch/picture.png"
done
echo "interface: passed"
