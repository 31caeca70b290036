#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It installs the toolchains that are
# missing, and builds playtest from source so that it fits the image's C library.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source=/autograder/source
for folder in "$here/source" "$here"; do
    [ ! -d "$folder/playtest" ] || source=$folder
done

packages=()
for need in make:make gcc:gcc g++:g++ python3:python3 node:nodejs mcs:mono-mcs javac:openjdk-17-jdk-headless; do
    command -v "${need%:*}" >/dev/null || packages+=("${need#*:}")
done
if [ "${#packages[@]}" -gt 0 ]; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y --no-install-recommends libc6-dev "${packages[@]}"
fi

make -s -C "$source/playtest" -j 2 BUILD=build CFLAGS=-O1
