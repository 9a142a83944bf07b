# The tests and the linters, as targets of the Makefile. docs/testing.md describes them.
ONLY ?=
FUZZ_SECONDS ?=
TEST_GROUPS = test-e2e test-web test-unit test-corpus test-matches test-python test-fuzz

.PHONY: test ci lint $(TEST_GROUPS) test-windows test-tools lint-tools
.PHONY: optimised-tree sanitized-setup sanitized-tree big-endian-tree

# Each group's output comes in one piece, and one that fails does not stop the others.
side_by_side = $(MAKE) --jobs --keep-going --output-sync=target

# The game pauses itself when it is starved of the CPU. So the groups that play it on a
# screen take turns, and everything else runs beside them at a low priority.
on_screen = flock --close build/screen.lock
background = nice -n 15

test:
	@$(side_by_side) $(TEST_GROUPS)

ci: lint-tools
	@$(side_by_side) $(TEST_GROUPS) lint

test-tools:
	@scripts/needs.sh test

lint-tools:
	@scripts/needs.sh lint

# What is shipped: the programs by the system's compiler, and the WebAssembly.
optimised-tree: test-tools
	@$(call build,build,-DSNAKE_TESTS=ON -DSNAKE_BENCH=ON)

# For the unit tests and the fuzzers, and to tell clang-tidy how each file is compiled.
sanitized-setup: test-tools
	@$(call configure,build/sanitized,-G Ninja -DCMAKE_C_COMPILER=clang -DSNAKE_WERROR=ON \
	    -DSNAKE_TESTS=ON -DSNAKE_SANITIZE=ON -DSNAKE_FUZZ=ON -DSNAKE_BENCH=ON)

sanitized-tree: sanitized-setup
	@$(background) cmake --build build/sanitized -j $(JOBS) --target tests

# PowerPC is 32-bit and big-endian, with unsigned char.
big-endian-tree: test-tools
	@$(call configure,build/big-endian,-G Ninja -DCMAKE_C_COMPILER=powerpc-linux-gnu-gcc \
	    -DCMAKE_EXE_LINKER_FLAGS=-static -DSNAKE_PORTABLE_ONLY=ON -DSNAKE_TESTS=ON)
	@$(background) cmake --build build/big-endian -j $(JOBS) --target corpus_check

test-e2e: optimised-tree
	$(on_screen) $(PYTHON) -m pytest -q tests/e2e $(if $(ONLY),-k '$(ONLY)')

test-web: optimised-tree
	$(on_screen) node --test --test-concurrency=1 \
	    $(if $(ONLY),--test-name-pattern='$(ONLY)') tests/web/*.test.js

test-unit: sanitized-tree
	$(background) ctest --test-dir build/sanitized -j $(JOBS) --output-on-failure \
	    --no-tests=error $(if $(ONLY),-R '$(ONLY)')

test-corpus: optimised-tree sanitized-tree big-endian-tree
	$(background) $(PYTHON) -m pytest -q tests/corpus $(if $(ONLY),-k '$(ONLY)')

test-matches: optimised-tree
	$(background) ctest --test-dir build --verbose --no-tests=error -L matches $(if $(ONLY),-R '$(ONLY)')

test-python: optimised-tree
	PYTHONPATH=tests/e2e $(background) build/python/bin/python -m pytest -q tests/python \
	    $(if $(ONLY),-k '$(ONLY)')

test-fuzz: sanitized-tree
	$(background) tests/fuzz/run.sh '$(FUZZ_SECONDS)' $(ONLY)

# Not part of `make test`, since the first `make windows` takes minutes. The server is the Linux one.
test-windows:
	@scripts/needs.sh test-windows
	@$(MAKE) windows
	@cmake --build build/windows/game --target bot pad
	@$(call configure,build) && cmake --build build -j $(JOBS) --target snake snake-serve
	PYTHONPATH=tests/e2e $(on_screen) $(PYTHON) -m pytest -q tests/windows $(if $(ONLY),-k '$(ONLY)')

lint: lint-tools sanitized-setup
	$(background) scripts/lint.sh $(ONLY)
