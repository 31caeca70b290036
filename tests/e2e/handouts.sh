# shellcheck shell=bash
# The handouts of Memory and Whack-a-Mole are true, and enough to write a passing program.

# example_is_printed GAME TRANSCRIPT LINES: but for the spaces that end prompts.
example_is_printed() {
    sed -n '/^    Welcome/,/^## /s/^\(    \)\?//p' "$ROOT/transcripts/$1/handout.md" | head -n -2 >example
    equal "$(wc -l <example)" "$3"
    run 0 playtest show "$ROOT/transcripts/$1/$2.transcript"
    equal "$(head -n "$3" stdout | sed 's/: $/:/; $s/card: .*/card:/')" "$(cat example)"
}

test_the_handouts_games_are_what_the_programs_print() {
    example_is_printed memory sample-three-pairs 25
    example_is_printed whack sample-short-round 20
}

test_solutions_from_the_handouts_get_full_marks() {
    for game in memory whack; do
        run 0 playtest check "$game" "$ROOT/tests/solutions/$game" --format json
        json stdout '[.verdict, .score == .max_score]' '["pass",true]'
    done
}

test_whack_keeps_the_score_of_the_last_round() {
    printf '%s\n' y '' 1 '' 2 '' y '' 9 '' '' n |
        run 0 playtest play whack --scores scores --player 'Student A' 2 12 1,20 3,20
    has stdout 'Your score is 2 out of 2'
    has scores '1 Student A'
}
