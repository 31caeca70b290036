// Model-written. The namespace has the name of a class, as Visual Studio would have it.
using System;

namespace HangmanGame
{
    class Program
    {
        static void Main()
        {
            Console.Title = "Hangman";
            Console.WriteLine(new Model.Player(Console.ReadLine()).Name);
        }
    }
}
