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

test_windows_headers_and_functions_have_stand_ins() {
    mkdir lab
    printf '%s\n' 'playtest transcript 2' --- 'Who? {{Ann 7 x}}' 'ANN 7 x' '[[pause 3s]]' 'Key: {{a}}' 'Key: {{b}}' \
        'Word: {{xy}}' 'Soon: {{z!}}' 'abxyz' 'Enter{{}}' 'Bye' >lab/one.transcript
    cat >game.c <<'END'
#include <stdio.h>
#include <Windows.h>
#include "conio.h"
void read(void) {}
void gotoxy(int x, int y) { COORD at = {(SHORT)x, (SHORT)y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); }
int main() {
    char name[9], keys[9] = "", c; int n, count = 0;
    system("color 0A"); system("title My game"); gotoxy(1, 1);
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED | FOREGROUND_INTENSITY);
    printf("Who? "); scanf_s("%8s %d %c", name, sizeof name, &n, &c, 1);
    printf_s("%s %d %c\n", _strupr(name), n, c); getch(); Sleep(3000);
    while (_kbhit()) _getch();
    printf("Key: "); keys[count++] = (char)_getch(); printf("\n");
    printf("Key: "); keys[count++] = getch(); printf("%c\n", keys[1]);
    for (printf("Word: "); (c = getch()) != '\r'; putch('*')) keys[count++] = c;
    for (printf("\nSoon: "); !kbhit();) Sleep(10);
    for (keys[count++] = getch(); getch() != 13;) continue;
    printf("\n%s\nEnter", keys); getch(); puts("Bye");
    if (!count) _getch();
    c = getch();
    return 0;
}
END
    sed 's/void read/void helper/' game.c >game.cpp
    run 0 playtest check lab game.c
    has stdout 'the command color exists only on Windows'
    has stdout 'scanf_s exists only on Windows'
    run 0 playtest check lab game.cpp
}

test_a_program_that_reads_keys_gets_them_one_at_a_time() {
    mkdir lab
    transcript lab/one $'\nName: {{Zoë B}}\n\nName: {{x}}\n\nName: {{}}\nZoë B|x|'
    # Like npm's prompt-sync, it takes only a lone CR for Enter, and draws the prompt again at each key.
    cat >redraws.js <<'END'
const fs = require("fs");
function ask(text) {
  const tty = fs.openSync("/dev/tty", "rs"), key = Buffer.alloc(3);
  let line = "";
  process.stdin.setRawMode(true);
  process.stdout.write(text);
  for (let n; (n = fs.readSync(tty, key, 0, 3)) > 1 || key[0] !== 13; )
    process.stdout.write(`\x1b[2K\x1b[0G${text}${line += key.toString("utf8", 0, n)}\x1b[9G`);
  process.stdout.write("\n");
  process.stdin.setRawMode(false);
  return line;
}
console.log([1, 2, 3].map(() => ask("\nName: ")).join("|"));
END
    run 0 playtest check lab redraws.js
    transcript lab/one $'Move: {{w}}\nMove: {{s}}\nws'
    cat >keys.py <<'END'
import sys, termios, tty
def key():
    usual = termios.tcgetattr(0)
    print("Move: ", end="")
    tty.setraw(0)
    pressed = sys.stdin.read(1)
    termios.tcsetattr(0, termios.TCSADRAIN, usual)
    return pressed
print(key() + key())
END
    run 0 playtest check lab keys.py
}

test_old_habits_build_with_any_compiler() {
    make_greeting
    echo '#include <stdio.h>
        main() { char *p = 0; int *q = p, n = p; printf("Name? "); getchar(); putchar(toupper(104)); puts("i"); return 0; }' >old.c
    echo '#include <iostream>
        int main() { uint8_t n = 2; std::string s; s.reserve(9); std::cout << "Name? "; std::cin >> s; s[n]; std::cout << "Hi" << std::endl; }' >old.cpp
    run 0 playtest check lab old.c
    run 0 playtest check lab old.cpp
}
