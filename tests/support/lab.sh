# shellcheck shell=bash
# A tiny assignment, in the folder `lab`, whose submissions are shell scripts and so cost nothing
# to build. Each is asked for a name and must greet it.

# lab_case FILE NAME
lab_case() {
    printf 'playtest transcript 1\nargs: arg-%s\n---\nName: {{%s}}\nHello, %s!\n' "$2" "$2" "$2" \
        >"lab/$1.transcript"
}

# make_lab [SETTING]...
make_lab() {
    mkdir -p lab class
    printf '%s\n' 'playtest assignment 1' 'run: sh greet.sh' "$@" \
        '[open]' 'cases: open-*' 'points: 60' \
        '[secret]' 'cases: secret-*' 'points: 40' 'hidden: yes' >lab/assignment.txt
    lab_case open-1 Ada
    lab_case open-2 Bo
    lab_case secret-1 Zebedee
}

# greeter KIND: prints a submission. KIND is one of those below, or a command to run in place of
# the greeting.
# shellcheck disable=SC2016
greeter() {
    local greeting
    case $1 in
    right) greeting='echo "Hello, $name!"' ;;
    spaced) greeting='echo "Hello,  $name!"' ;;
    only-ada) greeting='echo "Hello, Ada!"' ;;
    *) greeting=$1 ;;
    esac
    printf 'printf "Name: "\nread -r name\n%s\n' "$greeting"
}

# submit ID KIND
submit() {
    mkdir -p "class/$1"
    greeter "$2" >"class/$1/greet.sh"
}

make_class() {
    make_lab "$@"
    submit a right
    submit b spaced
    submit c only-ada
}

# marks FOLDER EXPECTED: "id verdict score" for each student, with commas between.
marks() {
    json "$1/results.json" '[.students[] | "\(.id) \(.verdict) \(.score)"] | join(", ")' "$2"
}

same_folders() {
    diff -r "$1" "$2" >difference || fail "$1 and $2 differ:"$'\n'"$(head -n 40 difference)"
}

# await COMMAND...: waits, for up to a minute, until the command succeeds.
await() {
    for _ in {1..1200}; do
        if "$@"; then return; fi
        sleep 0.05
    done
    fail "waited in vain for $*"
}

# A command that gets stuck. Its odd length tells it from any other test's.
# shellcheck disable=SC2034
SLEEPER="sleep 60.$$"

sleeper_exists() {
    grep -qsaxz "60[.]$$" /proc/[0-9]*/cmdline
}

sleeper_is_gone() {
    ! sleeper_exists
}
