#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <thread>

class Lake {
    std::default_random_engine engine;

public:
    Lake() : engine(std::chrono::system_clock::now().time_since_epoch().count()) {}

    double cast(bool deep) {
        std::uniform_real_distribution<double> wait(0.1, 0.4);
        std::this_thread::sleep_for(std::chrono::duration<double>(wait(engine)));
        if (!std::bernoulli_distribution(deep ? 0.5 : 0.8)(engine)) {
            std::cout << "Nothing bites.\n";
            return 0;
        }
        const char *names[] = {"perch", "trout", "pike"};
        std::discrete_distribution<int> kind({6, 3, 1});
        double kg = std::normal_distribution<double>(deep ? 4 : 2, 0.7)(engine);
        if (kg < 0.1) kg = 0.1;
        std::cout << "A " << names[kind(engine)] << " of " << kg << " kg!\n";
        return kg;
    }
};

int main() {
    std::time_t now = std::time(nullptr);
    std::cout << "Fishing log for " << std::put_time(std::localtime(&now), "%A %d %B %Y") << "\n";
    std::cout << std::fixed << std::setprecision(2);
    Lake lake;
    double total = 0;
    for (int i = 0; i < 4; ++i) {
        std::string where;
        std::cout << "deep or shallow? ";
        std::getline(std::cin, where);
        total += lake.cast(where == "deep");
    }
    std::cout << "Total " << total << " kg. " << (total > 7 ? "You win the cup!" : "No cup today.") << "\n";
}
