// A model-written example: correct, in an Eclipse project with a test beside it.
package lab;

import java.util.Random;
import java.util.Scanner;

public class Hangman {
    static final int MAX_ERRS = 7;
    static final String[] WORDS = {
        "abstract", "boolean", "break", "byte", "case", "catch", "class", "continue", "default",
        "do", "double", "else", "extends", "false", "final", "finally", "float", "for", "if",
        "implements", "import", "interface", "long", "native", "new", "null", "package",
        "private", "protected", "public", "return", "short", "static", "super", "switch",
        "this", "throw", "throws", "transient", "true", "try", "void", "volatile", "while"
    };

    static void display(char[] shown) {
        StringBuilder line = new StringBuilder();
        for (char letter : shown)
            line.append(letter).append(' ');
        System.out.println(line);
    }

    static boolean equivalent(char[] shown, String word) {
        return new String(shown).equals(word);
    }

    static void draw(int misses) {
        String arms = misses >= 6 ? "/|\\  " : misses == 5 ? "/|   " : misses >= 2 ? " |  " : "     ";
        System.out.println("     ______   \n     |    |   ");
        System.out.println("     |    " + (misses >= 1 ? "O" : " ") + "   ");
        System.out.println("     |   " + arms);
        System.out.println("     |    " + (misses >= 3 ? "|" : " ") + "   ");
        System.out.println("     |   " + (misses >= 4 ? "/" : " ") + (misses >= 7 ? " \\  " : "    "));
        System.out.println("   __|_____   \n   |      |___\n   |_________|\n");
    }

    public static void main(String[] args) {
        String[] choices = args.length > 0 ? args : WORDS;
        String word = choices[new Random().nextInt(choices.length)];
        char[] shown = "_".repeat(word.length()).toCharArray();
        Scanner keyboard = new Scanner(System.in);
        int misses = 0;

        System.out.println("Welcome to the game of Hangman!\n");
        draw(misses);
        while (misses < MAX_ERRS) {
            display(shown);
            if (equivalent(shown, word)) {
                System.out.println("\nYou guessed all of the word; very good!");
                System.exit(0);
            }
            System.out.print("\nEnter a guess:  ");
            char guess = keyboard.next().charAt(0);
            if (word.indexOf(guess) < 0) {
                System.out.println("Sorry, '" + guess + "' is not in the word.\n");
                draw(++misses);
                continue;
            }
            System.out.println("Good, '" + guess + "' is in the word.\n");
            for (int at = word.indexOf(guess); at >= 0; at = word.indexOf(guess, at + 1))
                shown[at] = guess;
        }
        System.out.println("Sorry, the limit for incorrect guesses is " + MAX_ERRS + ".");
        System.out.println("The word was \"" + word + "\".");
        System.out.println("Better luck next time you play Hangman!");
    }
}
