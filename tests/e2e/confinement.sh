# shellcheck shell=bash
# Confinement as its users meet it. tests/harness/sandbox tries each promise under each layer.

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
