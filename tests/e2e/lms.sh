# shellcheck shell=bash
# needs: zip:zip
# From an LMS's download to its gradebook.
# shellcheck source=tests/support/lab.sh
source "$ROOT/tests/support/lab.sh"

make_canvas_class() {
    make_lab
    mkdir download
    greeter right >greet.sh
    zip -q download/studenta_11_501_lab.zip greet.sh
    greeter true >download/studenta_LATE_12_502_greet.sh
    greeter only-ada >download/studenta_LATE_12_503_greet-1.sh
    zip -q -P secret download/studentc_13_504_lab.zip greet.sh
    cp greet.sh download/studente_15_505_greet.sh
    cp greet.sh download/nameless.sh
    (cd download && zip -q ../submissions.zip ./*)
}

# sheet GRADE GRADE: Canvas's export, as Excel saves it in much of Europe.
sheet() {
    printf '%b\r\n' 'Student;ID;Section;Quiz (6);Lab (7);Final Score' \
        '    Points Possible;;;5,00;25,00;(read only)' "A, Student;11;\xe9t\xe9;4,50;$1;90" \
        "A, Student;12;\xe9t\xe9;;$2;" 'C, Student;13;;;;' 'D, Student;14;;;;'
}

test_a_canvas_download_becomes_a_filled_sheet() {
    make_canvas_class
    sheet '' '' >export.csv
    run 3 playtest grade lab submissions.zip --out results --gradebook export.csv --column Lab
    json results/results.json '[.students[] | [.id, .verdict, .score, .late]]' \
        '[["11","pass",100,false],["12","wrong",30,true],["13","error",null,false],["15","pass",100,false]]'
    sheet 25 7,5 >expected.csv
    same results/gradebook.csv expected.csv
    has stdout 'filled in 2 of 4 grades under "Lab (7)", out of 25'
    has stdout 'No submission: D, Student (14)'
    has stdout 'Not on the sheet: studente (15)'
    has stdout 'error, so not filled in: C, Student (13)'
    cat stdout stderr >said
    has said 'nameless.sh: it is not named as Canvas'
    has said 'greet.sh is encrypted'

    run 0 playtest gradebook results export.csv --column 7 -o again.csv
    same again.csv expected.csv
    run 3 playtest grade lab download --out download/results
    same download/results/results.json results/results.json
}

test_the_sheet_is_checked_before_grading() {
    make_canvas_class
    sheet '' '' >export.csv
    run 2 playtest grade lab submissions.zip --out results --gradebook export.csv
    has stderr 'export.csv:1: cannot tell which column'
    run 2 playtest grade lab submissions.zip --out results --column Lab
    has stderr 'give the sheet with --gradebook'
    run 2 playtest grade lab submissions.zip --out results --gradebook export.csv --shard 1/2
    has stderr 'merge the shards'
    [ ! -e results ] || fail 'grading had started'

    playtest grade lab submissions.zip --out results --shard 1/4 >/dev/null 2>&1
    run 2 playtest gradebook results export.csv --column Lab
    has stderr 'one shard'
}

test_a_moodle_worksheet_without_a_maximum_gets_the_marks_unscaled() {
    make_lab
    mkdir -p class/'Student A_'{1,2}_assignsubmission_file
    greeter right >'class/Student A_1_assignsubmission_file/greet.sh'
    greeter only-ada >'class/Student A_2_assignsubmission_file/greet.sh'
    printf 'Identifier,Full name,Grade\nParticipant 2,Student A,%s\nParticipant 1,Student A,%s\n' \
        '' '' >export.csv
    run 0 playtest grade lab class --out results
    run 0 playtest gradebook results export.csv
    has stdout unscaled
    equal "$(cut -d, -f3 results/gradebook.csv | xargs)" 'Grade 30 100'
}

test_a_zip_bomb_costs_only_its_student() {
    make_lab
    mkdir -p class/a
    greeter right >class/a/greet.sh
    head -c 40M /dev/zero | zip -q1 class/b.zip -
    run 0 playtest grade lab class --out results
    json results/results.json '[.students[].verdict]' '["pass","build"]'
    has results/results.json 'larger than the limit of 32 MB'
}

test_a_suffix_that_the_student_chose_is_kept() {
    mkdir lab class
    printf 'playtest assignment 1\nrun: sh main.sh\n' >lab/assignment.txt
    printf 'playtest transcript 1\n---\none\ntwo\nnew\n' >lab/all.transcript
    # shellcheck disable=SC2016
    echo 'for n in 1 2; do cat "level-$n.txt"; done; cat "words.txt"' >class/studenta_12_30_main-1.sh
    echo one >class/studenta_12_31_level-1.txt
    echo two >class/studenta_12_32_level-2.txt
    echo old >class/studenta_12_33_words.txt
    echo new >class/studenta_12_34_words-1.txt
    run 0 playtest grade lab class --out results
    json results/results.json '.students[0].verdict' pass
}

test_every_run_refreshes_the_sheet_and_keeps_an_edited_copy() {
    # shellcheck disable=SC2119
    make_class
    printf 'Student,ID,Quiz (6),Lab (7)\nA,a,,\nC,c,,\nD,d,,\n' >export.csv
    run 0 playtest grade lab class --out results --gradebook export.csv --column Lab
    rm export.csv
    echo 'c = 85 appeal upheld' >>results/overrides.txt
    run 0 playtest grade lab class --out results
    has results/gradebook.csv 'C,c,,85'
    lacks stderr warning
    sed -i 's/D,d,,/&0/' results/gradebook.csv
    run 0 playtest grade lab class --out results
    has results/gradebook-edited-1.csv 'D,d,,0'

    rm results/playtest-state/sheet.*
    run 0 playtest grade lab class --out results
    has stderr 'gradebook.csv was not refreshed'
}

test_every_member_of_a_canvas_team_gets_its_mark() {
    make_lab
    greeter right >class/team_1_12_901_greet.sh
    greeter only-ada >class/redteam_13_902_greet.sh
    greeter spaced >class/e_15_903_greet.sh
    printf '%s\n' 'Student,ID,Lab (7)' A,1, B,12, C,13, D,14, E,15, F,16, >export.csv
    mkdir results
    printf '%s\r\n' 'name;canvas_user_id;group_name' 'A;1;Red Team' 'B;12;Team_1' 'C;13;Red Team' \
        'D;14;Team_1' 'E;15;' >results/teams.csv
    run 0 playtest grade lab class --out results --gradebook export.csv
    equal "$(tail -n +2 results/gradebook.csv | xargs)" 'A,1,30 B,12,100 C,13,30 D,14,100 E,15,90 F,16,'
    echo 'A;1;Team_1' >>results/teams.csv
    run 2 playtest gradebook results export.csv
    has stderr 'teams.csv:7: 1 is in two teams'
    echo 'id,name' >results/teams.csv
    run 2 playtest gradebook results export.csv
    has stderr 'teams.csv:1: it needs the headings id and team'
}
