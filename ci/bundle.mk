# The Gradescope tests with the bundle's own build, which takes too long for every run of the suite.
.PHONY: test-bundle
test-bundle: $(BUILD)/playtest $(BUILD)/unit-tests
	BUILD=$(BUILD) BUILD_THE_BUNDLE=1 tests/run e2e/gradescope
