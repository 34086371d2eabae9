// Slides a window whose first gem is its only one of that kind. A new kind makes every earlier
// window incomplete, so one pass is enough. O(n) expected.

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

std::vector<int> solution(const std::vector<std::string>& gems) {
    std::unordered_map<std::string_view, int> in_window;
    int best_first = 0;
    int best_last = 0;
    int first = 0;
    for (int last = 0; last < static_cast<int>(gems.size()); ++last) {
        const bool is_new_kind = ++in_window[gems[last]] == 1;
        while (in_window[gems[first]] > 1) --in_window[gems[first++]];
        if (is_new_kind || last - first < best_last - best_first) {
            best_first = first;
            best_last = last;
        }
    }
    return {best_first + 1, best_last + 1};
}
