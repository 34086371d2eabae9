// Walks each route cell by cell, and keeps the new position only if every cell was free.
// O(cells + steps).

#include <cstddef>
#include <string>
#include <vector>

namespace {

struct Cell {
    int row = 0;
    int column = 0;
};

Cell find_start(const std::vector<std::string>& park) {
    for (std::size_t row = 0; row < park.size(); ++row) {
        const std::size_t column = park[row].find('S');
        if (column != std::string::npos) return {static_cast<int>(row), static_cast<int>(column)};
    }
    return {};
}

bool is_free(const std::vector<std::string>& park, Cell cell) {
    const int height = static_cast<int>(park.size());
    const int width = static_cast<int>(park.front().size());
    if (cell.row < 0 || cell.row >= height || cell.column < 0 || cell.column >= width) return false;
    return park[cell.row][cell.column] != 'X';
}

Cell follow(const std::vector<std::string>& park, Cell from, const std::string& route) {
    const char direction = route.front();
    Cell cell = from;
    for (int steps = route.back() - '0'; steps > 0; --steps) {
        if (direction == 'N') --cell.row;
        if (direction == 'S') ++cell.row;
        if (direction == 'W') --cell.column;
        if (direction == 'E') ++cell.column;
        if (!is_free(park, cell)) return from;
    }
    return cell;
}

}  // namespace

std::vector<int> solution(const std::vector<std::string>& park,
                          const std::vector<std::string>& routes) {
    Cell cell = find_start(park);
    for (const std::string& route : routes) cell = follow(park, cell, route);
    return {cell.row, cell.column};
}
