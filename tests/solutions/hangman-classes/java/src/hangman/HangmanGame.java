// Model-written, with two packages and no main.
package hangman;

import hangman.model.Puzzle;

public class HangmanGame {
    public enum GameState { ONGOING, WON, LOST }

    private String alphabet, remaining;
    private Puzzle puzzle;
    private int misses, uncovered;

    public void setAlphabet(char[] alphabet) { this.alphabet = new String(alphabet); }
    public void setPuzzle(Puzzle p) { puzzle = p; remaining = alphabet; misses = uncovered = 0; }
    public Puzzle currentPuzzle() { return puzzle; }
    public char[] remainingAlphabet() { return remaining.toCharArray(); }

    public String puzzleOutline(Puzzle p) {
        String outline = p.getPuzzlePhrase();
        for (char c : remainingAlphabet())
            outline = outline.replace(c, '_');
        return outline;
    }

    public void guessChar(char ch) {
        if (alphabet.indexOf(ch) < 0 || gameState() != GameState.ONGOING)
            return;
        int places = 0;
        for (char c : puzzle.getPuzzlePhrase().toCharArray())
            places += c == ch ? 1 : 0;
        misses += places == 0 ? 1 : 0;
        uncovered += remaining.indexOf(ch) >= 0 ? places : 0;
        remaining = remaining.replace("" + ch, "");
    }

    public GameState gameState() {
        return !puzzleOutline(puzzle).contains("_") ? GameState.WON : misses == 7 ? GameState.LOST : GameState.ONGOING;
    }

    public int howManyPoints() { return 10 * uncovered + (gameState() == GameState.WON ? 20 * (7 - misses) : 0); }
}
