"""A model-written example: display() leaves out the space after the last letter."""
import random
import sys

MAX_ERRS = 7
WORDS = [
    "abstract", "boolean", "break", "byte", "case", "catch", "class", "continue", "default",
    "do", "double", "else", "extends", "false", "final", "finally", "float", "for", "if",
    "implements", "import", "interface", "long", "native", "new", "null", "package", "private",
    "protected", "public", "return", "short", "static", "super", "switch", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while"
]
ARMS = ["     ", "     ", " |  ", " |  ", " |  ", "/|   ", "/|\\  ", "/|\\  "]


def display(shown):
    print(" ".join(shown))


def equivalent(shown, word):
    return "".join(shown) == word


def draw(misses):
    print("     ______   ")
    print("     |    |   ")
    print("     |    O   " if misses >= 1 else "     |        ")
    print("     |   " + ARMS[misses])
    print("     |    |   " if misses >= 3 else "     |        ")
    print("     |   " + ("/ \\  " if misses >= 7 else "/    " if misses >= 4 else "     "))
    print("   __|_____   \n   |      |___\n   |_________|\n")


def main():
    word = random.choice(sys.argv[1:] or WORDS)
    shown = ["_"] * len(word)
    misses = 0
    print("Welcome to the game of Hangman!\n")
    draw(misses)
    while misses < MAX_ERRS:
        display(shown)
        if equivalent(shown, word):
            print("\nYou guessed all of the word; very good!")
            return
        guess = input("\nEnter a guess:  ")[0]
        if guess in word:
            print(f"Good, '{guess}' is in the word.\n")
            shown = [guess if letter == guess else old for letter, old in zip(word, shown)]
        else:
            print(f"Sorry, '{guess}' is not in the word.\n")
            misses += 1
            draw(misses)
    print(f"Sorry, the limit for incorrect guesses is {MAX_ERRS}.")
    print(f'The word was "{word}".')
    print("Better luck next time you play Hangman!")


if __name__ == "__main__":
    main()
