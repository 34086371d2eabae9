// Keeps both extremes while it reads. O(n).

#include <algorithm>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int size = 0;
    int least = 0;
    std::cin >> size >> least;
    int greatest = least;
    for (int number = 0; std::cin >> number;) {
        least = std::min(least, number);
        greatest = std::max(greatest, number);
    }
    std::cout << least << ' ' << greatest << '\n';
    return 0;
}
