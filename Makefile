# The front door; CMake does the building. Only run, serve, bench, windows and the
# checks install anything, and they say what first.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
ARGS ?=
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
MAKEFLAGS += --no-print-directory

# Where ccache is installed, a second checkout reuses what the first compiled.
export CCACHE_BASEDIR := $(CURDIR)
export CCACHE_NOHASHDIR := 1

# Configures every time, to notice libraries that were installed since the last.
configure = cmake -S . -B $(1) -DCMAKE_C_COMPILER_LAUNCHER="$$(command -v ccache)" \
            $(2) $(CMAKE_FLAGS) >/dev/null
build = $(call configure,$(1),$(2)) && cmake --build $(1) -j $(JOBS)

.PHONY: all run serve bench windows install uninstall deb clean

all:
	@$(call build,build,-DSNAKE_TESTS=OFF -DSNAKE_BENCH=OFF)

run:
	@scripts/needs.sh play
	@$(MAKE) all
	@build/bin/snake $(ARGS)

serve:
	@scripts/needs.sh serve
	@$(MAKE) all
	@build/bin/snake serve $(ARGS)

bench:
	@scripts/needs.sh bench
	@$(call build,build,-DSNAKE_BENCH=ON)
	@build/bench/engine
	@build/bench/replay
	@build/python-peers/bin/python -m pip install -q --no-deps --no-build-isolation .
	@build/python-peers/bin/python bench/learning.py
	@$(PYTHON) bench/terminal.py
	@$(PYTHON) bench/history.py
	@$(PYTHON) bench/window.py
	@$(PYTHON) bench/server.py
	@$(PYTHON) bench/rooms.py
	@node bench/browser.js

windows:
	@scripts/needs.sh windows
	@packaging/windows/libraries.sh build/windows $(JOBS)
	@$(call build,build/windows/game,-G Ninja -DCMAKE_PREFIX_PATH="$(CURDIR)/build/windows/libraries" \
	    -DCMAKE_TOOLCHAIN_FILE="$(CURDIR)/packaging/windows/mingw.cmake" --no-warn-unused-cli)
	@cp build/windows/game/snake-windows.zip build

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

uninstall:
	@packaging/uninstall.sh "$(DESTDIR)$(PREFIX)"

deb: all
	@cpack --config build/CPackConfig.cmake

clean:
	rm -rf build

# test, lint and ci. A source package may come without them.
-include tests/checks.mk
