// Moves boxes from the belt to the stack until the wanted one has left the belt; it can be loaded
// only if it is then on top. O(n).

#include <vector>

int solution(const std::vector<int>& order) {
    std::vector<int> stack;
    int next_on_belt = 1;
    int loaded = 0;
    for (const int wanted : order) {
        while (next_on_belt <= wanted) stack.push_back(next_on_belt++);
        if (stack.back() != wanted) break;
        stack.pop_back();
        ++loaded;
    }
    return loaded;
}
