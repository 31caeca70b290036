# shellcheck shell=bash
# shellcheck disable=SC2016 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

test_a_class_gets_a_table_json_and_a_sheet() {
    make_class
    submit '=cmd|x' right
    run 0 playtest grade lab class --out results --seed 9
    marks results '=cmd|x pass 100, a pass 100, b format 90, c wrong 30'
    json results/results.json '[.version, .seed, .assignment, (.assignment_hash | length)]' '[1,9,"lab",64]'
    has stdout 'open-2: output line 2 should be "Hello, Bo!"'
    has stdout '4 students: 2 pass, 1 format, 1 wrong. Mean score 80 of 100.'
    has results/grades.csv 'a,a,pass,100,100,no,no,'
    has results/grades.csv "'=cmd|x"
    run 1 bash -c "$(sed -n 's/.*in full: \(.*\) ID$/\1 c/p' stderr | sed s/SEED/9/)"
    has stdout '30 of 100 points'
}

test_the_same_class_gives_the_same_bytes_anywhere() {
    make_class
    submit d pwd
    mkdir scratch
    playtest grade lab class --out one --jobs 1 >one.txt
    mv class moved
    TMPDIR=$PWD/scratch playtest grade "$PWD/lab" moved --out many --jobs 5 >many.txt
    same one.txt many.txt
    same_folders one many
    equal "$(ls scratch)" ''
}

test_cleaned_sources_are_kept_under_safe_names() {
    make_lab
    mkdir 'class/Student A' class/Student_A
    printf '# A\r\n' >'class/Student A/greet.py'
    printf '# B\n' >class/Student_A/greet.py
    run 0 playtest grade lab class --out results
    has results/sources/Student_A/greet.py '# B'
    has results/sources/Student_A~*/greet.py '# A'
}

test_an_id_that_is_not_utf8_is_graded() {
    make_lab
    submit $'caf\xe9' right
    run 0 playtest grade lab class --out results
    json results/results.json '.students[0].score' 100
}

test_an_error_leaves_the_grade_empty_and_is_always_tried_again() {
    make_class "build: $PWD/tools/make-it"
    run 3 playtest grade lab class --out results
    has results/grades.csv 'a,a,error,,100'
    has stderr 'a and 2 more were not graded: the assignment runs'
    mkdir tools
    printf '#!/bin/sh\n' >tools/make-it
    chmod +x tools/make-it
    run 0 playtest grade lab class --out results
    has stdout 'a: no score (error) -> 100 of 100 (pass)'
}

test_the_class_and_results_may_lie_in_the_assignment() {
    make_class
    cp lab/open-1.transcript class/c/mine.transcript
    mv class lab
    cd lab || exit
    run 0 playtest grade . class --out results
    run 0 playtest grade . class --out results
    marks results 'a pass 100, b format 90, c wrong 30'
}

test_a_folder_that_is_not_ours_is_left_alone() {
    make_class
    run 2 playtest grade lab class --out lab
    has stderr "not playtest's results"
    [ ! -e lab/playtest-state ] || fail 'it was written to'
    run 0 playtest grade lab class --out results
    rm -r class/*
    submit other right
    run 2 playtest grade lab class --out results
    has stderr 'results of other students'
    marks results 'a pass 100, b format 90, c wrong 30'
}

grade_shards() {
    for i in $(seq "$1"); do playtest grade lab class --out "part$i" --shard "$i/$1" >/dev/null; done
}

test_shards_merge_into_the_bytes_of_one_run() {
    make_class
    echo '# notes' >class/b/extra.py
    playtest grade lab class --out whole >whole.txt
    grade_shards 4
    marks part2 'b format 90'
    run 0 playtest merge part3 part4/results.json part1 part2 --out merged
    same stdout whole.txt
    same_folders whole merged
    run 0 playtest grade lab class --out merged
    has stderr 'graded 0 of 3'
}

test_merge_names_the_part_that_is_wrong() {
    make_class
    grade_shards 2
    run 2 playtest merge part1 --out merged
    has stderr 'shard 2 of 2 is missing'
    cp -r part1 again
    run 2 playtest merge part1 part2 again --out merged
    has stderr again
    run 2 playtest merge part1 part2 --out part2
    has stderr 'one of the parts'
    run 2 playtest merge part1 lab --out merged
    has stderr lab
    playtest grade lab class --out seeded --shard 2/2 --seed 5 >/dev/null
    run 2 playtest merge part1 seeded --out merged
    has stderr 'part1 and seeded are from different runs: they have different seeds'
    mkdir again/playtest-state/unfinished
    run 2 playtest merge again part2 --out merged
    has stderr 'again: its run was cut short'
    echo 'a = 1' >>part1/overrides.txt
    run 2 playtest merge part1 part2 --out merged
    has stderr 'move this line'
    submit c right
    playtest grade lab class --out later --shard 1/2 >/dev/null
    run 2 playtest merge later part2 --out merged
    has stderr 'different submissions'
    [ ! -e merged ] || fail 'a refused merge wrote something'
    run 2 playtest grade lab class --out part1 --shard 2/2
    has stderr 'holds shard 1/2'
}
