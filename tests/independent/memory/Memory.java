// Model-written from the handout alone, without sight of the reference program or the transcripts.
import java.util.*;

public class Memory {
    static Scanner in = new Scanner(System.in);
    static String[] faces;
    static boolean[] up;

    static void table() {
        System.out.println();
        for (int i = 0; i < faces.length; i++) {
            System.out.printf("%3d [%-8s]", i + 1, up[i] ? faces[i] : "");
            if (i % 4 == 3 || i == faces.length - 1) System.out.println();
        }
        System.out.println();
    }

    static int flip(String prompt) {
        while (true) {
            System.out.print(prompt);
            String line = in.nextLine();
            int n = line.matches("[0-9]+") ? Integer.parseInt(line) : 0;
            if (n < 1 || n > faces.length) {
                System.out.println("Please type a number from 1 to " + faces.length + ".");
            } else if (up[n - 1]) {
                System.out.println("That card is already face up.");
            } else {
                up[n - 1] = true;
                table();
                return n - 1;
            }
        }
    }

    public static void main(String[] args) {
        faces = args;
        if (args.length == 0) {
            faces = "bird heart frog frog bird heart".split(" ");
            Collections.shuffle(Arrays.asList(faces));
        }
        up = new boolean[faces.length];
        int left = faces.length / 2, turns = 0;
        System.out.println("Welcome to Memory! Type a card's number to flip it.");
        System.out.println("Pairs to find: " + left);
        table();
        while (left > 0) {
            int a = flip("First card: "), b = flip("Second card: ");
            System.out.print("Press Enter to go on: ");
            while (!in.nextLine().isEmpty()) {
                System.out.println("Only two cards at a time.");
                System.out.print("Press Enter to go on: ");
            }
            if (faces[a].equals(faces[b])) {
                left--;
                System.out.println("A match! Pairs to find: " + left);
            } else {
                System.out.println("No match.");
                up[a] = up[b] = false;
            }
            table();
            turns++;
        }
        System.out.println("You won! Turns taken: " + turns);
    }
}
