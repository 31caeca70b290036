# shellcheck shell=bash
# Slips of wording, marks by rule, and what feedback says of each.
# shellcheck disable=SC2016 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

# hangman NAME SED-SCRIPT: an edit of a correct program, in class/.
hangman() {
    mkdir -p "class/$1"
    sed "$2" "$ROOT/tests/class/student-b/hangman.c" >"class/$1/hangman.c"
    ! cmp -s "$ROOT/tests/class/student-b/hangman.c" "class/$1/hangman.c" || fail "$1 is no edit"
}

# parity VERSION [SETTING]...: four cases in lab/, of which the last is hidden.
parity() {
    mkdir -p lab
    printf '%s\n' "playtest assignment $1" "${@:2}" '[open]' 'cases: [123]' 'points: 75' \
        '[secret]' 'cases: 4' 'points: 25' 'hidden: yes' >lab/assignment.txt
    transcript lab/1 $'Number: {{1}}\n1 is odd.\nGoodbye!'
    transcript lab/2 $'Number: {{2}}\n2 is even.\nGoodbye!'
    transcript lab/3 $'Number: {{3}}\n3 is odd.\nGoodbye!'
    transcript lab/4 $'Number: {{0}}\nNothing to see.\nGoodbye!'
}

# answer NAME SED-SCRIPT
answer() {
    mkdir -p "class/$1"
    sed "$2" >"class/$1/main.c" <<'END'
#include <stdio.h>
int main(void)
{
    int n = 0;
    printf("Number: ");
    scanf("%d%*c", &n);
    if (n == 0) puts("Nothing to see.");
    else if (n % 2) printf("%d is odd.\n", n);
    else printf("%d is even.\n", n);
    puts("Goodbye!");
}
END
}

test_each_slip_is_charged_once_and_a_wrong_answer_is_not_one() {
    parity 2
    answer always-odd 's/is even/is odd/'
    answer closing-read 's/^}/puts("Press Enter"); getchar(); }/'
    answer endless 's/^}/while (getchar() != EOF); }/'
    answer hidden 's/Nothing to/nothing to/'
    answer spaced 's/Goodbye!/\\nBye./'
    answer two 's/Goodbye!/Goodbye./; s/Number:/Your number:/'
    run 0 playtest grade lab class --out out
    marks out 'always-odd wrong 75, closing-read wording 97, endless wrong 0, hidden wording 97, spaced wording 87, two wording 94'
    has out/students/two.txt 'main.c:10: "Goodbye." should be "Goodbye!"'
    has out/students/two.html 'main.c:5: '
    has out/students/spaced.txt 'blank line too many'
    has out/students/closing-read.txt 'waits for one more line'
    has out/students/hidden.txt 'main.c:7: this message is worded otherwise in a hidden case'
    lacks out/students/hidden.txt '"Nothing to see'
    cp out/results.json first.json
    run 0 playtest grade lab class --out out
    same first.json out/results.json
}

test_one_case_gets_the_verdict_that_it_has_among_the_others() {
    parity 2
    answer bye 's/Goodbye!/Bye./'
    answer sometimes 's/puts("Goodbye!")/puts(n == 1 ? "Goodbye." : "Goodbye!")/'
    run 1 playtest check lab class/bye --case 1 --format json
    json stdout '[.verdict, (.cases | length)]' '["wording",1]'
    run 1 playtest check lab class/sometimes --case 1 --format json
    json stdout .verdict wrong
}

test_the_teacher_sets_what_wording_costs() {
    answer a 's/Goodbye!/See you./'
    while IFS='|' read -r version setting result; do
        parity "$version" "$setting"
        playtest check lab class/a --format json >stdout || true
        json stdout '"\(.verdict) \(.score)"' "$result"
    done <<'END'
1||wrong 0
2|wording cost: all|wrong 0
2|wording cost: 10%|wording 90
2|free wording: Goodbye|pass 100
END
    cc -o a class/a/main.c
    run 1 playtest replay lab -- ./a
    has stdout '0 of 4 passed'
}

test_free_wording_is_found_among_patterns() {
    parity 2 'free wording: Goodbye'
    printf '%s\n' 'playtest transcript 2' --- 'Number: {{1}}' '[[...]]' '[[/[0-9]/]] is odd.' \
        '[[pause 1s]]' 'Goodbye!' >lab/1.transcript
    answer a 's/Goodbye!/See you./; s/^    puts("See/    sleep(1);\n&/; 1i#include <unistd.h>'
    run 0 playtest check lab class/a
    sed -i 's/is odd/is even/' class/a/main.c
    run 1 playtest check lab class/a --case 1
    has stdout 'wrong   1'
}

test_a_pause_is_found_after_other_words() {
    parity 2 "free wording: Nothing"
    pausing() { printf '%s\n' 'playtest transcript 2' --- "Number: {{$1}}" "$2" '[[pause 1s]]' 'Goodbye!'; }
    pausing 1 '1 is odd.' >lab/1.transcript
    pausing 0 'Nothing to see.' >lab/4.transcript
    answer a 's/Number:/Now type a whole number:/; s/Nothing to see/None.\\nNot one/
        s/^    puts("Good/    sleep(1);\n&/; 1i#include <unistd.h>'
    run 1 playtest check lab class/a --format json
    json stdout '"\(.verdict) \(.score)"' 'wording 97'
}

test_a_sheet_has_each_rule_and_a_small_game_for_each_one_lost() {
    hangman a 's/misses < MAX_ERRS)/misses < 6)/; s/misses < 5 ? " |  "/misses < 4 ? " |  "/; s/Good,/Yes,/'
    run 0 playtest grade hangman class --out out
    marks out 'a wrong 54.5'
    json out/results.json '[.students[0].rules[] | select(.case) | .name]' '["scaffold","ending"]'
    has out/students/a.txt 'the rule: the game should go on until the 7th miss'
    has out/students/a.txt 'Draws the scaffold for the misses (17.5 points)'
    lacks out/students/a.txt 'Other failures'
    equal "$(grep -c 'a game that shows it: run with the argument . and' out/students/a.txt)" 2
    equal "$(grep -o 'this game</a>' out/students/a.html | wc -l)" 2
    run 1 playtest check hangman class/a --transcript out/students/a.transcript
    has stdout 'the scaffold should be the one'
    run 1 playtest check hangman class/a --format gradescope
    json stdout '[.tests[].status]' '["passed","failed","failed","passed","passed","passed"]'
    run 0 playtest init hangman --out lab
    sed -i 's/points: 14/points: 4/; s/points: 24/points: 34/; s/^wording cost: 3/wording cost: 1/' lab/assignment.txt
    run 0 playtest grade lab class --out out
    marks out 'a wrong 69'
    has out/students/a.txt 'Draws the scaffold for the misses (5 points)'
}

test_closing_lines_are_free_and_a_parrot_earns_next_to_nothing() {
    hangman closing 's/You guessed all of the word; very good!/You win!/; s/Better luck next.*Hangman!/Bye./'
    hangman getchar 's/very good!");/& getchar(); getchar();/'
    hangman nothing 's/^int main.*/int main(void) { return 0; }\nint unused(int argc, char **argv)/'
    mkdir class/parrot
    {
        echo '#include <stdio.h>'
        echo 'int main(void) { char line[99];'
        sed '1,/^---/d; s/\\\$$//; s/["\\]/\\&/g; /{{/!s/.*/puts("&");/; s/\(.*\){{.*/printf("\1"); fgets(line, 99, stdin);/' \
            "$ROOT/transcripts/hangman/sample-lost.transcript"
        echo '}'
    } >class/parrot/hangman.c
    run 0 playtest grade hangman class --out out
    marks out 'closing pass 100, getchar wording 97, nothing wrong 0, parrot wrong 5'
}

test_feedback_names_two_causes_that_hide_far_from_their_effect() {
    hangman ignores 's/argc > 1 ?/argc > 9 ?/'
    hangman newline 's/" %c"/"%c"/'
    run 0 playtest grade hangman class --out out
    has out/students/ignores.txt 'the same without its command-line arguments'
    lacks out/students/ignores.txt 'did not wait at a prompt'
    has out/students/newline.txt 'scanf leaves the rest of a line behind'
    lacks out/students/newline.txt 'command-line arguments'
}

test_one_mistake_with_the_argument_costs_one_rule() {
    hangman echoes 's/^    const char .word = .*/&puts(word);/'
    hangman ignores 's/argc > 1 ?/argc > 9 ?/'
    run 0 playtest grade hangman class --out out
    marks out 'echoes wrong 95, ignores wrong 70'
}

test_a_prompt_may_be_a_sign_and_a_free_number_a_word() {
    parity 2 'free wording: Goodbye'
    sed -i 's/Goodbye/& 7/' lab/*.transcript
    answer digit 's/Goodbye/Bye 6/'
    answer sign 's/Number:/>/; s/Goodbye/& 7/'
    answer word 's/Goodbye/Seven byes/'
    run 0 playtest grade lab class --out out
    marks out 'digit wrong 0, sign wording 97, word pass 100'
    has out/students/digit.txt 'your own words will do there'
}

test_a_bad_rule_names_its_remedy() {
    mkdir lab
    while IFS='|' read -r lines message; do
        printf 'playtest assignment 2\n%b\npoints: 1\n' "$lines" >lab/assignment.txt
        run 2 playtest check lab lab
        has stderr 'assignment.txt:'
        has stderr "$message"
    done <<'END'
[a]\nrule: ending|only a built-in game has rules
game: whack\n[a]\nrule: own-deal|choose from text, limits, moles
game: whack\n[a]\nrule: moles\npoints: 1\n[b]\nrule: moles|has this rule already
game: whack\n[a]\nrule: moles\ngenerate: edges|move its cases
game: whack\n[a]\nrule: moles|add one that has cases
wording cost: 3|write a percentage
END
}

test_games_that_are_taken_to_hang_still_show_the_rules_that_they_kept() {
    playtest init memory --out lab
    sed -i 's/^limits:.*/limits: cpu 450ms/' lab/assignment.txt
    sed 's/printf("A match/for (volatile long i = 0; cards > 2 \&\& i < 9000000000; i++);&/' \
        "$ROOT/tests/mutants/memory.c" >memory.c
    run 1 playtest check lab memory.c --format json
    json stdout '[.cases[] | select(.name | test("same-card-twice")).skipped] | unique' '[true]'
    json stdout '.rules[] | select(.name == "face-up").state' kept
}

test_a_game_that_was_stopped_early_says_so_when_it_is_the_evidence() {
    playtest init hangman --out lab
    sed -i 's/^limits:.*/limits: cpu 450ms/' lab/assignment.txt
    sed 's/^.*printf("Good.*$/&for (volatile long i = 0; i < 9000000000; i++);/' \
        "$ROOT/tests/class/student-b/hangman.c" >hangman.c
    run 1 playtest check lab hangman.c
    has stdout 'the program was stopped early, and seemed to hang'
    [ "$(grep -c 'to see it again' stdout)" = "$(grep -c '^timeout .* points), in ' stdout)" ]
}
