// Counts every subset of every order, and keeps the commonest ones of each wanted size.
// O(s log s) for s subsets, at most 1,024 an order.

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr int fewest_customers = 2;
constexpr std::size_t most_dishes = 10;

std::vector<std::string> subsets_of(std::string order) {
    std::ranges::sort(order);
    std::vector<std::string> subsets{""};
    subsets.reserve(std::size_t{1} << order.size());
    for (const char dish : order) {
        const std::size_t without_dish = subsets.size();
        for (std::size_t i = 0; i < without_dish; ++i) subsets.push_back(subsets[i] + dish);
    }
    return subsets;
}

}  // namespace

std::vector<std::string> solution(const std::vector<std::string>& orders,
                                  const std::vector<int>& course_sizes) {
    std::map<std::string, int> customers;
    std::vector<int> best_by_size(most_dishes + 1, fewest_customers);
    for (const std::string& order : orders) {
        for (const std::string& menu : subsets_of(order)) {
            int& best = best_by_size[menu.size()];
            best = std::max(best, ++customers[menu]);
        }
    }

    std::vector<std::string> courses;
    for (const auto& [menu, count] : customers) {
        const int size = static_cast<int>(menu.size());
        if (count == best_by_size[size] && std::ranges::binary_search(course_sizes, size)) {
            courses.push_back(menu);
        }
    }
    return courses;
}
