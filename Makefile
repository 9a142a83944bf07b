# The front door; CMake does the building. Only run, serve, test, lint and bench
# install anything, and they say what first.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
ARGS ?=
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
MAKEFLAGS += --no-print-directory

# Configures every time, to notice libraries that were installed since the last.
configure = cmake -S . -B $(1) $(2) $(CMAKE_FLAGS) >/dev/null
build = $(call configure,$(1),$(2)) && cmake --build $(1) -j $(JOBS)
SANITIZED = -DSNAKE_TESTS=ON -DSNAKE_SANITIZE=ON -DSNAKE_WERROR=ON -DSNAKE_BENCH=ON

.PHONY: all run serve test lint bench install uninstall deb clean

all:
	@$(call build,build)

run:
	@scripts/needs.sh play
	@$(MAKE) all
	@build/bin/snake $(ARGS)

serve:
	@scripts/needs.sh serve
	@$(MAKE) all
	@build/bin/snake serve $(ARGS)

test:
	@scripts/needs.sh test
	@$(MAKE) all
	@$(call build,build/sanitize,$(SANITIZED))
	ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure --no-tests=error
	$(PYTHON) -m pytest -q tests/e2e
	npm test
	tests/fuzz/run.sh

lint:
	@scripts/needs.sh lint
	@$(call configure,build/sanitize,$(SANITIZED))
	scripts/lint.sh

bench:
	@scripts/needs.sh bench
	@$(call build,build,-DSNAKE_BENCH=ON)
	@build/bench/engine
	@$(PYTHON) bench/terminal.py
	@$(PYTHON) bench/window.py
	@$(PYTHON) bench/server.py
	@node bench/browser.js

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

uninstall:
	@packaging/uninstall.sh "$(DESTDIR)$(PREFIX)"

deb: all
	@cpack --config build/CPackConfig.cmake

clean:
	rm -rf build
