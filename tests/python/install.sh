#!/bin/sh
# From the source tarball to an sdist, to a wheel, to a fresh environment, with no network.
set -eu
tarball=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

mkdir source
tar --extract --file "$tarball" --directory source --strip-components 1
(cd source && "$PYTHON" -W ignore -c 'from setuptools import build_meta; build_meta.build_sdist("../sdist")' >/dev/null)
rm -r source

"$PYTHON" -m venv --system-site-packages environment
environment/bin/pip wheel --quiet --no-index --no-build-isolation --no-deps --no-cache-dir sdist/bmpway-*.tar.gz
environment/bin/pip install --quiet --no-index bmpway-*-cp311-abi3-*.whl
environment/bin/python - <<'PROGRAM'
from importlib import metadata, resources

import bmpway

assert bmpway.Grid([[1] * 5] * 4).route((0, 0), (3, 4), moves="any").length == 5
assert metadata.version("bmpway") == bmpway.__version__
assert resources.files(bmpway).joinpath("py.typed").is_file()
PROGRAM
echo "the wheel installs and works"
