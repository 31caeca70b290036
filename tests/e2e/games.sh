# shellcheck shell=bash
# play, list, puzzles and scores.

win_as() {
    printf 'a\nb\n' | playtest play phrases --scores scores.txt --player "$1" Test ab
}

test_play_takes_a_deal_a_seed_or_neither() {
    printf 'd\no' | run 0 playtest play hangman 'do'
    has stdout 'You guessed all of the word; very good!'
    run 0 playtest play hangman </dev/null
    has stdout 'Goodbye!'
    for seed in 1 2 3 4 5 6 7 8; do
        playtest play hangman --seed "$seed" a bb </dev/null | grep '^_'
    done | sort -u >outlines
    equal "$(wc -l <outlines)" 2
    equal "$(ls)" $'outlines\nstderr\nstdout'
}

test_play_explains_bad_usage() {
    run 2 playtest play hangmen
    has stderr 'did you mean "hangman"'
    run 2 playtest play hangman --set word=x
    has stderr 'choose from words'
    run 2 playtest play hangman --set words=
    has stderr 'words=FILE'
    run 2 playtest play hangman --set words=missing.txt
    has stderr 'missing.txt: No such file'
    run 2 playtest play hangman good b4d
    has stderr '"b4d"'
    run 2 playtest play phrases --set alphabet=я
    has stderr 'no puzzle has a letter of the alphabet'
    run 2 playtest play hangman --scores scores.txt
    has stderr 'hangman has no score'
    run 2 playtest play phrases --player A
    has stderr 'add --scores FILE'
}

test_play_draws_from_a_word_list() {
    printf "Go\nit's\n" >words.txt
    printf 'g\no\n' | run 0 playtest play hangman --set words=words.txt
    has stdout 'g o '
    has stderr 'words.txt: left out 1 line'
}

test_list_shows_settings_bots_and_parameters() {
    run 0 playtest list
    has stdout 'words=FILE'
    has stdout 'optimal'
    has stdout 'pairs=3'
    has stdout 'cards='
    run 0 playtest list phrases
    has stdout 'points'
    lacks stdout 'words=FILE'
}

test_puzzles_are_added_listed_and_played() {
    run 0 playtest puzzles
    has stdout 'polar bear'
    run 0 playtest puzzles mine.csv --add 'Rød, rød' --category Farve
    run 0 playtest puzzles mine.csv --alphabet rød
    equal "$(tail -n 1 stdout | tr -s ' ')" ' 1 Farve 6 Rød, rød'
    printf 'Ø\n' | run 0 playtest play phrases --set puzzles=mine.csv --set alphabet=rød
    has stdout 'Phrase: _ ø _ ,   _ ø _'
    cp mine.csv before.csv
    run 2 playtest puzzles mine.csv --add 'Rød, rød' --category Farve
    run 2 playtest puzzles mine.csv --add 'no category'
    same mine.csv before.csv
    run 2 playtest puzzles /dev/null --add a --category b
    has stderr 'not an ordinary file'
}

test_only_finished_games_are_scored() {
    run 0 playtest play phrases --scores scores.txt </dev/null
    run 0 playtest scores scores.txt
    has stdout 'No scores yet'
    printf 'z\na\nb\n' | run 0 playtest play phrases --scores scores.txt Test ab
    run 0 win_as 'Student A'
    has stderr 'Student A is number 1 of 2'
    run 0 playtest scores scores.txt
    equal "$(tail -n 2 stdout | tr -s ' ')" $' 1 160 Student A\n 2 140 anonymous'
    run 0 playtest scores scores.txt --top 1
    lacks stdout anonymous
}

test_twenty_games_ending_at_once_lose_no_score() {
    for n in $(seq 20); do
        win_as "Student $n" >/dev/null 2>&1 &
    done
    wait
    run 0 playtest scores scores.txt
    equal "$(grep -o 'Student .*' stdout | sort -u | wc -l)" 20
}

# The kernel kills a process at the write that passes its file size limit, here 1 KB in.
test_a_kill_in_mid_write_leaves_the_old_scores() {
    {
        printf 'playtest scores 1\ngame phrases\n'
        seq -f '%g Student A' 400 -1 1
        echo end
    } >scores.txt
    cp scores.txt before.txt
    (
        ulimit -c 0 -f 1
        ! win_as 'Student B' >/dev/null 2>&1
    ) || fail 'the write was not cut short'
    same scores.txt before.txt
    run 0 win_as 'Student C'
    has stderr 'of 401'
}

test_damaged_scores_are_reported_and_kept() {
    printf 'playtest scores 1\ngame phrases\n90 Student A\n8' >scores.txt
    cp scores.txt before.txt
    run 2 playtest scores scores.txt
    has stderr 'scores.txt:4: damaged'
    run 2 win_as 'Student B'
    has stderr 'scores.txt:4: damaged'
    lacks stdout Welcome
    same scores.txt before.txt
    run 2 playtest play phrases --scores missing/scores.txt
    has stderr 'check the path'
}
