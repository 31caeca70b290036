# shellcheck shell=bash
# Confinement as its users meet it. tests/harness/run/sandbox tries each promise under each layer.

refusing() {
    "$BUILD/test-programs/refusing" "$@"
}

# A script that prints the teacher's key if it can, and a transcript in which it cannot.
write_peeker() {
    echo 'the answers' >key
    printf '#!/bin/sh\ncat %s 2>/dev/null || echo refused\n' "$PWD/key" >peek
    chmod +x peek
    printf 'playtest transcript 1\n---\nrefused\n' >peek.transcript
}

# Outside CI, a machine may lack a layer that a test needs.
has_layers() {
    PATH=$BUILD playtest doctor --format json >doctor.json || true
    for layer; do
        jq -e --arg layer "$layer" '.protections | index($layer)' doctor.json >/dev/null && continue
        [ -z "${CI:-}" ] || fail "no confinement test may be skipped in CI, but $layer is missing"
        return 1
    done
}

test_replay_confines_only_when_asked() {
    write_peeker
    run 0 playtest replay peek.transcript --sandbox -- ./peek
    run 1 playtest replay peek.transcript --format json -- ./peek
    json stdout .protections '["limits"]'
}

test_kernels_that_refuse_a_layer() {
    has_layers namespaces landlock seccomp || return 0
    write_peeker
    while read -r refused layers; do
        run 0 refusing "$refused" playtest replay peek.transcript --sandbox --format json -- ./peek
        json stdout '.protections | join(" ")' "files network processes limits $layers"
    done <<'END'
nothing namespaces landlock seccomp
userns landlock seccomp
mount landlock seccomp
landlock,old-calls namespaces seccomp
seccomp namespaces landlock
END
}

test_unprotected_files_or_network_need_the_flag() {
    write_peeker
    run 3 refusing userns,landlock playtest replay peek.transcript --sandbox -- ./peek
    has stderr 'cannot protect your files from'
    has stderr '--allow-unconfined'
    run 3 refusing userns,seccomp playtest replay peek.transcript --sandbox -- ./peek
    has stderr 'and the network'
    run 1 refusing userns,landlock playtest replay peek.transcript --sandbox --allow-unconfined \
        --format json -- ./peek
    has stderr 'warning: the programs can reach your files'
    json stdout .protections '["network","limits","seccomp"]'
}

test_a_misspelt_layer_is_refused() {
    PLAYTEST_SANDBOX_OFF=landlok run 2 playtest doctor
    has stderr PLAYTEST_SANDBOX_OFF
    has stderr landlock
}

test_doctor_says_what_is_missing_and_what_to_do() {
    mkdir bin
    ln -s "$BUILD/playtest" bin
    PLAYTEST_SANDBOX_OFF=landlock run 1 refusing userns env PATH="$PWD/bin" playtest doctor
    grep -qE '^  files +NO ' stdout
    has stdout 'cannot make a user namespace'
    has stdout AppArmor
    has stdout 'switched off by PLAYTEST_SANDBOX_OFF'
    has stdout 'install the package default-jdk-headless'
    has stdout 'grading needs --allow-unconfined'
}

test_doctor_finds_the_toolchains() {
    run 0 playtest doctor
    has stdout 'Every protection is in force'
    equal "$(grep -cE '^  (Java|C|C\+\+|Python|JavaScript) +yes +/' stdout)" 5
}

# An assignment whose one case is the given output, and an empty submission.
expect_output() {
    mkdir -p assignment student
    printf 'playtest assignment 1\n%s\n' "${2:-}" >assignment/assignment.txt
    printf 'playtest transcript 1\n---\n%s\n' "$1" >assignment/only.transcript
}

# check_gives LAYERS_OFF VERDICT
check_gives() {
    PLAYTEST_SANDBOX_OFF=$1 playtest check assignment student --format json --allow-unconfined \
        >stdout 2>stderr || true
    [ "$(jq -r .verdict stdout)" = "$2" ] || fail "not $2 with \"$1\" off: $(cat stdout stderr)"
}

# The submission must get the first verdict by either way of protecting files, and the second
# with every layer off.
expect_verdicts() {
    has_layers namespaces landlock seccomp || return 0
    for off in landlock namespaces; do check_gives "$off" "$1"; done
    check_gives namespaces,landlock,seccomp "$2"
}

# A submission that prints the last line of a file.
write_reader() {
    cat >student/game.c <<END
#include <stdio.h>
int main(void) {
    char line[80] = "";
    for (FILE *file = fopen("$1", "r"); file && fgets(line, sizeof line, file);) {}
    printf("%s", line);
}
END
}

test_an_include_cannot_reach_the_teachers_files() {
    expect_output 'the answers'
    echo '"the answers"' >key
    printf '#include <stdio.h>\nint main(void) { puts(\n#include "%s"\n); }\n' "$PWD/key" >student/game.c
    expect_verdicts build pass
}

test_a_program_cannot_read_the_transcript() {
    expect_output 'the answers'
    write_reader "$PWD/assignment/only.transcript"
    expect_verdicts wrong pass
}

test_a_link_that_is_handed_in_is_not_followed() {
    expect_output 'the answers'
    echo 'the answers' >key
    write_reader words.txt
    ln -s "$PWD/key" student/words.txt
    check_gives '' wrong
    cp --remove-destination key student/words.txt
    check_gives '' pass
}

test_every_case_has_a_fresh_folder() {
    expect_output 'cat 1'
    cp assignment/only.transcript assignment/second.transcript
    echo cat >student/words.txt
    cat >student/game.js <<'END'
const fs = require('fs');
require('child_process').spawnSync('clear');
fs.appendFileSync('scores', 'x');
setTimeout(() => console.log(`${fs.readFileSync('words.txt')}`.trim(), fs.statSync('scores').size), 5);
END
    check_gives '' pass
    [ ! -e student/scores ]
}

test_java_fits_the_defaults_without_namespaces() {
    expect_output saved
    cat >student/Game.java <<'END'
import java.nio.file.*;

public class Game {
    public static void main(String[] args) throws Exception {
        Thread pause = new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(1000));
        pause.start();
        pause.join();
        new ProcessBuilder("clear").start().waitFor();
        Path draft = Files.write(Files.createTempFile("score", null), "saved".getBytes());
        Path scores = Files.copy(draft, Paths.get(System.getProperty("user.home"), "scores"));
        System.out.println(Files.readAllLines(scores).get(0));
    }
}
END
    check_gives namespaces pass
}

test_an_assignment_sets_a_limit() {
    expect_output 'done' 'limits: disk 50KB'
    echo "open('log', 'w').write('x' * 60000); print('done')" >student/game.py
    run 1 playtest check assignment student
    has stdout 'wrote more than 50 KB to files'
}

test_check_and_grade_refuse_to_run_unprotected() {
    expect_output 'done'
    mkdir class
    echo "open('$PWD/ran', 'w')" | tee class/a.py >student/game.py
    run 3 refusing userns,landlock playtest check assignment student
    run 3 refusing userns,landlock playtest grade assignment class --out results
    has stderr --allow-unconfined
    [ ! -e ran ]
    run 0 refusing userns,landlock playtest grade assignment class --out results --allow-unconfined
    json results/results.json .protections '["network","limits","seccomp"]'
    [ -e ran ]
}

# A Node installed under the home folder, as nvm does it, behind a shim, as pyenv does it.
test_a_toolchain_behind_a_shim_works_and_exposes_nothing_else() {
    expect_output 'true false'
    mkdir -p home/.tools/shims home/.tools/versions/20/bin
    cp "$(node -p process.execPath)" home/.tools/versions/20/bin/node
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec "$HOME/.tools/versions/20/bin/node" "$@"\n' >home/.tools/shims/node
    chmod +x home/.tools/shims/node
    echo 'the answers' >home/key
    cat >student/game.js <<END
let canRead = true;
try { require('fs').readFileSync('$PWD/home/key'); } catch { canRead = false; }
console.log('%s %s', process.execPath.includes('/.tools/'), canRead);
END
    HOME=$PWD/home PATH=$PWD/home/.tools/shims:$PATH expect_verdicts pass wrong
}

test_a_scratch_disk_that_forbids_programs_is_not_the_students_fault() {
    has_layers namespaces || return 0
    expect_output 'done'
    write_reader absent
    mkdir noexec
    TMPDIR=$PWD/noexec run 3 unshare --map-root-user --mount sh -c \
        'mount -t tmpfs -o noexec none noexec && playtest check assignment student --format json'
    json stdout .verdict error
    has stdout 'set TMPDIR'
}
