import datetime
import random
import time

random.seed()
print("Treasure Hunt,", datetime.datetime.now().strftime("%d/%m/%Y %H:%M:%S"))
start = time.time()
print("You carry a", " and a ".join(random.sample(["rope", "lamp", "map", "spade", "sword"], 2)))
gold = random.randint(0, 10)
for room in range(4):
    doors = ["gold", "trap", "empty"]
    random.shuffle(doors)
    print("A", random.choice(["damp", "dark", "dusty"]), "room,", round(random.uniform(3, 9), 1), "m wide.")
    pick = input("Door 1, 2 or 3? ")
    time.sleep(0.3)
    behind = doors[int(pick) - 1] if pick in ("1", "2", "3") else "empty"
    if behind == "gold":
        found = random.randrange(10, 60, 5)
        gold += found
        print("You find", found, "gold and a", random.choices(["pebble", "pearl", "ruby"], weights=[6, 3, 1])[0])
    elif behind == "trap" and random.random() < 0.7:
        lost = min(gold, max(1, round(random.gauss(8, 3))))
        gold -= lost
        print("A trap! You drop", lost, "gold.")
    else:
        print("Nothing happens.")
print("You escape with", gold, "gold in", round(time.time() - start, 2), "seconds.")
