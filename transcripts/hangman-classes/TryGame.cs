using System;
using System.Linq;

// With CATEGORY PHRASE ALPHABET, puts the text of `playtest play phrases` on the student's game.
// With no arguments, obeys "alphabet LETTERS", "puzzle CATEGORY PHRASE", "guess LETTERS" and "quit".
class TryGame
{
    static readonly HangmanGame game = new HangmanGame();

    static string Outline() { return game.PuzzleOutline(game.CurrentPuzzle()); }
    static string State() { return game.GameState().ToString().ToLower(); }

    // Returns '\0' at the end of input.
    static char Ask(string alphabet)
    {
        for (;;) {
            Console.Write("Guess: ");
            string line = Console.ReadLine();
            if (line == null)
                return '\0';
            if (line.Length == 1 && alphabet.Contains(line))
                return line[0];
            Console.WriteLine("Please type one letter of the alphabet.");
        }
    }

    static void Play(string category, string phrase, string alphabet)
    {
        game.setAlphabet(alphabet.ToCharArray());
        game.setPuzzle(new Puzzle(category, phrase));
        Console.WriteLine("Welcome to Phrase Hangman!\nCategory: " + game.CurrentPuzzle().Category);
        Console.WriteLine("Letters to guess: " + Outline().Count(c => c == '_'));
        for (int misses = 0; State() == "ongoing";) {
            Console.WriteLine("\nPhrase: " + string.Join(" ", Outline().ToCharArray()));
            Console.WriteLine("Unused: " + new string(game.RemainingAlphabet()));
            Console.WriteLine("Misses: " + misses + " of 7\nPoints: " + game.HowManyPoints());
            char guess = Ask(alphabet);
            if (guess == '\0') {
                Console.WriteLine("\nGoodbye!");
                return;
            }
            game.GuessChar(guess);
            int places = Outline().Count(c => c == guess);
            misses += places == 0 ? 1 : 0;
            Console.WriteLine(places == 0 ? "Sorry, '" + guess + "' is not in the phrase."
                : "Good, '" + guess + "' occurs " + places + (places == 1 ? " time." : " times."));
        }
        Console.WriteLine((State() == "won" ? "\nYou won!" : "\nYou lost.") + " The phrase was \"" +
                          game.CurrentPuzzle().PuzzlePhrase + "\".\nFinal points: " + game.HowManyPoints());
    }

    static void Obey()
    {
        for (;;) {
            Console.Write("> ");
            string[] words = Console.ReadLine().Split(new[] { ' ' }, 3);
            switch (words[0]) {
            case "alphabet": game.setAlphabet(words[1].ToCharArray()); continue;
            case "puzzle": game.setPuzzle(new Puzzle(words[1], words[2])); break;
            case "guess": foreach (char guess in words[1]) game.GuessChar(guess); break;
            default: return;
            }
            Console.WriteLine("Outline: " + Outline() + "\nRemaining: " + new string(game.RemainingAlphabet()));
            Console.WriteLine("State: " + State() + "\nPoints: " + game.HowManyPoints());
        }
    }

    static void Main(string[] args)
    {
        if (args.Length == 0)
            Obey();
        else
            Play(args[0], args[1], args[2]);
    }
}
