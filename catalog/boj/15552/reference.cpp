// Adds each pair, with buffered input and output. O(t).

#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int tests = 0;
    std::cin >> tests;
    for (int first = 0, second = 0; tests > 0 && std::cin >> first >> second; --tests)
        std::cout << first + second << '\n';
    return 0;
}
