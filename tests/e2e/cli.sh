# shellcheck shell=bash

command_names() {
    playtest --help | sed -n 's/^  \([a-z]*\) .*/\1/p'
}

test_every_command_has_help_with_an_example() {
    has <(command_names) help
    for name in $(command_names); do
        run 0 playtest "$name" --help
        has stdout "Usage: playtest $name"
        has <(sed -n '/^Example:/,$p' stdout) "playtest $name"
    done
}

test_a_mistyped_command_or_option_gets_a_suggestion() {
    run 2 playtest hlep
    has stderr 'did you mean "help"?'
    run 2 playtest help --hepl
    has stderr 'did you mean "--help"?'
}

test_no_command_is_bad_usage() {
    run 2 playtest
    has stderr 'Usage: playtest COMMAND'
}

test_results_that_cannot_be_written_are_an_error() {
    run 3 bash -c 'playtest --version >/dev/full'
    has stderr 'cannot write the results'
}
