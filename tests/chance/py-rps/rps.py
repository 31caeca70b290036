import secrets
from datetime import date
from random import SystemRandom, expovariate, getrandbits, triangular
from time import perf_counter, sleep

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def play_round():
    mine = ""
    while mine not in BEATS:
        mine = input("rock, paper or scissors? ")
    sleep(min(0.5, expovariate(5)))
    theirs = secrets.choice(list(BEATS))
    print(f"I chose {theirs} and was {triangular(50, 100, 80):.0f}% sure.")
    if mine == theirs:
        return 0
    return 1 if BEATS[mine] == theirs else -1


def main():
    began = perf_counter()
    print(f"Match {secrets.token_hex(4)} on {date.today()}, table {SystemRandom().randint(1, 9)}")
    lead = sum(play_round() for _ in range(3))
    if lead == 0:
        print("A tie, so we toss a coin.")
        lead = 1 if getrandbits(1) else -1
    print(f"{'You win' if lead > 0 else 'I win'} {secrets.randbelow(90) + 10} tokens.")
    print(f"Elapsed: {perf_counter() - began:.3f} s")


if __name__ == "__main__":
    main()
