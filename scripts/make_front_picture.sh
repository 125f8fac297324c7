#!/bin/sh
# Makes docs/compare.png, the README's opening picture. Run it from the project's root, after `make`.
set -eu
build/bmpway samples/labirint.png --from 0,0 --to 29,29 --compare --no-path -o docs/compare.png
