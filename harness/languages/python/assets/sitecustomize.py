"""Python runs this before every program that playtest starts."""
import os
import sys


def keep_prompts_on_stdout() -> None:
    """On a terminal, input() writes its prompt to stderr, where `ignore: stderr` would lose it."""
    import builtins

    read_line = builtins.input

    def input(prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        sys.stdout.flush()
        return read_line()

    builtins.input = input


if os.isatty(0) and os.isatty(1) and not os.isatty(2):
    keep_prompts_on_stdout()
