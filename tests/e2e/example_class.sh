# shellcheck shell=bash

test_the_example_class_gets_its_verdicts_warm_and_cold() {
    mkdir lab
    cp "$ROOT"/transcripts/hangman/sample-*.transcript lab
    run 0 playtest grade lab "$ROOT/tests/class" --out warm
    run 0 playtest grade lab "$ROOT/tests/class" --out cold --cold
    diff -r warm cold || fail "--cold changed the results"
    jq -r '.students[] | [.id, .language, .verdict] | @tsv' warm/results.json >got
    tail -n +2 "$ROOT/tests/class.tsv" | cut -f 1-3 >wanted
    same got wanted
}

test_java_that_does_not_compile_is_shown_the_words_of_javac() {
    echo 'class Game { public static void main(String[] a) { new Random(); } }' >Game.java
    run 1 playtest check hangman Game.java --format json --cold
    json stdout .verdict build
    has stdout 'Game.java:1: error: cannot find symbol'
}

# The warm JVM has frames of its own below main, which a printed stack trace shows.
test_a_failure_that_a_new_jvm_does_not_confirm_is_never_charged() {
    mkdir lab
    printf 'playtest transcript 1\n---\njava.lang.Exception\n\tat A.main(A.java:2)\n' |
        tee lab/one.transcript >lab/two.transcript
    echo 'class A { public static void main(String[] a) {
        new Exception().printStackTrace(); } }' >A.java
    run 0 playtest check lab A.java
}

test_identity_hashes_and_deep_recursion_are_the_same_warm_and_cold() {
    mkdir -p lab class/{deep,printer}
    for n in 1 2 3; do transcript "lab/$n" $'{{'$n$'}}\n1250025000'; done
    echo 'class A { static long f(int n) { return n == 0 ? 0 : n + f(n - 1); }
        public static void main(String[] a) { new java.util.Scanner(System.in).nextInt();
        System.out.println(f(50000)); } }' >class/deep/A.java
    sed 's/f(50000)/new int[0]/' class/deep/A.java >class/printer/A.java
    run 0 playtest grade lab class --out warm
    run 0 playtest grade lab class --out cold --cold
    diff -r warm cold || fail "--cold changed the results"
    json warm/results.json '[.students[].verdict]' '["pass","wrong"]'
}
