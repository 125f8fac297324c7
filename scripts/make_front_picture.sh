#!/bin/sh
# Makes the pictures in docs/. Run it from the project's root, after `make`.
set -eu
build/bmpway samples/round-maze.png --scale 1 --no-path -o docs/maze.png
build/bmpway samples/labirint.png --from 0,0 --to 29,29 --compare --no-path -o docs/compare.png
