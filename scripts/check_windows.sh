#!/bin/sh
# usage: check_windows.sh TREE
# Compiles for Windows all that calls the system, and runs clang-tidy on what only Windows has.
# It builds no library: their headers are this machine's own, and ours those of a configured TREE.
set -eu
tree=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
work=$tree/windows-check
rm -rf "$work"

# The rest of /usr/include stays out of reach, since Windows does not have it.
mkdir -p "$work/include/SDL2"
for name in jansson.h jansson_config.h sqlite3.h ini.h gif_lib.h; do
    ln -s "/usr/include/$name" "$work/include"
done
# In place of the configuration that describes Linux.
printf '#define %s 1\n' HAVE_STDINT_H STDC_HEADERS HAVE_MATH_H SDL_DISABLE_IMMINTRIN_H \
    >"$work/include/SDL2/_real_SDL_config.h"

flags="-std=c11 -D_POSIX_C_SOURCE=200809L -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN"
flags="$flags $(printf ' -I%s' "$tree"/include/*) -isystem $work/include"
flags="$flags $(printf ' -isystem /usr/include/%s' SDL2 fribidi harfbuzz)"
flags="$flags -DSDL_MAIN_HANDLED -DSNAKE_VERSION=__FILE__"

find src/outside src/doors/cli src/fronts/window src/fronts/terminal/windows \
    -name '*.c' -not -path '*/posix/*' | while read -r source; do
    # shellcheck disable=SC2086 # a list of words
    $(command -v ccache) x86_64-w64-mingw32-gcc-posix $flags -Wall -Wextra -Wno-format -Werror \
        -c "$source" -o "$work/$(echo "$source" | tr / -).o"
done

# Nothing is linked, so this finds a function that is called but was written only for POSIX.
x86_64-w64-mingw32-ld -r --allow-multiple-definition -o "$work/all" "$work"/*.o
for name in $(x86_64-w64-mingw32-nm -uj "$work/all"); do
    if grep -qs "^[a-zA-Z].*[ *]$name(.*[{,]$" src/outside/*/posix/*.c src/fronts/*/posix/*.c; then
        echo "$name() is in a posix folder, and Windows needs it too." >&2
        exit 1
    fi
done

# As one file, since reading windows.h is most of the work. The analyser knows this name for such.
find "$PWD/src" -path "$PWD/src/*/windows/*.c" | sort | sed 's/.*/#include "&"/' >"$work/UnifiedSource.c"
# Windows' handles are pointers, and our shared headers keep them as numbers.
# shellcheck disable=SC2086
clang-tidy --quiet --config-file=.clang-tidy "$work/UnifiedSource.c" \
    --checks=-performance-no-int-to-ptr,-bugprone-suspicious-include -- \
    --target=x86_64-w64-mingw32 -fno-caret-diagnostics -DCOBJMACROS= $flags
