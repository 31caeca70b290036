#include <iostream>
#include <string>

int main()
{
    std::ios::sync_with_stdio(false);
    for (int i = 0; i < 3; i++) {
        std::string name;

        std::cout << "Your name? ";
        std::getline(std::cin, name);
        std::cout << "Hello, " << name << ".\n";
    }
    std::cout << "Goodbye.\n";
}
