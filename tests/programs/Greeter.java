import java.io.*;
import java.util.Scanner;
import java.util.concurrent.*;

/** Greets three names. The argument chooses the way that it reads them. */
public class Greeter {
    static final Scanner scanner = new Scanner(System.in);
    static final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static final BlockingQueue<String> queue = new LinkedBlockingQueue<>();

    static String readBytes() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int b; (b = System.in.read()) != '\n' && b >= 0;) line.write(b);
        return line.toString("UTF-8");
    }

    static String read(String way) throws Exception {
        switch (way) {
            case "scanner": return scanner.nextLine();
            case "new-scanner": return new Scanner(System.in).nextLine();
            case "reader": return reader.readLine();
            case "console": return System.console().readLine();
            case "thread-pause": return queue.take();
            default: return readBytes();
        }
    }

    public static void main(String[] args) throws Exception {
        boolean pauses = args[0].equals("thread-pause");
        Thread listener = new Thread(() -> { while (true) queue.add(scanner.nextLine()); });
        listener.setDaemon(true);
        if (pauses) listener.start();
        for (int i = 0; i < 3; i++) {
            System.out.print("Your ");
            if (pauses) Thread.sleep(40);
            System.out.print("name? ");
            System.out.println("Hello, " + read(args[0]) + ".");
        }
        System.out.println("Goodbye.");
    }
}
