# shellcheck shell=bash
# needs: libxml2-utils:xmllint
# `sim -- COMMAND`: bots against a user's own program.

# Memory, after a line of shell.
program() {
    printf '#!/bin/sh\n%s\nexec playtest play memory "$@"\n' "$1" >mine
    chmod +x mine
}

test_a_right_program_passes_and_leaves_nothing() {
    program :
    run 0 playtest sim memory --bot perfect --set pairs=2,3 --games 6 --format junit -- ./mine
    equal "$(xmllint --xpath 'count(//testcase[not(failure)])' stdout)" 2
    [ ! -e failures ]
    run 2 playtest sim memory --bot perfect --games 1 -- ./absent
    run 1 playtest sim memory --bot run:true --games 1 -- ./mine
    has stderr 'the bot finished none'
    run 0 playtest sim --bot perfect --games 1 -- memory
}

test_failures_are_grouped_shrunk_and_saved_alike_in_shards() {
    # shellcheck disable=SC2016
    program '[ $# -lt 10 ] || kill -SEGV $$
        [ $# -lt 4 ] || echo'
    local run=(playtest sim memory --bot perfect --set 'pairs=1,3,4,6' --games 4 --failures saved)
    run 1 "${run[@]}" --format json -- ./mine
    mv stdout whole
    json whole '[.results[].failures | map([.games, (.kind | split(":")[0])])]' \
        '[[],[[4,"format"]],[[4,"format"]],[[4,"crash"]]]'
    equal "$(cd saved && echo *)" 'memory-2-0.transcript memory-4-0.transcript'
    equal "$(sed -n 's/^args: //p' saved/memory-2-0.transcript | wc -w)" 4
    run 1 playtest replay saved -- ./mine
    run 0 playtest replay saved
    "${run[@]}" --shard 1/2 -- ./mine >part-1
    "${run[@]}" --shard 2/2 -- ./mine >part-2
    run 1 playtest merge part-2 part-1 --format json
    same stdout whole
    run 1 playtest merge part-1 part-2
    has stdout 'With perfect pairs=4, the program failed 4 games'
    equal "$(grep -c 'playtest replay saved/' stdout)" 2
}

test_a_program_that_hangs_is_given_up() {
    program 'sleep 20'
    run 1 playtest sim memory --bot perfect --games 500 --limit wall=100ms --format json -- ./mine
    json stdout '[.results[0].failures[].games]' '[4,496]'
}
