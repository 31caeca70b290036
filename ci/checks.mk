.PHONY: coverage bench syntax syntax-core syntax-harness

coverage:
	ci/coverage

bench: $(BUILD)/playtest
	@BUILD=$(BUILD) tests/bench/run

# Warnings alone, without a build.
syntax: syntax-core syntax-harness
syntax-core:
	$(CC) $(LANGUAGE) $(WARNINGS) -fsyntax-only $(CORE)
syntax-harness: generated
	$(CC) $(LANGUAGE) $(LINUX) $(WARNINGS) -fsyntax-only $(HARNESS) $(PRELOAD) harness/cli/main.c
