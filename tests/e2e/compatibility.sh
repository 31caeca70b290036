# shellcheck shell=bash
# Holds this build to harness/docs/reference/compatibility.md, for every release in tests/frozen.
# shellcheck source=tests/support/frozen.sh
source "$ROOT/tests/support/frozen.sh"

# for_each_release FUNCTION: runs it in a copy of each release's folder.
for_each_release() {
    local release
    for release in "$ROOT"/tests/frozen/*; do
        cp -r "$release" .
        cd "${release##*/}" || exit
        "$1"
        cd .. || exit
    done
}

# still_has FROZEN NOW: the second file has every line of the first.
still_has() {
    [ -s "$1" ] || fail "$1 is empty"
    ! grep -vxFf "$2" "$1" >gone || fail "these of $1 have gone:"$'\n'"$(cat gone)"
}

names_and_keys() {
    public_names >names.now
    still_has names.txt names.now
    public_keys >keys.now
    still_has keys.txt keys.now
}

test_no_name_or_json_key_has_gone() {
    for_each_release names_and_keys
}

text_formats() {
    contents >contents.now
    same contents.txt contents.now
    [ ! -d version-2 ] || same version-2/marks.txt <(marks_of_version_2)
}

test_text_formats_hold_what_they_did() {
    for_each_release text_formats
}

program() {
    cc -std=c11 -Werror -fsyntax-only -I "$ROOT" -x c program.txt
}

test_a_program_that_uses_the_library_still_compiles() {
    for_each_release program
}

# from_release VERSION PART: makes it a part that another release wrote.
from_release() {
    sed -i -e "s/^release .*/release $1/" -e '$d' "$2"
    local sum
    sum=$(sha256sum <"$2")
    echo "end ${sum%% *}" >>"$2"
}

parts() {
    local game
    for game in $(frozen_games); do
        from_release 0.9.0 "parts/$game-1"
        from_release 0.9.0 "parts/$game-2"
        playtest merge "parts/$game"-* --format csv >merged.csv
        simulate "$game" --format csv >simulated.csv
        still_has merged.csv simulated.csv
    done
}

test_parts_merge_and_their_seed_gives_the_same_games() {
    for_each_release parts
}

# Makes `graded` the work of another release than this build, whatever this build's version is.
age_results() {
    local state=graded/playtest-state basis
    sed -i 's/"playtest": ".*"/"playtest": "0.9.0"/' $state/marks.json graded/results.json
    basis=$(jq -j '"\(.playtest) \(.assignment_hash) \(.seed) \(.protections | join(","))"' \
        $state/marks.json | sha256sum)
    sed -i "s/\"basis\": \".*\"/\"basis\": \"${basis%% *}\"/" $state/students/*.json
}

marks_in() {
    jq -r '.students[] | "\(.id) \(.verdict) \(.score) \(.max_score) \(.override)"' "$1/results.json"
}

gradebook_and_merge() {
    age_results
    printf 'Student,ID,Section,Lab (1)\na,1,S,\nb,2,S,\nc,3,S,\nd,4,S,\n' >sheet.csv
    run 0 playtest gradebook graded sheet.csv -o filled.csv
    equal "$(cut -d , -f 4 filled.csv | xargs)" 'Lab (1) 100 70 31.25 12.5'

    mkdir merged
    mv graded/overrides.txt merged
    run 0 playtest merge graded --out merged
    same <(jq -c . graded/results.json) \
        <(jq -c --slurpfile old graded/results.json \
            'if contains($old[0]) then $old[0] else . end' merged/results.json)
    diff -r graded/sources merged/sources
}

test_results_open_for_a_gradebook_and_a_merge() {
    for_each_release gradebook_and_merge
}

regrade() {
    age_results
    marks_in graded >before
    run 0 playtest grade lab class --out graded
    same before <(marks_in graded)
    same overrides.txt graded/overrides.txt
    lacks stdout ' -> '

    age_results
    cp class/a/greet class/c
    run 0 playtest grade lab class --out graded
    has stdout 'c: 31.25 of 100 (wrong) -> 100 of 100 (pass)'
}

test_a_regrade_keeps_overrides_and_says_whose_marks_moved() {
    for_each_release regrade
}

# from_the_future FILE ARGUMENT...
from_the_future() {
    sed -i '1s/ [0-9]*$/ 99/; 2s/"version": [0-9]*/"version": 99/' "$1"
    cp "$1" before
    run 2 playtest "${@:2}"
    has stderr "$1"
    has stderr 'upgrade playtest'
    same before "$1"
}

newer_formats() {
    from_the_future marks.transcript replay marks.transcript --update
    from_the_future scores.txt play phrases --scores scores.txt --player 'Student A'
    from_the_future parts/memory-1 merge parts/memory-1 parts/memory-2
    from_the_future graded/overrides.txt grade lab class --out graded
    from_the_future graded/playtest-state/marks.json grade lab class --out graded
    from_the_future lab/assignment.txt check lab class/a
}

test_a_newer_format_is_refused_and_left_alone() {
    for_each_release newer_formats
}
