# shellcheck shell=bash
# needs: bsdutils:script locales:locale-gen
# What surrounds a run: Ctrl-C on a real terminal, a closed pipe, odd paths, locales and time zones.
# shellcheck disable=SC2016 source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

shows() {
    grep -qsaF -- "$1" screen
}

# ctrl_c_once READY COMMAND: runs a line of shell on a terminal, and presses Ctrl-C once the line
# READY succeeds. The command must die of that and leave everything as it found it.
ctrl_c_once() {
    rm -f screen status
    mkdir -p scratch
    TMPDIR=$PWD/scratch SHELL=/bin/sh env --default-signal=INT script -qfec \
        "trap : INT; stty -g >before; $2; ended=\$?; stty -g >after; echo \$ended >status" \
        screen >/dev/null < <(await eval "$1" && printf '\003' && await test -s status)
    equal "$(cat status)" 130
    same before after
    equal "$(ls -A scratch)" ''
    await sleeper_is_gone
}

test_ctrl_c_ends_grade_check_and_replay() {
    make_class 'limits: wall 2min'
    submit b "$SLEEPER"
    ctrl_c_once sleeper_exists 'playtest grade lab class --out results --jobs 2'
    [ ! -e results/grades.csv ] || fail 'half a class was published'
    ctrl_c_once sleeper_exists 'playtest check lab class/b'
    ctrl_c_once sleeper_exists 'playtest replay lab --limit wall=2min -- sh class/b/greet.sh'
}

# Without its environment, the sleeper is not steered, and so really sleeps.
test_ctrl_c_records_nothing() {
    submit a "env -i $SLEEPER"
    ctrl_c_once 'shows "Name: "' 'playtest record -o new.transcript -- sh class/a/greet.sh'
    [ ! -e new.transcript ] || fail 'half a dialogue was recorded'
    ctrl_c_once sleeper_exists 'echo Ada | playtest record -o new.transcript -- sh class/a/greet.sh'
    [ ! -e new.transcript ] || fail 'half a dialogue was recorded'
}

test_ctrl_c_ends_play_and_sim() {
    ctrl_c_once 'shows "Enter a guess"' 'playtest play hangman cat'
    ctrl_c_once 'shows " games"' 'TERM=xterm playtest sim memory --bot perfect --games 2G --jobs 1'
}

test_a_closed_pipe_ends_quietly_and_leaves_no_scratch() {
    make_class
    mkdir scratch
    mkfifo pipe
    # Our own reading end lets the writing end open, and is closed before anything is written.
    # shellcheck disable=SC2094
    exec 3<>pipe 4>pipe 3<&-
    for line in --help 'replay lab -- true' 'check lab class/b' 'grade lab class --out results' \
        'sim memory --bot perfect --games 10' 'play hangman cat'; do
        read -ra words <<<"$line"
        run 141 env --default-signal=PIPE TMPDIR="$PWD/scratch" \
            sh -c 'exec playtest "$@" >&4' - "${words[@]}"
        equal "$(sed '/^playtest: \(the results are in\|to see one student\) /d' stderr)" ''
        equal "$(ls -A scratch)" ''
    done
}

# everything FOLDER: grades a class and compares bots there, with its own scratch folder.
everything() {
    mkdir -p "$1/scratch" "$1/out"
    cp -r lab class "$1"
    (
        cd "$1" || exit
        export TMPDIR=$PWD/scratch
        playtest grade lab class --out out/results >out/grade.txt
        for format in text json csv html junit; do
            playtest sim memory --bot perfect --bot forgetful --set pairs=3,4 --games 1500 \
                --expect 'turns > 2.5' --format "$format" >"out/sim.$format"
        done
    )
}

# Locales sort these ids differently, and the last two show their surroundings.
make_sensitive_class() {
    make_class
    submit Émile right
    submit Zoe spaced
    submit Ida 'echo "$PWD"'
    submit ivy 'date -d @0; /usr/bin/printf "%.1f\n" 0.5'
}

test_spaces_and_accents_in_paths_change_nothing() {
    make_sensitive_class
    everything plain
    everything "l'été 2 (копия)"
    same_folders plain/out "l'été 2 (копия)/out"

    mv lab 'lab é'
    mv class 'my class ü'
    playtest grade 'lab é' 'my class ü' --out 'the résults' >/dev/null
    same plain/out/results/grades.csv 'the résults/grades.csv'
}

# Turkish has a decimal comma, its own order, and an I whose small letter is not i.
test_the_locale_and_time_zone_change_nothing() {
    mkdir locales
    localedef -i tr_TR -f ISO-8859-9 locales/tr_TR
    equal "$(env LOCPATH="$PWD/locales" LC_ALL=tr_TR locale decimal_point)" ,
    make_sensitive_class
    LC_ALL=C TZ=UTC0 everything plain
    LC_ALL=C.UTF-8 TZ=EAST-14 everything east
    LOCPATH=$PWD/locales LC_ALL=tr_TR TZ=WEST+11 everything west
    same_folders plain/out east/out
    same_folders plain/out west/out
}
