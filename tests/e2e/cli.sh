# shellcheck shell=bash
# needs: zsh:zsh groff-base:groff shellcheck:shellcheck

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
    run 2 playtest sim memory --out page.html
    lacks stderr 'did you mean'
}

test_no_command_is_bad_usage() {
    run 2 playtest
    has stderr 'Usage: playtest COMMAND'
}

test_results_that_cannot_be_written_are_an_error() {
    run 3 bash -c 'playtest --version >/dev/full'
    has stderr 'cannot write the results'
}

test_the_manual_page_is_clean_and_has_every_command() {
    playtest help --format man >playtest.1
    run 0 groff -man -ww -Tascii -P -cbou playtest.1
    equal "$(cat stderr)" ''
    for name in $(command_names); do has stdout "playtest $name"; done
    has stdout '--sandbox'
}

# completes WORD...: what bash offers for the last word.
completes() {
    # shellcheck disable=SC2016
    bash -c 'source ./playtest.bash; COMP_WORDS=(playtest "$@") COMP_CWORD=$#; _playtest; echo "${COMPREPLY[*]}"' - "$@"
}

test_bash_completes_commands_games_options_and_values() {
    playtest help --format bash >playtest.bash
    shellcheck playtest.bash
    equal "$(completes rep)" replay
    equal "$(completes play han)" hangman
    equal "$(completes replay --up)" --update
    equal "$(completes replay --format j)" 'json junit'
}

test_zsh_is_offered_the_same() {
    playtest help --format zsh >_playtest
    # shellcheck disable=SC2016
    run 0 zsh -fc 'compadd() { echo "$@"; }; words=(playtest replay --format "") CURRENT=4 PREFIX=
        fpath=(.); autoload _playtest; _playtest'
    has stdout 'text json junit tap'
}
