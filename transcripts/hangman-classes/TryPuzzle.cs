using System;

// The arguments are pairs of a category and a phrase.
class TryPuzzle
{
    static void Main(string[] args)
    {
        var puzzles = new Puzzle[args.Length / 2];
        for (int i = 0; i < puzzles.Length; i++)
            puzzles[i] = new Puzzle(args[2 * i], args[2 * i + 1]);
        foreach (Puzzle puzzle in puzzles) {
            Console.WriteLine("Category: " + puzzle.Category);
            Console.WriteLine("Phrase: " + puzzle.PuzzlePhrase);
            Console.WriteLine("Characters to guess: " + puzzle.NumberOfCharsToGuess());
        }
    }
}
