#!/bin/sh
# Finds what a job lacks, says so, and installs it. The lists are in packages.txt.
set -eu
cd "$(dirname "$0")/.."

have() { command -v "$1" >/dev/null 2>&1; }

case "${1:-}" in
play)
    # Without a display, the terminal game is all that can be played.
    jobs=base
    if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; then
        jobs="base window"
    fi
    ;;
serve) jobs="base serve" ;;
test) jobs="base window serve test" ;;
lint | bench) jobs="base window serve test $1" ;;
windows) jobs=windows ;;
test-windows) jobs="base serve windows wine" ;;
*)
    echo "usage: $0 play|serve|test|lint|bench|windows|test-windows" >&2
    exit 2
    ;;
esac

manager=none
for candidate in brew pacman dnf apt-get; do
    if have $candidate; then manager=$candidate; fi
done

installed() {
    case $manager in
    apt-get) dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    dnf) rpm -q "$1" >/dev/null 2>&1 ;;
    pacman) pacman -Q "$1" >/dev/null 2>&1 ;;
    brew) brew list "$1" >/dev/null 2>&1 ;;
    *) true ;;
    esac
}

# Whether a package's job is done already, perhaps by something else.
present() {
    case $1 in
    cmd:*) have "${1#cmd:}" ;;
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    font:*) fc-list "${1#font:}" 2>/dev/null | grep -q . ;;
    *) installed "$2" ;;
    esac
}

missing=""
while read -r job probe apt dnf pacman brew; do
    case " $jobs " in *" $job "*) ;; *) continue ;; esac
    case $manager in
    dnf) packages=$dnf ;;
    pacman) packages=$pacman ;;
    brew) packages=$brew ;;
    *) packages=$apt ;;
    esac
    for package in $(echo "$packages" | tr , ' '); do
        if [ "$package" != - ] && ! present "$probe" "$package"; then
            missing="$missing $package"
        fi
    done
done <scripts/packages.txt

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

if [ -n "$missing" ]; then
    if [ $manager = none ]; then
        echo "Please install these, which are Debian's names:$missing" >&2
        exit 1
    fi
    echo "Installing with $manager:$missing"
    [ $manager = apt-get ] || echo "The package names for $manager are untested."
    # shellcheck disable=SC2086 # a list of words
    case $manager in
    apt-get)
        as_root apt-get update -qq || echo "Carrying on with the package lists that are here."
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing
        ;;
    dnf) as_root dnf install -y $missing ;;
    pacman) as_root pacman -S --needed --noconfirm $missing ;;
    brew) brew install $missing ;;
    esac
fi

case " $jobs " in
*" test "*)
    if ! cmp -s package-lock.json node_modules/.installed; then
        echo "Installing the JavaScript tools of package.json into node_modules"
        npm ci --no-audit --no-fund
        cp package-lock.json node_modules/.installed
    fi
    ;;
*" serve "*)
    if [ ! -d node_modules/omggif ]; then
        echo "Installing the browser game's GIF encoder into node_modules"
        npm ci --omit=dev --no-audit --no-fund
    fi
    ;;
esac

# Makes build/NAME a Python of its own, with the libraries of requirements/NAME.txt.
python_for() {
    list=scripts/requirements/$1.txt
    if cmp -s "$list" "build/$1/installed.txt"; then return; fi
    echo "Installing the Python libraries of $list into build/$1"
    rm -rf "build/$1"
    if have micromamba; then
        # shellcheck disable=SC2046 # a list of words
        micromamba create -q -y -p "$PWD/build/$1" -c conda-forge python=3.11 $(grep -v '^#' "$list")
    else
        python3 -m venv "build/$1"
        "build/$1/bin/python" -m pip install -q -r "$list"
    fi
    cp "$list" "build/$1/installed.txt"
}

case $1 in
test | lint) python_for python ;;
bench) python_for python-peers ;;
esac
