import sys


def shifted(text: str, key: int) -> str:
    return "".join(chr(97 + (ord(c) - 97 + key) % 26) if "a" <= c <= "z" else c for c in text)


message = open("input").read().strip()
secret = open("actual", errors="replace").read().strip()
if all(secret != shifted(message, key) for key in range(1, 26)):
    print(f'"{secret}" is not "{message}" with every letter shifted alike')
    sys.exit(1)
