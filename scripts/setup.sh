#!/bin/sh
# Installs the packages that a job needs and are missing, says so, and does the job.
#
#   scripts/setup.sh demo   builds bmpway and solves the sample labyrinth
#   scripts/setup.sh test   builds and runs the tests
#   scripts/setup.sh tools  only installs: the linters, sanitizers, browser and emulator of the further checks
set -eu
cd "$(dirname "$0")/.."

build="gcc libc6-dev make pkg-config libpng-dev libjpeg-dev libexif-dev libgif-dev libwebp-dev libyaml-dev
       libtiff-dev libisal-dev libstb-dev"
page="clang lld wasi-libc libclang-rt-dev-wasm32"
tests="$build $page check zlib1g-dev python3-dev python3-numpy python3-scipy python3-skimage python3-pil python3-pytest"
tools="$tests g++ git libclang-rt-dev clang-format clang-tidy shellcheck chromium firefox-esr
       black flake8 mypy python3-venv python3-setuptools python3-wheel
       gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user check:arm64 gcc-11 musl-tools
       gcc-mingw-w64-x86-64-win32 cmake"

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

is_installed() {
    case $1 in
    *:*) ;;
    *) set -- "$1:$(dpkg --print-architecture)" "$1:all" ;;
    esac
    dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null | grep -qx installed
}

# Takes a list of packages as one argument.
install() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's counterparts of:" >&2
        for package in $1; do
            echo "  $package" >&2
        done
        return
    fi
    list=$1
    set --
    for package in $list; do
        is_installed "$package" || set -- "$@" "$package"
    done
    if [ $# -gt 0 ]; then
        echo "Installing what is missing: $*" >&2
        case $* in *:arm64*) as_root dpkg --add-architecture arm64 ;; esac
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
    fi
}

quiet_make() {
    echo "Building: make $*" >&2
    make --silent --jobs="$(getconf _NPROCESSORS_ONLN)" "$@"
}

case ${1-} in
demo)
    install "$build"
    install "$page" || echo "Going on without the live page." >&2
    quiet_make all
    set -x
    build/bmpway samples/labirint.png --from 0,0 --to 29,29
    ;;
test)
    install "$tests"
    if [ -e /etc/debian_version ]; then
        export PYTHON="${PYTHON-/usr/bin/python3}" # the one that Debian's NumPy is for
    fi
    quiet_make all test
    quiet_make test-python
    ;;
tools)
    install "$tools"
    ;;
*)
    echo "usage: scripts/setup.sh demo | test | tools" >&2
    exit 2
    ;;
esac
