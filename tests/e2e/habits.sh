# shellcheck shell=bash
# Programs that are right where their authors ran them.

make_greeting() {
    mkdir lab
    printf 'playtest transcript 1\n---\nName? {{x}}\nHi\n' >lab/greet.transcript
}

test_tidying_a_windows_console_costs_nothing_and_is_reported() {
    make_greeting
    printf '%s\n' '#include <conio.h>' '#include <stdio.h>' '#include <stdlib.h>' \
        'int main() { clrscr(); system("cls"); printf("Name? "); getchar(); puts("Hi"); system("PAUSE"); }' >greet.c
    run 0 playtest check lab greet.c
    has stdout 'conio.h exists only on Windows'
    has stdout 'the command PAUSE exists only on Windows'
}

test_a_python_prompt_needs_no_flush() {
    make_greeting
    printf '%s\n' 'import sys' 'print("Name? ", end="")' 'sys.stdin.readline()' 'print("Hi")' >greet.py
    run 0 playtest check lab greet.py
}
