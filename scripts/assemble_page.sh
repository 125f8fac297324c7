#!/bin/sh
# scripts/assemble_page.sh ENGINE.wasm
#
# Prints the page of src/page with its style, scripts and engine in it. src/write/page.c adds a map, and ends it.
set -eu
source=$(dirname "$0")/../src/page

# A folder's modules as one script. They share a scope, and only main.js, the last, uses another's names as it loads.
bundle() {
    find "$source/$1" -name '*.js' ! -name main.js | sort | { tr '\n' '\0' && printf '%s\0' "$source/$1/main.js"; } |
        xargs -0 sed -e '/^import .*;$/d' -e '/^import /,/;$/d' -e 's/^export //'
}

sed '/rel="stylesheet"/,$d' "$source/page.html"
echo '<style>' && cat "$source/page.css" && echo '</style>'
sed '1,/rel="stylesheet"/d' "$source/page.html"
echo '<script type="module">' && bundle view && echo '</script>'
echo '<script id="worker" type="text/plain">"use strict";' && bundle worker && echo '</script>'
echo '<script id="engine" type="text/plain">' && gzip -9 -n <"$1" | base64 && echo '</script>'
