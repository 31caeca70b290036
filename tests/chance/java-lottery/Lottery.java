import java.security.SecureRandom;
import java.time.LocalDateTime;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Lottery {
    static List<Integer> draw() {
        List<Integer> balls = new ArrayList<>();
        for (int i = 1; i <= 12; i++) balls.add(i);
        Collections.shuffle(balls);
        return balls.subList(0, 4);
    }

    public static void main(String[] args) throws Exception {
        long start = System.nanoTime();
        Scanner scanner = new Scanner(System.in);
        System.out.printf("Ticket %06d, bought %s%n", new SecureRandom().nextInt(1000000), LocalDateTime.now());
        Set<Integer> mine = new TreeSet<>();
        while (mine.size() < 4) {
            System.out.print("Pick a new number from 1 to 12: ");
            int n = Integer.parseInt(scanner.nextLine().trim());
            if (n >= 1 && n <= 12) mine.add(n);
        }
        int right = 0;
        for (int ball : draw()) {
            Thread.sleep(ThreadLocalRandom.current().nextLong(100, 300));
            System.out.println("Ball: " + ball);
            if (mine.contains(ball)) right++;
        }
        int each = ThreadLocalRandom.current().nextInt(10, 51);
        System.out.println(right + " right at $" + each + " each: you win $" + right * each);
        System.out.printf("Time: %.2f s%n", (System.nanoTime() - start) / 1e9);
    }
}
