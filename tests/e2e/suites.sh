# shellcheck shell=bash

# ci/suites does the same for every game, 20 seeds and correct programs in five languages.
test_every_fault_in_hangman_is_caught() {
    QUICK=1 run 0 "$ROOT/ci/suites" 1 hangman
    has stdout hangman
}

test_a_correct_program_passes_each_other_game() {
    local game
    for game in phrases memory whack; do
        run 0 playtest check "$game" "$ROOT/tests/mutants/$game.c" --seed 2 --format json
        json stdout '.score == .max_score and (.cases | length | . >= 20 and . <= 40)' true
    done
}
