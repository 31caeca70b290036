# shellcheck shell=bash
# A mark depends on the program alone: not on the load, the shell that started playtest, or bad luck.
# shellcheck disable=SC2016,SC2028 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

# one_case BODY [SETTING]...: makes `lab` an assignment of that case.
one_case() {
    mkdir -p lab
    transcript lab/one "$1"
    printf '%s\n' 'playtest assignment 1' "${@:2}" >lab/assignment.txt
}

# earns VERDICT SUBMISSION [PREFIX]...: the prefix is a command that runs the rest.
earns() {
    "${@:3}" playtest check lab "$2" --format json >stdout 2>stderr || true
    [ "$(jq -r .verdict stdout)" = "$1" ] || fail "$2 is not $1: $(head -c 2000 stdout stderr)"
}

with_ulimit() (
    ulimit "$1" "$2"
    "${@:3}"
)

# Runs a command at a low priority, on one core with three busy loops.
starved() {
    local core burners=() status=0
    core=$(taskset -pc $$ | sed 's/.*: //; s/[-,].*//')
    for _ in 1 2 3; do
        timeout 60 taskset -c "$core" sh -c 'while :; do :; done' &
        burners+=($!)
    done
    taskset -c "$core" nice -n 5 "$@" || status=$?
    kill "${burners[@]}"
    return "$status"
}

test_sleep_is_measured_alike_on_a_busy_machine() {
    printf '#include <stdlib.h>\n#include <unistd.h>\nint main(int c, char **v)
        { for (int i = atoi(v[1]); i--;) usleep(atoi(v[2])); }' | cc -x c -o sleeper -
    transcript quiet ''
    run 1 starved playtest replay quiet.transcript --limit wall=1s -- ./sleeper 1 1400000
    has stdout 'was idle for more than 1 s'
    run 1 starved playtest replay quiet.transcript --limit wall=1s -- ./sleeper 140 10000
    run 0 starved playtest replay quiet.transcript --limit wall=1s -- ./sleeper 150 4000
}

test_a_program_that_polls_does_not_pay_for_our_waits() {
    printf '#include <poll.h>\n#include <stdio.h>\nint main() { for (int i = 0, n; i < 100; i++) {
        printf("N: "); fflush(stdout); struct pollfd p = {0, POLLIN};
        for (long k = 0; k < 100000000 && !poll(&p, 1, 0); k++); scanf("%%d", &n); } }' | cc -x c -o poller -
    transcript many "$(printf 'N: {{%d}}\n' {1..100})"
    run 0 playtest replay many.transcript --limit cpu=200ms -- ./poller
    run 0 starved playtest replay many.transcript --limit cpu=200ms -- ./poller
}

family_of() {
    local child
    echo "$1"
    for child in $(cat /proc/"$1"/task/*/children 2>/dev/null || true); do family_of "$child"; done
}

test_stopping_and_continuing_everything_changes_nothing() {
    local family
    transcript ask $'Your name? {{x}}\nHi x'
    playtest replay ask.transcript --limit wall=800ms -- python3 -c '
import queue, sys, threading, time
box = queue.Queue()
threading.Thread(target=lambda: box.put(sys.stdin.readline())).start()
open("started", "w").close()
print("Your ", end=""); time.sleep(0.5); print("name? ", end=""); print("Hi", box.get().strip())' >stdout &
    await test -e started
    mapfile -t family < <(family_of $!)
    kill -STOP "${family[@]}" || true
    sleep 1
    kill -CONT "${family[@]}" || true
    wait $! || fail "$(cat stdout)"
}

test_our_ulimits_decide_no_mark() {
    one_case '500000500000'
    echo '#include <stdio.h>
        long f(long n) { return n ? n + f(n - 1) : 0; } int main() { printf("%ld\n", f(1000000)); }' >deep.c
    earns crash deep.c with_ulimit -Ss "$(ulimit -Hs)"
    sed 's/f(1000000)/f(100000) + 495000450000/' deep.c >shallow.c
    earns pass shallow.c with_ulimit -Ss 1024
    # A sanitised playtest and its counts need more room than this leaves.
    [ -z "${INSTRUMENTED:-}" ] || return 0
    echo 'open("log", "w").write("x" * 200000); print(500000500000)' >save.py
    earns pass save.py with_ulimit -Sf 100
    earns error save.py with_ulimit -f 100
    has stdout 'ulimit -f'
    earns error shallow.c with_ulimit -s 1024
}

test_a_full_scratch_disk_is_an_error() {
    one_case 'Saved'
    printf 'try:\n    open("log", "w").write("x" * 300000); print("Saved")\nexcept OSError: pass' >save.py
    echo 'print("Saved")' >modest.py
    mkdir small
    local cramped=(unshare -rm sh -c 'mount -t tmpfs -o size=200k none small && TMPDIR=$PWD/small "$@"' -)
    earns error save.py "${cramped[@]}"
    has stdout 'disk is nearly full'
    earns pass modest.py "${cramped[@]}"
}

# Prints the id of the program below a process, once it is asleep in $SLEEPER.
victim_of() {
    local id
    for id in $(family_of "$1"); do
        grep -qsaxz "60[.]$$" "/proc/$id/cmdline" && echo "$id" && return
    done
    return 1
}

# kill_victims COUNT PARENT
kill_victims() {
    local victim
    for _ in $(seq "$1"); do
        victim=$(await victim_of "$2")
        kill -KILL "$victim"
        await test ! -e "/proc/$victim"
    done
}

test_a_case_that_was_killed_beside_others_is_played_alone() {
    one_case Hi 'run: sh a.sh' 'limits: wall 1min'
    transcript lab/other Hi 'args: quick'
    echo "[ \$1 ] || exec $SLEEPER; echo Hi" >a.sh
    PLAYTEST_SANDBOX_OFF=seccomp playtest check lab a.sh -j 2 --format json >killed &
    kill_victims 4 $!
    wait $! || true
    json killed '[.verdict, .score]' '["crash",50]'
}

test_a_kill_from_outside_is_an_error_and_the_programs_own_is_a_crash() {
    one_case Hi 'run: sh a.sh' 'limits: wall 1min'
    echo "exec $SLEEPER" >a.sh
    playtest check lab a.sh --format json >killed &
    kill_victims 2 $!
    wait $! || true
    json killed '[.verdict, .score]' '["error",null]'
    has killed 'killed from outside'
    echo 'kill -KILL $$' >a.sh
    earns crash a.sh
    has stdout 'killed by signal 9'
}

test_a_run_that_was_killed_once_is_played_again() {
    transcript hi Hi
    run 0 playtest replay hi.transcript -- sh -c '[ -e once ] || { : >once; kill -KILL $$; }; echo Hi'
}

test_the_output_limit_leaves_room_for_what_is_expected() {
    one_case "$(seq 2000)" 'run: seq 2000' 'limits: output 1KB'
    : >any.txt
    earns pass any.txt
    run 0 playtest replay lab --limit output=1KB -- seq 2000
    run 1 playtest replay lab --limit output=1KB -- seq 9000
    has stdout 'printed more than'
}

# sleepers COUNT: whether just so many of this test's are there.
sleepers() {
    [ "$(grep -lsaxz "60[.]$$" /proc/[0-9]*/cmdline | wc -l)" = "$1" ]
}

# plays_at_once COUNT COMMAND...: and an interrupt ends them all.
plays_at_once() {
    TMPDIR=$PWD/scratch "${@:2}" >stdout 2>stderr &
    await sleepers "$1"
    kill $!
    wait $! || true
    sleeper_is_gone
    equal "$(ls scratch)" ''
}

test_spare_cores_play_cases_side_by_side() {
    make_lab
    submit a "exec $SLEEPER"
    mkdir scratch
    plays_at_once 2 playtest check lab class/a -j 2
    submit b "exec $SLEEPER"
    plays_at_once $(($(nproc) == 2 ? 3 : 2)) playtest grade lab class --out two -j 2
    plays_at_once 3 playtest grade lab class --out three -j 3
    plays_at_once 2 taskset -c "$(taskset -pc $$ | grep -o '[0-9]*$')" playtest grade lab class --out one
}

test_what_is_too_large_to_pass_between_cores_is_played_alone() {
    mkdir lab
    printf '%s\n' 'playtest assignment 1' 'run: sh a.sh' >lab/assignment.txt
    for size in 1 2 3 60000 4; do transcript "lab/$size" "$(seq "$size")" "args: $size"; done
    echo 'seq "$1"' >a.sh
    run 0 playtest check lab a.sh -j 3
}

# agrees SOURCE COMMAND...: what is recorded from the command passes for its source.
agrees() {
    rm -rf lab && mkdir lab
    run 0 playtest record -o lab/one.transcript -- "${@:2}" <<<Sam
    lacks lab/one.transcript 'not found'
    earns pass "$1"
    run 0 playtest replay lab -- "${@:2}"
}

test_what_record_makes_passes_check() {
    echo '#include <stdio.h>
        int system(); void main() { char s[9]; system("cls || clear"); scanf("%8s", s); printf("Hi %s\n", s); }' >a.c
    cc -w -o a a.c
    agrees a.c ./a
    printf '%s\n' 'import os, sys' 'os.system("pause"); print("Name:", end="")' \
        'print(sys.stdin.readline(), set("abcdefgh"), 1 is 1)' >a.py
    agrees a.py python3 a.py
    echo 'process.emitWarning("old"); console.log(require("fs").readFileSync(0) + "")' >a.js
    agrees a.js node a.js
    echo 'class A { public static void main(String[] a) { System.out.println(new Object()); } }' >A.java
    javac -J-XX:TieredStopAtLevel=1 A.java
    agrees A.java java A
    run 0 playtest record -o own.transcript -- java -XX:+UseParallelGC A
    has own.transcript 'exit: 0'
}

test_what_void_main_leaves_behind_binds_nobody() {
    echo '#include <stdio.h>
        void exit(); void main(int c) { if (c > 1) exit(1); printf("Hello\n"); }' >teacher.c
    mkdir inputs && touch inputs/{plain,usage}.txt && echo x >inputs/usage.args
    run 0 playtest init --solution teacher.c inputs --out lab
    has lab/usage.transcript 'exit: 1'
    sed 's/void main/int main/' teacher.c >student.c
    earns pass student.c
    transcript lab/stated Hello 'exit: 0'
    earns pass teacher.c

    mkdir src bin && mv teacher.c src && cc -w -o bin/teacher src/teacher.c
    run 0 playtest record -o lab/one.transcript -- bin/teacher </dev/null
    lacks lab/one.transcript 'exit:'
    run 0 playtest record -o lab/two.transcript --arg x -- bin/teacher </dev/null
    has lab/two.transcript 'exit: 1'
    earns pass student.c
    run 0 playtest replay lab/{one,two}.transcript -- bin/teacher
    echo 'int main(void) { return 6; }' >bin/own.c && cc -o bin/own bin/own.c
    run 0 playtest record -o own.transcript -- bin/own </dev/null
    has own.transcript 'exit: 6'
}

test_the_kept_javac_complains_in_the_words_of_a_new_one() {
    one_case Hi
    mkdir -p work/lab7
    printf 'package lab7;\r\nclass Main { public static void main(String[] a) {\tB.f("é"); } }\r\n' >work/lab7/Main.java
    { echo 'package lab7; class B { static void f(int n) {' && seq -f 'n = x%g;' 12 && echo '} }'; } >work/lab7/B.java
    run 1 playtest check lab work
    has stdout 'lab7/B.java:2: error: cannot find symbol'
    mv stdout warm
    run 1 playtest check lab work --cold
    cmp stdout warm
}
