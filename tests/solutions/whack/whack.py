"""Whack-a-Mole, model-written from transcripts/whack/handout.md."""
import random
import sys

WORDS = "WHACK WHAM POW ZOK THWAP ZAM OUCH ZAP BOP CLUNK SMASH OOPS ARGH! EEP!".split()
NEVER = -1


class Mole:
    def __init__(self, waits: list[int]) -> None:
        self.waits = list(waits)
        self.up = False
        self.up_until = NEVER
        self.comes_up = 9 + self.waits.pop(0) if self.waits else NEVER

    def go_down(self, tick: int) -> None:
        self.up = False
        self.comes_up = tick + 20 + self.waits.pop(0) if self.waits else NEVER

    def move(self, tick: int) -> bool:
        """Brings the mole to this tick, and says whether it has just come up."""
        if self.up and tick > self.up_until:
            self.go_down(self.up_until)
        if tick != self.comes_up:
            return False
        self.up = True
        self.up_until = tick + self.waits.pop(0)
        return True


class Round:
    def __init__(self, seconds: int, fps: int, lists: list[list[int]]) -> None:
        self.seconds = seconds
        self.fps = fps
        self.moles = [Mole(waits) for waits in lists]
        self.tick = 1
        self.score = 0
        self.visits = 0
        self.expired = False

    def show(self) -> None:
        left = self.seconds - (self.tick - 1) // self.fps
        print()
        print(f"{left} sec, tick {self.tick}, score {self.score}")
        holes = [f"[{i + 1}]" if self.moles[i].up else "[ ]" for i in range(9)]
        for start in (0, 3, 6):
            print(" ".join(holes[start:start + 3]))

    def hit(self, mole: Mole) -> None:
        if not mole.up:
            print("No mole there.")
            return
        print(WORDS[self.score % len(WORDS)])
        self.score += 1
        mole.go_down(self.tick)

    def wait(self, limit: int) -> None:
        for _ in range(limit):
            if self.tick == self.seconds * self.fps:
                self.expired = True
                return
            self.tick += 1
            new = sum(mole.move(self.tick) for mole in self.moles)
            self.visits += new
            if new > 0:
                return

    def take_move(self) -> None:
        while True:
            line = input("Your move: ")
            if len(line) == 1 and line in "123456789":
                return self.hit(self.moles[int(line) - 1])
            if line == "":
                return self.wait(self.seconds * self.fps)
            if line.startswith("w ") and line[2:].isdigit():
                return self.wait(int(line[2:]))
            print("Please type 1 to 9, nothing, or w and a number.")

    def play(self) -> None:
        while not self.expired:
            self.show()
            self.take_move()
        print()
        print("Expired")
        print(f"Game over! Your score is {self.score} out of {self.visits}.")
        if self.score == 0 or 2 * self.score < self.visits:
            print("No prize this time.")
        elif self.score == self.visits:
            print("You win a giant teddy bear!")
        else:
            print("You win a goldfish!")
        print()


def ask(prompt: str) -> bool:
    while True:
        line = input(prompt)
        if line in ("y", "n"):
            return line == "y"
        print("Please type y or n.")


def roll() -> int:
    rolls = 1
    while random.randint(1, 50) != 1:
        rolls += 1
    return rolls


def main() -> None:
    if len(sys.argv) > 1:
        seconds, fps = int(sys.argv[1]), int(sys.argv[2])
        lists = [[] if arg == "none" else [int(n) for n in arg.split(",")] for arg in sys.argv[3:]]
    else:
        seconds, fps = 30, 12
        lists = [[roll() for _ in range(36)] for _ in range(9)]
    print("Welcome to Whack-a-Mole!")
    print("Type a mole's number to hit it. Press Enter to wait for the next mole.")
    print("Type w 5 to wait for at most 5 ticks.")
    print()
    prompt = "Play? (y/n) "
    while ask(prompt):
        Round(seconds, fps, lists).play()
        lists = lists[1:] + lists[:1]
        prompt = "Play again? (y/n) "
    print("Goodbye!")


main()
