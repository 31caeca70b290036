/**
 * With CATEGORY PHRASE ALPHABET, puts the text of `playtest play phrases` on the student's game.
 * With no arguments, obeys "alphabet LETTERS", "puzzle CATEGORY PHRASE", "guess LETTERS" and "quit".
 */
public class TryGame {
    static final java.util.Scanner input = new java.util.Scanner(System.in, "UTF-8");
    static HangmanGame game;

    static String outline() throws Exception { return game.puzzleOutline(game.currentPuzzle()); }
    static String state() throws Exception { return String.valueOf(game.gameState()).toLowerCase(); }
    static int count(String text, String c) { return text.length() - text.replace(c, "").length(); }

    /** Returns null at the end of input. */
    static String ask(String alphabet) {
        for (;;) {
            System.out.print("Guess: ");
            String line = input.hasNextLine() ? input.nextLine() : null;
            if (line == null || (line.length() == 1 && alphabet.contains(line)))
                return line;
            System.out.println("Please type one letter of the alphabet.");
        }
    }

    static void play(String category, String phrase, String alphabet) throws Exception {
        game.setAlphabet(alphabet.toCharArray());
        game.setPuzzle(new Puzzle(category, phrase));
        System.out.println("Welcome to Phrase Hangman!\nCategory: " + game.currentPuzzle().getCategory());
        System.out.println("Letters to guess: " + count(outline(), "_"));
        for (int misses = 0; state().equals("ongoing");) {
            System.out.println("\nPhrase: " + String.join(" ", outline().split("")));
            System.out.println("Unused: " + new String(game.remainingAlphabet()));
            System.out.println("Misses: " + misses + " of 7\nPoints: " + game.howManyPoints());
            String guess = ask(alphabet);
            if (guess == null) {
                System.out.println("\nGoodbye!");
                return;
            }
            game.guessChar(guess.charAt(0));
            int places = count(outline(), guess);
            misses += places == 0 ? 1 : 0;
            System.out.println(places == 0 ? "Sorry, '" + guess + "' is not in the phrase."
                : "Good, '" + guess + "' occurs " + places + (places == 1 ? " time." : " times."));
        }
        System.out.println((state().equals("won") ? "\nYou won!" : "\nYou lost.") + " The phrase was \""
            + game.currentPuzzle().getPuzzlePhrase() + "\".\nFinal points: " + game.howManyPoints());
    }

    static void obey() throws Exception {
        for (;;) {
            System.out.print("> ");
            String[] words = input.nextLine().split(" ", 3);
            switch (words[0]) {
            case "alphabet": game.setAlphabet(words[1].toCharArray()); continue;
            case "puzzle": game.setPuzzle(new Puzzle(words[1], words[2])); break;
            case "guess": for (char guess : words[1].toCharArray()) game.guessChar(guess); break;
            default: return;
            }
            System.out.println("Outline: " + outline() + "\nRemaining: " + new String(game.remainingAlphabet()));
            System.out.println("State: " + state() + "\nPoints: " + game.howManyPoints());
        }
    }

    public static void main(String[] args) throws Exception {
        game = new HangmanGame();
        if (args.length == 0)
            obey();
        else
            play(args[0], args[1], args[2]);
    }
}
