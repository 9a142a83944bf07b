#!/bin/sh
# Runs the libFuzzer targets that `make test-fuzz` has built: those named, or all.
#   run.sh "" [NAME...]         a short run of each, by count and from a fixed seed
#   run.sh SECONDS [NAME...]    that long for each, keeping what it learns
# An input that fails is left beside the programs; give it to fuzz_NAME to repeat it.
set -eu
cd "$(dirname "$0")/../.."
build=build/sanitized/tests/fuzz
seconds=${1-}
case $seconds in *[!0-9]* | 0*)
    echo "usage: $0 [SECONDS [NAME...]]" >&2
    exit 2
    ;;
esac
[ $# -eq 0 ] || shift
# shellcheck disable=SC2046 # a list
[ $# -gt 0 ] || set -- $(basename -s .c tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')

for name; do
    log=$build/$name.log
    # Runs for a short turn, the longest input, and the folders of first inputs.
    case $name in
    level) runs=10000 length=2000 seeds="levels tests/fixtures/v1 tests/fixtures/v2" ;;
    replay) runs=5000 length=4000 seeds="tests/corpus tests/gold tests/fixtures/v2" ;;
    game) runs=1000 length=500 seeds= ;;
    backup) runs=2000 length=2000 seeds=tests/fixtures/v2 ;;
    room_*) runs=2000 length=1500 seeds="tests/fuzz/seeds tests/fixtures/v2" ;;
    library) runs=600 length=200 seeds= ;;
    app) runs=500 length=400 seeds= ;;
    *) runs=10000 length=1000 seeds="tests/fuzz/seeds tests/fixtures/v1 tests/fixtures/v2" ;;
    esac
    if [ -n "$seconds" ]; then
        found=$build/found/$name limit="-max_total_time=$seconds"
    else
        found=$build/short limit="-runs=$runs -seed=1"
        rm -rf $found
    fi
    mkdir -p "$found"
    # shellcheck disable=SC2086 # the limit and the seeds are lists
    "$build/fuzz_$name" $limit -max_len=$length -len_control=0 -timeout=60 -rss_limit_mb=1024 \
        -artifact_prefix="$build/$name-" "$found" $seeds >"$log" 2>&1 ||
        { grep -v '^#[0-9]' "$log" && exit 1; }
    echo "$name: $(grep '^Done' "$log")"
done
