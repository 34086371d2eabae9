// Two people are too close exactly when some seat that is no partition has two people on it and its
// four neighbours. O(seats).

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace {

using Room = std::vector<std::string>;

constexpr int side = 5;
constexpr std::array<std::pair<int, int>, 5> offsets{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

bool has_person(const Room& room, int row, int column) {
    return row >= 0 && row < side && column >= 0 && column < side && room[row][column] == 'P';
}

bool keeps_distance(const Room& room) {
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (room[row][column] == 'X') continue;
            int people = 0;
            for (const auto& [down, right] : offsets) {
                if (has_person(room, row + down, column + right)) ++people;
            }
            if (people > 1) return false;
        }
    }
    return true;
}

}  // namespace

std::vector<int> solution(const std::vector<std::vector<std::string>>& rooms) {
    std::vector<int> verdicts;
    verdicts.reserve(rooms.size());
    for (const Room& room : rooms) verdicts.push_back(keeps_distance(room) ? 1 : 0);
    return verdicts;
}
