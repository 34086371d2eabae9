// Floods each union and levels it, day by day. O(days * n^2).

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

struct Land {
    int side = 0;
    int least_gap = 0;
    int most_gap = 0;
    std::vector<int> people;
};

std::vector<int> union_of(const Land& land, int start, std::vector<bool>& seen) {
    std::vector<int> members{start};
    seen[start] = true;
    for (std::size_t at = 0; at < members.size(); ++at) {
        const int cell = members[at];
        for (const int step : {-land.side, land.side, -1, 1}) {
            const int next = cell + step;
            if (next < 0 || next >= std::ssize(seen) || seen[next]) continue;
            if (std::abs(step) == 1 && next / land.side != cell / land.side) continue;
            const int gap = std::abs(land.people[cell] - land.people[next]);
            if (gap < land.least_gap || gap > land.most_gap) continue;
            seen[next] = true;
            members.push_back(next);
        }
    }
    return members;
}

bool migrate(Land& land) {
    std::vector<bool> seen(land.people.size());
    bool moved = false;
    for (int start = 0; start < std::ssize(seen); ++start) {
        if (seen[start]) continue;
        const std::vector<int> members = union_of(land, start, seen);
        const int count = static_cast<int>(members.size());
        int total = 0;
        for (const int cell : members) total += land.people[cell];
        for (const int cell : members) land.people[cell] = total / count;
        moved = moved || count > 1;
    }
    return moved;
}

}  // namespace

int main() {
    Land land;
    std::cin >> land.side >> land.least_gap >> land.most_gap;
    for (int count = 0; std::cin >> count;) land.people.push_back(count);
    int days = 0;
    while (migrate(land)) ++days;
    std::cout << days << '\n';
    return 0;
}
