// A model-written example: it reveals only the first of a repeated letter.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Hangman {
    static final int MAX_ERRS = 7;
    static final String KEYWORDS = "abstract boolean break byte case catch class continue default "
        + "do double else extends false final finally float for if "
        + "implements import interface long native new null package "
        + "private protected public return short static super switch this"
        + " throw throws transient true try void volatile while";

    final String secret;
    final StringBuilder found;
    int errors;

    Hangman(String secret) {
        this.secret = secret;
        found = new StringBuilder(secret.replaceAll(".", "_"));
    }

    void display() {
        System.out.println(found.toString().replaceAll(".", "$0 "));
    }

    boolean equivalent() {
        return secret.contentEquals(found);
    }

    char part(int after, char mark) {
        return errors >= after ? mark : ' ';
    }

    void scaffold() {
        System.out.printf("     ______   %n     |    |   %n     |    %c   %n", part(1, 'O'));
        System.out.printf("     |   %c%c%c ", part(5, '/'), part(2, '|'), part(6, '\\'));
        System.out.println(errors >= 2 && errors <= 4 ? "" : " ");
        System.out.printf("     |    %c   %n", part(3, '|'));
        System.out.printf("     |   %c %c  %n", part(4, '/'), part(7, '\\'));
        System.out.printf("   __|_____   %n   |      |___%n   |_________|%n%n");
    }

    void guess(char letter) {
        if (secret.indexOf(letter) >= 0) {
            System.out.printf("Good, '%c' is in the word.%n%n", letter);
            found.setCharAt(secret.indexOf(letter), letter);
        } else {
            System.out.printf("Sorry, '%c' is not in the word.%n%n", letter);
            errors++;
            scaffold();
        }
    }

    public static void main(String[] args) throws IOException {
        String[] words = args.length == 0 ? KEYWORDS.split(" ") : args;
        Hangman game = new Hangman(words[(int) (Math.random() * words.length)]);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

        System.out.printf("Welcome to the game of Hangman!%n%n");
        game.scaffold();
        while (game.errors < MAX_ERRS && !game.equivalent()) {
            game.display();
            System.out.printf("%nEnter a guess:  ");
            game.guess(in.readLine().charAt(0));
        }
        if (game.equivalent()) {
            game.display();
            System.out.printf("%nYou guessed all of the word; very good!%n");
        } else {
            System.out.printf("Sorry, the limit for incorrect guesses is %d.%n", MAX_ERRS);
            System.out.printf("The word was \"%s\".%n", game.secret);
            System.out.printf("Better luck next time you play Hangman!%n");
        }
    }
}
