# shellcheck shell=bash
# What every end-to-end test can use. A test is a function named test_* in tests/e2e/*.sh. It runs
# under `set -e` in an empty folder, with playtest on PATH and the source tree in $ROOT.

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# run STATUS COMMAND...: the command must end with that status. Its output goes to the files
# `stdout` and `stderr`.
run() {
    local wanted=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    [ "$status" = "$wanted" ] ||
        fail "$* ended with $status, not $wanted"$'\n'"$(head -c 3000 stdout stderr)"
}

# has FILE TEXT, lacks FILE TEXT: fixed text, on one line.
has() {
    grep -qaF -- "$2" "$1" || fail "$1 lacks \"$2\":"$'\n'"$(head -c 3000 "$1")"
}

lacks() {
    [ -f "$1" ] || fail "there is no $1"
    ! grep -qaF -- "$2" "$1" || fail "$1 has \"$2\":"$'\n'"$(head -c 3000 "$1")"
}

same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ:"$'\n'"$(diff -a "$1" "$2" | head -n 40)"
}

equal() {
    [ "$1" = "$2" ] || fail "got \"$1\", not \"$2\""
}

# json FILE FILTER VALUE: what jq -r makes of the file must be VALUE.
json() {
    equal "$(jq -rc "$2" "$1")" "$3"
}

# transcript NAME BODY [HEADER]
transcript() {
    printf 'playtest transcript 1\n%s\n---\n%s\n' "${3:-}" "$2" >"$1.transcript"
}
