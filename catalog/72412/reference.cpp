// Files each score under the 16 conditions that its applicant meets, and answers a query by
// binary search in one sorted list. O((16 n + queries) log n).
#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr int fields = 4;

struct Entry {
    std::string initials;  // A field's first letter tells its value.
    int score;
};

// The separator is what stands between two fields.
Entry parse(const std::string& line, const std::string& separator) {
    std::string initials;
    std::size_t start = 0;
    for (int field = 0; field < fields; ++field) {
        initials.push_back(line[start]);
        start = line.find(' ', start) + separator.size();
    }
    return {initials, std::stoi(line.substr(line.rfind(' ') + 1))};
}

}  // namespace

std::vector<int> solution(const std::vector<std::string>& applicants,
                          const std::vector<std::string>& queries) {
    std::unordered_map<std::string, std::vector<int>> scores_by_condition;
    for (const std::string& line : applicants) {
        const Entry applicant = parse(line, " ");
        for (int ignored = 0; ignored < (1 << fields); ++ignored) {
            std::string condition = applicant.initials;
            for (int field = 0; field < fields; ++field) {
                if ((ignored >> field) & 1) condition[field] = '-';
            }
            scores_by_condition[condition].push_back(applicant.score);
        }
    }
    for (auto& [condition, scores] : scores_by_condition) std::ranges::sort(scores);

    std::vector<int> counts;
    counts.reserve(queries.size());
    for (const std::string& line : queries) {
        const Entry query = parse(line, " and ");
        const std::vector<int>& scores = scores_by_condition[query.initials];
        const auto first_passing = std::ranges::lower_bound(scores, query.score);
        counts.push_back(static_cast<int>(scores.end() - first_passing));
    }
    return counts;
}
