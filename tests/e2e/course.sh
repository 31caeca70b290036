# shellcheck shell=bash
# Version 2 of assignments: the examples, and what goes wrong with each.
source "$ROOT/tests/support/lab.sh"
EXAMPLES=$ROOT/transcripts/examples

# spoil EXAMPLE SED-SCRIPT: checks a changed copy of its solution, which must fail.
spoil() {
    rm -rf work
    cp -r "$EXAMPLES/$1/solution" work
    sed -i "$2" work/*
    run 1 playtest check "$EXAMPLES/$1" work "${@:3}"
}

# case_2 FILE BODY [HEADER]
case_2() {
    mkdir -p "$(dirname "$1")"
    printf 'playtest transcript 2\n%s\n---\n%b\n' "${3:-}" "$2" >"$1.transcript"
}

# lab_2 SETTING...: an assignment whose submissions are scripts called main.sh.
lab_2() {
    mkdir -p lab work
    printf '%s\n' 'playtest assignment 2' 'run: sh main.sh' "$@" >lab/assignment.txt
}

test_each_example_is_short_and_its_solution_gets_full_marks() {
    for example in "$EXAMPLES"/*; do
        run 0 playtest check "$example" "$example/solution"
        has stdout "100 of 100 points"
        run 0 playtest replay "$example" --source "$example/solution"
        [ "$(grep -c '^[a-z ]*:' "$example/assignment.txt")" -lt 10 ] || fail "$example is long"
    done
}

test_a_pattern_hides_no_fault_beside_it() {
    spoil coins 's/(25, 10/(10/'
    has stdout 'line 2 should be "4 coins", not "5 coins"'
    spoil coins 's/answer.isdigit()/True/'
    has stdout "the program stopped with an error"
    spoil coins 's/^print(count/import sys; print("debug", file=sys.stderr); &/'
    has stdout "that text went to stderr"
}

test_a_drawing_counts_its_spaces_and_the_library_is_the_teachers() {
    spoil pyramid 's/height - row/0/'
    has stdout "wrong   three"
    cp "$EXAMPLES"/pyramid/solution/* work
    echo 'does not compile' >work/ask.c
    run 0 playtest check "$EXAMPLES/pyramid" work
    has stdout "ask.c was replaced by the teacher's file"
}

test_statuses_answer_files_and_a_checker() {
    spoil cipher 's/exit(1)/exit(0)/; s/? 7/? 26/; s/ % 26//' --format json
    json stdout '[.cases[].verdict] | join(" ")' "crash crash pass wrong wrong"
    json stdout '.cases[4].reason | contains("with every letter shifted alike")' true
}

test_a_file_shows_its_first_difference_unless_it_is_hidden() {
    spoil cleaner 's/sorted(rows)/rows/'
    has stdout 'in the file clean.csv, line 1 should be "Lima,19.5", not "Oslo,4.0"'
    lacks stdout Yakutsk
    spoil cleaner 's/sys.argv\[2\]/"other.csv"/'
    cp "$EXAMPLES/cleaner/cities.after/clean.csv" work
    run 1 playtest check "$EXAMPLES/cleaner" work
    has stdout "the program should have written the file clean.csv"
}

test_a_driver_calls_the_students_class_in_their_language() {
    spoil jar 's/<= capacity/< capacity/'
    has stdout 'should be "add 3: done, size 5", not "add 3: refused, size 2"'
    mkdir script other
    printf '%s\n' 'class Jar:' '    def __init__(self, most): self.most, self.n = most, 0' \
        '    def size(self): return self.n' '    def add(self, k):' \
        '        fits = 0 <= self.n + k <= self.most' '        self.n += k * fits' \
        '        return fits' 'jar = Jar(int(input("Size? ")))' 'print(jar.size())' >'script/My jar.py'
    run 0 playtest check "$EXAMPLES/jar" script
    echo 'int main(void) {}' >other/jar.c
    run 3 playtest check "$EXAMPLES/jar" other
    has stdout "no driver in C"
}

test_a_driver_that_does_not_build_loses_its_group_alone() {
    mkdir lab c js
    printf '%s\n' 'playtest assignment 2' '[a]' 'cases: a' 'points: 30' '[b]' 'cases: b' 'points: 30' \
        '[f]' 'cases: f' 'driver: try.c try.js' 'points: 40' >lab/assignment.txt
    sed -i '1a program: sums' lab/assignment.txt
    case_2 lab/a 4
    case_2 lab/b 5
    case_2 lab/f 6
    cat >lab/try.c <<<'int twice(int); int main(void) { printf("%d\n", twice(3)); }'
    echo 'console.log(require("./sums").twice(3))' >lab/try.js
    echo 'int main(void) { puts("4"); }' >c/main.c
    run 1 playtest check lab c
    has stdout "could not be built with the teacher's driver"
    has stdout "30 of 100 points"
    printf 'const twice = (n) => 2 * n\nconsole.log(twice(2))\n' >js/index.js
    run 1 playtest check lab js
    has stdout "70 of 100 points"
    echo 'print(4)' >main.py
    run 1 playtest check lab main.py
    has stdout "50 of 100 points"
    has stdout "its points are spread over the others"
}

test_a_memory_fault_is_named_with_its_line() {
    spoil list '/free(head)/d'
    has stdout "never freed 32 bytes; look at what is allocated at list.c:15"
    has stdout "70 of 100 points"
    spoil list 's/head = next;/head = head->next;/'
    has stdout "used memory after freeing it, at list.c:25"
}

test_the_labs_functions_may_be_private_and_are_tested() {
    cat >Hangman.java <<'END'
class Hangman {
    private static final int MAX_ERRS = 7;
    private static void display(char[] a) { System.out.print(String.join(" ", new String(a).split(""))); }
    private static boolean equivalent(String w, char[] a) { return w.startsWith(new String(a)); }
    public static void main(String[] args) {}
}
END
    for name in display max-errs equivalent-same equivalent-different; do
        run 0 playtest check hangman Hangman.java --case "function-$name"
    done
    run 1 playtest check hangman Hangman.java --case function-equivalent-lengths
    has stdout 'not "equivalent(final, finally): true"'
}

test_bad_settings_are_refused_with_their_line() {
    case_2 lab/one hello
    refused() {
        lab_2 "${@:2}"
        run 2 playtest check lab work
        has stderr "$1"
    }
    refused 'assignment.txt:3: there is no file "data.txt"' 'provide: data.txt'
    refused "assignment.txt:3: \"../work\" is not inside" 'provide: ../work'
    refused "assignment.txt:3: \"/etc/passwd\" is not inside" 'provide: /etc/passwd'
    refused 'assignment.txt:3: this would give' 'provide: *'
    refused 'assignment.txt:3: ' 'ignore: capitals'
    refused 'assignment.txt:4: there is no file "judge.py"' '[a]' 'checker: python3 judge.py' 'cases: *' 'points: 1'
    refused 'assignment.txt:4: this needs playtest to build' '[a]' 'check memory: yes'
    refused 'is not inside' '[a]' 'cases: * ../lab/*' 'points: 1'
        touch lab/two.in lab/two.out
    refused 'assignment.txt:3: this would give two.out' 'provide: *.out'
    rm lab/two.out

    refused 'two.in: has no answer' '[a]' 'cases: * *.in' 'points: 1'
    mkdir lab/one.after
    printf 'a\n[[/(/]]\n' >lab/one.after/out
    refused 'one.after/out:2: cannot use the pattern'
    case_2 lab/one '[[/\\d+/]]'
    refused 'one.transcript:4: a POSIX expression has no \d; write [0-9]'
    printf 'playtest assignment 1\nignore: case\n' >lab/assignment.txt
    run 2 playtest check lab work
    has stderr 'assignment.txt:2: "ignore" needs version 2'
}

test_a_checker_that_fails_gives_no_mark() {
    lab_2 '[a]' 'cases: *' 'checker: python3 judge.py' 'points: 1'
    case_2 lab/one hello
    echo 'ls; echo hi' >work/main.sh
    for body in 'int("x")' 'exit(2)' 'print("x" * 2000000)'; do
        echo "$body" >lab/judge.py
        run 3 playtest check lab work
        has stdout "the teacher's checker"
    done
    echo 'exit("judge.py" in open("actual").read())' >lab/judge.py
    run 0 playtest check lab work
    run 0 playtest replay lab -- echo hi
}

test_a_students_link_is_not_followed() {
    lab_2 'provide: words'
    case_2 lab/one ''
    mkdir lab/one.after
    echo secret | tee lab/words >lab/one.after/out
    echo 'ln -s words out' >work/main.sh
    run 1 playtest check lab work
    has stdout "should have written the file out"
}

test_version_1_sees_no_folder_and_no_pattern() {
    mkdir -p lab/one.after work
    printf 'playtest assignment 1\nrun: sh main.sh\n' >lab/assignment.txt
    transcript lab/one '[[..]]'
    touch lab/one.after/out lab/stray.in
    echo 'echo "[[..]]"' >work/main.sh
    run 0 playtest check lab work
    echo 'echo other' >work/main.sh
    run 1 playtest check lab work
}

test_replay_follows_the_assignment_and_an_update_keeps_patterns() {
    cp -r "$EXAMPLES"/{cleaner,cipher} .
    run 0 playtest replay cleaner -- python3 cleaner/solution/cleaner.py
    printf 'abc  \r\ndef\r\n\r\n' >cipher/messages/wraps.ans
    run 0 playtest replay cipher -- node cipher/solution/cipher.js
    has stdout "5 of 5 passed"
    case_2 one 'took [[/[0-9]+/]] ms\nold [[..]] text\n[[...]]\nend'
    mkdir one.after
    printf 'id [[..]]\nold\n' >one.after/log
    run 0 playtest replay one.transcript --update -- sh -c 'printf "took 5 ms\nnew\nx\nend\n"; printf "id 7\nnew\n" >log'
    equal "$(sed '1,/^---/d' one.transcript | tr '\n' '|')" 'took [[/[0-9]+/]] ms|new|[[...]]|end|'
    equal "$(tr '\n' '|' <one.after/log)" 'id [[..]]|new|'
    [ ! -e log ] || fail "the case ran in our folder"
    run 0 playtest replay cipher/messages/one.in --update -- echo changed
    has cipher/messages/one.ans changed
}

test_replay_builds_sources_with_their_driver_and_updates_its_cases() {
    cp -r "$EXAMPLES/jar" .
    run 2 playtest replay jar -- true
    has stderr "give --source"
    run 2 playtest replay jar --source jar/solution -- true
    has stderr "give one of them"
    echo 'surplus' >>jar/full.transcript
    run 1 playtest replay jar --source jar/solution
    has stdout "1 of 2 passed"
    has stdout "playtest replay jar/full.transcript --source jar/solution"
    run 0 playtest replay jar --source jar/solution --update --sandbox
    same jar/full.transcript "$EXAMPLES/jar/full.transcript"
    echo 'int main(void) { return 0; }' >jar.c
    run 2 playtest replay jar --source jar.c
    has stderr "no driver in the program's language"
}

test_replay_checks_memory_in_sources_and_says_when_it_cannot() {
    sed 's/free(head);//' "$EXAMPLES"/list/solution/*.c >list.c
    run 1 playtest replay "$EXAMPLES/list" --source list.c --format json
    json stdout '[.cases[].verdict] | join(" ")' "wrong pass pass"
    has stdout "list.c"
    cc -o list list.c
    run 0 playtest replay "$EXAMPLES/list" -- ./list
    has stderr "memory was not checked in 1"
    echo 'oops' >>list.c
    run 1 playtest replay "$EXAMPLES/list" --source list.c --format json
    json stdout '[.cases[].verdict] | unique[]' build
}

test_a_changed_file_regrades_and_travels_in_shards_and_the_bundle() {
    cp -r "$EXAMPLES/cleaner" lab
    mkdir class
    cp -r lab/solution class/a
    cp -r lab/solution class/b
    sed -i 's/sorted(rows)/rows/' class/b/*
    run 0 playtest grade lab class --out whole
    for shard in 1 2; do run 0 playtest grade lab class --out "part$shard" --shard "$shard/2"; done
    run 0 playtest merge part1 part2 --out merged
    same whole/results.json merged/results.json
    json whole/results.json '.students[1].cases[0].difference.file' clean.csv
    ! grep -r Yakutsk whole/students || fail "a hidden file was shown"
    run 0 playtest bundle gradescope lab -o bundle.zip
    unzip -q bundle.zip 'assignment/*'
    [ ! -e assignment/solution ] || fail "the solution was packed"
    run 0 playtest check ./assignment class/a
    echo 'Quito,14' >>lab/cold.after/out.csv
    run 0 playtest grade lab class --out whole
    marks whole "a wrong 40, b wrong 0"
}

test_init_provides_what_is_read_and_records_what_is_written() {
    mkdir mine inputs theirs
    cat >mine/total.py <<'END'
import sys
name = input("Whose? ")
if name not in open("names.txt").read().split():
    sys.exit(2)
open("last.txt", "w").write(name + "\n")
while input("More? ") != "n":
    pass
END
    echo Ada | tee mine/names.txt >mine/last.txt
    echo unread >mine/notes.txt
    printf 'Ada\nn\n' >inputs/known.txt
    printf 'Ada\ny\n^C\n' >inputs/waits.txt
    echo Bo >inputs/unknown.txt
    run 0 playtest init --solution mine inputs --out lab --ignore prompts --limit cpu=3s --program total
    has stderr "ran total.py, as Python"
    has stderr "full marks"
    equal "$(grep -v '^#' lab/assignment.txt | grep : | head -n 4 | tr '\n' '|')" \
        'program: total|ignore: prompts|limits: cpu 3 s|provide: names.txt|'
    has lab/known.transcript "exit: 0"
    has lab/unknown.transcript "exit: 2"
    has lab/waits.transcript "{{^C}}"
    has lab/known.after/last.txt Ada
    sed 's/Whose/Name/' mine/total.py >theirs/main.py
    run 0 playtest check lab theirs
    run 0 playtest init --solution mine/total.py inputs --out lone
    same lone/names.txt mine/names.txt
}

test_init_takes_a_library_and_piped_inputs_and_refuses_a_traceback() {
    run 0 playtest init --solution "$EXAMPLES/cipher/solution" "$EXAMPLES/cipher/messages" --out piped
    has piped/wraps.transcript "input: all at once"
    echo 3 >three.in
    echo 4 >three.ans
    run 2 playtest init --solution "$EXAMPLES/pyramid/solution" three.in --out lab \
        --provide "$EXAMPLES/pyramid/ask.c" --provide "$EXAMPLES/pyramid/ask.h"
    has stderr "the solution does not give three.ans"
    echo 'print(1 / 0)' >bad.py
    run 2 playtest init --solution bad.py three.in --out lab
    has stderr "died with ZeroDivisionError"
    [ ! -e lab ] || fail "a refusal left files"
}
