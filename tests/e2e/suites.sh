# shellcheck shell=bash

# ci/suites does the same for 20 seeds, and correct programs in five languages.
test_each_fault_costs_the_rule_that_it_breaks() {
    QUICK=1 run 0 "$ROOT/ci/suites" 1
    has stdout whack
}
