import datetime
import random
import sys
import time


def half(number):
    return number // 2


def play():
    print("Year", datetime.date.today().year)
    bet = int(input("Your bet? "))
    time.sleep(2)
    roll = random.randint(1, int(open("sides.txt").read()))
    print("You rolled", roll)
    print("Half is", half(bet))
    print("Come again.")
    if "save" in sys.argv:
        with open("rolls.txt", "a") as rolls:
            print(roll, file=rolls)


if __name__ == "__main__":
    print(half(int(input()))) if "quiet" in sys.argv else play()
