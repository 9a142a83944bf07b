#!/bin/sh
# usage: one_file.sh SITE PAGE
# Writes the built site as one page, with each file in the place of the tag that names it.
set -eu
site=$1

encoded() { base64 | tr -d '\n'; }

while IFS= read -r line; do
    case $line in
    *'rel="icon"'*)
        echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(encoded <"$site/snake.svg")\">"
        ;;
    *style.css*)
        echo '<style>' && cat "$site/style.css" && echo '</style>'
        ;;
    *main.js*)
        for part in "$site"/*.wasm "$site"/gif.js "$site"/words-*.txt; do
            [ -f "$part" ] || continue
            printf '<script type="application/gzip" id="%s">' "${part##*/}"
            gzip -9n <"$part" | encoded
            echo '</script>'
        done
        echo '<script type="module">' && cat "$site/main.js" && echo '</script>'
        ;;
    *'<link '*) ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$site/index.html" >"$2"
