package hangman.model;

public class PuzzleCollection extends java.util.ArrayList<Puzzle> {
    public int getCount() { return size(); }
}
