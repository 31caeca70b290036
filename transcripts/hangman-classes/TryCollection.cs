using System;

// Obeys "new", "add CATEGORY PHRASE", "show" and "quit".
class TryCollection
{
    static void Main()
    {
        var puzzles = new PuzzleCollection();
        for (;;) {
            Console.Write("> ");
            string[] words = Console.ReadLine().Split(new[] { ' ' }, 3);
            if (words[0] == "quit")
                return;
            if (words[0] == "new")
                puzzles = new PuzzleCollection();
            if (words[0] == "add")
                puzzles.Add(new Puzzle(words[1], words[2]));
            if (words[0] != "show")
                continue;
            Console.WriteLine("Count: " + puzzles.Count);
            for (int i = 0; i < Convert.ToInt32(puzzles.Count); i++)
                Console.WriteLine(i + ": " + puzzles[i].Category + ", " + puzzles[i].PuzzlePhrase);
        }
    }
}
