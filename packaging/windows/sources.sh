#!/bin/sh
# Unpacks Debian's source packages into FOLDER/NAME, from the mirrors that apt uses already.
# It keeps package lists of its own, so it needs no root and leaves the system's apt as it is.
set -eu
folder=$1
shift
apt=$folder/.apt

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

missing=""
for name; do
    [ -d "$folder/$name" ] || missing="$missing $name"
done
[ -n "$missing" ] || exit 0

echo "Fetching Debian's source packages into $folder:$missing"
mkdir -p "$apt/lists/partial" "$apt/parts"
# shellcheck disable=SC2016 # apt's own variables
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Created-By: Packages' 'Component: main' | sort -u >"$apt/parts/own.list"
if [ ! -s "$apt/parts/own.list" ]; then
    echo "apt has no package list from Debian. On Debian, run: sudo apt-get update" >&2
    exit 1
fi
own_apt update

for name in $missing; do
    rm -rf "$folder/download"
    mkdir "$folder/download"
    (cd "$folder/download" && own_apt source --only-source "$name" >/dev/null)
    mv "$folder"/download/*/ "$folder/$name"
done
rm -rf "$folder/download"
