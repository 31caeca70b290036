"""A model-written Hangman bot: the vowels first."""
import json
import sys

for line in sys.stdin:
    guessed = json.loads(line)["guessed"]
    print(next(letter for letter in "eaioutrlsncpfhbdwmvygkxjqz" if letter not in guessed), flush=True)
