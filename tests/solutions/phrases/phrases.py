"""Phrase Hangman, model-written from transcripts/phrases/handout.md."""
import sys

MAX_MISSES = 7


def read_letter(alphabet: str) -> str:
    while True:
        line = input("Guess: ")
        if len(line) == 1 and line in alphabet:
            return line
        print("Please type one letter of the alphabet.")


def play(category: str, phrase: str, alphabet: str) -> None:
    guessed: set[str] = set()
    misses = 0
    points = 0
    hidden = sum(c in alphabet for c in phrase)

    print("Welcome to Phrase Hangman!")
    print("Category:", category)
    print("Letters to guess:", hidden)
    while hidden > 0 and misses < MAX_MISSES:
        print()
        print("Phrase:", " ".join("_" if c in alphabet and c not in guessed else c for c in phrase))
        print("Unused:", "".join(c for c in alphabet if c not in guessed))
        print(f"Misses: {misses} of {MAX_MISSES}")
        print("Points:", points)
        letter = read_letter(alphabet)
        times = phrase.count(letter)
        if times == 0:
            print(f"Sorry, '{letter}' is not in the phrase.")
            misses += 1
        else:
            print(f"Good, '{letter}' occurs {times} {'time' if times == 1 else 'times'}.")
            if letter not in guessed:
                hidden -= times
                points += 10 * times
        guessed.add(letter)

    print()
    if hidden == 0:
        points += 20 * (MAX_MISSES - misses)
        print(f'You won! The phrase was "{phrase}".')
    else:
        print(f'You lost. The phrase was "{phrase}".')
    print("Final points:", points)


try:
    play(sys.argv[1], sys.argv[2], sys.argv[3])
except EOFError:
    print()
    print("Goodbye!")
