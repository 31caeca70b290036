/** The arguments are pairs of a category and a phrase. */
public class TryPuzzle {
    public static void main(String[] args) throws Exception {
        Puzzle[] puzzles = new Puzzle[args.length / 2];
        for (int i = 0; i < puzzles.length; i++)
            puzzles[i] = new Puzzle(args[2 * i], args[2 * i + 1]);
        for (Puzzle puzzle : puzzles) {
            System.out.println("Category: " + puzzle.getCategory());
            System.out.println("Phrase: " + puzzle.getPuzzlePhrase());
            System.out.println("Characters to guess: " + puzzle.numberOfCharsToGuess());
        }
    }
}
