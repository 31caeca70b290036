# shellcheck shell=bash
# plain build only
# The README and the manual stay true.

# Runs each "$ " command of a page's console blocks, in a folder of its own. What follows it there
# must be its output, with "..." standing for any lines.
shows_real_output() {
    cd "$(mktemp -dp .)" || exit
    ln -s "$ROOT/tests" "$ROOT/transcripts" .
    python3 - "$1" <<'END'
import re, subprocess, sys

text = "".join(re.findall(r"^```console\n(.*?)^```", open(sys.argv[1]).read(), re.M | re.S))
shown = re.findall(r"^\$ (.*<<'END'\n(?:.*\n)*?END|.*)\n((?:(?!\$ ).*\n)*)", text, re.M)
assert shown
for command, output in shown:
    ran = subprocess.run(command, shell=True, capture_output=True, text=True)
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in output.splitlines())
    assert ran.returncode < 2 and re.fullmatch(pattern, ran.stdout), f"{command}\n{ran.stdout}{ran.stderr}"
END
}

test_the_readme_and_the_guide_show_real_commands_and_their_output() {
    local page
    for page in "$ROOT"/README.md "$ROOT"/harness/docs/guide/*.md; do (shows_real_output "$page"); done
}

# anchors PAGE: the name of each heading, as GitHub makes it.
anchors() {
    # shellcheck disable=SC2016
    sed -n '/^```/,/^```/d; s/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'
}

test_every_link_leads_somewhere_and_every_page_is_listed() {
    local page link target
    for page in "$ROOT"/README.md "$ROOT"/harness/docs/*/*.md; do
        [ "$page" = "$ROOT/README.md" ] || has "$ROOT/README.md" "(${page#"$ROOT"/})"
        while read -r link; do
            target=$(dirname "$page")/${link%%#*}
            [[ $link != '#'* ]] || target=$page
            [ -e "$target" ] || fail "$page links to $link"
            [[ $link != *'#'* ]] || grep -qx "${link#*#}" <(anchors "$target") || fail "$page links to $link"
        done < <(grep -oP '\]\(\K[^):]+(?=\))' "$page")
    done
    while read -r page; do
        [ -f "$ROOT/$page" ] || fail "a comment names $page"
    done < <(grep -rhoE 'harness/docs/[a-z/-]+\.md' "$ROOT"/{core,harness,ci,Makefile} | sort -u)
}
