#!/usr/bin/env bash
#SBATCH --job-name=playtest
#SBATCH --output=playtest-%j.log
#
# Runs `playtest sim` or `playtest grade` as a Slurm array, and then merges its parts into DIR.
#
#   sbatch --array=1-16 playtest.sbatch DIR sim memory --bot perfect --games 10G
#   sbatch --array=1-4 playtest.sbatch DIR grade hangman submissions.zip
#
# Every node must see DIR, and find playtest on PATH or in $PLAYTEST. A simulation gives
# DIR/report.{txt,json,csv,html,xml}, and a class gives DIR/results.
set -euo pipefail

if [ $# -lt 3 ] || [[ $2 != sim && $2 != grade ]] ||
    [ -z "${PLAYTEST_MERGE_ARRAY:-${SLURM_ARRAY_JOB_ID:-}}" ]; then
    echo "usage: sbatch --array=1-N playtest.sbatch DIR sim|grade ARGUMENT..." >&2
    exit 2
fi
playtest=${PLAYTEST:-playtest} folder=$1 command=$2
parts=$folder/parts-${PLAYTEST_MERGE_ARRAY:-$SLURM_ARRAY_JOB_ID}

# The merge runs even after a task has failed, so that its log says which shards are missing.
submit_merge() {
    PLAYTEST_MERGE_ARRAY=$SLURM_ARRAY_JOB_ID sbatch --job-name=playtest-merge --export=ALL \
        --dependency="afterany:$SLURM_ARRAY_JOB_ID" --partition="$SLURM_JOB_PARTITION" \
        ${SLURM_JOB_ACCOUNT:+"--account=$SLURM_JOB_ACCOUNT"} "$0" "$@"
}

run_shard() {
    local part=$parts/$SLURM_ARRAY_TASK_ID
    mkdir -p "$parts"
    if [ "$command" = sim ]; then
        "$playtest" "$@" --shard auto >"$part"
    else
        "$playtest" "$@" --shard auto --out "$part"
    fi
}

# Status 1 is a broken --expect, which every report should still show.
merge_simulation() {
    local kind status=0
    for kind in text:txt json csv html junit:xml; do
        "$playtest" merge "$parts"/* --format "${kind%:*}" >"$parts.draft" || status=$?
        [ "$status" -le 1 ] || { rm "$parts.draft" && break; }
        mv "$parts.draft" "$folder/report.${kind#*:}"
    done
    return "$status"
}

if [ -z "${PLAYTEST_MERGE_ARRAY:-}" ]; then
    [ "$SLURM_ARRAY_TASK_ID" != "$SLURM_ARRAY_TASK_MIN" ] || submit_merge "$@"
    run_shard "${@:2}"
elif [ "$command" = sim ]; then
    merge_simulation
else
    "$playtest" merge "$parts"/* --out "$folder/results"
fi
