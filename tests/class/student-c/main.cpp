// A model-written example: correct, in several files.
#include "gallows.hpp"

#include <ctime>
#include <iostream>
#include <string>

const char *const WORDS[] = {
    "abstract", "boolean", "break", "byte", "case", "catch", "class", "continue", "default",
    "do", "double", "else", "extends", "false", "final", "finally", "float", "for", "if",
    "implements", "import", "interface", "long", "native", "new", "null", "package", "private",
    "protected", "public", "return", "short", "static", "super", "switch", "this", "throw",
    "throws", "transient", "true", "try", "void", "volatile", "while"};

void display(const std::string &shown)
{
    for (char letter : shown)
        std::cout << letter << ' ';
    std::cout << '\n';
}

bool equivalent(const std::string &shown, const std::string &word)
{
    return shown == word;
}

int main(int argc, char *argv[])
{
    std::time_t now = std::time(nullptr);
    std::string word = argc > 1 ? argv[1 + now % (argc - 1)] : WORDS[now % 44];
    std::string shown(word.size(), '_');
    int misses = 0;
    char guess = ' ';

    std::cout << "Welcome to the game of Hangman!\n\n";
    draw(misses);
    while (misses < MAX_ERRS && std::cin) {
        display(shown);
        if (equivalent(shown, word)) {
            std::cout << "\nYou guessed all of the word; very good!\n";
            return 0;
        }
        std::cout << "\nEnter a guess:  ";
        std::cin >> guess;
        if (word.find(guess) == std::string::npos) {
            std::cout << "Sorry, '" << guess << "' is not in the word.\n\n";
            draw(++misses);
            continue;
        }
        std::cout << "Good, '" << guess << "' is in the word.\n\n";
        for (std::size_t i = 0; i < word.size(); i++)
            shown[i] = word[i] == guess ? guess : shown[i];
    }
    std::cout << "Sorry, the limit for incorrect guesses is " << MAX_ERRS << ".\n"
              << "The word was \"" << word << "\".\n"
              << "Better luck next time you play Hangman!\n";
}
