#!/bin/sh
# Removes what `make install` put under a prefix. It needs no build, and leaves the
# players' settings and scores alone.
set -eu
cd "${1:?usage: uninstall.sh PREFIX}" 2>/dev/null || exit 0

rm -f bin/snake include/snake.h \
    lib*/libsnake.so lib*/libsnake.so.1 lib*/pkgconfig/snake.pc \
    lib/*/libsnake.so lib/*/libsnake.so.1 lib/*/pkgconfig/snake.pc \
    libexec/snake/snake-window libexec/snake/snake-serve libexec/snake/snake-net \
    share/applications/snake.desktop \
    share/bash-completion/completions/snake \
    share/fish/vendor_completions.d/snake.fish \
    share/icons/hicolor/scalable/apps/snake.svg \
    share/man/man6/snake.6 \
    share/metainfo/local.snake.Snake.metainfo.xml \
    share/zsh/site-functions/_snake
rm -rf share/doc/snake/examples share/doc/snake/manual share/snake/web share/snake/snake.html

# Only if they are empty: under the prefix ~/.local, share/snake holds the scores too.
# The other folders are shared with other programs.
rmdir libexec/snake share/snake share/doc/snake 2>/dev/null || true
