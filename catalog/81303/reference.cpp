// A doubly linked list, in which a removed row keeps its own links. O(n + total distance).

#include <numeric>
#include <string>
#include <vector>

std::string solution(int rows, int start, const std::vector<std::string>& commands) {
    // Rows count from 1 here, with one more at each end.
    std::vector<int> above(rows + 2);
    std::vector<int> below(rows + 2);
    std::iota(above.begin(), above.end(), -1);
    std::iota(below.begin(), below.end(), 1);
    std::vector<int> removed;
    int row = start + 1;
    for (const std::string& command : commands) {
        if (command == "C") {
            removed.push_back(row);
            below[above[row]] = below[row];
            above[below[row]] = above[row];
            row = below[row] > rows ? above[row] : below[row];
        } else if (command == "Z") {
            const int restored = removed.back();
            removed.pop_back();
            below[above[restored]] = restored;
            above[below[restored]] = restored;
        } else {
            const std::vector<int>& next = command[0] == 'U' ? above : below;
            for (int left = std::stoi(command.substr(2)); left > 0; --left) row = next[row];
        }
    }
    std::string marks(rows, 'O');
    for (const int each : removed) marks[each - 1] = 'X';
    return marks;
}
