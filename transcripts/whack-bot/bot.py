"""A Whack-a-Mole bot that watches only the top row. Make it better."""
import json
import sys
from typing import Any


def choose(view: dict[str, Any]) -> str:
    if view["phase"] != "round":
        return "y" if view["phase"] == "start" else "n"
    for hole in view["up"]:
        if hole <= 3:
            return str(hole)
    return ""


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
