"""On a terminal, input() writes its prompt to stderr, where `ignore: stderr` would lose it."""
import builtins
import sys

read_line = builtins.input


def input(prompt: object = "") -> str:
    sys.stdout.write(str(prompt))
    sys.stdout.flush()
    return read_line()


builtins.input = input
