#!/bin/sh
# usage: pack.sh PO NAME
# Checks a translation, and writes its catalogue (see src/core/base/catalogue.h): as a C string in
# NAME.inc, and without what the browser never says in NAME.txt. What is untranslated or fuzzy is
# left out, and shows in English.
set -eu
export LC_ALL=C
msgfmt --check --output-file=/dev/null "$1"
messages=$(msgattrib --translated --no-fuzzy --no-obsolete --no-wrap --force-po "$1")

# The header's rule is an expression in C, which the shell can work out.
rule=$(printf '%s\n' "$messages" | sed -n 's/^"Plural-Forms:.* plural=\([^;]*\);.*/\1/p')
plural_forms() {
    n=0
    while [ $n -lt 200 ]; do
        # shellcheck disable=SC2004 # without the $, dash takes it for a number
        printf %d $(($rule))
        n=$((n + 1))
    done
}

# Of the messages that stand in a file that matches $1.
pack() {
    plural_forms && echo
    printf '%s\n' "$messages" | awk -v files="$1" -f "$(dirname "$0")/pack.awk"
}

native=$(pack src/)
browser=$(pack 'src/(app|core|play|pictures|fronts/web)/')
printf '%s\n' "$native" | sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' >"$2.inc"
printf '%s\n' "$browser" >"$2.txt"
