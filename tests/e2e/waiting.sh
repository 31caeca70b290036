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
    greets 'unflushed select poll epoll ticking peeking tty thread child pause thread-pause' ./greeter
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
