import java.util.Date;
import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        long start = System.currentTimeMillis();
        int secret = random.nextInt(20) + 1;
        System.out.println("Today is " + new Date());
        System.out.println("Guess my number from 1 to 20 in five tries.");
        boolean won = false;
        for (int i = 1; i <= 5 && !won; i++) {
            System.out.print("Try " + i + ": ");
            int guess = in.nextInt();
            Thread.sleep(250);
            if (guess == secret) won = true;
            else System.out.println(guess < secret ? "Too low." : "Too high.");
        }
        if (won) System.out.println("Right! You win " + ((int) (Math.random() * 100) + 1) + " coins.");
        else System.out.println("It was " + secret + ". Have a " + (Math.random() < 0.5 ? "sticker." : "sweet."));
        System.out.println("That took " + (System.currentTimeMillis() - start) + " ms.");
    }
}
