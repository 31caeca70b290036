# `make` needs only a C compiler. harness/docs/internals/checks.md describes the other targets.

BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla $(STRICT)
# No fused multiply-add, so that every processor prints the same statistics.
LANGUAGE = -std=c11 -pthread -ffp-contract=off -I. -I$(BUILD)/gen
LINUX = -D_GNU_SOURCE

find = $(sort $(shell find $(1) -type f \( $(2) \) 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

CORE := $(call find,core,-name '*.c')
PRELOAD := $(call find,harness,-path '*/preload/*.c')
HARNESS := $(filter-out harness/cli/main.c $(PRELOAD),$(call find,harness,-name '*.c'))
UNIT_TESTS := $(call find,tests,-name '*_test.c' -o -path 'tests/support/*.c')
COMMANDS := $(patsubst harness/cli/cmd_%.c,%,$(filter harness/cli/cmd_%.c,$(HARNESS)))
# The program carries its own source too, for `playtest bundle`.
ASSETS := Makefile $(call find,core harness transcripts,-path 'transcripts/*' -o -path '*/assets/*' \
	-o -name '*.[ch]' -o -name '*.def')
GENERATED = $(BUILD)/gen/commands.def $(BUILD)/gen/assets.def

.PHONY: all clean generated test demo FORCE
all: $(BUILD)/playtest

$(BUILD)/playtest: $(call objects,harness/cli/main.c $(HARNESS)) $(BUILD)/libplaytest.a
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^

$(BUILD)/libplaytest.a: $(call objects,$(CORE))
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/unit-tests: $(call objects,$(UNIT_TESTS) $(HARNESS)) $(BUILD)/libplaytest.a
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $$(pkg-config --libs check)

$(BUILD)/obj/core/%.o: LINUX =
$(BUILD)/obj/tests/%.o: WARNINGS = -Wall
$(BUILD)/obj/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(LINUX) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# The library that steers programs. It goes into theirs, so it takes none of our CFLAGS, and links to
# no C library of its own.
$(BUILD)/gen/libplaytest-steer.so: $(PRELOAD) $(call find,harness,-path '*/preload/*.h') harness/run/notices.def
	@mkdir -p $(@D)
	$(CC) -std=c11 -I. $(LINUX) $(WARNINGS) -O2 -s -shared -fPIC -nostdlib -fvisibility=hidden \
		-Wl,-soname,$(@F) -fno-stack-protector -U_FORTIFY_SOURCE -o $@ $(PRELOAD)

$(call objects,harness/os/asset.c): $(ASSETS) $(BUILD)/gen/libplaytest-steer.so

# Lists made from file names, so that adding a command or an asset is adding a file.
replace_if_changed = >$@.$$$$ && { cmp -s $@.$$$$ $@ && rm $@.$$$$ || mv $@.$$$$ $@; }
generated: $(GENERATED)
$(BUILD)/gen/commands.def: FORCE
	@mkdir -p $(@D)
	@for name in $(COMMANDS); do echo "COMMAND($$name)"; done $(replace_if_changed)
$(BUILD)/gen/assets.def: FORCE
	@mkdir -p $(@D)
	@{ echo 'ASSET(0, "libplaytest-steer.so", "$(BUILD)/gen/libplaytest-steer.so")'; n=0; \
		for path in $(ASSETS); do echo "ASSET($$((n += 1)), \"$$path\", \"$$path\")"; done; } $(replace_if_changed)

test: $(BUILD)/playtest $(BUILD)/unit-tests
	BUILD=$(BUILD) tests/run

demo:
	@command -v $(firstword $(CC)) >/dev/null || ci/need build-essential
	@$(MAKE) --no-print-directory -s -j"$$(nproc)" all
	@BUILD=$(BUILD) ci/demo

clean:
	rm -rf $(BUILD)

-include $(wildcard ci/*.mk)
-include $(patsubst %.o,%.d,$(call objects,$(CORE) $(HARNESS) harness/cli/main.c $(UNIT_TESTS)))
