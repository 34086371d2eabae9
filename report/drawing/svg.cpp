#include <fmt/format.h>

#include <algorithm>

#include "report/drawing/drawing.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

// One unit is one cell. The colours are those of page/page.css in light mode.
constexpr std::string_view picture =
    R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-.25 -.25 {outer_columns} {outer_rows}" role="img">
<title>{rows}x{columns} board, {caption}</title>
<rect x="-.25" y="-.25" width="{outer_columns}" height="{outer_rows}" rx=".2" fill="#fff"/>
<path d="{lines}" stroke="#d5dae1" stroke-width=".03"/>
<path d="{obstacles}" fill="#475467"/>
<g transform="translate(.5 .5)" font-family="sans-serif" font-weight="bold" text-anchor="middle">
<polyline points="{route}" fill="none" stroke="#1d5fd1" stroke-width="{stroke}" stroke-linejoin="round"/>
{marks}</g>
</svg>
)svg";

/// Below this many pixels a cell, a stop's number cannot be read.
constexpr std::size_t legible_cell = 20;

std::string mark(std::size_t row, std::size_t column, std::string_view label,
                 std::string_view colour, double radius) {
    return fmt::format(
        R"svg(<g transform="translate({} {}) scale({})"><circle r="1" fill="{}"/><text y=".36em" font-size="{}" fill="#fff">{}</text></g>)svg"
        "\n",
        column, row, radius, colour, label.size() < 3 ? 1.2 : 0.85, label);
}

std::string grid_lines(std::size_t rows, std::size_t columns) {
    std::string lines;
    for (std::size_t row = 0; row <= rows; ++row) lines += fmt::format("M0 {}h{}", row, columns);
    for (std::size_t column = 0; column <= columns; ++column) {
        lines += fmt::format("M{} 0v{}", column, rows);
    }
    return lines;
}

}  // namespace

std::string draw_svg(const Drawing& drawing) {
    const std::size_t rows = drawing.grid.size();
    const std::size_t columns = count_columns(drawing);
    const auto pixels = std::clamp<std::size_t>(900 / (std::max(rows, columns) + 1), 10, 56);
    const bool legible = pixels >= legible_cell;

    std::string route;
    std::string marks;
    for (std::size_t stop = 0; stop < drawing.path.size(); ++stop) {
        const auto [row, column] = drawing.path[stop];
        route += fmt::format("{},{} ", column, row);
        if (legible && stop > 0 && stop + 1 < drawing.path.size()) {
            marks += mark(row, column, std::to_string(stop), "#1d5fd1", 0.32);
        }
    }

    for (const auto [row, column] : drawing.reachable) {
        marks += fmt::format(R"(<circle cx="{}" cy="{}" r=".2" fill="#1d5fd1"/>)"
                             "\n",
                             column, row);
    }

    std::string obstacles;
    const double radius = legible ? 0.4 : 0.75;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < drawing.grid[row].size(); ++column) {
            const char cell = drawing.grid[row][column];
            if (cell == 'D') obstacles += fmt::format("M{} {}h1v1h-1z", column, row);
            if (cell == 'R') marks += mark(row, column, "R", "#b54708", radius);
            if (cell == 'G') marks += mark(row, column, "G", "#067647", radius);
        }
    }

    const auto caption =
        drawing.path.empty() ? "no route" : counted(drawing.path.size() - 1, "move");
    return fmt::format(fmt::runtime(picture), fmt::arg("rows", rows), fmt::arg("columns", columns),
                       fmt::arg("outer_rows", rows + 0.5), fmt::arg("outer_columns", columns + 0.5),
                       fmt::arg("height", (rows + 0.5) * pixels),
                       fmt::arg("width", (columns + 0.5) * pixels), fmt::arg("caption", caption),
                       fmt::arg("lines", grid_lines(rows, columns)),
                       fmt::arg("obstacles", obstacles), fmt::arg("route", route),
                       fmt::arg("stroke", legible ? 0.1 : 0.25), fmt::arg("marks", marks));
}

}  // namespace ricochet
