#!/bin/sh
# usage: pack.sh PROGRAMS LIBRARIES ZIP
# Zips the programs with all that they need, as the folder "snake".
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$work/snake

cp -R "$1" "$folder"
mkdir "$folder/fonts" "$folder/examples"
x86_64-w64-mingw32-strip -o "$folder/libfribidi-0.dll" "$2/bin/libfribidi-0.dll"
for weight in Medium Bold; do
    cp "/usr/share/fonts/opentype/inter/Inter-$weight.otf" "$folder/fonts"
done
cp "$here/README.txt" "$folder"
cp "$here"/../../examples/bot.c "$here"/../../examples/bot.py "$folder/examples"

cp -R "$2/licences" "$folder"
cp "$here/../../LICENSE" "$folder/licences/snake.txt"
# The font, and the compiler's libraries that are linked in.
for package in fonts-inter mingw-w64-common gcc-mingw-w64-base; do
    {
        dpkg-query -W -f "From Debian's package \${Package}, version \${Version}.\n\n" $package
        cat /usr/share/doc/$package/copyright
    } >"$folder/licences/$package.txt"
done
# Debian's notices only point to the longer licences.
for licence in /usr/share/common-licenses/*; do
    if grep -qrw "$licence" "$folder/licences"; then
        cp -L "$licence" "$folder/licences/${licence##*/}.txt"
    fi
done

cd "$work"
cmake -E tar cf "$3" --format=zip snake
