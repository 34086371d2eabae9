// Starts a search from each computer that no earlier search reached. O(n^2).

#include <vector>

int solution(int computer_count, const std::vector<std::vector<int>>& linked) {
    std::vector<bool> reached(computer_count);
    int networks = 0;
    for (int start = 0; start < computer_count; ++start) {
        if (reached[start]) continue;
        ++networks;
        reached[start] = true;
        std::vector<int> pending{start};
        while (!pending.empty()) {
            const int computer = pending.back();
            pending.pop_back();
            for (int other = 0; other < computer_count; ++other) {
                if (linked[computer][other] == 0 || reached[other]) continue;
                reached[other] = true;
                pending.push_back(other);
            }
        }
    }
    return networks;
}
