#!/bin/sh
# usage: update.sh [--check]
# Brings snake.pot and each .po file up to date with the source, and lists what is left to translate.
# With --check it changes nothing. Either way it fails unless every language is complete.
set -eu
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# What these files say is only ever printed, and so stays in English.
printed='^src/doors/|^src/outside/os/arguments|^src/outside/net/main'
find src -name '*.[ch]' -o -name '*.js' | grep -Ev "$printed" | sort |
    xgettext --files-from=- --from-code=UTF-8 --add-comments=Translators: --add-location=file \
        --keyword= --keyword=tr --keyword=tr_count:1,2 --keyword=N_ --keyword=NC_:1c,2 \
        --keyword=fail:2 --flag=fail:2:c-format --package-name=snake --no-wrap --output=- |
    sed '1,/^#, fuzzy/d; /^"POT-Creation-Date/d; s/charset=CHARSET/charset=UTF-8/' >"$work/snake.pot"
[ "${1-}" = --check ] || cp "$work/snake.pot" po/snake.pot

status=0
for po in po/*.po; do
    merged=$work/${po#po/}
    msgmerge --quiet --previous --no-wrap "$po" "$work/snake.pot" |
        msgattrib --no-obsolete --no-wrap --force-po --output-file="$merged"
    [ "${1-}" = --check ] || cp "$merged" "$po"
    left=$(msgattrib --untranslated --no-wrap "$merged" && msgattrib --only-fuzzy --no-wrap "$merged")
    if [ -n "$left" ]; then
        printf '%s\n' "$left" | sed -n "s|^msgid \(\"..*\"\)|$po lacks \1|p" >&2
        status=1
    fi
    (cd "$work" && msgfmt --check --output-file=/dev/null "${po#po/}") || status=1
done
[ $status = 0 ] || echo "Run po/update.sh, and translate what is empty or fuzzy: see docs/languages.md." >&2
exit $status
