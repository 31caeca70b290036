def ask_cents() -> int:
    while True:
        answer = input("Cents owed: ")
        if answer.isdigit():
            return int(answer)
        print("That is not a number of cents.")


left = ask_cents()
count = 0
for coin in (25, 10, 5, 1):
    count += left // coin
    left %= coin
print(count, "coin" if count == 1 else "coins")
