// Counting sort. O(n).

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    constexpr int greatest = 10000;
    int size = 0;
    std::cin >> size;
    std::vector<int> counts(greatest + 1);
    for (int number = 0; std::cin >> number;) ++counts[number];
    for (int number = 1; number <= greatest; ++number) {
        if (counts[number] == 0) continue;
        const std::string line = std::to_string(number) + '\n';
        for (int left = counts[number]; left > 0; --left) std::cout << line;
    }
    return 0;
}
