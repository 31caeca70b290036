# shellcheck shell=bash
# Bots that are other programs, in `sim`, `play` and assignments.

# A Hangman bot that goes through its letters in order, after running any extra code at each move.
hangman_bot() {
    mkdir -p "$(dirname "$1")"
    cat >"$1" <<EOF
import json, os, sys, time
for line in sys.stdin:
    view = json.loads(line)
    game = view["game"]
    ${3:-pass}
    print(next(letter for letter in "$2" if letter not in view["guessed"]))
EOF
}

FREQUENCY=etaoinshrdlcumwfgypbvkjxqz

test_an_outside_bot_meets_the_same_deals_in_one_confined_process() {
    echo secret >secret
    hangman_bot hangman/bot.py $FREQUENCY "assert not os.path.exists('$PWD/secret') or not os.access(
        '$PWD/secret', os.R_OK); n = globals().get('n', 0) + (view['move'] == 0); assert n == game + 1"
    run 0 playtest sim hangman --bot frequency --bot 'run:python3 hangman/bot.py' --games 60 --format json
    json stdout '.results[1] | [.forfeits, .metrics.misses.difference.verdict]' '[[],"the same"]'
}

test_a_bot_reads_its_own_folder_unless_that_is_a_home() {
    hangman_bot mine/bot.py '" + helper.ORDER + "' 'import helper; open("log", "w")'
    echo 'ORDER = open("order.txt").read()' >mine/helper.py
    echo $FREQUENCY >mine/order.txt
    local run=(playtest sim hangman --bot 'run:python3 mine/bot.py' --expect 'won = 4/44')
    run 0 "${run[@]}" --games all
    equal "$(cd mine && echo *)" 'bot.py helper.py order.txt'
    HOME=$PWD/mine run 1 "${run[@]}" --games 1
    has stdout "No module named 'helper'"
}

test_a_bots_chance_repeats_and_its_sleeps_are_free_or_counted() {
    hangman_bot bot.py '" + order + "' 'import random; [time.sleep(1e-9 if game else 9) for _ in range(300)]
    order = "".join(random.sample("'$FREQUENCY'", 26))'
    run 0 playtest sim hangman --bot 'run:python3 bot.py' --games 8 --format json
    json stdout '.results[0].forfeits' '[]'
    same <(playtest play hangman --bot 'run:python3 bot.py') <(playtest play hangman --bot 'run:python3 bot.py')
    # Each nap is shorter than a lap of the stopwatch.
    hangman_bot naps.py e 'import threading; nap = threading.Thread(target=time.sleep, args=[0.01])
    nap.start(); nap.join(); view["guessed"] = ""'
    run 1 playtest play hangman --bot 'run:python3 naps.py' --limit wall=300ms eel
    has stderr 'no answer in time'
}

test_each_fault_forfeits_one_game_with_its_reason() {
    echo eel >words
    hangman_bot bot.py $FREQUENCY 'exec({1: "print(\"hello\")", 2: "1 / 0", 3: "while True: pass",
        4: "input()", 5: "print(\"x\" * 9000)", 6: "os.abort()", 7: "view[\"guessed\"] = \"\"",
        9: "sys.exit()"}.get(game, ""))'
    local run=(playtest sim hangman --bot 'run:python3 bot.py' --set words=words --games 11
        --limit cpu=500ms --limit wall=200ms)
    run 0 "${run[@]}" --rows rows.csv
    equal "$(cut -d , -f 7,8 rows.csv | tr '\n' '|')" "misses,forfeit|7,|7,an illegal move|$(
        printf '7,%s|' 'a crash or an early end' 'no answer in time' 'no answer in time' \
            'a limit passed' 'a crash or an early end' 'a game without end' '' \
            'a crash or an early end' '')"
    has stderr 'forfeited 8 of 11 games'
    for text in 'answer:   hello' 'Please type one letter' ZeroDivisionError 'of CPU time' \
        '"move": 999, "pattern": "ee_", "guessed": "e", "misses": 0}'; do
        has stdout "$text"
    done
}

test_a_bot_that_only_fails_is_retired_and_shards_keep_the_reasons() {
    local run=(playtest sim memory --bot perfect --bot 'run:sh -c "while read -r v; do echo 1; done"')
    run 0 "${run[@]}" --games 30 --format json
    json stdout '.results[1] | [(.forfeits[] | .games, .index), .metrics.turns.mean]' '[25,0,5,25,18]'
    has stdout 'made a move that the rules refuse'
    "${run[@]}" --games 4 --shard 1/2 >part-1
    "${run[@]}" --games 4 --shard 2/2 >part-2
    for format in html csv; do
        same <(playtest merge part-2 part-1 --format $format) <("${run[@]}" --games 4 --format $format)
    done
    run 2 playtest sim memory --bot run:
    has stderr 'needs a command'
    run 2 playtest sim memory --bot run:no-such-program
    has stderr 'no-such-program'
}

# view GAME ANSWERS DEAL...: what a bot reads after those answers.
view() {
    # shellcheck disable=SC2016
    printf 'for answer in %s; do read -r _; echo "$answer"; done; head -n 1 >&2\n' "$2" >bot.sh
    run 1 playtest play "$1" --bot 'run:sh bot.sh' "${@:3}"
    has stdout '(the bot forfeits)'
    sed -n 's/^stderr: *//p' stderr | jq -c 'del(.game, .move)'
}

test_a_view_holds_what_a_player_sees() {
    equal "$(view phrases 'ø x' 'A "b"' 'sø-x y' søxy)" \
        '{"category":"A \"b\"","alphabet":"søxy","pattern":"_ø-x _","guessed":"øx","misses":0}'
    equal "$(view memory '1 2' a b a b)" \
        '{"phase":"pause","cards":["a","b",null,null],"flipped":[1,2],"turns":0}'
    equal "$(view duel '1 2 ""' a b a b | jq -c '[.cards, .flipped, .my_turn, .passes]')" \
        '[["a",null,"a",null],[3,1],false,0]'
    equal "$(view whack 'y ""' 5 12 3,20 none 3,6)" \
        '{"phase":"round","seconds":5,"fps":12,"tick":12,"score":0,"up":[1,3]}'
}

test_a_class_of_bots_is_marked_and_ranked() {
    playtest init hangman-bot -o lab
    sed -i 's/games=1000/games=100/' lab/assignment.txt
    hangman_bot class/vowels/bot.py eaioutrlsncpfhbdwmvygkxjqz
    hangman_bot class/twin/bot.py eaioutrlsncpfhbdwmvygkxjqz
    hangman_bot class/once/bot.py zqjxkgyvmwdbhfpcnslrtuoiae 'assert game != 5'
    run 0 playtest grade lab class --out out
    local low
    low=$(playtest sim hangman --bot random --bot optimal --games 100 --format json |
        jq '[.results[].metrics.misses.mean]' -c)
    json out/results.json '.students[] | select(.id == "once") | [.verdict, .score]' '["crash",0]'
    json out/results.json ".students[] | select(.id == \"vowels\") | $low as [\$zero, \$full] |
        .score > 0 and (100 * (\$zero - .cases[0].standing.mean) / (\$zero - \$full) - .score | fabs) < 0.011" true
    has out/students/once.txt 'the bot forfeited 1 of 100 games, the first through a crash'
    equal "$(grep -oE 'too close to call|clearly ahead' out/index.html | xargs)" \
        'too close to call clearly ahead'
}

# contest GAME WORDS: an assignment in the folder lab.
contest() {
    mkdir -p lab
    printf 'playtest assignment 2\ngame: %s\n%s\n[play]\ncontest: %s\npoints: 10\n' "$1" "${3:-}" "$2" \
        >lab/assignment.txt
}

test_a_bot_as_good_as_the_best_gets_full_marks_whatever_its_luck() {
    cat >bot.py <<'EOF'
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    seen = {} if view["move"] == 0 else seen
    seen.update((n, view["cards"][n - 1]) for n in view["flipped"])
    down = [n for n, face in enumerate(view["cards"], 1) if not face]
    known = [n for n in down if n in seen and any(
        m != n and seen[m] == seen[n] for m in view["flipped"] or seen)]
    print("" if view["phase"] == "pause" else (known or [n for n in down if n not in seen])[-1])
EOF
    contest memory 'games=100 metric=turns full=perfect pairs=4'
    run 0 playtest check lab bot.py --format json --seed 2
    json stdout '[.verdict, .score]' '["pass",10]'
    run 0 playtest sim memory --bot perfect --set pairs=4 --games 100 --seed 2 \
        --expect "turns < $(jq '.cases[0].standing.mean' stdout)"
}

test_a_contest_is_checked_when_it_is_read() {
    local words message
    while IFS='|' read -r words message; do
        contest hangman "$words"
        run 2 playtest check lab .
        has stderr 'assignment.txt:4: "contest"'
        has stderr "$message"
    done <<'EOF'
metric=misses|full=optimal
metric=score full=optimal|won, misses
metric=misses full=random zero=optimal|no better than optimal
metric=misses full=optimal games=5|from 100
metric=misses full=optimal words=list|"provide:" names
EOF
    contest hangman 'metric=misses full=optimal words=list games=100' 'provide: list'
    echo eat >lab/list
    hangman_bot bot.py $FREQUENCY
    run 0 playtest check lab bot.py
}

test_the_starters_play_legally_and_earn_little() {
    for game in hangman memory whack; do
        playtest init $game-bot -o $game
        sed -i 's/games=[0-9]*/games=100/; s/pairs=8/pairs=2/' $game/assignment.txt
        run 1 playtest check ./$game $game/bot.py --format json
        json stdout '[.cases[0].standing.forfeits, .score < 25]' '[0,true]'
    done
}
