#!/usr/bin/env bash
# What confinement adds to a case, beside bubblewrap. Replays 200 empty transcripts against `true`
# five times, and takes the best wall time and the mean CPU time. Usage: tests/bench/confinement.sh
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
    .results | map(.cpu = .user + .system) | .[0] as $base | .[-1] as $peer | .[1:][] |
    "\(.command): adds \(.min - $base.min | ms) ms (\(.cpu - $base.cpu | ms) ms of CPU), " +
    "\((.min - $base.min) / ($peer.min - $base.min) * 100 | round)% of bubblewrap"' "$cases/times.json"
