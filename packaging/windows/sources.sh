#!/bin/sh
# usage: sources.sh FOLDER NAME [RELEASE]
# Unpacks a Debian source package as FOLDER/NAME, from the mirror that apt uses already. It keeps
# package lists of its own, so it needs no root and leaves the system's apt as it is.
set -eu
folder=$1
name=$2
release=${3:-}
apt=$folder/.apt$release
[ ! -d "$folder/$name" ] || exit 0

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# A line for each of the system's Debian repositories, or for the main one at another release.
repositories() {
    apt-get indextargets --format "deb-src \$(REPO_URI) ${release:-\$(RELEASE)} main" \
        'Origin: Debian' 'Created-By: Packages' 'Component: main' ${release:+'Label: Debian'}
}

echo "Fetching Debian's source package $name"
rm -rf "$apt/download"
mkdir -p "$apt/lists/partial" "$apt/parts" "$apt/download"
repositories | sort -u >"$apt/parts/own.list"
if [ ! -s "$apt/parts/own.list" ]; then
    echo "apt has no package list from Debian. On Debian, run: sudo apt-get update" >&2
    exit 1
fi
own_apt update
cd "$apt/download"
own_apt source --only-source "$name" >/dev/null
mv ./*/ "$folder/$name"
