"""A model-written example: unfinished, with a colon missing."""
MAX_ERRS = 7


def display(shown)
    print(" ".join(shown))
