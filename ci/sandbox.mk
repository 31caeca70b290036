# The programs that the confinement tests run. They are never instrumented, since a sanitiser or a
# coverage count would itself use memory and files.
SANDBOX_PROGRAMS := $(patsubst tests/harness/run/sandbox/programs/%.c,$(BUILD)/test-programs/%, \
	$(wildcard tests/harness/run/sandbox/programs/*.c))

$(BUILD)/unit-tests: | $(SANDBOX_PROGRAMS)

$(BUILD)/test-programs/%: tests/harness/run/sandbox/programs/%.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -pthread $(LINUX) -Wall -o $@ $<
