#!/bin/bash
# Installs a tarball away from the checkout, deletes its source, and uses what was installed as a user would.
set -euo pipefail

tarball=$(realpath "$1")
tests=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
prefix=$scratch/prefix

fail() {
    echo "install test: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds, and prints that text.
expect() {
    local wanted=$1 said
    shift
    said=$("$@" 2>&1) || fail "$* failed: $said"
    [[ $said == *"$wanted"* ]] || fail "$* did not print '$wanted' but: $said"
}

in_source() {
    "${MAKE:-make}" --silent --directory source BUILD=build "$@"
}

install_and_delete_source() {
    mkdir source
    tar --extract --file "$tarball" --directory source --strip-components 1
    in_source install PREFIX=/usr DESTDIR="$scratch/staged here"
    grep -qx 'prefix=/usr' "staged here/usr/lib/pkgconfig/bmpway.pc" || fail "DESTDIR leaks into bmpway.pc"
    in_source uninstall PREFIX=/usr DESTDIR="$scratch/staged here"
    [[ -z $(find "staged here" ! -type d) ]] || fail "uninstall leaves $(find "staged here" ! -type d)"
    in_source install PREFIX="$prefix"
    mv source/samples .
    rm -rf source
}

# build COMPILER SOURCE PKG-CONFIG-ARGUMENTS...
build() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs "${@:3}")
    "$1" -Wall -Wextra -Werror "$2" "${flags[@]}" -o program
}

check_command() {
    expect 'length 68' bmpway samples/labirint.png --from 0,0 --to 29,29
    [[ -s labirint.route.png ]] || fail "the main job wrote no picture"
    expect "bmpway $(pkg-config --modversion bmpway)" bmpway --version
}

check_samples() {
    build cc samples/one_route.c bmpway
    expect 'length 15: 0,0 1,0 2,0 2,1' ./program
    expect 'libbmpway.so.1' readelf --dynamic program
    build cc samples/flow_field.c bmpway
    expect 'monster 2 catches the player' ./program
    build cc samples/one_way.c bmpway
    expect 'from 6,0 to 0,0: length 10' ./program
    build cc samples/many_routes.c bmpway-io
    expect 'to 29,29: length 68' ./program samples/labirint.png
}

check_cmake() {
    "$tests/cmake.sh" -DCMAKE_PREFIX_PATH="$prefix"
}

check_libraries() {
    local strays
    strays=$({
        nm --extern-only --defined-only "$prefix"/lib/*.a
        nm --dynamic --defined-only "$prefix"/lib/*.so
    } | awk 'NF == 3 && $3 !~ /^bmpway_/')
    [[ -z $strays ]] || fail "names without the prefix are exported: $strays"
    strays=$(readelf --dynamic "$prefix/lib/libbmpway.so" | awk '/NEEDED/ && !/\[(lib[cm]|ld-linux.*)\.so/')
    [[ -z $strays ]] || fail "the core needs more than the C library: $strays"

    printf '%s\n' '#include <bmpway/io.h>' 'int main() { puts(bmpway_version()); bmpway_map_destroy(nullptr); }' >use.cpp
    build c++ use.cpp bmpway-io
    expect "$(pkg-config --modversion bmpway-io)" ./program

    rm "$prefix"/lib/*.so*
    build cc samples/many_routes.c --static bmpway-io
    expect 'to 29,29: length 68' ./program samples/labirint.png
}

# The single quotes keep each script for its own shell to expand.
# shellcheck disable=SC2016
check_references() {
    local share=$prefix/share
    expect '\-\-compare' cat "$share/man/man1/bmpway.1"
    expect 'json' bash -c '. "$0"; _bmpway bmpway j --format; echo "$COMPREPLY"' "$share/bash-completion/completions/bmpway"
    if command -v groff >/dev/null; then
        [[ -z $(groff -man -ww -z "$share/man/man1/bmpway.1" 2>&1) ]] || fail "groff warns about the man page"
    fi
    if command -v zsh >/dev/null; then
        expect '--format=[' zsh -fc '_arguments() { print -l -- $@ }; . $0' "$share/zsh/site-functions/_bmpway"
    fi
    if command -v fish >/dev/null; then
        expect 'json' fish --no-config -c 'source $argv; complete -C "bmpway --format j"' \
            "$share/fish/vendor_completions.d/bmpway.fish"
    fi
}

install_and_delete_source
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
check_command
check_samples
check_references
check_cmake
check_libraries
echo "install test: passed"
