"""A model-written example: display() leaves out the space after the last letter."""
from random import choice
from sys import argv

MAX_ERRS = 7
KEYWORDS = """
abstract boolean break byte case catch class continue default do double else extends false
final finally float for if implements import interface long native new null package private
protected public return short static super switch this throw throws transient true try void
volatile while
""".split()
SCAFFOLD = (
    "     ______   \n     |    |   \n     |    1   \n     |   526  \n     |    3   \n"
    "     |   4 7  \n   __|_____   \n   |      |___\n   |_________|\n"
)


def scaffold(errors):
    picture = SCAFFOLD.replace("526  ", "526 ") if 2 <= errors <= 4 else SCAFFOLD
    for number, mark in enumerate("O||//\\\\", start=1):
        picture = picture.replace(str(number), mark if number <= errors else " ")
    print(picture)


def display(secret, tried):
    print(*(letter if letter in tried else "_" for letter in secret))


def equivalent(secret, tried):
    return set(secret) <= tried


secret, tried, errors = choice(argv[1:] or KEYWORDS), set(), 0
print("Welcome to the game of Hangman!", end="\n\n")
scaffold(errors)
while errors < MAX_ERRS and not equivalent(secret, tried):
    display(secret, tried)
    letter = input("\nEnter a guess:  ")[0]
    tried.add(letter)
    if letter in secret:
        print("Good, '" + letter + "' is in the word.\n")
        continue
    print("Sorry, '" + letter + "' is not in the word.\n")
    errors += 1
    scaffold(errors)
if errors == MAX_ERRS:
    print("Sorry, the limit for incorrect guesses is", MAX_ERRS, end=".\n")
    print('The word was "' + secret + '".\nBetter luck next time you play Hangman!')
else:
    display(secret, tried)
    print("\nYou guessed all of the word; very good!")
