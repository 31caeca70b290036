"""Greets three names. The argument chooses the way that it reads them."""
import sys

if sys.argv[1] == "readline":
    import readline  # noqa: F401

for _ in range(3):
    print(f"Hello, {input('Your name? ')}.")
print("Goodbye.")
