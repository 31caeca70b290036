# shellcheck shell=bash
# The size limits, as harness/docs/reference/inputs.md states them.
# shellcheck source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

# documented ROW: that row's limit, in bytes.
documented() {
    sed -n "s/^| \[$1\][^|]*| \([0-9]*\) \([KM]\)B.*/\1\2/p" "$ROOT/harness/docs/reference/inputs.md" |
        numfmt --from=iec
}

# limited ROW FILE COMMAND...: the command refuses FILE if it is one byte too large, far too large
# to read, or endless.
limited() {
    local limit file=$2 size
    limit=$(documented "$1")
    for size in $((limit + 1)) 100G endless; do
        rm -f "$file"
        if [ "$size" = endless ]; then ln -s /dev/zero "$file"; else truncate -s "$size" "$file"; fi
        run 2 playtest "${@:3}"
        has stderr "$file: larger than the limit of $limit bytes"
    done
    rm "$file"
}

test_files_of_games_and_transcripts() {
    limited Transcript f.transcript show f.transcript
    limited Sample f import -o t.transcript --prompt '>' f
    limited Printout f verify hangman f
    limited Puzzles f puzzles f
    limited Puzzles f play phrases --set puzzles=f
    limited Words f play hangman --set words=f
    limited Scores f scores f
    limited Part f merge f
}

test_files_of_grading() {
    make_lab "title: Limits"
    submit a right
    run 0 playtest grade lab class --out out
    limited Gradebook f gradebook out f
    limited Input f.txt init --solution class/a --run 'sh greet.sh' f.txt --out new
    limited Overrides out/overrides.txt grade lab class --out out
    limited Marks out/playtest-state/marks.json grade lab class --out out
    limited Assignment lab/assignment.txt check lab class/a
}

test_a_class_that_is_no_zip_is_not_read_through() {
    make_lab "title: Limits"
    truncate -s 100G huge.zip
    run 2 playtest grade lab huge.zip --out out
    has stderr huge.zip
    run 2 playtest grade lab /dev/zero --out out
    has stderr /dev/zero
}
