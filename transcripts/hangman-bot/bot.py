"""A Hangman bot that goes through the alphabet. Make it better."""
import json
import sys
from typing import Any


def choose(view: dict[str, Any]) -> str:
    return next(letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter not in view["guessed"])


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
