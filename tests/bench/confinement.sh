#!/usr/bin/env bash
# What confinement adds to a case, beside bubblewrap. Each figure is the best of five replays of
# 200 empty transcripts against `true`, divided by 200. Usage: tests/bench/confinement.sh
set -euo pipefail
cd "$(dirname "$0")/../.."
ci/need bubblewrap:bwrap hyperfine:hyperfine jq:jq
make -s
cases=$(mktemp -d)
trap 'rm -rf "$cases"' EXIT
for n in $(seq 200); do printf 'playtest transcript 1\n---\n' >"$cases/$n.transcript"; done

bubblewrap=(bwrap --unshare-all --die-with-parent --proc /proc --dev /dev --tmpfs /tmp)
for folder in /usr /bin /lib /lib64; do bubblewrap+=(--ro-bind-try "$folder" "$folder"); done
replay="build/playtest replay $cases"

hyperfine --style none --runs 5 --export-json "$cases/times.json" \
    -n unconfined "$replay -- true" \
    -n 'all layers' "$replay --sandbox -- true" \
    -n 'without namespaces' "PLAYTEST_SANDBOX_OFF=namespaces $replay --sandbox -- true" \
    -n bubblewrap "$replay -- ${bubblewrap[*]} true" >/dev/null 2>&1
jq -r 'def ms: . * 50 | round / 10;
    .results | .[0].min as $base | .[-1].min as $peer | .[] |
    "\(.command): \(.min | ms) ms a case, adding \(.min - $base | ms) ms, " +
    "\((.min - $base) / ($peer - $base) * 100 | round)% of what bubblewrap adds"' "$cases/times.json"
