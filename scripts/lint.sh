#!/bin/sh
# The linters on all code, and the type checkers on the source. Run by `make lint`.
# Given paths, it checks only the C files among them.
set -eu
cd "$(dirname "$0")/.."

files() { git ls-files --cached --others --exclude-standard -- "$@"; }

tidy() {
    # Files that the build does not compile take their flags from a neighbour.
    xargs -r -n 4 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy --quiet -p build/sanitized --extra-arg=-fno-caret-diagnostics
}

if [ $# -gt 0 ]; then
    files "$@" | grep '\.[ch]$' | xargs clang-format --dry-run --Werror
    files "$@" ':!*/windows/*' | grep '\.c$' | tidy
    exit
fi

files '*.c' '*.h' | xargs clang-format --dry-run --Werror
files '*.sh' '*.bash' .ci/run | xargs shellcheck
# Within the app, only the shell sees inside App, and only screens and app.c call screens.
if grep -rl 'app/shell/state.h' src/app/screens src/app/services src/app/live ||
    grep -rl 'app/screens/' src/app/services src/app/live src/app/shell; then
    echo "These files include a header that docs/architecture.md keeps from them." >&2
    exit 1
fi
flake8
# These need the types of Gymnasium and NumPy.
build/python/bin/mypy --strict --cache-dir=/dev/null \
    python/snake_env bench/learning.py examples/train.py setup.py
files '*.py' ':!tests' ':!python' ':!bench/learning.py' ':!examples/train.py' ':!setup.py' |
    MYPYPATH=tests/e2e xargs mypy --strict --follow-imports=silent --allow-untyped-calls
npm run --silent lint
scripts/check_windows.sh build/sanitized
files '*.c' ':!*/windows/*' | tidy
