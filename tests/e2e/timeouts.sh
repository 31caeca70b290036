# shellcheck shell=bash
# What the other cases get once one has timed out.
# plain build only
# shellcheck disable=SC2016

# cases ARGS NAME...: of a game that reads two lines.
cases() {
    mkdir -p lab
    for name in "${@:2}"; do transcript "lab/$name" $'? {{x}}\n? {{y}}\nHi' "args: $1"; done
}

# Each argument is the milliseconds that an answer computes for. After it, f throws pending input
# away, and p polls for the next line.
write_game() {
    printf '%s\n' 'playtest assignment 1' 'limits: cpu 500ms' "$@" >lab/assignment.txt
    echo '#include <poll.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <sys/resource.h>
        #include <termios.h>
        long used(void) {
            struct rusage by;
            getrusage(RUSAGE_SELF, &by);
            return by.ru_utime.tv_usec + by.ru_stime.tv_usec;
        }
        int main(int c, char **v) {
            char *then = "";
            for (int i = 1; i < c; i++) {
                printf("? "), fflush(stdout);
                while (*then == 112 && !poll(&(struct pollfd){0, POLLIN}, 1, 0) && used() < 900000);
                getchar(), getchar();
                for (long end = used() + strtol(v[i], &then, 10) * 1000; used() < end;);
                if (*then == 102) tcflush(0, TCIFLUSH);
            }
            puts("Hi");
        }' >a.c
}

# passes LETTERS: the first letters of the cases that pass.
passes() {
    run 1 playtest check lab a.c --format json
    json stdout '[.cases[] | select(.verdict == "pass").name[:1]] | add' "$1"
}

test_a_few_hangs_cost_no_other_case_however_slow() {
    mkdir lab
    printf '%s\n' 'playtest assignment 1' 'run: sh a.sh' 'limits: cpu 500ms, wall 2s' >lab/assignment.txt
    for name in a{1,2}-hang b{1,2}-quick c-slow d{1,2}-hang; do transcript "lab/$name" Hi "args: ${name#*-}"; done
    echo 'case $1 in hang) exec timeout 20 sh -c "while :; do :; done" ;; slow) sleep 1.4 ;; esac; echo Hi' >a.sh
    run 1 playtest check lab a.sh --format json
    json stdout '[.cases[] | select(.verdict == "pass" or .skipped).name]' '["b1-quick","b2-quick","c-slow"]'
    mv stdout together
    run 1 playtest check lab a.sh --format json -j 1
    cmp stdout together
}

test_a_game_that_mostly_hangs_keeps_the_cases_that_it_answers_promptly() {
    cases '900 0' a{1..9}
    cases '80 80' both-under
    cases '122 0' just-over-then-waits
    cases '0 350' over-then-ends
    cases '60p 0' polls
    cases '0 900' c z
    write_game 'game: hangman'
    passes bp
    has stdout 'those that did not finish (9) count as timeouts'
    write_game
    passes bjop
}

test_a_slow_game_keeps_its_cases_between_hangs() {
    cases '0 900' a z{1,2}
    cases '150 0' s{1..8}
    write_game 'game: hangman'
    passes ssssssss
}

test_a_slow_game_keeps_its_cases_though_every_sample_hangs_later() {
    cases '150 900' a b z
    cases '150 0' s{1..7}
    write_game 'game: hangman'
    passes sssssss
}

test_a_game_that_hangs_in_one_place_keeps_the_cases_that_are_slow_in_another() {
    cases '900 0' a{1..9} z
    transcript lab/slow $'? {{x}}\nHi' 'args: 150'
    transcript lab/y $'? {{x}}\n? {{y}}\n? {{z}}\n? {{w}}\nHi' 'args: 0 0 900 0'
    write_game 'game: hangman'
    passes s
}

test_every_kind_of_answer_has_a_sample_however_many_there_are() {
    cases '0 900' z
    for word in a b c d e f g h i j; do transcript "lab/$word" $'? {{x}}\n'"$word" 'args: 900'; done
    transcript lab/slow $'? {{x}}\nHi\nthere' 'args: 150'
    write_game 'game: hangman'
    sed -i 's/puts("Hi")/puts("Hi\\nthere")/' a.c
    passes s
}

test_a_line_that_came_early_and_was_thrown_away_costs_nothing() {
    cases '900 0' a
    cases '105f 0' flushes
    write_game 'game: hangman'
    passes f
}

test_a_case_that_is_only_slow_takes_no_time_from_the_next() {
    mkdir lab
    for name in a-slow b-slow c-quick d-hang e-slow f-quick g-hang; do
        transcript "lab/$name" Hi "args: ${name#*-}"
    done
    printf '%s\n' 'import os, sys' 'end = dict(slow=0.5, quick=0, hang=3)[sys.argv[1]]' \
        'while sum(os.times()[:2]) < end: pass' 'print("Hi")' >a.py
    printf '%s\n' 'playtest assignment 1' 'limits: cpu 800ms' >lab/assignment.txt
    run 1 playtest check lab a.py --format json -j 3
    json stdout '[.cases[] | select(.verdict != "pass").name]' '["d-hang","g-hang"]'
    mv stdout together
    run 1 playtest check lab a.py --format json -j 1 --cold
    cmp stdout together
}
