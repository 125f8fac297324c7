#!/bin/bash
# tests/docs.sh BUILD PAGE...
#
# Runs the examples of each page in order, in a folder of the page's own that holds samples/. A fence is
#   sh       commands. Each must succeed, but may find no route (status 1) if a comment on its line says "no route"
#   c        a whole program, which must build without warnings and succeed
#   python   a whole program, which must succeed
#   output   lines that the example before it must have printed, on either stream; a line "..." stands for others
# Any other fence is not run.
set -euo pipefail

root=$PWD
build=$(realpath "$1")
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH=$build:$PATH LD_LIBRARY_PATH=$build PKG_CONFIG_PATH=$scratch PYTHONPATH=$build/python

for name in bmpway bmpway-io; do
    printf '%s\n' "Name: $name" 'Description: not installed' 'Version: 0' "Cflags: -I\"$root/include\"" \
        "Libs: -L\"$build\" -l$name -lbmpway" >"$scratch/$name.pc"
done

# Writes each fence to a file in the given folder, named by its line and its language.
split_fences() {
    awk -v folder="$2" '
        /^ *```/ { file = inside || $1 == "```" ? "" : sprintf("%s/%05d.%s", folder, NR, substr($1, 4)); inside = !inside; next }
        file ~ /\.sh$/ { sub(/# .*no route.*/, "|| [ $? = 1 ]") }
        file { print > file }' "$1"
}

run_fence() {
    case $1 in
    *.sh) bash -e -o pipefail "$1" >../printed 2>&1 ;;
    *.python) "${PYTHON:-python3}" "$1" >../printed 2>&1 ;;
    *.c)
        "${CC:-cc}" -Wall -Wextra -Werror -I"$root/include" "$1" -L"$build" -lbmpway-io -lbmpway -lm -o example \
            >../printed 2>&1 && ./example >../printed 2>&1
        ;;
    *.output) ! grep -vxF '...' "$1" | grep -vxFf ../printed ;;
    esac
}

failures=0
for page in "$@"; do
    folder=$(mktemp -d -p "$scratch")
    mkdir "$folder/work"
    cp -R samples "$folder/work"
    split_fences "$page" "$folder"
    for fence in "$folder"/[0-9]*; do
        if ! (cd "$folder/work" && run_fence "$fence" </dev/null); then
            name=${fence##*/}
            echo "$page:$((10#${name%.*})): the example fails; it printed:"
            tail -n 12 "$folder/printed"
            failures=$((failures + 1))
        fi
    done
done
echo "examples in $# pages: $failures failed"
((failures == 0))
