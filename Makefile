# The front door. CMake does the building.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

.PHONY: all run serve test lint install clean

# Configures every time, to notice libraries that were installed since the last.
all:
	@cmake -S . -B build --log-level=NOTICE $(CMAKE_FLAGS) >/dev/null
	@cmake --build build -j $(JOBS)

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

clean:
	rm -rf build
