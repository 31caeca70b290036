# shellcheck shell=bash
# needs: libxml2-utils:xmllint perl:prove

HANGMAN=$ROOT/transcripts/hangman

# judged VERDICT TEXT SCRIPT [OPTION]...: what a shell script earns against ask.transcript.
judged() {
    transcript ask $'Name? {{x}}\nHi'
    run 1 playtest replay ask.transcript "${@:4}" -- sh -c "$3"
    equal "$(head -n 1 stdout | cut -d ' ' -f 1)" "$1"
    has stdout "$2"
}

test_every_shipped_transcript_replays_against_its_game() {
    run 0 playtest replay "$ROOT/transcripts"
    has stdout "pass    $HANGMAN/sample-lost.transcript"
}

# The sums are those of the handout's two samples.
test_the_samples_are_the_handouts_byte_for_byte() {
    equal "$(playtest show "$HANGMAN/sample-lost.transcript" | cksum)" '3347465349 1956'
    equal "$(playtest show "$HANGMAN/sample-won.transcript" | cksum)" '3931011158 1134'
}

test_asking_for_more_input_is_wrong_not_timeout() {
    judged wrong 'asked for more input' 'printf "Name? "; read x; echo Hi; read x'
}

test_floods_loops_and_sleeps_are_stopped() {
    judged limit 'printed more than' 'yes | head -c 50000000'
    judged timeout 'CPU time' 'exec timeout 20 sh -c "while :; do :; done"' --limit cpu=200ms
    judged timeout 'expected      | Name?·x' 'sleep 20' --limit wall=200ms
}

test_crashes_are_named() {
    judged crash 'segmentation fault' 'ulimit -c 0; kill -SEGV $$'
    judged crash 'exit status 3' 'echo oops; exit 3'
}

test_no_control_code_reaches_the_terminal() {
    judged wrong '\x1b[2J\x00\xff\xc2\x9b' 'printf "\033[2J\0\377\302\233"'
    ! grep -qaP '[\x00-\x09\x0b-\x1f]' stdout || fail 'a control code got through'
    iconv -f UTF-8 -t UTF-8 stdout >/dev/null
}

test_leftover_children_are_ended() {
    transcript hi Hi
    # shellcheck disable=SC2016
    run 0 playtest replay hi.transcript -- sh -c 'setsid sleep 20 & echo $! >pid; echo Hi'
    ! kill -0 "$(cat pid)" 2>/dev/null || fail 'the child is still running'
}

test_the_command_in_a_failure_reproduces_it() {
    transcript "it's odd" Hi
    run 1 playtest replay "it's odd.transcript" --limit cpu=3s -- sh -c 'echo "Hi "'
    mv stdout first
    run 1 bash -c "$(sed -n 's/^ *run it again: //p' first)"
    same stdout first
}

test_json_junit_and_tap_hold_any_output() {
    transcript 'a <&> #1' ''
    transcript b Hi
    local program=(sh -c 'printf "]]>\001\377\nnot ok\n"')
    run 1 playtest replay . --format json -- "${program[@]}"
    json stdout '[.version, .cases[].verdict, .cases[0].name]' '[1,"wrong","wrong","./a <&> #1.transcript"]'
    run 1 playtest replay . b.transcript b.transcript --format junit -- "${program[@]}"
    equal "$(xmllint --xpath 'count(//testcase/failure)' stdout)" 4
    equal "$(xmllint --xpath 'string(//testcase[4]/@name)' stdout)" 'b.transcript (2)'
    run 1 playtest replay . --format tap -- echo Hi
    mv stdout results.tap
    run 1 prove -e cat results.tap
    has stdout 'Tests: 2 Failed: 1'
    lacks stdout 'Parse errors'
}

test_update_rewrites_only_what_it_safely_can() {
    transcript free $'Name? {{x}}\nHi' '# kept'
    transcript locked $'Name? {{x}}\nHi' 'locked: yes'
    transcript longer $'Name? {{x}}\n{{y}}'
    cat locked.transcript longer.transcript >before
    run 1 playtest replay . --update -- sh -c 'printf "Who? "; read x; echo Hello'
    has stdout 'free.transcript (updated)'
    has stdout 'not updated: it is a locked sample'
    has stdout 'not updated: the program takes other input'
    same before <(cat locked.transcript longer.transcript)
    equal "$(cat free.transcript)" $'playtest transcript 1\n# kept\n---\nWho? {{x}}\nHello'
    run 1 playtest replay free.transcript --update -- sh -c 'read x; echo oops; exit 1'
    has stdout 'did not end well'
}

test_update_mends_a_case_that_states_its_status() {
    transcript usage 'Usage: old' 'exit: 1'
    run 0 playtest replay usage.transcript --update -- sh -c 'echo Usage: new; exit 1'
    equal "$(tail -n 3 usage.transcript)" $'exit: 1\n---\nUsage: new'
    run 1 playtest replay usage.transcript --update -- python3 -c '[][0]'
    has stdout 'did not end well'
}

test_bad_input_stops_the_run_with_a_remedy() {
    mkdir empty
    run 2 playtest replay empty
    has stderr 'holds no *.transcript file'
    transcript hi Hi
    run 2 playtest replay hi.transcript
    has stderr 'names no game'
    run 2 playtest replay hi.transcript -- ./no-such-program
    has stderr no-such-program
    transcript hi Hi 'game: hangmen'
    run 2 playtest replay hi.transcript
    has stderr 'did you mean "hangman"'
}

test_import_gives_back_the_sample() {
    playtest show "$HANGMAN/sample-won.transcript" >sample.txt
    sed 's/$/\r/' sample.txt >windows.txt
    run 0 playtest import -o won.transcript --prompt 'Enter a guess:  ' --arg science windows.txt
    same sample.txt <(playtest show won.transcript)
    run 0 playtest replay won.transcript -- playtest play hangman
    run 2 playtest record -o won.transcript -- true
    has stderr 'is a locked sample'
}

test_record_keeps_any_byte_and_any_length_of_line() {
    { printf 'a\004\026\177\003\025\033\377\0b\n' && head -c 9000 /dev/zero | tr '\0' x && echo; } >lines
    run 0 playtest record -o cat.transcript -- tee received <lines
    same lines received
    has cat.transcript '{{^D}}'
    same <(sed p lines) <(playtest show cat.transcript)
    run 0 playtest replay cat.transcript -- cat
}

# shellcheck disable=SC2016
test_the_end_of_input_lasts() {
    run 0 playtest record -o twice.transcript -- sh -c 'cat; cat; echo done; exit 4'
    has twice.transcript 'exit: 4'
    run 0 playtest record -o often.transcript -- bash -c 'for i in {1..20000}; do read x; done; echo $i'
    has often.transcript 20000
    run 2 playtest record -o never.transcript -- bash -c 'stty raw; for i in {1..999}; do head -c 1; done'
    has stderr 'still asked for input'
    [ ! -e never.transcript ]
}

test_a_bots_game_replays() {
    run 0 playtest record -o bot.transcript hangman --bot random --seed 7 --index 3
    has bot.transcript 'game 3 of seed 7'
    run 0 playtest replay bot.transcript
    run 2 playtest record -o bot.transcript hangman
    has stderr 'GAME --bot BOT'
}

test_sandbox_is_asked_for() {
    transcript hi Hi
    echo Hi >secret
    echo "cat '$PWD/secret'" >program.sh
    run 0 playtest replay hi.transcript -- sh program.sh
    run 1 playtest replay hi.transcript --sandbox -- sh program.sh
    echo 'echo Hi' >program.sh
    run 0 playtest replay hi.transcript --sandbox -- sh program.sh
    run 0 playtest replay hi.transcript --sandbox -- python3 -c 'print("Hi")'
    # A confined playtest could not write its coverage counts, and would say so.
    [ -n "${INSTRUMENTED:-}" ] || run 0 playtest replay "$HANGMAN/sample-won.transcript" --sandbox
}
