# shellcheck shell=bash
# A small assignment that needs no compiler, in the folder `lab`: read a number and double it.

# program EXPRESSION: prints a submission that answers with that expression of n.
program() {
    printf '%s\n' 'printf "Number? "' 'read -r n' "echo \$(($1))"
}

make_lab() {
    mkdir lab
    program 'n * 2' >solution.sh
    echo 2 | playtest record -o lab/two.transcript -- sh "$PWD/solution.sh" >/dev/null 2>&1
    echo 4321 | playtest record -o lab/large.transcript -- sh "$PWD/solution.sh" >/dev/null 2>&1
    printf '%s\n' 'playtest assignment 1' 'run: sh main.sh' '[small]' 'cases: two' 'points: 25' \
        '[large]' 'cases: large' 'points: 75' 'hidden: yes' >lab/assignment.txt
}
