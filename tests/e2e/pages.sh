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
        --disable-component-update --disable-sync --user-data-dir="$PWD/profile")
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
