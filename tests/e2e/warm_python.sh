# shellcheck shell=bash
# Python cases that are forked from one interpreter must go as they would in a new one.
# needs: python3
PATH=$BUILD:${PYTHON_FOLDER:-/usr/bin}:$PATH # Debian's Python is the quickest to start

# Three cases, in each of which a number is typed and "ok" is due.
make_lab() {
    mkdir -p lab class
    for n in 1 2 3; do
        printf 'playtest transcript %s\nargs: é%s\n---\nN: {{%s}}\nok\n' \
            $((n == 1 ? 1 : 2)) $n $n >lab/$n.transcript
    done
}

# student NAME LINE...
student() {
    mkdir -p "class/$1"
    printf '%s\n' 'import os, sys' 'n = int(input("N: "))' "${@:2}" >"class/$1/main.py"
}

# same_warm_and_cold VERDICTS [STATUS]
same_warm_and_cold() {
    run "${2:-0}" playtest grade lab class --out warm
    run "${2:-0}" playtest grade lab class --out cold --cold
    diff -r warm cold || fail '--cold changed the results'
    json warm/results.json '[.students[] | .id + " " + .verdict] | join(", ")' "$1"
}

test_cases_are_forked_whether_they_end_wait_or_run_out_of_input() {
    mkdir lab
    transcript lab/1 $'{{a}}\nforked\n{{^D}}'
    printf 'playtest transcript 2\n---\n{{a}}\nforked\n{{^C}}\n' | tee lab/2.transcript >lab/3.transcript
    cp lab/{1,4}.transcript
    printf '%s\n' 'import sys' 'for line in sys.stdin:' \
        '    print("forked" if "playtest_launcher" in sys.modules else "new")' >main.py
    run 0 playtest check lab main.py
    run 1 playtest check lab main.py --cold
}

test_a_case_starts_and_ends_as_in_a_new_interpreter() {
    make_lab
    student crash 'def f(): return [][n]' 'f()'
    student ending 'import atexit, threading' 'atexit.register(print, "last")' \
        'threading.Thread(target=lambda: (threading.main_thread().join(), print("late"))).start()' \
        'sys.exit("no")'
    # A difference in the first failure would be found by its second opinion, and end the forking.
    student facts 'import random, time' 'if n == 1: sys.exit()' 'print(*globals())' \
        'print(sys.argv, __file__, sys.path[0], os.environ.get("TZ"))' \
        'print(random.random(), os.urandom(4), time.ctime(), time.sleep(5), time.ctime())'
    student lack 'if n == 3: import winsound' 'print("no")'
    student unflushed 'out = open(1, "w", 4096, closefd=False)' 'def f(): pass' 'out.write("ok\n")'
    same_warm_and_cold 'crash crash, ending crash, facts wrong, lack error, unflushed pass' 3
}

test_no_case_leaves_a_trace_for_the_next() {
    make_lab
    student file 'print("again" if os.path.exists("saved") else "ok")' 'open("saved", "w").close()'
    student module 'import math' 'print(getattr(math, "seen", "ok"))' 'math.seen = 1'
    student process 'import fcntl, signal' 'held = open("main.py")' \
        'fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)' 'print("ok")' \
        'if not os.fork(): signal.alarm(5); signal.pause()'
    student shadow 'import random' 'print(random.WORD)'
    echo 'WORD = "ok"' >class/shadow/random.py
    student terminal 'print("raw" if "-icanon" in os.popen("stty -a").read() else "ok")' \
        'os.system("stty raw")'
    same_warm_and_cold 'file pass, module pass, process pass, shadow pass, terminal pass'
}

# A flag that does nothing on a terminal outlives the case that sets it.
test_an_open_case_shares_nothing_with_a_hidden_one() {
    make_lab
    printf '%s\n' 'playtest assignment 1' '[hidden]' 'cases: 1' 'points: 1' 'hidden: yes' \
        '[open]' 'cases: 2 3' 'points: 2' >lab/assignment.txt
    sed -i 's/^ok$/[[..]]/' lab/2.transcript
    sed -i 's/^ok$/seen/' lab/3.transcript
    student a 'import fcntl' 'print("seen" if fcntl.fcntl(1, fcntl.F_GETFL) & os.O_APPEND else "ok")' \
        'if n == 1: fcntl.fcntl(1, fcntl.F_SETFL, os.O_APPEND)'
    run 1 playtest check lab class/a
    sed -i /^hidden/d lab/assignment.txt
    run 0 playtest check lab class/a
}

test_limits_hold_in_a_forked_case() {
    make_lab
    printf 'playtest assignment 1\nlimits: memory 60MB, disk 1MB, output 1KB, cpu 2s\n' >lab/assignment.txt
    student disk 'print("ok")' 'if n == 3: open("big", "w").truncate((1 << 20) + 1)'
    student memory 'print("ok")' 'if n == 3: b"x" * (62 << 20)'
    student output 'print("ok" if n < 3 else "x" * 2000)'
    student signal 'print("ok")' 'if n == 3: os.abort()'
    same_warm_and_cold 'disk limit, memory limit, output limit, signal crash'
}

test_a_program_that_could_tell_gets_a_new_interpreter() {
    mkdir lab
    transcript lab/1 False
    for line in 'f"{id(1)}"' 'class Card: hand = {1, 2}' 'import gc' 'import time; time.time()'; do
        printf '%s\n' 'import sys' "$line" 'print("playtest_launcher" in sys.modules)' >main.py
        run 0 playtest check lab main.py --format json
    done
}
