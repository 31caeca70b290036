# shellcheck shell=bash
# The handout of phrase Hangman is enough to write a passing program.

test_the_handouts_game_is_what_the_program_prints() {
    sed -n '/^    Welcome/,/^    Guess: $/s/^\(    \)\?//p' "$ROOT/transcripts/phrases/handout.md" >handout
    run 0 playtest show "$ROOT/transcripts/phrases/sample-won.transcript"
    equal "$(wc -l <handout)" 25
    equal "$(head -n 24 stdout)" "$(head -n 24 handout)"
}

test_a_solution_from_the_handout_gets_full_marks() {
    run 0 playtest check phrases "$ROOT/tests/solutions/phrases" --format json
    json stdout '[.verdict, .score == .max_score]' '["pass",true]'
}
