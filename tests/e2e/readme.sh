# shellcheck shell=bash
# plain build only
# The README and the manual stay true.

# Runs each "$ " line of a page's console blocks. What follows it there must be its output, with
# "..." standing for any lines.
shows_real_output() {
    ln -s "$ROOT/tests" "$ROOT/transcripts" .
    python3 - "$ROOT/$1" <<'END'
import re, subprocess, sys

blocks = re.findall(r"^```console\n(.*?)^```", open(sys.argv[1]).read(), re.M | re.S)
shown = [part.split("\n", 1) for block in blocks for part in re.split(r"^\$ ", block, flags=re.M)[1:]]
assert shown
for command, output in shown:
    ran = subprocess.run(command, shell=True, capture_output=True, text=True)
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in output.splitlines())
    assert ran.returncode < 2 and re.fullmatch(pattern, ran.stdout), f"{command}\n{ran.stdout}{ran.stderr}"
END
}

test_the_readme_shows_real_commands_and_their_output() {
    shows_real_output README.md
}

test_the_simulators_four_jobs_go_as_shown() {
    shows_real_output harness/docs/simulation.md
}

test_every_link_leads_somewhere_and_every_page_is_listed() {
    local page target
    for page in "$ROOT"/README.md "$ROOT"/harness/docs/*.md; do
        [ "$page" = "$ROOT/README.md" ] || has "$ROOT/README.md" "(${page#"$ROOT"/})"
        while read -r target; do
            [ -e "$(dirname "$page")/$target" ] || fail "$page links to $target"
        done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
    done
}
