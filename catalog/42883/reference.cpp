// Keeps the digits on a stack. While removals last, a digit removes the smaller ones before it; any
// that are left over come off the end. O(n).

#include <string>

std::string solution(const std::string& number, int removals) {
    std::string kept;
    for (const char digit : number) {
        while (removals > 0 && !kept.empty() && kept.back() < digit) {
            kept.pop_back();
            --removals;
        }
        kept.push_back(digit);
    }
    kept.resize(kept.size() - removals);
    return kept;
}
