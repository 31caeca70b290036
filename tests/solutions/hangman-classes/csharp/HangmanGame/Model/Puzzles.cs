using System.Collections.Generic;
using System.Linq;

namespace HangmanGame.Model
{
    public class Puzzle
    {
        public Puzzle(string category, string phrase) { Category = category; PuzzlePhrase = phrase; }
        public string Category { get; }
        public string PuzzlePhrase { get; }
        public int NumberOfCharsToGuess() => PuzzlePhrase.Count(char.IsLetter);
    }

    public class PuzzleCollection
    {
        readonly List<Puzzle> puzzles = new List<Puzzle>();

        public int Count => puzzles.Count;
        public Puzzle this[int i] => puzzles[i];
        public void Add(Puzzle p) => puzzles.Add(p);
    }
}
