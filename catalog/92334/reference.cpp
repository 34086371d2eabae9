// Collects the distinct reporters of each user. Those of a user with enough of them get one mail
// each. O(users + reports) expected.

#include <cstddef>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

std::vector<int> solution(const std::vector<std::string>& users,
                          const std::vector<std::string>& reports, int threshold) {
    std::unordered_map<std::string, std::size_t> index_of;
    for (std::size_t i = 0; i < users.size(); ++i) index_of[users[i]] = i;

    std::vector<std::unordered_set<std::size_t>> reporters_of(users.size());
    for (const std::string& report : reports) {
        const std::size_t space = report.find(' ');
        const std::size_t reporter = index_of.at(report.substr(0, space));
        const std::size_t reported = index_of.at(report.substr(space + 1));
        reporters_of[reported].insert(reporter);
    }

    std::vector<int> mails(users.size());
    for (const auto& reporters : reporters_of) {
        if (static_cast<int>(reporters.size()) < threshold) continue;
        for (const std::size_t reporter : reporters) ++mails[reporter];
    }
    return mails;
}
