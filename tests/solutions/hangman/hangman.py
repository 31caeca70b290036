"""Hangman, model-written: recursive, with raw reads and writes, and the prompt on stderr."""
import os
import random
import sys

MAX_ERRS = 7
WORDS = """abstract boolean break byte case catch class continue default do double else extends
false final finally float for if implements import interface long native new null package private
protected public return short static super switch this throw throws transient true try void
volatile while""".split()


def say(text):
    os.write(1, text.encode())


def scaffold(n):
    rows = ["    O   " if n else " " * 8,
            (" " * 8, "    |  ", "   /|   ", "   /|\\  ")[(n > 1) + (n > 4) + (n > 5)],
            "    |   " if n > 2 else " " * 8,
            (" " * 8, "   /    ", "   / \\  ")[(n > 3) + (n > 6)]]
    say("     ______   \n     |    |   \n" + "".join(f"     |{row}\n" for row in rows))
    say("   __|_____   \n   |      |___\n   |_________|\n\n")


def display(word, found):
    say("".join((c if c in found else "_") + " " for c in word) + "\n\n")


def equivalent(word, found):
    return set(word) <= found


def play(word, found, errors):
    if errors == MAX_ERRS:
        say(f'Sorry, the limit for incorrect guesses is 7.\nThe word was "{word}".\n')
        say("Better luck next time you play Hangman!\n")
        return 1
    display(word, found)
    if equivalent(word, found):
        say("You guessed all of the word; very good!\n")
        return 0
    os.write(2, b"Enter a guess:  ")
    guess = os.read(0, 100).decode()[0]
    if guess in word:
        say(f"Good, '{guess}' is in the word.\n\n")
        return play(word, found | {guess}, errors)
    say(f"Sorry, '{guess}' is not in the word.\n\n")
    scaffold(errors + 1)
    return play(word, found, errors + 1)


say("Welcome to the game of Hangman!\n\n")
scaffold(0)
sys.exit(play(random.choice(sys.argv[1:] or WORDS), set(), 0))
