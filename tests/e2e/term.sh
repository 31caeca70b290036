# shellcheck shell=bash
# needs: unzip:unzip
# Marks by hand, the late cost, and the students' copy.
# shellcheck source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

# make_term_lab [SETTING]...: 100 points from cases, and 20 by hand.
make_term_lab() {
    make_lab "$@"
    sed -i '1s/1/2/' lab/assignment.txt
    printf '%s\n' '[style]' 'by hand: yes' 'points: 20' >>lab/assignment.txt
}

regrade() {
    run 0 playtest grade lab class --out results "$@"
}

cells() {
    equal "$(tail -n +2 results/gradebook.csv | xargs)" "$1"
}

test_a_mark_waits_for_the_teacher_and_its_rows_add_up() {
    make_term_lab 'late cost: 10%'
    greeter right >class/a_1_901_greet.sh
    greeter true >class/b_LATE_2_902_greet.sh
    printf '%s\n' 'Student,ID,Lab (7)' A,1, B,2, C,3, >export.csv
    regrade --gradebook export.csv
    cells 'A,1, B,2, C,3,'
    has stderr '2 of 2 students still need marks by hand'
    has results/grades.csv '1,a,pass,,120'
    has results/students/1.txt '100 of 120 points so far'
    has results/index.html '<dt>To mark by hand</dt><dd>2</dd>'

    printf 'ID;Name;Style\r\n2;b;17,5\r\n1;a;\r\n' >results/marks.csv
    printf '%s\n' '2 = +5 a kind word' '2 = -2.5% no comments' >>results/overrides.txt
    regrade
    cells 'A,1, B,2,7.5 C,3,'
    json results/results.json '.students[1] | [.groups[].score, -.deductions[].points]' '[0,0,17.5,-12,5,-3]'
    has results/students/2.html 'late: 10% of the full marks</td><td class="number">-12<'
    has results/students/2.html 'a kind word</td><td class="number">+5<'
    has results/index.html 'from 5.5 to 7.5: a kind word; no comments'

    cp results/marks.csv typed.csv
    mv class/b_* away
    greeter right >class/c_3_903_greet.sh
    echo '1 = 110' >>results/overrides.txt
    regrade
    cells 'A,1,110 B,2, C,3,'
    same results/marks.csv <(cat typed.csv && printf '3;c;\r\n')
    mv away class/b_2_902_greet.sh
    regrade
    greeter right >class/b_2_902_greet.sh
    regrade
    cells 'A,1,110 B,2,119.5 C,3,'
    has stderr '2 has a new submission; check their row'
}

test_marks_by_hand_belong_to_the_merged_folder() {
    make_term_lab
    submit a right
    submit b right
    for n in 1 2; do run 0 playtest grade lab class --out part$n --shard $n/2; done
    printf 'id,style\nb,5\n' >part1/marks.csv
    run 2 playtest merge part1 part2 --out results
    has stderr 'move the file to results'
    mkdir results
    mv part1/marks.csv results
    run 0 playtest merge part1 part2 --out results
    json results/results.json '[.students[] | .score, .provisional]' '[100,true,105,null]'
}

test_late_days_come_from_the_download() {
    make_term_lab 'late cost: 5% a day' 'due: 2031-03-01 17:00'
    greeter right | tee 'class/1-9 - A - Mar 1, 2031 500 PM - greet.sh' >'class/2-9 - B - Mar 2, 2031 501 PM - greet.sh'
    regrade
    json results/results.json '[.students[] | .score, .late]' '[100,false,88,true]'
    run 1 playtest check lab class --student 2
    has stdout '2 days late: 10% of the full marks'
    regrade
    has stderr 'graded 0 of 2'
    mv class/2-* 'class/2-9 - B - Mar 2, 2031 500 PM - greet.sh'
    regrade
    marks results '1 pass 100, 2 pass 94'

    sed -i /^due/d lab/assignment.txt
    regrade
    has stderr 'has no "due:" line'
    rm -r results class/*
    greeter right >class/a_LATE_1_901_greet.sh
    regrade
    has stderr 'so it costs one day'
    rm -r results class/*
    submit a right
    regrade
    has stderr 'do not say who was late'
}

test_a_group_by_hand_has_no_cases_and_is_not_the_only_one() {
    make_term_lab
    echo 'cases: open-1' >>lab/assignment.txt
    run 2 playtest check lab class
    has stderr 'is marked by hand; move its cases'
    printf '%s\n' 'playtest assignment 2' '[style]' 'by hand: yes' 'points: 1' >lab/assignment.txt
    run 2 playtest check lab class
    has stderr 'every group is marked by hand'
}

test_the_students_copy_has_what_they_need_and_nothing_hidden() {
    make_term_lab 'Seed : 918273645' 'provide: words # not Zebedee' '# Zebedee is the hard one'
    sed -i 's/^hidden: yes/&\nchecker: sh open-1.sh/' lab/assignment.txt
    mkdir lab/{open,secret}-1.before
    echo Zebedee | tee lab/open-1.sh lab/solution.sh >lab/secret-1.before/data
    touch lab/words lab/open-1.before/data
    run 0 playtest bundle students lab
    unzip -q students.zip -d copy
    equal "$(cd copy/lab && find . -type f | LC_ALL=C sort | xargs)" \
        './assignment.txt ./open-1.before/data ./open-1.transcript ./open-2.transcript ./words'
    ! grep -rE 'Zebedee|secret|918273645' copy || fail 'the copy gives something away'
    submit a right
    run 0 playtest check copy/lab class/a
    has stdout '60 of 80 points so far'

    run 2 playtest bundle students lab --seed 1
    sed -i 's/^provide: words/& secret-1.before/' lab/assignment.txt
    run 2 playtest bundle students lab
    has stderr 'secret-1.before/data belongs to a hidden case'
    sed -i 's/^points: 60/&\nhidden: yes/' lab/assignment.txt
    run 2 playtest bundle students lab
    has stderr 'every case of lab is hidden'
}
