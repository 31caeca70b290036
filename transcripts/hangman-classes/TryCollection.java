/** Obeys "new", "add CATEGORY PHRASE", "show" and "quit". */
public class TryCollection {
    public static void main(String[] args) throws Exception {
        java.util.Scanner input = new java.util.Scanner(System.in, "UTF-8");
        PuzzleCollection puzzles = new PuzzleCollection();
        for (;;) {
            System.out.print("> ");
            String[] words = input.nextLine().split(" ", 3);
            if (words[0].equals("quit"))
                return;
            if (words[0].equals("new"))
                puzzles = new PuzzleCollection();
            if (words[0].equals("add"))
                puzzles.add(new Puzzle(words[1], words[2]));
            if (!words[0].equals("show"))
                continue;
            System.out.println("Count: " + puzzles.getCount());
            for (int i = 0; i < puzzles.getCount(); i++)
                System.out.println(i + ": " + puzzles.get(i).getCategory() + ", " + puzzles.get(i).getPuzzlePhrase());
        }
    }
}
