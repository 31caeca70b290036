# shellcheck shell=bash
# needs: chromium:chromium
# index.html, and each student's page and text.

# A lab with one open and one hidden case, in which the program repeats a line.
make_class() {
    mkdir -p lab class
    printf '%s\n' 'playtest assignment 1' 'title: Echo <lab>' 'run: sh main.sh' \
        '[open]' 'cases: open' 'points: 60' '[secret]' 'cases: secret' 'points: 40' 'hidden: yes' >lab/assignment.txt
    printf 'playtest transcript 1\n---\nSay: {{hello}}\nhello\n' >lab/open.transcript
    printf 'playtest transcript 1\n---\nSay: {{swordfish}}\nswordfish\n' >lab/secret.transcript
    # shellcheck disable=SC2016
    {
        student right 'echo "$x"'
        student spaced 'echo "$x "'
        student loud-1 'echo "$x!"'
        student loud-2 'printf "%s!\n" "$x"'
        student '<b>&markup' 'echo "<script>document.title=1</script>"'
    }
    run 0 playtest grade lab class --out results
}

student() {
    mkdir "class/$1"
    printf 'printf "Say: "; read -r x; %s\n' "$2" >"class/$1/main.sh"
}

# Prints the page as the browser holds it after its scripts have run.
browse() {
    local flags=(--headless --disable-gpu --no-first-run --disable-background-networking
        --allow-file-access-from-files --disable-component-update --disable-sync --user-data-dir="$PWD/profile")
    [ "$(id -u)" != 0 ] || flags+=(--no-sandbox)
    chromium "${flags[@]}" --dump-dom "file://$PWD/$1" 2>/dev/null
}

test_the_class_page_sums_up_and_groups() {
    make_class
    has results/index.html '<dt>Mean</dt><dd>38 of 100</dd>'
    has results/index.html '<h3>2 students: '
    has results/index.html 'loud-1</a>, <a href="students/loud-2.html">loud-2</a></p>'
    has results/index.html '<td>open</td><td>open</td><td class="number">5</td><td class="number">1</td><td class="number">1</td>'
    lacks results/index.html '<b>&markup'
    lacks results/index.html 'src='
    while read -r link; do
        [ -f "results/$link" ] || fail "$link leads nowhere"
    done < <(grep -o 'href="[^#"]*"' results/index.html | cut -d '"' -f 2)
}

test_a_students_files_hold_their_own_work_and_nothing_hidden() {
    make_class
    has results/students/spaced.html '<td>hello<mark>·</mark></td>'
    for file in results/students/loud-1.{html,txt}; do
        has "$file" 'hello!'
        has "$file" 'read -r x'
        has "$file" 'playtest check lab YOUR-FOLDER'
        for secret in swordfish loud-2 spaced "$PWD"; do lacks "$file" "$secret"; done
    done
}

test_pages_follow_the_class() {
    make_class
    touch -d 2001-01-01 results/students/right.html
    touch results/students/notes.pdf
    rm -r class/spaced
    run 0 playtest grade lab class --out results
    [ ! -e results/students/spaced.html ]
    [ -e results/students/notes.pdf ]
    equal "$(date -r results/students/right.html +%Y)" 2001
}

test_in_a_browser_the_table_sorts_and_no_other_script_runs() {
    make_class
    local clicks='addEventListener("load", () => {
        const table = document.querySelectorAll("table")[1], seen = [];
        for (const click of [1, 2]) {
            table.querySelectorAll("th button")[2].click();
            seen.push([...table.tBodies[0].rows].map(row => row.cells[2].textContent).join(" "));
        }
        document.body.dataset.seen = seen.join(", ");
    });'
    sed -e "s|^</script>|${clicks//$'\n'/}&|" -e 's|^</main>|<script>document.title = 1</script>&|' \
        results/index.html >clicked.html
    browse clicked.html >dom
    has dom 'data-seen="0 0 0 90 100, 100 90 0 0 0"'
    has dom '<title>Echo &lt;lab&gt;</title>'
}

test_names_in_any_alphabet_are_kept_and_told_apart() {
    make_class
    local persian=$'نمونه\xe2\x80\x8cها' id=0
    student 学生 true
    student "$persian" true
    run 0 playtest grade lab class --out results
    has results/students/学生.html '<h1>Echo &lt;lab&gt;: 学生</h1>'
    has results/index.html "$persian</a>"
    has results/index.html '<title>100: 1</title>'

    mkdir moodle
    for name in Zed Émile zed Zed; do cp -r class/right "moodle/${name}_$((++id))_assignsubmission_file"; done
    run 0 playtest grade lab moodle --out sorted
    equal "$(grep -o '^<tr><td><a href="students/.' sorted/index.html | grep -o '.$' | xargs)" '2 1 3 4'
    has sorted/students/4.html ': Zed (4)</h1>'
    has sorted/students/4.txt ': Zed (4)'
}

test_a_page_holds_the_game_that_it_asks_the_student_to_play() {
    mkdir class
    cp -r "$ROOT/tests/class/student-f" class/a
    run 0 playtest grade hangman class --out results
    local link
    link=$(grep -o 'download="a.transcript" href="[^"]*' results/students/a.html | cut -d , -f 2)
    same results/students/a.transcript <(printf '%b' "${link//%/\\x}")
    has results/students/a.txt 'playtest transcript'
}

# A headless window cannot be as narrow as a phone, but a frame can.
test_in_a_browser_the_search_works_and_a_phone_needs_no_scrolling() {
    make_class
    local long
    long=Émile$(printf 'x%.0s' {1..50})
    student "$long" "echo $long$long"
    run 0 playtest grade lab class --out results
    cat >frames.html <<END
<meta charset="utf-8">
<iframe width="360" src="results/index.html"></iframe>
<iframe width="360" src="results/students/$long.html"></iframe>
<script>addEventListener("load", () => {
    const all = (page, selector) => [...page.querySelectorAll(selector)];
    const pages = [frames[0].document, frames[1].document], box = pages[0].querySelector("input");
    const [expected, actual] = all(pages[1], ".first td + td").map((cell) => cell.getBoundingClientRect());
    const wide = pages.flatMap((page) => all(page, "html, .scroll, pre"))
        .filter((part) => part.scrollWidth > part.clientWidth);
    const found = ["LOUD wrong", "emile", ""].map((words) => {
        box.value = words;
        box.dispatchEvent(new Event("input"));
        return all(pages[0], "#students tbody tr").filter((row) => row.offsetHeight).length;
    });
    document.body.dataset.seen = [wide.length, actual.top >= expected.bottom, ...found].join(" ");
});</script>
END
    browse frames.html >dom
    has dom 'data-seen="0 true 2 1 6"'
}
