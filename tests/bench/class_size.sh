#!/usr/bin/env bash
# How grading grows with the class: 300 students against 3,000. Each is a shell script that fails
# its one case, so that nearly all of the cost is ours. Usage: tests/bench/class_size.sh
set -euo pipefail
cd "$(dirname "$0")/../.."
ci/need time:/usr/bin/time
make -s
playtest=$PWD/build/playtest
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir lab
printf 'playtest assignment 1\nrun: sh greet.sh\n' >lab/assignment.txt
printf 'playtest transcript 1\n---\nHello\n' >lab/greet.transcript

for size in 300 3000; do
    mkdir "class$size"
    (cd "class$size" && seq "$size" | xargs mkdir)
    for id in $(seq "$size"); do echo "echo Hello $id" >"class$size/$id/greet.sh"; done
    /usr/bin/time -a -o times -f "$size %e %U %S %M" \
        "$playtest" grade lab "class$size" --out "results$size" >/dev/null 2>&1
done
awk '{ wall[NR] = $2; cpu[NR] = $3 + $4
       printf "%d students: %.1f s, %.1f s of CPU, largest process %.1f MB\n", $1, $2, cpu[NR], $5 / 1024 }
     END { printf "ratio: %.1f in time, %.1f in CPU time\n", wall[2] / wall[1], cpu[2] / cpu[1] }' times
