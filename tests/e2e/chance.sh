# shellcheck shell=bash
# needs: unzip:unzip
# Steered draws, clocks and sleeps.

# steered NAME HEADER BODY
steered() {
    mkdir -p lab
    printf 'playtest transcript 2\n%b\n---\n%b\n' "$2" "$3" >"lab/$1.transcript"
}

# in_LANGUAGE STATEMENTS: writes a program.
in_c() {
    printf '#include <%s.h>\n' stdio stdlib time unistd sys/select >main.c
    echo "int main(void) { $1 }" >>main.c
}

in_cpp() {
    printf '#include <%s>\n' algorithm chrono iostream random thread >main.cpp
    echo "using namespace std; int main() { $1 }" >>main.cpp
}

in_java() {
    echo "import java.util.*; import java.util.concurrent.*; class Main {
        static void say(Object o) { System.out.println(o); }
        public static void main(String[] a) throws Exception { $1 } }" >Main.java
}

in_python() {
    printf 'import datetime, random, secrets, time\n%b\n' "$1" >main.py
}

in_node() {
    echo "const say = (text) => console.log(String(text)); $1" >main.js
}

all_pass() {
    for program in "$@"; do run 0 playtest check lab "$program"; done
}

test_every_way_of_drawing_1_to_100_gives_the_stated_one() {
    steered low 'draws: 1 of 100, 42 of 100, 100 of 100, 7 of 100, 58 of 100' '1\n42\n100\n7\n58'
    in_c 'srand(time(0)); printf("%d\n", rand() % 100 + 1); printf("%ld\n", random() % 100 + 1);
        printf("%d\n", (int)(rand() / (RAND_MAX + 1.0) * 100) + 1);
        printf("%d\n", rand() / (RAND_MAX / 100 + 1) + 1); printf("%d\n", 1 + rand() % 100);'
    in_cpp 'random_device device; mt19937 a(device()); default_random_engine b(time(0)); mt19937_64 c;
        uniform_int_distribution<int> d(1, 100); cout << d(a) << endl << d(b) << endl << c() % 100 + 1 << endl
        << int(uniform_real_distribution<double>(1, 101)(a)) << endl << d(device) << endl;'
    in_java 'Random r = new Random(System.nanoTime()); say(r.nextInt(100) + 1); say((int) (Math.random() * 100) + 1);
        switch (a.length) { case 0: case 1: case 2: say(ThreadLocalRandom.current().nextInt(1, 101)); }
        say(new java.security.SecureRandom().nextInt(100) + 1);
        java.util.function.DoubleSupplier f = Math::random; say((int) (f.getAsDouble() * 100) + 1);'
    in_python 'print(random.randint(1, 100), random.choice(range(1, 101)), secrets.randbelow(100) + 1,
        int(random.random() * 100) + 1, random.Random(3).randrange(1, 101), sep="\\n")'
    in_node 'const {randomInt} = require("crypto"); say(randomInt(1, 101)); say(randomInt(100) + 1);
        say(Math.ceil(Math.random() * 100)); for (const _ of [1, 2]) say(Math.floor(Math.random() * 100) + 1);'
    all_pass main.c main.cpp Main.java main.py main.js
    run 0 playtest check lab Main.java --cold
    in_python 'for _ in range(5): print(random.randint(1, 100) if _ < 2 else random.randint(1, 99))'
    run 1 playtest check lab main.py
    has stdout "for its 3rd draw, the case draws the 100th of 100, and your program got 99 (from 1 to 99)"
}

test_a_seed_gives_the_same_draws_in_each_language_that_shows_a_range() {
    in_python 'deck = list(range(6))\nrandom.shuffle(deck)\nprint(deck, random.randrange(10**6), sep="\\n")'
    mkdir lab
    run 0 playtest record -o lab/one.transcript --draws 'seed 7' -- python3 main.py
    in_java 'List<Integer> d = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5)); Collections.shuffle(d); say(d);
        say(new Random().nextInt(1000000));'
    in_node 'const below = (n) => Math.floor(Math.random() * n), d = [0, 1, 2, 3, 4, 5];
        for (let i = 5; i > 0; i--) { const j = below(i + 1); [d[i], d[j]] = [d[j], d[i]]; }
        say("[" + d.join(", ") + "]"); say(below(1e6));'
    all_pass Main.java main.js
}

test_a_programs_own_seed_keeps_its_real_numbers() {
    in_python 'random.seed(42)\nprint(random.randint(1, 1000))'
    steered one '' "$(python3 main.py)"
    all_pass main.py
    in_java 'say(new Random(42).nextInt(1000));'
    steered one '' 130
    all_pass Main.java
}

test_sleep_is_free_and_moves_the_clocks() {
    steered one 'clock: 2031-03-01 09:00' 'a\n[[pause 60s]]\n09:01 60'
    in_c 'time_t t = time(0), u; char s[9]; puts("a"); sleep(59); usleep(1000000); u = time(0);
        strftime(s, 9, "%H:%M", localtime(&u)); printf("%s %d\n", s, (int)(u - t));'
    in_cpp 'using namespace chrono; auto t = steady_clock::now(); cout << "a" << endl; this_thread::sleep_for(1min);
        time_t u = system_clock::to_time_t(system_clock::now()); char s[9]; strftime(s, 9, "%H:%M ", gmtime(&u));
        cout << s << duration_cast<seconds>(steady_clock::now() - t).count() << endl;'
    in_java 'long t = System.nanoTime(); say("a"); Thread.sleep(30000); TimeUnit.SECONDS.sleep(30);
        say(java.time.LocalTime.now().withNano(0) + " " + (System.nanoTime() - t) / 1000000000);'
    in_python 't = time.monotonic()\nprint("a")\ntime.sleep(60)
print(datetime.datetime.now().strftime("%H:%M"), int(time.monotonic() - t))'
    in_node 'const t = Date.now(); say("a"); clearTimeout(setTimeout(say, 5, "never"));
        setTimeout(() => say(new Date().toTimeString().slice(0, 5) + " " + Math.floor((Date.now() - t) / 1000)), 6e4);'
    all_pass main.c main.cpp Main.java main.py main.js
    in_python 'print("a")\ntime.sleep(50)\nprint("09:01 60")'
    run 1 playtest check lab main.py
    has stdout 'should sleep for 1 min after "a", but slept for 50 s'
    in_python 'time.sleep(60)\nprint("a")\nprint("09:01 60")'
    run 1 playtest check lab main.py
    has stdout "did not sleep there"
}

test_endless_sleep_is_a_timeout_but_polling_is_not() {
    steered one '' 'N: {{4}}\n4'
    # Were the sleeps real, this limit would outlast the test.
    printf 'playtest assignment 2\nlimits: wall 60min\n' >lab/assignment.txt
    in_python 'while True: time.sleep(1)'
    in_node 'setInterval(() => {}, 100)'
    for program in main.py main.js; do
        run 1 playtest check lab "$program"
        has stdout "timeout one"
    done
    in_c 'fd_set in; int n; printf("N: "); fflush(stdout);
        do { usleep(10000); FD_ZERO(&in); FD_SET(0, &in); } while (!select(1, &in, 0, 0, &(struct timeval){0}));
        scanf("%d", &n); printf("%d\n", n);'
    in_node 'const lines = require("readline").createInterface(process.stdin, process.stdout);
        const late = setTimeout(() => { say("too slow"); process.exit(); }, 5000);
        lines.question("N: ", (n) => { clearTimeout(late); say(n); lines.close(); });'
    all_pass main.c main.js
}

test_record_writes_the_draws_or_says_how() {
    in_python 'print(random.randint(1, 6), random.choice("ab"))'
    run 0 playtest record -o t.transcript -- python3 main.py
    grep -qE '^draws: [1-6] of 6, [12] of 2$' t.transcript || fail "$(cat t.transcript)"
    in_c 'srand(time(0) ^ getpid()); printf("%d\n", rand() % 100 + 1);'
    cc main.c
    run 0 playtest record -o t.transcript -- ./a.out
    has stderr "--draws '42 of 100'"
    lacks stderr "second run"
    run 0 playtest replay t.transcript -- ./a.out
    touch one.txt
    echo '42 of 100' >one.draws
    run 0 playtest init --solution main.c one.txt --out lab
    equal "$(tail -n 1 lab/one.transcript)" 42
}

test_feedback_tells_of_a_draw_too_many() {
    steered one 'draws: 42 of 100' 42
    in_python 'random.random()\nprint(random.randint(101, 200))'
    run 1 playtest replay lab -- python3 main.py
    has stdout 'it then drew again, though the case states only 1 draw'
}

test_the_students_copy_keeps_an_inputs_draws() {
    in_c 'srand(time(0)); printf("%d\n", rand() % 100 + 1);'
    mkdir lab
    printf '%s\n' 'playtest assignment 2' '[all]' 'cases: *.in' 'points: 1' >lab/assignment.txt
    touch lab/one.in
    echo '42 of 100' >lab/one.draws
    echo 42 >lab/one.ans
    run 0 playtest check lab main.c
    run 0 playtest bundle students lab
    unzip -q students.zip -d copy
    run 0 playtest check copy/lab main.c
}

# os.getrandom goes through syscall(), as os.urandom does in conda's Python.
test_random_bytes_repeat_however_they_are_asked_for() {
    in_python 'import os, uuid; print(os.urandom(8).hex(), os.getrandom(8).hex(), uuid.uuid4(), secrets.token_hex(8))'
    mkdir lab
    for name in one two; do run 0 playtest record -o lab/$name.transcript -- python3 main.py </dev/null; done
    equal "$(tail -n 1 lab/one.transcript)" "$(tail -n 1 lab/two.transcript)"
    all_pass main.py
}

test_chance_that_is_not_steered_is_noticed() {
    in_c 'printf("%ld\n", (long)time(0));'
    cc -static main.c
    run 0 playtest record -o t.transcript -- ./a.out
    has stderr "will not replay"
    in_python 'print(open("/dev/urandom", "rb").read(8))'
    steered one '' 4
    run 3 playtest check lab main.py
    has stdout "must be marked by hand"
}

test_version_1_keeps_the_real_clock_and_a_bug_repeats() {
    in_c 'int never_set; printf("%d %d\n", time(0) > 1760000000, never_set);'
    mkdir lab
    transcript lab/one '1 0'
    all_pass main.c
}

test_bad_draws_and_clocks_are_refused() {
    for line in 'draws: 0 of 6' 'draws: 7 of 6' 'draws: six' 'clock: 01/03/2031' 'clock: 2031-02-30'; do
        steered one "$line" ''
        run 2 playtest replay lab -- true
        has stderr "one.transcript:2: "
    done
    steered one '' '[[pause soon]]'
    run 2 playtest replay lab -- true
    has stderr "one.transcript:4: cannot read [[pause soon]]"
}

test_pythons_hooks_are_compiled_once_and_the_programs_files_never() {
    mkdir lab work
    printf 'playtest transcript 2\n---\nTrue True\n' >lab/one.transcript
    touch work/helper.py
    echo 'import helper, os, random, sys
print(*(os.path.exists(sys.modules[name].__spec__.cached) for name in ("sitecustomize", "playtest_steer")))' >work/main.py
    run 0 playtest replay lab -- python3 -B work/main.py
    run 0 playtest check lab work --cold
    equal "$(echo work/*)" 'work/helper.py work/main.py'
}
