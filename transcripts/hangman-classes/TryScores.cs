using System;
using System.IO;

// Obeys "open FILE", which makes a new list, "add SCORE NAME", "show", "close", "rename FILE FILE"
// and "quit". Renaming shows that the scores are in the file, and not only in memory.
class TryScores
{
    static void Show(HighScoreList list)
    {
        Console.WriteLine("Count: " + list.Count);
        for (int i = 0; i < Convert.ToInt32(list.Count); i++)
            Console.WriteLine(i + ": " + list[i].Score + " " + list[i].Player.Name);
    }

    static void Main()
    {
        HighScoreList list = null;
        for (;;) {
            Console.Write("> ");
            string[] words = Console.ReadLine().Split(new[] { ' ' }, 3);
            switch (words[0]) {
            case "open": (list = new HighScoreList()).Open(words[1]); break;
            case "add": list.Add(new HighScoreEntry(new Player(words[2]), int.Parse(words[1]))); break;
            case "show": Show(list); break;
            case "close": list.Close(); break;
            case "rename":
                if (File.Exists(words[1]))
                    File.Move(words[1], words[2]);
                else
                    Console.WriteLine("Close did not write " + words[1]);
                break;
            default: return;
            }
        }
    }
}
