#!/bin/sh
# The linters on all code, and the type checkers on the source. Run by `make lint`.
set -eu
cd "$(dirname "$0")/.."

files() { git ls-files --cached --others --exclude-standard -- "$@"; }

files '*.c' '*.h' | xargs clang-format --dry-run --Werror
files '*.sh' '*.bash' .ci/run | xargs shellcheck
flake8
files '*.py' ':!tests' | MYPYPATH=tests/e2e xargs mypy --strict --follow-imports=silent --allow-untyped-calls
npm run --silent lint

# Files that the main build does not compile take their flags from a neighbour.
includes=$(for group in src src/*/; do printf ' --extra-arg=-I%s' "$PWD/$group"; done)
# shellcheck disable=SC2086 # a list
files '*.c' | xargs -n 8 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy --quiet -p build/sanitize $includes \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-unknown-warning-option
