# shellcheck shell=bash
# The part of the conformance suite that needs the real harness. It covers every game and bot
# that "playtest list" shows.

bots_of() {
    playtest list "$1" | awk '
        $1 == "metrics" { exit }
        $1 == "bots" { column = index($0, $2) }
        column && substr($0, column, 1) != " " { split(substr($0, column), words); print words[1] }'
}

test_every_bots_game_replays_against_the_reference_program() {
    local games game bot
    games=$(playtest list | sed -n 's/^  playtest play \([a-z]*\).*/\1/p')
    equal "$games" "$(sed -n 's/^GAME(\(.*\))$/\1/p' "$ROOT/core/games/games.def")"
    for game in $games; do
        mkdir "$game"
        for bot in $(bots_of "$game"); do
            run 0 playtest record -o "$game/$bot.transcript" "$game" --bot "$bot" --seed 4
        done
        has "$game/random.transcript" "game: $game"
        run 0 playtest replay "$game" -- playtest play "$game" --
    done
}
