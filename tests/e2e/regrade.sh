# shellcheck shell=bash
# shellcheck source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

regrade() {
    run 0 playtest grade lab class --out results "$@"
}

test_only_what_changed_is_regraded() {
    make_class
    regrade
    lacks stdout 'Changed since'
    echo '# a comment' >>lab/assignment.txt
    sed -i 's/$/\r/' lab/open-1.transcript
    regrade
    has stderr 'graded 0 of 3'
    submit c right
    submit d spaced
    rm -r class/a
    regrade
    has stderr 'graded 2 of 3'
    has stdout 'c: 30 of 100 (wrong) -> 100 of 100 (pass), for a new submission'
    has stdout 'd: new, 90 of 100'
    has stdout 'a: no longer in the class, had 100 of 100'
    lacks stdout ' b:'
    playtest grade lab class --out fresh >/dev/null
    same_folders results fresh
}

test_a_new_assignment_seed_or_protection_regrades_everyone() {
    make_class
    regrade
    lab_case open-2 Ada
    regrade
    has stdout 'c: 30 of 100 (wrong) -> 60 of 100 (wrong)'
    regrade --force
    lacks stderr 'is unchanged'
    regrade --seed 2
    lacks stderr 'is unchanged'
    PLAYTEST_SANDBOX_OFF=seccomp regrade --seed 2 --allow-unconfined
    lacks stderr 'is unchanged'
}

test_a_damaged_record_is_graded_again() {
    make_class
    regrade
    cp results/results.json before.json
    truncate -s 100 results/playtest-state/students/b.json
    regrade
    has stderr 'graded 1 of 3'
    same results/results.json before.json
    echo damage >>results/sources/c/greet.sh
    regrade
    has stderr 'graded 1 of 3'
    same results/sources/c/greet.sh class/c/greet.sh
}

test_overrides_are_applied_and_kept() {
    make_class
    regrade
    printf '%s\n' "c = 55.5 it's upheld" 'b = +20' 'z = 1' >>results/overrides.txt
    cp results/overrides.txt typed.txt
    regrade
    marks results 'a pass 100, b format 110, c wrong 55.5'
    json results/results.json '.students[2].override' \
        "the teacher changed the score from 30 to 55.5: it's upheld"
    has stdout 'c: 30 of 100 (wrong) -> 55.5 of 100 (wrong, overridden)'
    has stderr 'z is not the id of anyone'
    has stderr 'b now has more than full marks'
    submit c right
    regrade
    marks results 'a pass 100, b format 110, c pass 55.5'
    has stderr 'c has a new submission'
    same results/overrides.txt typed.txt
    echo 'a = lots' >>results/overrides.txt
    run 2 playtest grade lab class --out results
    has stderr 'results/overrides.txt:12: cannot read'
}

test_marks_typed_into_the_sheet_are_not_lost() {
    make_class
    regrade
    sed -i 's/wrong,30/wrong,45/' results/grades.csv
    regrade
    has stderr 'grades-edited-1.csv'
    has results/grades-edited-1.csv 'wrong,45'
    has results/grades.csv 'wrong,30'
}

test_a_full_disk_is_named_and_loses_nothing() {
    make_class
    regrade
    submit c right
    ln -sf /dev/full results/grades.csv
    run 3 playtest grade lab class --out results
    has stderr 'the disk is full'
    rm results/grades.csv
    regrade
    has stderr 'graded 0 of 3'
    has stdout 'c: 30 of 100 (wrong) -> 100 of 100 (pass)'
}

# Starts a run, as $pid, and returns when it has graded a and is stuck in b.
start_stuck_run() {
    make_class 'limits: wall 2min'
    submit b "$SLEEPER"
    mkdir scratch
    TMPDIR=$PWD/scratch playtest grade lab class --out results --jobs 1 >first.txt 2>&1 &
    pid=$!
    await sleeper_exists
}

ends_with() {
    local status=0
    wait "$pid" || status=$?
    equal "$status" "$1"
}

test_a_killed_run_resumes_where_it_was() {
    start_stuck_run
    TMPDIR=$PWD/scratch run 2 playtest grade lab class --out results
    has stderr 'another playtest is writing'
    [ -n "$(ls scratch)" ] || fail 'the scratch folder of a live run was removed'
    kill -KILL "$pid"
    ends_with 137
    await sleeper_is_gone
    mkdir results/students
    touch results/{.,students,playtest-state,playtest-state/students}/.playtest-draft-1
    submit b spaced
    await flock -n scratch/*/lock-* true
    # Only the folder that the run made goes: no copy, link or namesake, and none from another boot.
    cp -a scratch/playtest-* scratch/playtest-copied
    cp -a scratch/playtest-copied elsewhere
    ln -s ../elsewhere scratch/playtest-linked
    mkdir scratch/playtest-{remote,theirs}
    touch "scratch/playtest-remote/lock-0-playtest-remote-$(stat -c %i scratch/playtest-remote)"
    TMPDIR=$PWD/scratch regrade
    has stderr 'graded 2 of 3'
    equal "$(cd scratch && echo *)" 'playtest-copied playtest-linked playtest-remote playtest-theirs'
    diff -r elsewhere scratch/playtest-copied
    playtest grade lab class --out fresh >/dev/null
    same_folders results fresh
}

test_an_interrupted_run_cleans_up_and_blames_nobody() {
    start_stuck_run
    kill -TERM "$pid"
    ends_with 143
    sleeper_is_gone
    equal "$(ls scratch)" ''
    equal "$(ls results/playtest-state/students)" a.json
}

test_a_worker_that_dies_costs_only_its_student() {
    start_stuck_run
    read -r worker _ <"/proc/$pid/task/$pid/children" || true
    kill -KILL "$worker"
    ends_with 3
    marks results 'a pass 100, b error null, c wrong 30'
    has first.txt 'killed by signal 9'
    await sleeper_is_gone
    equal "$(ls scratch)" ''
}

test_a_part_whose_files_have_their_older_names_still_merges() {
    make_lab
    submit é right
    run 0 playtest grade lab class --out part
    local old
    old=__~$(printf é | sha256sum | cut -c -12)
    mv part/sources/{é,"$old"}
    mv part/playtest-state/students/{é,"$old"}.json
    run 0 playtest merge part --out results
    same results/sources/é/greet.sh class/é/greet.sh
}

# The program counts its runs in a file, so it needs no confinement.
test_only_what_has_changed_is_played_again() {
    make_lab
    submit a "echo >>'$PWD/runs'; echo \"Hello, \$name!\""
    submit b spaced
    export PLAYTEST_SANDBOX_OFF=namespaces,landlock,seccomp,user
    regrade_as_afresh() {
        : >runs
        run 0 playtest grade lab class --out results --allow-unconfined
        equal "$(wc -l <runs)" "$1"
        rm -rf afresh
        run 0 playtest grade lab class --out afresh --allow-unconfined
        same_folders results afresh
    }
    regrade_as_afresh 3
    sed -i 's/points: 60/points: 10/; s/^\[open\]/format share: 2%\n[shown]/' lab/assignment.txt
    regrade_as_afresh 0
    marks results 'a pass 50, b format 49'
    lab_case open-2 Cy
    regrade_as_afresh 1
    sed -i '2a limits: cpu 3s' lab/assignment.txt
    regrade_as_afresh 3
}
