# shellcheck shell=bash
# needs: unzip:unzip
# The bundle, unpacked into Gradescope's layout under a scratch root.
# shellcheck disable=SC2016 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"
results=root/results/results.json

stub() {
    printf '#!/bin/sh\n%s\n' "$2" >"stubs/$1"
    chmod +x "stubs/$1"
}

# Nothing is ever installed. Unless really_build is set, make only links the program under test.
install_bundle() {
    make_lab
    run 0 playtest bundle gradescope lab "$@"
    mkdir -p root/submission stubs
    unzip -q autograder.zip -d root/source
    cp -p root/source/run_autograder root/
    stub apt-get "echo \"\$*\" >>'$PWD/installed'"
    [ -n "${really_build:-}" ] ||
        stub make "mkdir -p \"\$3/build\" && ln -sf '$BUILD/playtest' \"\$3/build/\""
    PATH=$PWD/stubs:$PATH run 0 root/source/setup.sh
}

test_the_bundle_holds_the_assignment_and_all_of_the_source() {
    make_lab
    greeter right >lab/greet.sh
    run 0 playtest bundle gradescope lab -o first.zip
    has stderr 'worth 100 points'
    run 0 playtest bundle gradescope lab
    same first.zip autograder.zip
    unzip -q autograder.zip -d source
    equal "$(cd source/assignment && echo *)" \
        'assignment.txt open-1.transcript open-2.transcript secret-1.transcript'
    same source/playtest/Makefile "$ROOT/Makefile"
    for folder in core harness transcripts; do
        diff -r -x docs -x .clang-tidy "source/playtest/$folder" "$ROOT/$folder"
    done
    run 2 playtest bundle canvas lab
    has stderr gradescope
}

test_setup_installs_only_what_is_missing() {
    mkdir -p source/playtest stubs
    cp "$ROOT/harness/lms/assets/setup.sh" source/
    ln -s "$(command -v dirname)" stubs/
    for tool in make gcc g++ python3; do stub "$tool" true; done
    stub apt-get "echo \"\$*\" >>'$PWD/installed'"
    run 0 env PATH="$PWD/stubs" "$BASH" source/setup.sh
    has installed 'libc6-dev nodejs mono-mcs openjdk-17-jdk-headless'
}

test_submissions_are_graded_with_or_without_namespaces() {
    really_build=${BUILD_THE_BUNDLE:-} install_bundle --seed 5
    greeter 'echo "Hello, ${name#Z}!"' >root/submission/greet.sh
    run 0 root/run_autograder
    json $results '[.score, .output_format]' '[60,"text"]'
    json $results '[.tests[] | [.name, .score, .max_score, .status, .visibility]]' \
        '[["open",60,60,"passed","visible"],["secret",0,40,"failed","after_published"]]'
    lacks $results ebedee

    mv $results with_namespaces.json
    run 0 "$BUILD/test-programs/refusing" userns root/source/run_autograder
    same $results with_namespaces.json

    echo "cat '$PWD/root/source/assignment/secret-1.transcript'" >root/submission/greet.sh
    run 0 "$BUILD/test-programs/refusing" userns root/run_autograder
    json $results '.score' 0
    has $results 'Permission·denied'
    lacks $results ebedee

    rm root/submission/greet.sh
    run 0 root/run_autograder
    json $results '[.score, (.output | startswith("No case could be played"))]' '[0,true]'
}

# As Docker starts one: root, without the right to look into other users' processes.
in_plain_container() {
    setpriv --bounding-set=-sys_ptrace "$BUILD/test-programs/refusing" userns,landlock "$@"
}

test_a_plain_container_grades_as_an_ordinary_user() {
    [ "$(id -u)" = 0 ] || return 0
    chmod 755 .
    install_bundle --seed 918273645
    greeter 'echo saved >file && echo "Hello,  $name!" >/dev/stdout' >root/submission/greet.sh
    run 0 in_plain_container root/run_autograder
    json $results '[.score, .tests[0].status]' '[90,"passed"]'
    has $results '2 of 2 cases right, 2 of them with a slip'
    lacks $results 'typed after a silence'

    greeter "read -r _ _ _ worker _ </proc/\$PPID/stat
        { cat '$PWD/root/source/assignment/secret-1.transcript' || echo x >'$PWD/$results' ||
            kill -0 \$PPID || ln greet.sh link || echo all refused; } 2>/dev/null
        grep -ao 'seed=.........' /proc/\$worker/cmdline" >root/submission/greet.sh
    run 0 in_plain_container root/run_autograder
    has $results 'all·refused'
    has $results 'seed=?????????'

    PLAYTEST_SANDBOX_USER=yes run 3 in_plain_container playtest check lab root/submission
    has stderr 'the programs could read lab; close it'
    PLAYTEST_SANDBOX_USER=yes run 0 in_plain_container playtest doctor
    has stdout 'what is open to everyone'
}

test_a_toolchain_that_only_root_can_run_is_never_a_zero() {
    [ "$(id -u)" = 0 ] || return 0
    install_bundle
    cp "$(command -v sh)" stubs/private
    sed -i "s|^run: sh|run: $PWD/stubs/private|" root/source/assignment/assignment.txt
    greeter right >root/submission/greet.sh
    assert_not_graded in_plain_container root/run_autograder
    has $results 'an ordinary user cannot run'
}

assert_not_graded() {
    run 1 "$@"
    json $results '[has("score"), .tests, .output[:10]]' \
        '[false,[{"name":"NOT GRADED","status":"failed"}],"NOT GRADED"]'
}

test_our_failure_is_never_a_zero() {
    install_bundle
    echo 'Rar!' >root/submission/lab.rar
    assert_not_graded root/run_autograder
    has $results 'lab.rar cannot be opened'

    rm root/submission/lab.rar
    greeter right >root/submission/greet.sh
    assert_not_graded "$BUILD/test-programs/refusing" userns,landlock,seccomp root/run_autograder
    has stderr 'cannot protect'

    rm root/source/playtest/build/playtest
    assert_not_graded root/run_autograder
}

test_a_teacher_may_choose_to_grade_unconfined() {
    install_bundle --allow-unconfined
    greeter right >root/submission/greet.sh
    run 0 "$BUILD/test-programs/refusing" userns,landlock,seccomp root/run_autograder
    json $results '.score' 100
}

test_a_bundled_assignment_has_the_same_cases() {
    echo 'Rar!' >lab.rar
    for game in hangman phrases memory whack; do
        run 0 playtest bundle gradescope $game
        unzip -q autograder.zip 'assignment/*' -d $game.copy
        run 3 playtest check $game lab.rar --format json
        mv stdout original.json
        run 3 playtest check $game.copy/assignment lab.rar --format json
        same stdout original.json
    done
}
