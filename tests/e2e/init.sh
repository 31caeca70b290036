# shellcheck shell=bash
# shellcheck disable=SC2016

test_a_built_in_assignment_is_copied_and_never_overwritten() {
    run 0 playtest init hangman --out hangman
    has stderr 'playtest check ./hangman'
    same hangman/assignment.txt "$ROOT/transcripts/hangman/assignment.txt"
    same hangman/sample-won.transcript "$ROOT/transcripts/hangman/sample-won.transcript"
    echo '# mine' >>hangman/assignment.txt
    run 2 playtest init hangman --out hangman
    has stderr 'already exists'
    has hangman/assignment.txt '# mine'
    run 1 playtest check hangman hangman/assignment.txt
    has stderr 'for the folder here, write ./hangman'
    run 2 playtest init hangmen --out other
    has stderr 'did you mean "hangman"'
    run 2 playtest init hangman extra --out other
}

test_a_case_takes_its_arguments_and_the_end_of_input() {
    printf '%s\n' 'import sys' 'print(sum(map(int, sys.stdin)) * int((sys.argv + [1])[1]))' >total.py
    mkdir inputs
    printf '4\n8\n' >inputs/two.txt
    printf '5\n' >inputs/scaled.txt
    echo 3 >inputs/scaled.args
    run 0 playtest init --solution total.py inputs --out lab
    has lab/two.transcript '{{^D}}'
    has lab/scaled.transcript 'args: 3'
    echo 'import sys; print(sum(map(int, sys.stdin)))' >plain.py
    run 1 playtest check lab plain.py --format json
    json stdout '[.score, [.cases[] | select(.verdict == "wrong").name]]' '[50,["scaled"]]'
}

init_script() {
    echo "$2" >solution.sh
    run "$1" playtest init --solution solution.sh --run 'sh solution.sh' --out lab "${@:3}"
}

test_what_windows_leaves_among_the_inputs_is_no_case() {
    mkdir inputs
    echo one | tee inputs/one.txt >inputs/desktop.ini
    printf '\xd0\xcf\x11\xe0\0\0\0\0\0\1' >inputs/Thumbs.db
    init_script 0 'read -r line; echo "$line"' inputs
    equal "$(echo lab/*.transcript)" lab/one.transcript
}

test_doubtful_runs_of_the_solution_are_pointed_out() {
    printf '\xef\xbb\xbfone\r\ntwo\r\n' >in.txt
    init_script 0 'read -r word; echo "got $word"; exit 4' in.txt
    has stderr 'read only 1 of the 2 lines'
    has stderr 'exit status 4'
    has lab/in.transcript '{{one}}'
    run 0 playtest check lab solution.sh
}

test_a_solution_that_nobody_could_match_writes_nothing() {
    mkdir empty
    : >in.txt
    : >in.out
    init_script 2 'od -N8 /dev/urandom' in.txt
    has stderr 'something else on a second run'
    init_script 2 'echo hi' in.txt in.out
    has stderr 'another input also makes in.transcript'
    init_script 2 'echo hi' empty
    has stderr 'there is no input'
    init_script 2 'echo hi' in.txt --build false
    has stderr 'cannot be built'
    echo "'open" >in.args
    init_script 2 'echo hi' in.txt
    has stderr 'in.args:1:'
    [ ! -e lab ] || fail 'something was written'
}
