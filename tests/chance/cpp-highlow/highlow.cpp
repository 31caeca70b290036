#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <random>
#include <thread>
#include <vector>
using namespace std;

int main() {
    auto start = chrono::steady_clock::now();
    random_device rd;
    mt19937 gen(rd());
    vector<int> deck(13);
    iota(deck.begin(), deck.end(), 1);
    shuffle(deck.begin(), deck.end(), gen);
    uniform_int_distribution<int> prize(5, 20);
    int score = 0;
    for (int i = 0; i < 5; i++) {
        cout << "The card is " << deck[i] << ". Higher or lower? (h/l) ";
        char c;
        if (!(cin >> c)) break;
        this_thread::sleep_for(chrono::milliseconds(200));
        if ((c == 'h') == (deck[i + 1] > deck[i])) {
            int p = prize(gen);
            score += p;
            cout << deck[i + 1] << "! You win " << p << " points." << endl;
        } else {
            cout << deck[i + 1] << ". Bad luck." << endl;
        }
    }
    auto ms = chrono::duration_cast<chrono::milliseconds>(chrono::steady_clock::now() - start);
    cout << "Score " << score << " in " << ms.count() << " ms" << endl;
}
