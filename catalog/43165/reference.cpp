// The numbers that get a minus sign must add up to half of what the total exceeds the target by, so
// this counts the subsets with that sum. O(n * total).

#include <numeric>
#include <vector>

int solution(const std::vector<int>& numbers, int target) {
    const int excess = std::reduce(numbers.begin(), numbers.end()) - target;
    if (excess < 0 || excess % 2 != 0) return 0;

    const int negated = excess / 2;
    std::vector<int> subsets(negated + 1);
    subsets[0] = 1;
    for (const int number : numbers) {
        for (int sum = negated; sum >= number; --sum) subsets[sum] += subsets[sum - number];
    }
    return subsets[negated];
}
