#!/bin/bash
# tests/build/layers.sh OBJECT...
#
# Checks that each layer includes only what lies below it, and that the objects, which are those of the two lower
# layers, call only the part of the C library that works on memory.
set -euo pipefail

failures=0

# refuse WHY LINES: fails if there are any lines.
refuse() {
    if [[ -n $2 ]]; then
        printf '%s\n%s\n' "$1:" "$2" >&2
        failures=$((failures + 1))
    fi
}

# may_include 'FOLDER...' PATTERN: the folders of src/ include only headers that match.
may_include() {
    local folder
    for folder in $1; do
        [[ -d src/$folder ]] || continue
        refuse "src/$folder may not include" "$(grep -rE --include='*.[ch]' '^# *include' "src/$folder" |
            grep -vE "^src/base/system\.c:|include ($2)" || true)"
    done
}

iso='<(assert|ctype|float|inttypes|limits|math|std[a-z]*|string|immintrin|arm_neon|wasm_simd128)\.h>'
core="$iso|<bmpway/bmpway\.h>|\"base/"
answers="$core|<bmpway/answers\.h>|\"(map|picture|query|draw)/"
may_include base "$core"
may_include 'grid wave route' "$core|\"(grid|wave|route)/"
may_include 'map picture query draw' "$answers"
may_include 'load write' "$answers|<|\"(load|write)/|\"page\.inc"
for front in cli page python; do
    may_include $front "<|\"$front/"
done

memory='(m|c|re|aligned_)alloc|free|mem(chr|cmp|cpy|move|set)|qsort|bsearch|l*abs'
text='str(n?cat|r?chr|n?cmp|n?cpy|c?spn|len|pbrk|str|tod|tou?l+)|v?snprintf'
maths='(a?(sin|cos|tan)|sincos|atan2|cbrt|ceil|copysign|exp2?|fabs|floor|fmax|fmin|fmod|frexp|hypot|ldexp|log(2|10)?'
maths+='|l*rint|l*round|nearbyint|nextafter|pow|remainder|sqrt|trunc)f?'
system=$(grep -oE '[a-z_]+\(' src/base/system.h | tr -d '(' | paste -sd '|')
refuse "the lower layers call" "$(nm "$@" | awk '$1 == "U" { called[$2] } NF == 3 { defined[$3] }
    END { for (name in called) if (!(name in defined)) print name }' | grep -vxE "_.*|$memory|$text|$maths|$system" || true)"

((failures == 0)) && echo "layers: passed"
