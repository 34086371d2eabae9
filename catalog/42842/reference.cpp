// The border fixes the sum of the width and the height, so this tries each height until the inside
// has the right area. Returns nothing when there is no such carpet. O(border).

#include <vector>

std::vector<int> solution(int border, int inside) {
    const int width_plus_height = border / 2 + 2;
    for (int height = 3; 2 * height <= width_plus_height; ++height) {
        const int width = width_plus_height - height;
        if ((width - 2) * (height - 2) == inside) return {width, height};
    }
    return {};
}
