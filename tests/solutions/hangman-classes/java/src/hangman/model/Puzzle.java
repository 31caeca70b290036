package hangman.model;

public class Puzzle {
    private final String category, phrase;

    public Puzzle(String category, String phrase) { this.category = category; this.phrase = phrase; }
    public String getCategory() { return category; }
    public String getPuzzlePhrase() { return phrase; }
    public int numberOfCharsToGuess() { return (int) phrase.chars().filter(Character::isLetter).count(); }
}
