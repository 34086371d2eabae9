// Keeps the unfinished tasks on a stack, and spends the time until the next start on its top.
// O(n log n).

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

namespace {

struct Task {
    std::string name;
    int start;
    int minutes_left;
};

int to_minutes(const std::string& time) {
    return std::stoi(time.substr(0, 2)) * 60 + std::stoi(time.substr(3));
}

}  // namespace

std::vector<std::string> solution(const std::vector<std::vector<std::string>>& plans) {
    std::vector<Task> tasks;
    tasks.reserve(plans.size());
    for (const auto& plan : plans) {
        tasks.push_back({plan[0], to_minutes(plan[1]), std::stoi(plan[2])});
    }
    std::ranges::sort(tasks, {}, &Task::start);

    std::vector<std::string> finished;
    std::vector<Task> begun;
    const auto work_for = [&](int minutes) {
        while (!begun.empty() && begun.back().minutes_left <= minutes) {
            minutes -= begun.back().minutes_left;
            finished.push_back(begun.back().name);
            begun.pop_back();
        }
        if (!begun.empty()) begun.back().minutes_left -= minutes;
    };

    int now = 0;
    for (const Task& task : tasks) {
        work_for(task.start - now);
        now = task.start;
        begun.push_back(task);
    }
    work_for(std::numeric_limits<int>::max());
    return finished;
}
