// The order of the presses does not matter, so it heads for the goal whenever the building allows
// that. A shortest way visits no floor twice. O(floors).

#include <iostream>

int main() {
    int floors = 0;
    int floor = 0;
    int goal = 0;
    int rise = 0;
    int fall = 0;
    std::cin >> floors >> floor >> goal >> rise >> fall;
    for (int presses = 0; presses < floors && floor <= floors; ++presses) {
        if (floor == goal) {
            std::cout << presses << '\n';
            return 0;
        }
        const bool can_rise = floor + rise <= floors;
        const bool can_fall = floor - fall >= 1;
        floor += (floor < goal && can_rise) || !can_fall ? rise : -fall;
    }
    std::cout << "use the stairs\n";
    return 0;
}
