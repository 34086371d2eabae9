// Starts a stroke at each section that is still bare. A stroke that would pass the wall's end can
// be shifted left without uncovering anything. O(sections).

#include <vector>

int solution(int /*wall_length*/, int roller_length, const std::vector<int>& sections) {
    int strokes = 0;
    int painted_to = 0;
    for (const int section : sections) {
        if (section <= painted_to) continue;
        ++strokes;
        painted_to = section + roller_length - 1;
    }
    return strokes;
}
