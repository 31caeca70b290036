# shellcheck shell=bash
# needs: libxml2-utils:xmllint perl:prove
# shellcheck disable=SC2016 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

test_a_right_program_gets_full_marks() {
    make_class
    run 0 playtest check lab class/a
    has stdout '100 of 100 points'
    run 0 playtest check lab/assignment.txt class/a/greet.sh --format json
    json stdout '[.version, .verdict, .score, .max_score, [.cases[].name]]' \
        '[1,"pass",100,100,["open-1","open-2","secret-1"]]'
    json stdout '.protections | index("limits") != null' true
}

test_white_space_costs_the_format_share_once() {
    make_class 'format share: 25%'
    run 1 playtest check lab class/b
    has stdout 'white space differs'
    has stdout '75 of 100 points'
}

test_the_printed_command_plays_the_failure_again() {
    make_lab
    submit "it's odd" only-ada
    run 1 playtest check lab class --student "it's odd" --seed 7
    has stdout 'should be "Hello, Bo!"'
    run 1 bash -c "$(sed -n 's/^ *to see it again: //p' stdout) --format json"
    json stdout '[.id, .max_score, [.cases[] | .name, .verdict]]' "[\"it's odd\",30,[\"open-2\",\"wrong\"]]"
    run 2 playtest check lab class --student "it's odd" --case open-3
    has stderr 'choose from open-1, open-2, secret-1'
}

test_a_hidden_case_shows_nothing_of_itself() {
    make_lab
    submit nosy 'echo "$name $1" >&2'
    for format in text json junit tap; do
        run 1 playtest check lab class/nosy --format "$format"
        has stdout secret-1
        has stdout arg-Ada
        lacks stdout Zebedee
        lacks stdout '--case secret-1'
    done
    run 1 playtest check lab class/nosy --case secret-1
    lacks stdout Zebedee
    run 1 playtest check lab class/nosy --case secret-1 --show-hidden
    has stdout arg-Zebedee
}

test_junit_and_tap_are_read_by_their_tools() {
    make_class
    submit d 'printf "\033[2J<&\0\377\n"'
    run 1 playtest check lab class/d --format junit
    equal "$(xmllint --xpath 'count(//failure)' stdout)" 3
    playtest check lab class/a --format tap >a.tap
    run 0 prove -e cat a.tap
    playtest check lab class/d --format tap >d.tap || true
    run 1 prove -e cat d.tap
    has stdout 'Failed 3/3'
    run 1 playtest check lab class/d
    lacks stdout $'\033'
}

test_every_case_has_a_fresh_folder_with_the_students_files() {
    make_lab
    submit a '[ ! -e used ] && : >used && read -r word <word.txt && echo "$word, $name!"'
    echo Hello >class/a/word.txt
    run 0 playtest check lab class/a
    [ ! -e class/a/used ] || fail 'the submission was changed'
}

test_a_build_failure_fails_in_every_format() {
    make_lab "build: sh -c 'echo start; echo x.c:1: error: no good; exit 1'"
    submit a right
    run 1 playtest check lab class/a
    has stdout 'x.c:1: error: no good'
    has stdout '0 of 100 points'
    run 1 playtest check lab class/a --format junit
    equal "$(xmllint --xpath 'count(//failure)' stdout) $(xmllint --xpath 'count(//skipped)' stdout)" '1 3'
}

test_a_missing_tool_is_an_error_and_not_a_zero() {
    make_class 'build: no-such-compiler'
    run 3 playtest check lab class/a --format json
    json stdout '[.verdict, .score]' '["error",null]'
    run 3 playtest check lab class/a
    has stdout no-such-compiler
    has stdout 'not a zero'
}

test_a_required_name_is_noted_or_charged_for() {
    make_lab 'required names: greet, LIMIT'
    sed -i '/^run:/d' lab/assignment.txt
    printf '# LIMIT\ndef greet():\n    print("Hello, %%s!" %% input("Name: "))\ngreet()\n' >greet.py
    run 0 playtest check lab greet.py
    has stdout 'the name LIMIT'
    lacks stdout 'the name greet'
    sed -i 's/^required.*/&\nmissing name cost: 2,5/' lab/assignment.txt
    run 1 playtest check lab greet.py --format json
    json stdout '[.verdict, .score]' '["pass",97.5]'
}

test_swapped_operands_and_unknown_assignments_are_explained() {
    make_class
    run 2 playtest check class/a lab
    has stderr 'name the assignment first'
    run 2 playtest check hangmen class/a
    has stderr 'built-in one: hangman'
}
