// Keeps the best value for each capacity, adding one item at a time. O(n k).

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int items = 0;
    int capacity = 0;
    std::cin >> items >> capacity;
    std::vector<int> best(capacity + 1);
    for (int weight = 0, value = 0; std::cin >> weight >> value;) {
        for (int room = capacity; room >= weight; --room)
            best[room] = std::max(best[room], best[room - weight] + value);
    }
    std::cout << best.back() << '\n';
    return 0;
}
