// Goes along the row. A student without clothes asks the one before first, whose spare nobody
// later could use. O(n).
#include <vector>

int solution(int n, const std::vector<int>& lost, const std::vector<int>& reserve) {
    std::vector<int> clothes(n + 2, 1);
    for (const int student : lost) --clothes[student];
    for (const int student : reserve) ++clothes[student];

    int attending = n;
    for (int student = 1; student <= n; ++student) {
        if (clothes[student] > 0) continue;
        if (clothes[student - 1] == 2) {
            --clothes[student - 1];
        } else if (clothes[student + 1] == 2) {
            --clothes[student + 1];
        } else {
            --attending;
        }
    }
    return attending;
}
