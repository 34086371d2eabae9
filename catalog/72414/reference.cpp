// Counts the viewers of each second, and slides the advert over their sums. O(logs + seconds).

#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

namespace {

int to_seconds(const std::string& text, std::size_t first = 0) {
    int seconds = 0;
    for (const std::size_t at : {first, first + 3, first + 6})
        seconds = 60 * seconds + 10 * (text[at] - '0') + (text[at + 1] - '0');
    return seconds;
}

std::string two_digits(int number) {
    return std::to_string(100 + number).substr(1);
}

}  // namespace

std::string solution(const std::string& play_time, const std::string& adv_time,
                     const std::vector<std::string>& logs) {
    const int video = to_seconds(play_time);
    const int advert = to_seconds(adv_time);
    std::vector<long long> watched(video + 2);
    for (const std::string& log : logs) {
        ++watched[to_seconds(log) + 1];
        --watched[to_seconds(log, 9) + 1];
    }
    // The first sum gives the viewers of each second, and the second all that came before it.
    for (int pass = 0; pass < 2; ++pass)
        std::partial_sum(watched.begin(), watched.end(), watched.begin());
    const auto total_from = [&](int start) { return watched[start + advert] - watched[start]; };
    int best = 0;
    for (int start = 1; start + advert <= video; ++start) {
        if (total_from(start) > total_from(best)) best = start;
    }
    return two_digits(best / 3600) + ':' + two_digits(best / 60 % 60) + ':' + two_digits(best % 60);
}
