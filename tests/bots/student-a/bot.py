"""A model-written Hangman bot: the letter that most of the fitting words hold."""
import json
import re
import sys
from collections import Counter

with open("words.txt", encoding="utf-8") as file:
    WORDS = file.read().split()

for line in sys.stdin:
    view = json.loads(line)
    fits = re.compile(view["pattern"].replace("_", f"[^_{view['guessed']}]")).fullmatch
    holders = Counter(letter for word in filter(fits, WORDS) for letter in sorted(set(word) - set(view["guessed"])))
    print(holders.most_common(1)[0][0], flush=True)
