# Every target sets up what it needs. docs/building.md explains them.
SHELL := bash
.SHELLFLAGS := -e -o pipefail -c
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory

PREFIX ?= /usr/local
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/loopscope
SETUP := engine/cmake/setup.sh
WITH_EMSCRIPTEN := . engine/cmake/emscripten-env.sh &&

# A second clone, or the next run of CI, takes its objects from the compiler cache.
export CCACHE_DIR ?= $(CACHE)/ccache
export CCACHE_BASEDIR := $(CURDIR)
export CCACHE_PCH_EXTSUM := 1
export CCACHE_SLOPPINESS := pch_defines,time_macros,include_file_mtime,include_file_ctime
LAUNCHER = $(if $(shell command -v ccache),-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
COMPILER = $(if $(and $(filter default,$(origin CXX)),$(shell command -v clang++)),CC=clang CXX=clang++)
CONFIGURE = cmake --fresh -S . -B $(@D) -G Ninja --log-level=NOTICE $(LAUNCHER) $(CMAKE_FLAGS)

NODE_TESTS = $(filter-out tests/web/% tests/package/%,$(wildcard tests/*/*.test.mjs))
NODE_TEST := node --test --test-concurrency=2 --test-reporter=./tests/support/reporter.mjs

.PHONY: help setup run desktop native web test test-native test-web test-package test-sanitized lint format \
	lint-files format-files bench fuzz test262 install package clean

help:
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/make \1\t\2/p' Makefile | expand -t 22

setup: test-tools build/native/configured build/wasm/configured ## Install and configure all that the tests and lint need
	@$(SETUP) lint

run: web ## Build the site and serve it on this machine
	node web/serve.mjs build/site

desktop: build/native/configured ## Build the desktop program and open it (FILE=program.js)
	cmake --build build/native --target loopscope-desktop
	build/native/loopscope-desktop $(FILE)

native: build/native/configured ## Build the command line and the desktop program, in build/native/
	cmake --build build/native --target loopscope loopscope-desktop

web: build/wasm/configured ## Build the site, in build/site/
	$(WITH_EMSCRIPTEN) cmake --build build/wasm --target engine viewer tutor_module
	node web/build.mjs --wasm build/wasm --out build/site

# The last two each leave a core idle for minutes, and neither waits on a clock, so they run side by side.
test: test-native test-web build/sanitized/configured ## Run every test
	echo test-package test-sanitized | xargs -n 1 -P 2 $(MAKE)

test-native: test-tools build/native/configured ## Run the unit tests and those of the native programs
	cmake --build build/native
	ctest --test-dir build/native --output-on-failure --parallel 2
	$(NODE_TEST) $(NODE_TESTS)

test-web: test-tools native web ## Run the tests in real browsers
	$(NODE_TEST) tests/web/all.test.mjs

test-package: test-tools package ## Run the packaged programs outside the checkout
	$(NODE_TEST) tests/package/*.test.mjs

test-sanitized: test-tools build/sanitized/configured ## Run the native tests under ASan and UBSan
	cmake --build build/sanitized
	ctest --test-dir build/sanitized --output-on-failure --parallel 2
	LOOPSCOPE=build/sanitized/loopscope $(NODE_TEST) tests/cli/cli.test.mjs

lint: build/native/configured build/wasm/configured ## Check format, style and types
	@$(SETUP) lint
	$(WITH_EMSCRIPTEN) node engine/cmake/lint/lint.mjs

format: node_modules ## Format every source file
	@$(SETUP) lint
	node engine/cmake/lint/lint.mjs --fix

bench: test-tools native web ## Measure speed, memory and size
	cmake --build build/native --target bench plain_duktape
	$(WITH_EMSCRIPTEN) cmake --build build/wasm --target plain_duktape
	node tests/bench/run.mjs

fuzz: test-tools build/fuzz/configured ## Fuzz the engine (FUZZ_SECONDS=60 for each target)
	cmake --build build/fuzz --target fuzzers
	tests/fuzz/run.sh build/fuzz $(or $(FUZZ_SECONDS),60)

test262: native ## Run a checkout of tc39/test262 (TEST262=folder)
	cmake --build build/native --target run_batch
	node tests/test262/run.mjs $(or $(TEST262),$(error Name the checkout: make test262 TEST262=folder))

install: native web ## Install the programs, the lessons and the site (PREFIX=/usr/local)
	cmake --install build/native --prefix "$(PREFIX)"

package: native web ## Pack the same into an archive, in build/package/
	cpack --config build/native/CPackConfig.cmake -B build/package

clean: ## Remove build/
	rm -rf build

# FILES="..." narrows these to some files or folders, in a tree that is built already.
lint-files:
	@$(WITH_EMSCRIPTEN) nice node engine/cmake/lint/lint.mjs $(FILES)

format-files:
	@node engine/cmake/lint/lint.mjs --fix $(FILES)

.PHONY: test-tools
test-tools:
	@$(SETUP) build native desktop test

# The link lets engine/ and tests/ import the packages of web/.
node_modules: web/package-lock.json
	@$(SETUP) build
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	ln -sfn web/node_modules $@
	touch $@

build/native/configured: | node_modules
	@$(SETUP) build native desktop
	$(COMPILER) $(CONFIGURE)
	@touch $@

build/sanitized/configured: | node_modules
	$(COMPILER) $(CONFIGURE) -DLOOPSCOPE_SANITIZE=address,undefined -DLOOPSCOPE_OPTIMIZE=-O0 \
		-DLOOPSCOPE_OPTIMIZE_HOT=-O1
	@touch $@

build/fuzz/configured: | node_modules
	CC=clang CXX=clang++ $(CONFIGURE) -DLOOPSCOPE_SANITIZE=address,undefined -DLOOPSCOPE_FUZZ=ON \
		-DLOOPSCOPE_OPTIMIZE=-O1 -DLOOPSCOPE_OPTIMIZE_HOT=-O1 -DLOOPSCOPE_DESKTOP=OFF
	@touch $@

build/wasm/configured: | node_modules
	$(WITH_EMSCRIPTEN) emcmake $(CONFIGURE)
	@touch $@
