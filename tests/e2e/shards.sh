# shellcheck shell=bash

RUN=(playtest sim memory --bot perfect --bot span:cards=0..8 --set 'pairs=3,6' --games 201
    --seed 4 --expect 'turns = 13/3 within 4 se for perfect pairs=3')

make_parts() {
    for i in 1 2 3; do "$@" --shard "$i/3" --jobs "$i" >"part-$i"; done
}

test_jobs_and_shards_change_no_byte_of_any_format() {
    make_parts "${RUN[@]}"
    for format in text json csv html junit; do
        "${RUN[@]}" --jobs 1 --format "$format" >single
        "${RUN[@]}" --jobs 5 --format "$format" >threaded
        same single threaded
        for order in '1 2 3' '3 1 2' '2 3 1'; do
            read -r a b c <<<"$order"
            playtest merge "part-$a" "part-$b" "part-$c" --format "$format" >merged
            same single merged
        done
    done
}

test_a_shard_may_have_no_games() {
    make_parts playtest sim whack --bot instant --bot human --games 2
    same <(playtest merge part-3 part-2 part-1) \
        <(playtest sim whack --bot instant --bot human --games 2)
}

test_expectations_are_judged_on_the_whole() {
    make_parts playtest sim memory --bot perfect --games 900 --expect 'turns.max < 5'
    run 1 playtest merge part-*
    has stderr 'expected turns.max < 5'
    make_parts playtest sim memory --bot perfect --games 900 --format json 2>notes
    has notes 'give --format to "playtest merge"'
    run 0 playtest merge part-* --expect 'turns.max = 5'
    run 1 playtest merge part-* --expect 'turns.max = 4'
    run 2 playtest merge part-* --expect 'score = 4'
}

test_merge_says_what_is_wrong_with_the_parts() {
    make_parts "${RUN[@]}"
    run 2 playtest merge part-1 part-3
    has stderr 'shard 2 of 3 is missing'
    cp part-2 copy
    run 2 playtest merge part-* copy
    has stderr 'shard 2/3 is given twice, as part-2 and copy'
    head -c 500 part-2 >short
    run 2 playtest merge part-1 short part-3
    has stderr 'short: this part is cut short'
    sed 's/^seed 4/seed 5/' part-2 >edited
    run 2 playtest merge edited part-1 part-3
    has stderr 'edited: this part has changed'
    "${RUN[@]}" --shard 2/4 >other
    run 2 playtest merge part-1 other part-3
    has stderr 'part-1 and other are from different runs'
    "${RUN[@]/#201/202}" --shard 2/3 >other
    run 2 playtest merge part-1 other part-3
    has stderr '"games 201" where the second has "games 202"'
    run 2 playtest merge part-* --out folder
    has stderr '> FILE'
    [ ! -s stdout ]
}

test_a_part_survives_windows_and_needs_no_word_list() {
    printf 'one\ntwo\n' >words
    make_parts playtest sim hangman --bot greedy --set words=words --games 99
    playtest merge part-* >merged
    echo three >>words
    playtest sim hangman --bot greedy --set words=words --games 99 --shard 2/3 >other
    rm words
    run 2 playtest merge part-1 other part-3
    has stderr 'different runs: the first has "file words='
    sed 's/$/\r/' part-2 | iconv -t UTF-16 >windows
    same merged <(playtest merge part-1 windows part-3)
}

# place STATUS VARIABLE=VALUE...
place() {
    run "$1" env -i "PATH=$PATH" "${@:2}" playtest sim memory --bot perfect --games 9 --shard auto
}

# array STATUS ID MIN MAX STEP COUNT
array() {
    place "$1" CI_NODE_TOTAL=1 "SLURM_ARRAY_TASK_"{ID="$2",MIN="$3",MAX="$4",STEP="$5",COUNT="$6"}
}

test_auto_takes_its_place_from_slurm() {
    array 0 0 0 3 1 4
    has stdout 'shard 1/4'
    array 0 16 10 19 3 4
    has stdout 'shard 3/4'
    array 0 5 1 9 1 3
    has stdout 'shard 2/3'
    array 2 4 1 9 1 3
    array 2 1 1 8 1 3
    has stderr 'not evenly spaced'
    array 2 1 1 1 0 1
    place 2 SLURM_ARRAY_TASK_ID=1
    has stderr SLURM_ARRAY_TASK_MIN
}

test_auto_takes_its_place_from_gitlab() {
    place 0 CI_NODE_INDEX=2 CI_NODE_TOTAL=5
    has stdout 'shard 2/5'
    place 0 CI_NODE_TOTAL=1
    has stdout 'shard 1/1'
    place 2 CI_NODE_TOTAL=5
    has stderr CI_NODE_INDEX
    place 2 CI_NODE_INDEX=0 CI_NODE_TOTAL=5
    place 2
    has stderr 'this is neither'
}

test_shards_count_from_one() {
    for shard in 0/3 4/3 3 1/0 a/b; do
        run 2 playtest sim memory --bot perfect --shard "$shard"
        has stderr '1 <= I <= N'
    done
}

test_the_parts_of_a_class_need_a_folder() {
    mkdir results
    run 2 playtest merge results
    has stderr '--out DIR'
    run 2 playtest merge results --out merged --format csv
    has stderr 'for the parts of sim'
}

# Slurm is stood in for by an sbatch that notes its arguments; ci/slurm/one-node uses a real one.
test_the_sbatch_script_submits_one_merge_that_equals_a_single_run() {
    local script=$ROOT/ci/slurm/playtest.sbatch
    mkdir bin
    printf '#!/bin/sh\necho "$*" >>submitted\n' >bin/sbatch
    chmod +x bin/sbatch
    for id in 5 4; do
        env "PATH=$PWD/bin:$PATH" SLURM_JOB_PARTITION=p SLURM_ARRAY_JOB_ID=77 \
            "SLURM_ARRAY_TASK_"{ID=$id,MIN=4,MAX=5,STEP=1,COUNT=2} "$script" out "${RUN[@]:1}"
    done
    equal "$(grep -c -- --dependency=afterany:77 submitted)" 1
    PLAYTEST_MERGE_ARRAY=77 "$script" out "${RUN[@]:1}"
    same out/report.html <("${RUN[@]}" --format html)
    rm out/parts-77/5
    PLAYTEST_MERGE_ARRAY=77 run 2 "$script" out "${RUN[@]:1}"
    has stderr 'shard 2 of 2 is missing'
}
