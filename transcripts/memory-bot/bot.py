"""A Memory bot that remembers nothing. Make it better."""
import json
import random
import sys
from typing import Any


def choose(view: dict[str, Any]) -> str:
    if view["phase"] == "pause":
        return ""
    down = [number for number, face in enumerate(view["cards"], start=1) if face is None]
    return str(random.choice(down))


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
