"""A model-written Hangman bot with a fault: it prompts."""
while True:
    input("Guess: ")
    print("e", flush=True)
