"""The draws of `random` and `secrets`, as preload/steer.c makes them. That library has the clock."""
import os

MASK = 2**64 - 1
NOTICED_DRAWS = 100


def mix(bits: int) -> int:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def steer(module: object, steering: str) -> None:
    seed, _, is_stated, is_watched, *picks = map(int, steering.split())
    start, draws, low = mix(seed), 0, 0

    def draw(count: int) -> float:
        """A fraction. count is the number of outcomes that the program will make of it, or 0."""
        nonlocal draws
        if 2 * draws < len(picks):
            fraction = (picks[2 * draws] - 0.5) / picks[2 * draws + 1]
        else:
            fraction = (mix(start + (draws + 1) * 0x9E3779B97F4A7C15 & MASK) >> 11) / 2**53
        if is_watched and draws < NOTICED_DRAWS:
            shown = f"{low} {count} {int(fraction * count) + 1}" if count < 2**53 else "0 0 0"
            os.write(1, f"\033_playtest d {draws} {shown}\033\\".encode())
        draws += 1
        return fraction

    def below(count: int) -> int:
        if count < 2**53:
            return int(draw(count) * count)
        noise = int.from_bytes(os.urandom(count.bit_length() // 8 + 1), "big") % count
        return (int(draw(0) * 2**53) * count + noise) >> 53

    def take_over(kind: type, name: str, steered: object) -> None:
        """A generator that the program seeds itself is left alone, unless the case states draws."""
        own = getattr(kind, name)

        def method(self: object, *given: int) -> object:
            is_own = getattr(self, "has_own_seed", False) and not is_stated
            return own(self, *given) if is_own else steered(*given)

        setattr(kind, name, method)

    own_seed, own_range = module.Random.seed, module.Random.randrange

    def seed_(self: object, a: object = None, version: int = 2) -> None:
        own_seed(self, a, version)
        self.has_own_seed = a is not None

    def randrange(self: object, start: int, *rest: object, **named: object) -> int:
        nonlocal low
        low = start if len(rest) == 1 and isinstance(start, int) else 0
        try:
            return own_range(self, start, *rest, **named)
        finally:
            low = 0

    def randint(self: object, a: int, b: int) -> int:
        """From 3.14 on, the real one does not go through randrange, which tells where a range starts."""
        return self.randrange(a, b + 1)

    for kind in module.Random, module.SystemRandom:
        take_over(kind, "random", lambda: draw(0))
        take_over(kind, "_randbelow", below)
        take_over(kind, "getrandbits", lambda bits: below(1 << bits))
    module.Random.seed, module.Random.randrange, module.Random.randint = seed_, randrange, randint
    for name in "random", "getrandbits", "seed", "randrange", "randint":
        setattr(module, name, getattr(module._inst, name))
