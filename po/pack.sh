#!/bin/sh
# usage: pack.sh PO NAME
# Checks a translation, and writes it as NAME.txt (see src/core/base/catalogue.h) and as a C string
# in NAME.inc. What is untranslated or fuzzy is left out, and shows in English.
set -eu
export LC_ALL=C
msgfmt --check --output-file=/dev/null "$1"
messages=$(msgattrib --translated --no-fuzzy --no-obsolete --no-wrap --force-po "$1")

# The header's rule is an expression in C, which the shell can work out.
rule=$(printf '%s\n' "$messages" | sed -n 's/^"Plural-Forms:.* plural=\([^;]*\);.*/\1/p')
{
    n=0
    while [ $n -lt 200 ]; do
        # shellcheck disable=SC2004 # without the $, dash takes it for a number
        printf %d $(($rule))
        n=$((n + 1))
    done
    echo
    printf '%s\n' "$messages" | awk -f "$(dirname "$0")/pack.awk"
} >"$2.new"
sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$2.new" >"$2.inc"
mv "$2.new" "$2.txt"
