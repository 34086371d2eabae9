// Keeps on a stack the positions that have met no greater number yet; their numbers never rise
// towards the top. O(n).

#include <cstddef>
#include <vector>

std::vector<int> solution(const std::vector<int>& numbers) {
    std::vector<int> next_greater(numbers.size(), -1);
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        while (!waiting.empty() && numbers[waiting.back()] < numbers[i]) {
            next_greater[waiting.back()] = numbers[i];
            waiting.pop_back();
        }
        waiting.push_back(i);
    }
    return next_greater;
}
