# shellcheck shell=bash
# needs: mono-mcs:mcs
# plain build only

test_the_csharp_solution_gets_full_marks() {
    run 0 playtest check hangman-classes "$ROOT/tests/solutions/hangman-classes/csharp" --format json
    json stdout '[.score, .notes, .repairs]' '[100,[],[]]'
}

test_a_fault_in_one_java_class_costs_only_its_group() {
    cp -r "$ROOT/tests/solutions/hangman-classes/java" work
    sed -i 's/Files.write(file, lines);//' work/src/hangman/model/HighScoreList.java
    sed -i s/getCount/howMany/ work/src/hangman/model/PuzzleCollection.java
    cp -r "$ROOT/transcripts/hangman-classes" lab
    sed -i 's/^generate: .*/generate: random 2/' lab/assignment.txt
    run 1 playtest check lab work --format json
    json stdout '[[.groups[].score], .notes, .repairs]' '[[10,0,10,15,35],[],[]]'
    has stdout 'Close did not write first.txt'
}
