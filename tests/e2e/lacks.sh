# shellcheck shell=bash
# What this machine lacks is an error, and a misspelling is the student's.

# hand_in STUDENT/FILE TEXT
hand_in() {
    mkdir -p "class/${1%/*}"
    printf '%b\n' "$2" >"class/$1"
}

verdicts_are() {
    playtest grade lab class --out results >stdout 2>stderr || true
    json results/results.json '[.students[] | "\(.id):\(.verdict)"] | join(" ")' "$1"
}

make_hello() {
    mkdir -p lab
    transcript lab/one Hi
}

test_another_language_is_not_graded() {
    make_hello
    hand_in a/main.ts 'const greeting: string = "Hi"; console.log(greeting); // and much more'
    hand_in a/jest.config.js 'exports.a = 1'
    hand_in b/main.ts 'const greeting: string = "Hi"; console.log(greeting); // and much more'
    hand_in b/main.js 'console.log("Hi")'
    hand_in c/index.html '<script>alert("Hi")</script>'
    hand_in d/index.html '<script src="game.js"></script>'
    hand_in d/game.js 'document.write("Hi")'
    hand_in e/report.html '<p>A long report, which is no program of any kind.</p>'
    hand_in e/main.py 'print('
    verdicts_are 'a:error b:pass c:error d:error e:build'
    has results/results.json 'main.ts is in TypeScript'
}

test_a_well_known_library_is_not_a_misspelt_one() {
    make_hello
    hand_in a/a.py 'import msvcrt'
    hand_in b/a.py 'import msvcrtt'
    hand_in c/a.py 'try:\n  import msvcrt\nexcept ImportError:\n  print("Hi")'
    hand_in f/a.c '#include <mmsystem.h>\nint main() {}'
    hand_in g/a.c '#include <studio.h>\nint main() {}'
    hand_in h/a.c '#include <windows.h>\nint main() { return GetAsyncKeyState(1); }'
    hand_in i/a.js 'console.log(require("prompt-sync"))'
    hand_in j/a.js 'console.log(require("promt-sync"))'
    verdicts_are 'a:error b:crash c:pass f:error g:build h:error i:error j:crash'
    has results/results.json 'provide: node_modules'
    mkdir -p lab/node_modules/prompt-sync
    echo 'module.exports = "Hi"' >lab/node_modules/prompt-sync/index.js
    printf 'playtest assignment 2\nprovide: node_modules\n' >lab/assignment.txt
    run 0 playtest check lab class/i
}

test_a_compact_java_file_has_any_name_or_asks_for_a_newer_jdk() {
    make_hello
    echo 'void main() { IO.println("Hi"); }' >'Hello (1).java'
    if [ "$(javac -version 2>&1 | tr -c '0-9\n' ' ' | awk '{ print $1 }')" -ge 25 ]; then
        run 0 playtest check lab 'Hello (1).java'
    else
        run 3 playtest check lab 'Hello (1).java'
        has stdout 'JDK 25'
    fi
}

test_a_named_toolchain_has_its_files_and_a_hidden_path_is_named() {
    make_hello
    mkdir -p kit/{bin,share} course
    printf '#!/bin/sh\ncat "%s/kit/share/word" "$@"\n' "$PWD" >kit/bin/say
    chmod +x kit/bin/say
    echo Hi >kit/share/word
    touch course/data work.txt
    printf 'playtest assignment 2\nbuild: sh -c "%s >out"\nrun: cat out\n' "$PWD/kit/bin/say" >lab/assignment.txt
    run 0 playtest check lab work.txt
    printf 'playtest assignment 2\nrun: %s\n' "$PWD/kit/bin/say $PWD/course/data" >lab/assignment.txt
    run 3 playtest check lab work.txt
    has stdout "course/data, which confinement hides"
}
