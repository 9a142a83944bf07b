#!/bin/sh
# usage: libraries.sh FOLDER JOBS
# Cross-builds the libraries from Debian's source packages into FOLDER/libraries, each only once.
# They are static, except FriBidi, whose licence asks that a player can replace it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
top=$(cd "$1" && pwd)
prefix=$top/libraries
jobs=${2:-1}
host=x86_64-w64-mingw32
flags="-Os -ffunction-sections -fdata-sections -ffile-prefix-map=$top/="

with_cmake() {
    cmake -G Ninja -S "$source" -B . --toolchain "$here/mingw.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DCMAKE_C_FLAGS="$flags" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "$@"
    cmake --build . -j "$jobs" --target install
}

compile() {
    # shellcheck disable=SC2086 # a list of words
    "$host-gcc-posix" $flags -I"$prefix/include" -I"$prefix/include/freetype2" -c "$@"
}

# Installs the objects that were compiled as the library $1, which pkg-config knows as $2.
archive() {
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
    printf 'Name: %s\nDescription: %s\nVersion: %s\nRequires: %s\nCflags: -I%s\nLibs: -L%s -l%s\n' \
        "$2" "$2" "$version" "${3:-}" "$prefix/include" "$prefix/lib" "$1" \
        >"$prefix/lib/pkgconfig/$2.pc"
}

build_libsdl2() {
    with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_CCACHE=OFF \
        -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF -DSDL_OFFSCREEN=OFF \
        -DSDL_SENSOR=OFF -DSDL_POWER=OFF -DSDL_LOCALE=OFF
    # The game has a main() of its own, and says for itself which programs have a console.
    sed -i 's/-mwindows//g; s/^Cflags:/& -DSDL_MAIN_HANDLED/' "$prefix/lib/pkgconfig/sdl2.pc"
}

build_freetype() {
    with_cmake -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
        -DFT_DISABLE_BROTLI=ON -DFT_DISABLE_HARFBUZZ=ON
}

build_harfbuzz() {
    compile -DHB_TINY -DHAVE_FREETYPE -fno-exceptions -fno-rtti -fno-threadsafe-statics \
        "$source/src/harfbuzz.cc"
    cp "$source"/src/hb*.h "$prefix/include"
    archive harfbuzz harfbuzz freetype2
}

build_libsdl2_ttf() {
    compile -DTTF_USE_HARFBUZZ=1 -I"$prefix/include/SDL2" "$source/SDL_ttf.c"
    cp "$source/SDL_ttf.h" "$prefix/include/SDL2"
    archive SDL2_ttf SDL2_ttf "sdl2 harfbuzz"
}

build_fribidi() {
    "$source/configure" --host=$host --prefix="$prefix" --disable-static --disable-debug \
        --disable-deprecated CC="$host-gcc-posix" CFLAGS=-Os
    make -j "$jobs" SUBDIRS=lib install
}

build_giflib() {
    for name in egif_lib gif_err gif_hash gifalloc openbsd-reallocarray; do
        compile "$source/$name.c"
    done
    cp "$source/gif_lib.h" "$prefix/include"
    archive gif gif
}

build_sqlite3() {
    make -f "$source/Makefile.linux-gcc" TOP="$source" sqlite3.c
    compile -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$prefix/include"
    archive sqlite3 sqlite3
}

build_libinih() {
    compile "$source/ini.c"
    cp "$source/ini.h" "$prefix/include"
    archive inih inih
}

build_jansson() {
    with_cmake -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
}

# With "--one NAME", in a shell of its own, since `set -e` is ignored to the left of `||`.
if [ "${3:-}" = --one ]; then
    source=$top/sources/$4
    version=$(dpkg-parsechangelog -l "$source/debian/changelog" -S Version)
    cd "$top/work"
    "build_$(echo "$4" | tr - _)"
    {
        printf "From Debian's source package %s, version %s.\n\n" "$4" "$version"
        cat "$source/debian/copyright"
    } >"$prefix/licences/$4.txt"
    exit
fi

mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licences"
for name in jansson sqlite3 libsdl2 freetype harfbuzz libsdl2-ttf fribidi giflib libinih; do
    [ ! -f "$prefix/licences/$name.txt" ] || continue
    # Not every mirror has the source of Debian 12's inih.
    "$here/sources.sh" "$top/sources" $name "$([ $name != libinih ] || echo trixie)"
    echo "Building $name for Windows"
    rm -rf "$top/work"
    mkdir "$top/work"
    if ! "$0" "$top" "$jobs" --one $name >"$top/library.log" 2>&1; then
        tail -n 30 "$top/library.log" >&2
        exit 1
    fi
done
rm -rf "$top/work"
