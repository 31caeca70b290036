"""Memory, model-written from transcripts/memory/handout.md."""
import random
import sys

CARDS_IN_A_ROW = 4


def print_table(faces: list[str], up: list[bool]) -> None:
    print()
    for start in range(0, len(faces), CARDS_IN_A_ROW):
        row = ""
        for card in range(start, min(start + CARDS_IN_A_ROW, len(faces))):
            row += "%3d [%-8s]" % (card + 1, faces[card] if up[card] else "")
        print(row)
    print()


def flip(prompt: str, faces: list[str], up: list[bool]) -> int:
    while True:
        line = input(prompt)
        if not line.isdigit() or int(line) < 1 or int(line) > len(faces):
            print(f"Please type a number from 1 to {len(faces)}.")
        elif up[int(line) - 1]:
            print("That card is already face up.")
        else:
            card = int(line) - 1
            up[card] = True
            print_table(faces, up)
            return card


def pause() -> None:
    while input("Press Enter to go on: ") != "":
        print("Only two cards at a time.")


def main() -> None:
    faces = sys.argv[1:]
    if not faces:
        faces = ["bird", "heart", "frog", "frog", "bird", "heart"]
        random.shuffle(faces)
    up = [False] * len(faces)
    left = len(faces) // 2
    turns = 0
    print("Welcome to Memory! Type a card's number to flip it.")
    print(f"Pairs to find: {left}")
    print_table(faces, up)
    while left > 0:
        first = flip("First card: ", faces, up)
        second = flip("Second card: ", faces, up)
        pause()
        if faces[first] == faces[second]:
            left -= 1
            print(f"A match! Pairs to find: {left}")
        else:
            up[first] = False
            up[second] = False
            print("No match.")
        print_table(faces, up)
        turns += 1
    print(f"You won! Turns taken: {turns}")


main()
