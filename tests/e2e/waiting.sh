# shellcheck shell=bash
# Each way that a program can wait for input. An early or late line would land in the wrong place.
# needs: util-linux:setpriv

PROGRAMS=$ROOT/tests/programs

# greets WAYS COMMAND...: the greeter passes in each way, with the kernel saying when it waits.
greets() {
    local way ways=$1
    shift
    for way in $ways; do
        run 0 playtest replay "$PROGRAMS/greeter.transcript" -- "$@" "$way"
        lacks stderr silence
    done
}

build_greeter() {
    cc -pthread -o greeter "$PROGRAMS/greeter.c"
}

test_c() {
    build_greeter
    greets 'unflushed select poll epoll ticking peeking spinning kbhit tty thread child pause thread-pause' ./greeter
}

test_cpp() {
    c++ -o greeter "$PROGRAMS/greeter.cpp"
    greets cin ./greeter
}

test_java() {
    javac -J-XX:TieredStopAtLevel=1 -d . "$PROGRAMS/Greeter.java"
    greets 'scanner new-scanner reader console bytes thread-pause' java -Dfile.encoding=UTF-8 Greeter
}

test_python() {
    greets 'plain readline' python3 "$PROGRAMS/greeter.py"
}

test_node() {
    greets 'default plain pause' node "$PROGRAMS/greeter.js"
}

test_a_line_editor_echoes_once_even_when_the_answer_repeats_the_line() {
    printf 'playtest transcript 1\n---\n> {{same}}\nsame\n' >echo.transcript
    run 0 playtest replay echo.transcript -- python3 -c 'import readline; print(input("> "))'
    run 0 playtest replay echo.transcript -- python3 -c 'print(input("> "))'
}

test_a_line_editor_gets_a_tab_and_a_long_line() {
    local line
    for line in $'a\tb' "$(printf 'word %.0s' {1..300})end" "$(printf 'x%.0s' {1..4095})"; do
        transcript long "> {{$line}}"$'\n'"${#line}"
        run 0 playtest replay long.transcript -- python3 -c 'import readline; print(len(input("> ")))'
        run 0 playtest replay long.transcript -- python3 -c \
            'import os; os.write(1, b"> "); print(len(os.read(0, 9000)) - 1)'
    done
}

test_a_line_editor_that_starts_late_echoes_once() {
    transcript late $'Ready\n{{go}}\ngo go'
    run 0 playtest replay late.transcript --limit wall=800ms -- python3 -c \
        'import readline, time; print("Ready"); time.sleep(0.4); print(*[input()] * 2)'
}

test_programs_with_no_prompt_are_served() {
    local program
    transcript sum $'{{4}}\n{{8}}\n{{^D}}\n12'
    for program in 'def get():
    while not select.select([0], [], [], 0)[0]: time.sleep(0.02)
    return sys.stdin.readline()' 'def get():
    while not select.select([0], [], [], 0)[0]: pass
    return sys.stdin.readline()' 'box = queue.Queue()
threading.Thread(target=lambda: [box.put(line) for line in sys.stdin] and box.put("")).start()
def get():
    while box.empty(): pass
    return box.get()'; do
        run 0 playtest replay sum.transcript --limit cpu=1s --limit wall=1s -- python3 -c \
            "import queue, select, sys, threading, time
$program
print(sum(map(int, iter(get, ''))))"
    done
}

test_a_line_counts_only_where_it_was_read() {
    transcript ask $'Again? {{n}}\nBye'
    run 1 playtest replay ask.transcript --limit wall=1s -- sh -c 'printf "Again? "; sleep 0.5; echo Bye'
    has stdout 'should have waited for input at output line 1'
    run 1 playtest replay ask.transcript --limit wall=1s -- sh -c 'printf "Again? "; sleep 0.5; echo Bye; read x'
    has stdout 'should have waited for input at output line 1'
    transcript last 'Again? {{n}}'
    run 1 playtest replay last.transcript --limit wall=1s -- sh -c 'printf "Again? "; sleep 0.5'
    has stdout 'stopped early'
    run 0 playtest replay ask.transcript --limit wall=1s -- sh -c 'printf "Again? "; sleep 0.5; read x; echo Bye'
}

test_silence_stands_in_and_is_reported_when_the_kernel_will_not_say() {
    local as_user=()
    build_greeter
    cp "$BUILD/playtest" "$PROGRAMS/greeter.transcript" .
    chmod 777 .
    [ "$(id -u)" != 0 ] || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    run 0 "${as_user[@]}" ./playtest replay greeter.transcript --format json -- ./greeter secretive
    has stderr 'typed after a silence'
    json stdout '.cases[0].timed_by_silence' true
}

test_silence_stands_in_without_proc() {
    transcript ask $'Name? {{x}}\nHi'
    # A sanitiser cannot start without it.
    [ -z "${INSTRUMENTED:-}" ] || return 0
    run 0 unshare -rm sh -c 'mount -t tmpfs none /proc &&
        exec playtest replay ask.transcript -- sh -c "printf \"Name? \"; read x; sleep 20 & echo Hi"'
    has stderr 'typed after a silence'
}

test_the_verdict_is_the_same_every_time() {
    local way
    build_greeter
    mkdir many
    tee many/{1..50}.transcript <"$PROGRAMS/greeter.transcript" >/dev/null
    for way in unflushed epoll thread child; do
        run 0 playtest replay many -- ./greeter "$way"
        has stdout '50 of 50 passed'
    done
}
