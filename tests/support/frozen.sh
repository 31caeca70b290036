# shellcheck shell=bash
# What a release promises to keep. ci/freeze writes it down, and tests/e2e/compatibility.sh holds
# every later build to it. Each function runs in a copy of a folder of tests/frozen.

# Every command with its options and formats, and every game with its settings, bots and metrics.
public_names() {
    local name
    for name in $(playtest --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
        echo "$name"
        playtest "$name" --help | sed -n '/^Options:/,/^$/p' | grep -oE '^  (-., )?--[a-z-]+' |
            grep -oE -e '-[a-z-]+' | sed "s/^/$name /" || true
    done
    playtest help --format bash |
        sed -n "s/^ *'\([a-z]* --format\)') echo \(.*\) ;;/\1 \2/p" |
        awk '{ for (i = 3; i <= NF; i++) print $1, $2, $i }'
    playtest list | awk -F '[ =:]+' '
        /^[a-z]+:/ { game = $1 }
        /^  (settings|bots|metrics)/ { kind = $2; $0 = "            " $3 }
        /^            [a-z]/ { print game, kind, owner = $2 }
        /^              [a-z]/ { print game, kind, owner, $2 }'
}

# keys_of NAME: the path and type of each value in a JSON document.
keys_of() {
    jq -r --arg name "$1" 'paths as $path | [$name,
        ($path | map(if type == "number" then "[]" else "." + . end) | add),
        (getpath($path) | type)] | join(" ")'
}

headings_of() {
    sed -n '1 { s/^\xef\xbb\xbf//; s/\r$//; p }' | tr , '\n' | sed "s/^/$1 /"
}

# The commands fail on purpose, because a failure has the most keys.
public_keys() (
    set +eo pipefail
    playtest replay lab --format json -- sh class/c/greet | keys_of replay
    playtest check lab class/c --format json | keys_of check
    playtest check generated class/a --format json | keys_of check
    playtest check lab class/c --format gradescope | keys_of gradescope
    mkdir fresh && cp overrides.txt fresh && playtest grade lab class --out fresh >/dev/null
    keys_of results.json <fresh/results.json
    headings_of grades.csv <fresh/grades.csv
    playtest sim memory --bot perfect --bot random --games 10 --format csv | headings_of sim.csv
    playtest verify hangman printout.txt words.txt --format json | keys_of verify
    playtest sim memory --set pairs=2..3 --bot perfect --bot span:cards=2 --games 10 \
        --expect 'turns < 1' --format json | keys_of sim
    # Whatever is installed.
    playtest doctor --format json | jq '.toolchains |= map(map_values("")) | .missing_layers = []' |
        keys_of doctor
)

# simulate GAME [OPTION]...: every bot of the game, as names.txt lists them.
simulate() {
    local bots
    mapfile -t bots < <(awk -v game="$1" '$1 == game && $2 == "bots" && NF == 3 {
        print "--bot=" $3 }' names.txt)
    playtest sim "$@" "${bots[@]}" --games 20 --seed 1
}

frozen_games() {
    awk '$2 == "bots" { print $1 }' names.txt | uniq
}

# What the text formats hold.
contents() {
    playtest show marks.transcript
    playtest puzzles puzzles.csv
    playtest scores scores.txt
    playtest play hangman --set words=words.txt --seed 1 <<<$'c\na\nt\nf\ne\nh\no\nr\ns'
}

# What the assignment of version 2 makes of its class, with the teacher's sheets.
marks_of_version_2() {
    cp -r version-2/sheets marked
    playtest grade version-2/lab version-2/class --out marked >/dev/null
    jq -r '.students[] | [.id, .verdict, .score, .groups[].score, .cases[].verdict] | @tsv' marked/results.json
    rm -r marked
}

# library_program DOCS: the public headers, then the manual's example of their use.
# shellcheck disable=SC2016
library_program() {
    grep -oE '`[a-z/]+\.h`' "$1/compatibility.md" | sed 's|`\(.*\)`|#include <core/\1>|'
    sed -n '/^```c$/,/^```$/p' "$1/library.md" | grep -v '^```'
}
