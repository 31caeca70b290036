/**
 * Obeys "open FILE", which makes a new list, "add SCORE NAME", "show", "close", "rename FILE FILE"
 * and "quit". Renaming shows that the scores are in the file, and not only in memory.
 */
public class TryScores {
    static void show(HighScoreList list) throws Exception {
        System.out.println("Count: " + list.getCount());
        for (int i = 0; i < list.getCount(); i++)
            System.out.println(i + ": " + list.get(i).getScore() + " " + list.get(i).getPlayer().getName());
    }

    public static void main(String[] args) throws Exception {
        java.util.Scanner input = new java.util.Scanner(System.in, "UTF-8");
        HighScoreList list = null;
        for (;;) {
            System.out.print("> ");
            String[] words = input.nextLine().split(" ", 3);
            switch (words[0]) {
            case "open": (list = new HighScoreList()).open(words[1]); break;
            case "add": list.add(new HighScoreEntry(new Player(words[2]), Integer.parseInt(words[1]))); break;
            case "show": show(list); break;
            case "close": list.close(); break;
            case "rename":
                if (!new java.io.File(words[1]).renameTo(new java.io.File(words[2])))
                    System.out.println("Close did not write " + words[1]);
                break;
            default: return;
            }
        }
    }
}
