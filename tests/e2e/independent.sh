# shellcheck shell=bash
# plain build only
# A handout is enough: Java programs written from it alone, by a model that had not seen the
# reference programs or the transcripts, get full marks.

test_java_written_from_the_handouts_alone_gets_full_marks() {
    for game in memory phrases whack; do
        run 0 playtest check "$game" "$ROOT/tests/independent/$game" --format json
        json stdout '[.verdict, .score == .max_score]' '["pass",true]'
    done
}
