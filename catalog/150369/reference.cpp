// Each stretch of road is driven there and back once for every truckload that must cross it,
// in the busier direction. O(n).
#include <algorithm>
#include <vector>

long long solution(int capacity, int houses, const std::vector<int>& deliveries,
                   const std::vector<int>& pickups) {
    long long distance = 0;
    int outbound = 0;
    int inbound = 0;
    for (int house = houses - 1; house >= 0; --house) {
        outbound += deliveries[house];
        inbound += pickups[house];
        const long long trips = (std::max(outbound, inbound) + capacity - 1) / capacity;
        distance += 2 * trips;
    }
    return distance;
}
