// One pass finds each user's last nickname and notes the comings and goings, which are then
// worded with those nicknames. O(n).
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

struct Event {
    std::string user;
    bool entered;
};

}  // namespace

std::vector<std::string> solution(const std::vector<std::string>& record) {
    std::unordered_map<std::string, std::string> nicknames;
    std::vector<Event> events;
    for (const std::string& line : record) {
        const std::size_t user_start = line.find(' ') + 1;
        const std::size_t user_end = line.find(' ', user_start);
        const std::string user = line.substr(user_start, user_end - user_start);
        if (!line.starts_with("Leave")) nicknames[user] = line.substr(user_end + 1);
        if (!line.starts_with("Change")) events.push_back({user, line.starts_with("Enter")});
    }

    std::vector<std::string> messages;
    messages.reserve(events.size());
    for (const auto& [user, entered] : events) {
        const char* const ending = entered ? "님이 들어왔습니다." : "님이 나갔습니다.";
        messages.push_back(nicknames[user] + ending);
    }
    return messages;
}
