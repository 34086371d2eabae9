// Deliveries and pickups share one far end, so every trip rescans the houses where one kind is done.
#include <algorithm>
#include <vector>
using namespace std;

void serve(vector<int>& boxes, int last, int room) {
    for (int i = last; i >= 0 && room > 0; i--) {
        int taken = min(room, boxes[i]);
        boxes[i] -= taken;
        room -= taken;
    }
}

long long solution(int cap, int n, vector<int> deliveries, vector<int> pickups) {
    long long distance = 0;
    int last = n - 1;
    while (true) {
        while (last >= 0 && deliveries[last] == 0 && pickups[last] == 0) last--;
        if (last < 0) return distance;
        distance += 2 * (last + 1);
        serve(deliveries, last, cap);
        serve(pickups, last, cap);
    }
}
