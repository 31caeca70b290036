using System.Linq;
using HangmanGame.Model;

namespace HangmanGame
{
    public enum GameState { Ongoing, Won, Lost }

    public class HangmanGame
    {
        char[] alphabet;
        Puzzle puzzle;
        string guessed;

        int Misses => guessed.Count(c => !puzzle.PuzzlePhrase.Contains(c));
        bool IsSolved => !puzzle.PuzzlePhrase.Any(RemainingAlphabet().Contains);

        public void setAlphabet(char[] alphabet) { this.alphabet = alphabet; }
        public void setPuzzle(Puzzle p) { puzzle = p; guessed = ""; }
        public Puzzle CurrentPuzzle() => puzzle;
        public char[] RemainingAlphabet() => alphabet.Except(guessed).ToArray();

        public string PuzzleOutline(Puzzle p) =>
            string.Concat(p.PuzzlePhrase.Select(c => RemainingAlphabet().Contains(c) ? '_' : c));

        public void GuessChar(char ch)
        {
            if (alphabet.Contains(ch) && !IsSolved && Misses < 7)
                guessed += ch;
        }

        public GameState GameState() => (GameState)(IsSolved ? 1 : Misses == 7 ? 2 : 0);
        public int HowManyPoints() => 10 * puzzle.PuzzlePhrase.Count(c => guessed.Contains(c)) + (IsSolved ? 20 * (7 - Misses) : 0);
    }
}
