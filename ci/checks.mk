.PHONY: coverage bench

coverage:
	ci/coverage

bench: $(BUILD)/playtest
	@BUILD=$(BUILD) tests/bench/run
