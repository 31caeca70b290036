// Model-written from the handout alone, without sight of the reference program or the transcripts.
import java.util.*;

public class Whack {
    static Scanner in = new Scanner(System.in);
    static String[] WORDS = "WHACK WHAM POW ZOK THWAP ZAM OUCH ZAP BOP CLUNK SMASH OOPS ARGH! EEP!".split(" ");

    static class Mole {
        int[] list;
        int at = 0, start;

        Mole(String text) {
            list = text.equals("none") ? new int[0]
                : Arrays.stream(text.split(",")).mapToInt(Integer::parseInt).toArray();
            if (list.length > 0) start = 9 + list[0];
        }

        boolean up(int tick) { return at < list.length && tick >= start; }

        void down(int tick) {
            at += 2;
            if (at < list.length) start = tick + 20 + list[at];
        }
    }

    static boolean ask(String prompt) {
        while (true) {
            System.out.print(prompt);
            String line = in.nextLine();
            if (line.equals("y") || line.equals("n")) return line.equals("y");
            System.out.println("Please type y or n.");
        }
    }

    static void round(String[] args, int shift) {
        int seconds = Integer.parseInt(args[0]), fps = Integer.parseInt(args[1]);
        Mole[] moles = new Mole[9];
        for (int i = 0; i < 9; i++) moles[i] = new Mole(args[2 + (i + shift) % 9]);
        int tick = 1, score = 0, visits = 0;
        while (tick <= seconds * fps) {
            System.out.println("\n" + (seconds - (tick - 1) / fps) + " sec, tick " + tick + ", score " + score);
            for (int i = 0; i < 9; i++)
                System.out.print("[" + (moles[i].up(tick) ? "" + (i + 1) : " ") + (i % 3 == 2 ? "]\n" : "] "));
            System.out.print("Your move: ");
            String line = in.nextLine();
            while (!line.matches("[1-9]||w [1-9][0-9]*")) {
                System.out.print("Please type 1 to 9, nothing, or w and a number.\nYour move: ");
                line = in.nextLine();
            }
            if (line.length() == 1) {
                Mole m = moles[line.charAt(0) - '1'];
                if (m.up(tick)) {
                    m.down(tick);
                    System.out.println(WORDS[score++ % 14]);
                } else System.out.println("No mole there.");
                continue;
            }
            int most = line.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(line.substring(2));
            int before = visits;
            for (int n = 0; n < most && visits == before; n++) {
                if (++tick > seconds * fps) break;
                for (Mole m : moles) {
                    if (m.up(tick) && tick > m.start + m.list[m.at + 1]) m.down(tick - 1);
                    if (m.up(tick) && m.start == tick) visits++;
                }
            }
        }
        System.out.println("\nExpired\nGame over! Your score is " + score + " out of " + visits + ".");
        if (score == 0 || score * 2 < visits) System.out.println("No prize this time.");
        else if (score == visits) System.out.println("You win a giant teddy bear!");
        else System.out.println("You win a goldfish!");
        System.out.println();
    }

    static int rolls() {
        int n = 1;
        while ((int) (Math.random() * 50) != 0) n++;
        return n;
    }

    public static void main(String[] args) {
        if (args.length == 0) {
            args = Arrays.copyOf(new String[] {"30", "12"}, 11);
            for (int i = 2; i < 11; i++) {
                args[i] = "" + rolls();
                for (int n = 1; n < 36; n++) args[i] += "," + rolls();
            }
        }
        System.out.println("Welcome to Whack-a-Mole!");
        System.out.println("Type a mole's number to hit it. Press Enter to wait for the next mole.");
        System.out.println("Type w 5 to wait for at most 5 ticks.\n");
        for (int n = 0; ask(n == 0 ? "Play? (y/n) " : "Play again? (y/n) "); n++) round(args, n);
        System.out.println("Goodbye!");
    }
}
