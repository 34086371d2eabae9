// The heaviest person left takes a boat, with the lightest if both fit. O(n log n).
#include <algorithm>
#include <vector>

int solution(std::vector<int> people, int limit) {
    std::ranges::sort(people);
    int boats = 0;
    int lightest = 0;
    int heaviest = static_cast<int>(people.size()) - 1;
    while (lightest <= heaviest) {
        if (people[lightest] + people[heaviest] <= limit) ++lightest;
        --heaviest;
        ++boats;
    }
    return boats;
}
