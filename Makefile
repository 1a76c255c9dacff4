# make run    install missing dependencies, build and play
# make test   install missing dependencies, build and run the tests
# make        build ./trolley           make check     run the tests      (these install nothing)
# Requires GCC 16 or newer, or clang 22 or newer.
# docs/architecture.md lists the checks, and docs/installing.md the targets for packagers.

VERSION = 1.0.0

PREFIX ?= /usr/local
sysconfdir ?= $(if $(filter /usr,$(PREFIX)),,$(PREFIX))/etc
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
# A UTF-8 locale that is always installed on the target system.
UTF8_LOCALE ?= C.UTF-8

# Set BUILD (the output directory) and PROGRAM to keep a build with different flags separate.
BUILD ?= build
PROGRAM ?= trolley
JOBS := $(shell getconf _NPROCESSORS_ONLN)
# The pty tests mostly block on the game process, so more of them run than there are CPUs.
TEST_JOBS = 8

# NET=0 excludes multiplayer and its two libraries.
NET ?= 1
LIBRARIES = ncursesw termkey inih $(if $(filter 0,$(NET)),,libenet libmd)
EXCLUDED_SOURCES = $(if $(filter 0,$(NET)),src/net/transport.c src/net/ssh_key_hash.c \
	tests/test_lobby_pty.c tests/test_server.c tests/test_arcade_pty.c \
	tests/test_random_input_pty.c,src/net/net_stub.c)
# MEDIA=0 excludes trolley-media (sound and gamepads) and its two libraries.
MEDIA ?= 1
MEDIA_PROGRAM = $(if $(filter 0,$(MEDIA)),,$(PROGRAM)-media)
MEDIA_LIBRARIES = sdl2 espeak-ng
EXCLUDED_SOURCES += $(if $(MEDIA_PROGRAM),,tests/test_sound.c tests/test_gamepad.c)
TEST_LIBRARIES = cmocka vterm

WARNINGS = -Wall -Wextra
STRICT_WARNINGS = -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wno-format-nonliteral \
	-Wundef -Wvla -Wdouble-promotion

# The simulation must be bit-identical on every platform, so these flags follow and override CFLAGS.
DETERMINISM_FLAGS = -fno-fast-math -ffp-contract=off -fno-math-errno
ifneq ($(filter i386% i486% i586% i686%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
DETERMINISM_FLAGS += -msse2 -mfpmath=sse
endif

get_package_flags = $(shell $(PKG_CONFIG) $(1) $(2) 2>/dev/null)
PROJECT_CPPFLAGS := -Isrc -D_GNU_SOURCE -D_DARWIN_C_SOURCE -DTROLLEY_VERSION='"$(VERSION)"' \
	-DSYSCONFDIR='"$(sysconfdir)"' -DUTF8_LOCALE='"$(UTF8_LOCALE)"' \
	$(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE -D_GNU_SOURCE,$(call get_package_flags,--cflags,$(LIBRARIES))) \
	-D_XOPEN_SOURCE=700
TEST_CPPFLAGS = -Itests $(call get_package_flags,--cflags,$(TEST_LIBRARIES))
MEDIA_CPPFLAGS = $(patsubst -I%,-isystem %,$(call get_package_flags,--cflags,$(MEDIA_LIBRARIES)))
COMPILE = $(CC) -std=c23 $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) \
	$(DETERMINISM_FLAGS) -MMD -MP
LIBS = $(call get_package_flags,--libs,$(LIBRARIES)) -lm $(LDLIBS)
TEST_LIBS = $(call get_package_flags,--libs,$(TEST_LIBRARIES))

SOURCES := $(filter-out $(EXCLUDED_SOURCES) src/media/helper/%,$(sort $(shell find src -name '*.c')))
MEDIA_DATA := $(sort $(wildcard data/sound/*))
DATA := trolley.ini $(filter-out $(MEDIA_DATA),$(sort $(shell find data -type f ! -name '.*')))
C_FILES := $(sort $(shell find src tests -name '*.[ch]'))
get_objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
GAME_OBJECTS = $(call get_objects,$(filter-out src/cli/main.c,$(SOURCES))) $(BUILD)/embedded.o
MEDIA_OBJECTS = $(call get_objects,$(filter-out %/main.c, \
	$(wildcard src/base/*.c src/assets/*.c src/config/*.c src/media/helper/*.c))) $(BUILD)/embedded-sound.o
SUPPORT_OBJECTS = $(call get_objects,$(wildcard tests/support/*.c))
TESTS = $(patsubst %.c,$(BUILD)/%,$(filter-out $(EXCLUDED_SOURCES),$(sort $(wildcard tests/test_*.c))))
FUZZERS = $(wildcard tests/fuzz/*.c)

.PHONY: FORCE all run test check check-compiler check-determinism balance bench integration fuzz \
	lint format clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM) $(MEDIA_PROGRAM)

# An order-only prerequisite of every object, so an unsupported CC is reported once, even with -j.
check-compiler: export CC := $(CC)
check-compiler:
	@scripts/find-compiler >/dev/null

# Targets that install dependencies build in a sub-make, which queries pkg-config again. The shell
# selects the compiler, because make expands a whole recipe before it runs the first line.
SELECTED_CC = CC="$$(scripts/find-compiler)"

run:
	@scripts/install-dependencies build
	@$(MAKE) $(SELECTED_CC) -s -j$(JOBS) all
	@$(abspath $(PROGRAM))

test:
	@scripts/install-dependencies build test
	@$(MAKE) $(SELECTED_CC) -s -j$(JOBS) all $(TESTS)
	@$(MAKE) $(SELECTED_CC) -s -k -O -j$(TEST_JOBS) check

check: $(addsuffix .run,$(TESTS))

%.run: % $(PROGRAM) $(MEDIA_PROGRAM)
	@TROLLEY=$(abspath $(PROGRAM)) $<

balance: $(BUILD)/tests/balance
	@$<

# PARTS selects benchmarks from: start keys idle output link sim sweep peers net arcade large soak
bench: $(BUILD)/tests/bench/main $(PROGRAM)
	@scripts/install-dependencies integration bench
	@scripts/unpack-sshd build/sshd
	@TROLLEY=$(abspath $(PROGRAM)) $< $(PARTS)

integration:
	@scripts/install-dependencies build test integration
	@scripts/unpack-sshd build/sshd
	@$(MAKE) $(SELECTED_CC) -s $(BUILD)/tests/integration.run

# Each fuzzer runs for FUZZ_RUNS inputs from a fixed seed; FUZZ_RUNS=-1 runs until interrupted.
FUZZ_RUNS ?= 30000
%/tuning.fuzz %/network.fuzz: FUZZ_RUNS = 5000
fuzz:
	@$(MAKE) -s CC=clang-22 BUILD=build/fuzz $(patsubst tests/%.c,build/fuzz/tests/%.fuzz,$(FUZZERS)) \
		CFLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"

%.fuzz: %
	@$< -seed=1 -len_control=0 -max_len=600 -runs=$(FUZZ_RUNS) -artifact_prefix=$<- -dict=tests/fuzz/$(*F).dict 2> $<.log || \
		{ tail -25 $<.log; exit 1; }
	@echo "ok   fuzz $(*F): $$(tail -1 $<.log)"

check-determinism:
	@tests/check-determinism

lint: $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))
	clang-format-22 --dry-run --Werror $(C_FILES)
	scripts/check-layers
	tests/check-layer-rules
	mandoc -Tlint -Wstyle man/* | { ! grep -v 'referenced manual not found'; }
	scripts/settings-to-man | diff -u man/trolley.ini.5 -

tidy/%:
	@clang-tidy-22 --quiet $* -- -std=c23 $(PROJECT_CPPFLAGS) $(TEST_CPPFLAGS) $(MEDIA_CPPFLAGS) \
		-fno-caret-diagnostics

format:
	clang-format-22 -i $(C_FILES)
	manual=$$(scripts/settings-to-man) && printf '%s\n' "$$manual" > man/trolley.ini.5

clean:
	rm -rf $(BUILD) $(PROGRAM) $(PROGRAM)-media

$(PROGRAM): $(BUILD)/src/cli/main.o $(GAME_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(PROGRAM)-media: $(BUILD)/src/media/helper/main.o
$(BUILD)/tests/virtual_gamepad: $(BUILD)/tests/virtual_gamepad.o
$(PROGRAM)-media $(BUILD)/tests/virtual_gamepad: $(MEDIA_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call get_package_flags,--libs,inih $(MEDIA_LIBRARIES)) -lm $(LDLIBS)

$(BUILD)/src/media/helper/%.o $(BUILD)/tests/virtual_gamepad.o: PROJECT_CPPFLAGS += $(MEDIA_CPPFLAGS)
$(BUILD)/tests/test_gamepad: $(BUILD)/src/media/helper/tilt_filter.o | $(BUILD)/tests/virtual_gamepad
$(BUILD)/tests/test_gamepad.run: export VIRTUAL_GAMEPAD = $(abspath $(BUILD)/tests/virtual_gamepad)
$(TESTS) $(BUILD)/tests/integration: $(BUILD)/tests/runner.o
bench $(BUILD)/tests/integration.run: export SSHD_DIRECTORY = $(abspath build/sshd)
$(BUILD)/tests/fuzz/%: private LDFLAGS += -fsanitize=fuzzer
$(BUILD)/tests/bench/main: $(call get_objects,$(wildcard tests/bench/*.c))

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(SUPPORT_OBJECTS) $(GAME_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TEST_LIBS) $(LIBS)

$(BUILD)/src/%.o: src/%.c Makefile | check-compiler
	@mkdir -p $(@D)
	$(COMPILE) $(if $(STRICT),$(STRICT_WARNINGS) -Werror) -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c Makefile | check-compiler
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_CPPFLAGS) -c -o $@ $<

# Generates EMBEDDED_FILES (src/assets/asset_file.h), and replaces the target only if it differs.
# The checksums make it differ after any edit, even for compiler caches that ignore #embed.
$(BUILD)/embedded.c: FILES = $(DATA)
$(BUILD)/embedded-sound.c: FILES = $(MEDIA_DATA)
$(BUILD)/embedded.c $(BUILD)/embedded-sound.c: FORCE
	@mkdir -p $(@D)
	@cksum $(FILES) | awk 'BEGIN { print "#include \"assets/asset_file.h\"" } \
		{ printf "static const unsigned char FILE_%d[] = { /* %s */\n", NR, $$1; \
		  printf "#embed \"%s\" suffix(,)\n0};\n", $$3; \
		  rows = rows sprintf("EMBEDDED_FILE(\"%s\", FILE_%d),\n", $$3, NR) } \
		END { printf "const AssetFile EMBEDDED_FILES[] = {\n%s};\n", rows; \
		      print "const int EMBEDDED_FILE_COUNT = " NR ";" }' > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/embedded.o $(BUILD)/embedded-sound.o: %.o: %.c | check-compiler
	$(COMPILE) --embed-dir=. -c -o $@ $<

# Rewritten only when NET or sysconfdir changes, as in "make" followed by "make install PREFIX=...".
$(BUILD)/options.stamp: FORCE
	@mkdir -p $(@D)
	@echo '$(sysconfdir) $(NET)' | cmp -s - $@ || echo '$(sysconfdir) $(NET)' > $@

$(BUILD)/src/cli/startup.o: $(BUILD)/options.stamp

include packaging/release.mk
-include $(wildcard $(BUILD)/embedded*.d)
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
