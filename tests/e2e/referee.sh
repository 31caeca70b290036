# shellcheck shell=bash
# shellcheck disable=SC2016

# assignment LINE...: a Hangman assignment in lab/, with these lines after its head.
assignment() {
    mkdir -p lab
    printf '%s\n' 'playtest assignment 1' 'game: hangman' "$@" >lab/assignment.txt
}

# program FOLDER SED-SCRIPT: an edit of a correct program.
program() {
    mkdir -p "$1"
    sed "$2" "$ROOT/tests/class/student-b/hangman.c" >"$1/hangman.c"
}

SIX_MISSES='s/misses < MAX_ERRS)/misses < 6)/'
NO_SPACE='s/"%c ", \*shown/shown[1] ? "%c " : "%c", *shown/'

test_a_failure_is_shrunk_explained_and_saved() {
    assignment '[all]' 'generate: edges' 'points: 23'
    program six "$SIX_MISSES"
    run 1 playtest check lab six --seed 987654321 --save small.transcript
    has stdout 'the rule: the game should go on until the 7th miss'
    has stdout '15 of 23 points'
    lacks stdout 987654321
    run 1 bash -c "$(sed -n 's/^ *to see it again: //p' stdout) --format json"
    json stdout '[.verdict, (.cases | length), .cases[0].difference.turn]' '["wrong",1,6]'
    grep -qx 'args: .' small.transcript
    run 0 playtest replay small.transcript
    run 2 playtest check lab six --transcript small.transcript --case x
}

test_a_student_gets_the_game_and_nothing_secret() {
    assignment 'seed: 987654321' '[secret]' 'generate: random 2' 'points: 1' 'hidden: yes' \
        '[open]' 'generate: random 1' 'points: 1'
    program class/a 's/Welcome/Hello/'
    run 0 playtest grade lab class --out out
    json out/results.json '[.students[0].cases[] | .example != null]' '[false,false,true]'
    has out/students/a.html 'A game that shows it'
    lacks out/students/a.html 'The rule:'
    has out/students/a.txt '--transcript a.transcript'
    cat out/students/* >sent
    lacks sent 987654321
    mv out/students/a.transcript first.transcript
    run 0 playtest grade lab class --out out
    has stderr 'graded 0 of 1'
    same first.transcript out/students/a.transcript
    echo 'hidden: yes' >>lab/assignment.txt
    run 0 playtest grade lab class --out out
    [ ! -e out/students/a.transcript ]
    lacks out/students/a.txt 'a game that shows it'
}

test_a_seed_fixes_each_game_whatever_else_is_asked_for() {
    local game='.cases[] | select(.name == "generated/random-1") | .difference.typed'
    program late 's/puts(".nYou guessed/puts("Yes/; s/Better luck/Worse luck/'
    assignment '[all]' 'generate: random 1' 'points: 1'
    run 1 playtest check lab late --format json --seed 1
    jq -c "$game" stdout >one
    run 1 playtest check lab late --format json --seed 2
    [ "$(jq -c "$game" stdout)" != "$(<one)" ]
    assignment '[all]' 'generate: repeats, random 2, repeats' 'points: 1'
    run 1 playtest check lab late --format json --seed 1
    json stdout "$game" "$(<one)"
    json stdout '.cases[-1].name' generated/repeated-miss-2
}

test_a_bad_request_names_its_remedy() {
    local request message
    while IFS='|' read -r request message; do
        assignment '[all]' "generate: $request" 'points: 1'
        run 2 playtest check lab lab
        has stderr 'assignment.txt:3'
        has stderr "$message"
    done <<'END'
edge|edges
random|as in "random 10"
random 1001|from 1 to 1000
edges random 5|put a comma
live, live|only one live case
END
    sed -i 's/hangman/whack/' lab/assignment.txt
    run 2 playtest check lab lab
    has stderr 'always given its deal'
    sed -i '/^game/d' lab/assignment.txt
    run 2 playtest check lab lab
    has stderr 'add a line such as "game: hangman"'
}

test_a_rare_slip_is_not_charged_again_in_the_live_case() {
    assignment 'format share: 50%' '[given]' 'generate: random 1' 'points: 20' \
        '[own word]' 'generate: live' 'points: 80'
    program slip "$NO_SPACE"
    run 1 playtest check lab slip --format json
    json stdout '[.score, .cases[].verdict]' '[90,"format","format"]'
}

test_the_live_case_tests_the_draw() {
    assignment '[own word]' 'generate: live' 'points: 10' '[given]' 'generate: random 1' 'points: 90'
    program class/past-the-end 's/words\[now % 44\]/(srand(now), rand() % 45 < 44 ? words[now % 44] : NULL)/; 1i #include <stdlib.h>'
    program class/same 's/now % 44/0/'
    program class/spacing "$NO_SPACE"
    program class/spacing-and-bug "$NO_SPACE; s/'%c' is in/'%c' was in/; s/Better/Worse/"
    program class/slip-with-no-argument 's/^    draw(misses);/    if (argc < 2) puts(""); &/'
    run 0 playtest grade lab class --out out
    json out/results.json '[.students[] | [.verdict, .score, .cases[1].skipped]]' \
        '[["crash",90,null],["wrong",90,null],["format",95,null],["format",90,null],["wrong",0,true]]'
    has out/students/past-the-end.txt 'the highest draw'
    has out/students/same.txt 'the same game at 8 different times'
}

test_the_live_case_tests_the_draw_in_javascript() {
    local name edit
    assignment '[own word]' 'generate: live' 'points: 10'
    while read -r name edit; do
        mkdir -p "class/$name"
        sed "$edit" "$ROOT"/tests/class/student-e/*js >"class/$name/hangman.mjs"
    done <<'END'
by-the-clock s/Math.floor(Math.random() . choices.length)/Date.now() % 43/
past-the-end s/Math.floor(Math.random/Math.round(Math.random/
right s/^//
same s/Math.floor(Math.random() \(. choices.length\))/Math.floor(Math.random()) \1/
END
    run 0 playtest grade lab class --out out
    json out/results.json '[.students[].verdict]' '["pass","crash","pass","wrong"]'
}

test_verify_gives_each_printout_its_outcome() {
    printf '%s\n' d o | playtest record -o won.transcript -- playtest play hangman 'do'
    playtest show won.transcript >won.txt
    head -n 18 won.txt >cut.txt
    run 0 playtest verify hangman won.txt
    has stdout 'won.txt: won: the word "do", with 0 misses'
    run 1 playtest verify hangman cut.txt won.txt --format json
    json stdout '[.games[] | [.verified, .outcome, .line]]' '[[false,null,19],[true,"won",1]]'
    run 2 playtest verify hangman missing.txt won.txt
    has stdout 'won.txt: won'
    run 2 playtest verify whack won.txt
    has stderr 'no list of deals'
}
