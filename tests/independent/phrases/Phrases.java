// Model-written from the handout alone, without sight of the reference program or the transcripts.
import java.util.*;

public class Phrases {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String phrase = args[1], alphabet = args[2], guessed = "";
        int hidden = 0, misses = 0, points = 0;
        for (char c : phrase.toCharArray()) if (alphabet.indexOf(c) >= 0) hidden++;
        System.out.println("Welcome to Phrase Hangman!");
        System.out.println("Category: " + args[0]);
        System.out.println("Letters to guess: " + hidden);
        while (hidden > 0 && misses < 7) {
            System.out.print("\nPhrase:");
            for (char c : phrase.toCharArray())
                System.out.print(" " + (alphabet.indexOf(c) >= 0 && guessed.indexOf(c) < 0 ? '_' : c));
            System.out.print("\nUnused: ");
            for (char c : alphabet.toCharArray()) if (guessed.indexOf(c) < 0) System.out.print(c);
            System.out.println("\nMisses: " + misses + " of 7\nPoints: " + points);
            String line;
            while (true) {
                System.out.print("Guess: ");
                if (!in.hasNextLine()) {
                    System.out.println("\nGoodbye!");
                    return;
                }
                line = in.nextLine();
                if (line.length() == 1 && alphabet.contains(line)) break;
                System.out.println("Please type one letter of the alphabet.");
            }
            int n = 0;
            for (char c : phrase.toCharArray()) if (c == line.charAt(0)) n++;
            if (n == 0) {
                System.out.println("Sorry, '" + line + "' is not in the phrase.");
                misses++;
            } else {
                System.out.println("Good, '" + line + "' occurs " + n + (n == 1 ? " time." : " times."));
                if (!guessed.contains(line)) {
                    hidden -= n;
                    points += 10 * n;
                }
            }
            guessed += line;
        }
        if (hidden == 0) points += 20 * (7 - misses);
        System.out.println("\n" + (hidden == 0 ? "You won!" : "You lost.") + " The phrase was \"" + phrase + "\".");
        System.out.println("Final points: " + points);
    }
}
