# shellcheck shell=bash
# needs: wamerican libxml2-utils:xmllint time

test_json_has_the_statistics_of_each_bot_and_their_difference() {
    run 0 playtest sim memory --bot perfect --bot random --games 20k --seed 3 --format json
    json stdout '[.version, .seed, (.results[] | .bot, .games, .baseline)]' \
        '[1,3,"perfect",20000,null,"random",20000,"perfect"]'
    json stdout '.results[0].metrics.turns | [.min, .p5, .p25, .p50, .p75, .max]' '[3,3,4,4,5,5]'
    json stdout '.results[0].metrics.turns | (.mean - 13 / 3 | fabs) < 4 * .stderr' true
    json stdout '[.results[].metrics[].histogram.counts | add] | unique' '[20000]'
    json stdout '[.results[].metrics.turns] | .[1].mean - .[0].mean - .[1].difference.mean |
        fabs < 1e-9' true
    json stdout '.results[1].metrics.turns.difference |
        [.verdict, .ahead + .level + .behind, .ahead < .behind]' '["worse",20000,true]'
}

test_bots_meet_the_same_deals() {
    run 0 playtest sim whack --bot instant --bot delay:ms=0 --games 200 --format json
    json stdout '.results[1].metrics.score.difference | [.sd, .verdict]' '[0,"the same"]'
}

test_a_verdict_needs_evidence() {
    run 0 playtest sim hangman --bot random --bot optimal --games 1
    has stdout 'too few games'
    lacks stdout nan
    run 0 playtest sim hangman --bot random --bot optimal --games 30
    has stdout ' better'
    run 0 playtest sim memory --bot forgetful:p=0.3,0.301 --games 1000 --format json
    json stdout '.results[1].metrics.turns.difference | [.verdict, .ci95[0] < 0, .ci95[1] > 0]' \
        '["unclear",true,true]'
}

test_a_row_of_a_sweep_equals_a_run_of_its_own() {
    playtest sim memory --bot perfect --bot span:cards=0..16 --set pairs=7,8 --games 300 \
        --format json >sweep
    playtest sim memory --bot perfect --bot span:cards=9 --set pairs=8 --games 300 \
        --format json >alone
    json sweep '.results | length' 36
    json sweep '.results[] | select(.swept == {cards: 9, pairs: 8}) | .metrics' \
        "$(jq -c '.results[1].metrics' alone)"
}

test_csv_agrees_with_json() {
    local run=(playtest sim whack --bot instant --bot 'human:reaction=100,300,spread=0' --games 50)
    "${run[@]}" --format json >report.json
    "${run[@]}" --format csv >report.csv
    python3 - <<'EOF'
import csv, json
results = json.load(open("report.json"))["results"]
rows = list(csv.DictReader(open("report.csv")))
assert len(rows) == 9 and all(None not in row and None not in row.values() for row in rows)
assert [row["reaction"] for row in rows[::3]] == ["", "100", "300"]
for row in rows:
    metric = next(r for r in results if r["bot"] == row["bot"])["metrics"][row["metric"]]
    assert all(float(row[key]) == metric[key] for key in ("mean", "sd", "stderr", "p95", "max"))
    assert int(row["worst_index"]) == metric["worst"]["index"]
    assert row["verdict"] == metric.get("difference", {}).get("verdict", "")
EOF
}

test_the_page_is_self_contained_with_labelled_charts() {
    run 0 playtest sim memory --bot perfect --bot span:cards=0..4 --bot forgetful:p=0..1 \
        --set pairs=3,4 --set shuffle=swaps,uniform --games 100 --format html --expect 'turns<999'
    has stdout 'Mean turns against cards, with 95% intervals'
    has stdout 'Mean lucky against pairs'
    has stdout '</svg> span pairs=4 shuffle=swaps</li>'
    has stdout 'The first 12 lines are drawn'
    equal "$(grep -o '^<li><svg.*</svg>' stdout | sort -u | wc -l)" 12
    has stdout '% of games'
    has stdout 'turns&lt;999'
    for text in 'against shuffle' :// '<script' src= nan inf; do lacks stdout "$text"; done
    sed '/^<meta /d' stdout | xmllint --noout -
}

test_the_best_and_worst_games_can_be_recorded() {
    printf 'be\nbye\njazz\n' >"my words"
    run 0 playtest sim hangman --bot frequency --set 'words=my words' --games 100 --seed 9
    has stdout '# best game of frequency: misses = 7'
    run 0 playtest sim memory --bot span:cards=1..2 --set pairs=5 --games 5000 --seed 9
    grep '^playtest record' stdout | bash -e
    for which in best worst; do
        turns=$(sed -n "s/^# $which game.*= //p" stdout)
        equal "$(playtest show "span-$which.transcript" | tail -n 1)" "You won! Turns taken: $turns"
    done
    playtest sim hangman --bot random --set 'words=my words' --games 10 | grep '^playtest' | bash -e
    run 0 playtest replay random-best.transcript
}

test_a_broken_expectation_fails_with_a_clear_line() {
    local run=(playtest sim memory --bot perfect --bot random --games 10k)
    run 0 "${run[@]}" --expect 'turns = 13/3 within 4 se for perfect' --expect 'turns.min >= 3'
    has stdout 'in all 2 rows'
    run 1 "${run[@]}" --expect 'turns.max < 5 for perfect'
    has stdout BROKEN
    has stderr 'expected turns.max < 5 for perfect, but perfect has max 5'
    run 1 "${run[@]}" --expect 'turns < 2' --expect 'turns > 2' --format junit
    equal "$(xmllint --xpath 'count(//testcase)' stdout)" 2
    equal "$(xmllint --xpath 'string(//testcase[failure]/@name)' stdout)" 'turns < 2'
    has stdout '2 of 2 rows break it'
    run 1 "${run[@]}" --expect 'turns < 2' --format json
    json stdout '.expectations[] | [.condition, .held]' '["turns < 2",false]'
}

test_mistakes_are_refused_before_any_game() {
    local run=(playtest sim memory --games 1000G)
    run 2 "${run[@]}" --bot nobody
    has stderr 'random, perfect, span'
    run 2 "${run[@]}" --bot perfect --expect 'score > 1'
    has stderr 'turns, lucky'
    run 2 "${run[@]}" --bot perfect --expect 'turns.difference > 1'
    has stderr 'needs a second --bot'
    run 2 "${run[@]}" --bot forgetful:p=0..2
    has stderr 'from 0 to 1'
    run 2 playtest sim hangman --bot random --set words=absent
    has stderr absent
}

test_greedy_plays_a_real_dictionary() {
    run 0 playtest sim hangman --bot greedy --set words=/usr/share/dict/american-english \
        --games 300 --expect 'won > 0.8'
    has stderr american-english
    run 2 playtest sim hangman --bot greedy --bot optimal --games 1 \
        --set words=/usr/share/dict/american-english
    has stderr 'bot optimal'
}

peak_kilobytes() {
    command time -o peak -f %M playtest "$@" >/dev/null
    cat peak
}

# Against a run of one game, since a sanitizer has needs of its own.
test_memory_does_not_grow_with_the_games() {
    export ASAN_OPTIONS=${ASAN_OPTIONS:-}:quarantine_size_mb=0
    local run=(sim hangman --bot frequency --jobs 1 --games)
    [ $(($(peak_kilobytes "${run[@]}" 1M) - $(peak_kilobytes "${run[@]}" 1))) -lt 5000 ]
}

test_progress_is_shown_only_on_a_terminal() {
    run 0 playtest sim memory --bot perfect --games 1000
    [ ! -s stderr ]
    TERM=xterm script -qec 'playtest sim memory --bot perfect --games 1000 -j1' /dev/null >screen
    has screen 'of 1000 games'
}

test_two_bots_of_one_name_are_told_apart() {
    local run=(playtest sim memory --set pairs=8 --bot span --bot span:cards=0 --games 50)
    run 0 "${run[@]}" --expect 'turns < 20 for span:default' --expect 'turns < 20 for cards=4'
    equal "$(grep -o 'span[-0-9a-z]*.transcript' stdout | sort -u | wc -l)" 4
    run 0 playtest record -o - memory --bot span --seed 1
    has stdout 'playtest transcript'
    [ ! -e ./- ]
}

test_histograms_share_axes_and_show_every_bot_at_a_setting() {
    run 0 playtest sim memory --bot perfect --bot random --set pairs=2..18 --games 50 --format html
    has stdout '<figcaption>perfect pairs=18<'
    has stdout '<figcaption>random pairs=18<'
    # Of 12 histograms for each of 2 metrics, all have each label in the same place.
    sed -n '/class="bars"/,/<\/figure>/p' stdout | grep -o '<text x.*' | sort | uniq -c >labels
    [ -s labels ]
    equal "$(awk '$1 % 12' labels)" ''
}

test_every_deal_once_is_exact_in_sweeps_and_shards() {
    run 0 playtest sim hangman --bot frequency --games all --expect 'won = 4/44'
    has stdout '44 games, every deal once'
    run 0 playtest sim memory --bot perfect --games all --set shuffle=none --expect 'turns = 4'
    local run=(playtest sim memory --bot perfect --set 'pairs=2,3' --games all)
    run 0 "${run[@]}" --expect 'turns = 13/3 for pairs=3' --rows rows.csv --format json
    json stdout '[.results[].games]' '[6,90]'
    equal "$(cut -d , -f 5 rows.csv | sort -u | wc -l)" 97
    jq -r '.results[1].metrics.turns.worst.command' stdout | bash -e
    has perfect-worst.transcript 'Turns taken: 5'
    for shard in 1 2 3 4 5 6 7; do "${run[@]}" --shard $shard/7 >part-$shard; done
    same <(playtest merge part-* --format html) <("${run[@]}" --format html)
    run 2 playtest sim whack --bot instant --games all
    has stderr 'cannot be listed'
    run 2 playtest sim memory --bot perfect --games all --set pairs=3,9
    run 2 playtest sim memory --bot perfect --games all --set shuffle=swaps
    run 2 playtest sim memory --bot perfect --games 0
}

test_rows_hold_each_game_and_change_no_figure() {
    local run=(playtest sim phrases --bot random --bot greedy --games 200 --format json)
    run 0 "${run[@]}" --rows rows.csv
    same stdout <("${run[@]}")
    python3 - <<'EOF'
import csv, json
rows = [row for row in csv.DictReader(open("rows.csv")) if row["bot"] == "greedy"]
assert [int(row["index"]) for row in rows] == list(range(200))
mean = json.load(open("stdout"))["results"][1]["metrics"]["points"]["mean"]
assert sum(int(row["points"]) for row in rows) / 200 == mean
EOF
    cp rows.csv before
    run 2 "${run[@]}" --rows rows.csv --set puzzles=absent
    same rows.csv before
    run 2 "${run[@]}" --rows absent/rows.csv
    run 3 "${run[@]}" --rows /dev/full
    run 2 "${run[@]}" --rows -
}

test_play_shows_the_game_that_sim_numbered() {
    playtest sim memory --bot random --games 8 --rows rows.csv >/dev/null
    run 0 playtest play memory --bot random --index 7
    has stdout "Turns taken: $(tail -n 1 rows.csv | cut -d , -f 6)"
    playtest record -o game.transcript memory --bot random --index 7 --seed 1
    same stdout <(playtest show game.transcript)
    run 0 playtest play hangman --bot frequency this
    has stdout 'Enter a guess:  e'
    run 2 playtest play hangman --bot frequency --index 1 this
    run 2 playtest play hangman --bot frequency --index 44 --listed
    run 2 playtest play whack --bot instant --scores scores
}

test_a_target_picks_rows_and_fails_nothing() {
    local run=(playtest sim whack --bot delay:ms=500 --set 'stay=1,10,50' --games 200
        --target 'score > 10' --target 'score < 35')
    run 0 "${run[@]}" --format json
    json stdout '[.results[].on_target]' '[false,true,false]'
    run 0 "${run[@]}" --format csv
    equal "$(grep -c ',10,yes$' stdout)" 3
    "${run[@]}" --shard 1/1 >part
    run 0 playtest merge part
    has stdout 'On target in 1 of 3 rows: score > 10 and score < 35'
    run 2 "${run[@]}" --target 'turns > 1'
}

test_a_baseline_allows_for_its_tolerance_and_for_chance() {
    local run=(playtest sim memory --bot random --games 2k --baseline base.json)
    playtest sim memory --bot perfect --bot random --set pairs=3,4 --games 100 --format json >base.json
    run 0 "${run[@]}" --set pairs=4 --seed 2
    run 2 "${run[@]}" --set pairs=5
    has stderr 'has no row for random'
    playtest sim memory --bot random --set pairs=8 --games 2k --format json >base.json
    run 1 "${run[@]}" --set pairs=9 --tolerance 2%
    has stderr 'expected turns as in the baseline for random'
    run 1 "${run[@]}" --set pairs=7 --tolerance 2%
    run 0 "${run[@]}" --set pairs=9 --tolerance 30%
    run 2 "${run[@]}" --tolerance 0.02
    run 2 "${run[@]}" --shard 1/2
    playtest sim memory --bot random --games 100 --shard 1/1 >part
    run 1 playtest merge part --baseline base.json
    run 2 playtest sim whack --bot random --baseline base.json
    has stderr 'a run of memory'
    echo '{"version": 1}' >base.json
    run 2 "${run[@]}"
}
