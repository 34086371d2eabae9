#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/html/page_template.h"
#include "report/wording/quantities.h"
#include "report/wording/slowest.h"

namespace ricochet::page {

Data growth_data(const Growth& growth, Style style) {
    // The plot's area within the picture that submission.mustache draws.
    constexpr double left = 105;
    constexpr double width = 255;
    constexpr double bottom = 230;
    constexpr double height = 215;
    constexpr double digit_width = 8;
    constexpr double time_label_height = 20;
    const std::vector<GrowthPoint>& points = growth.points;
    if (points.size() < 2) return false;
    const auto log_size = [](const GrowthPoint& point) {
        return std::log(static_cast<double>(std::max<std::uint64_t>(point.size, 1)));
    };
    const double range = std::max(log_size(points.back()) - log_size(points.front()), 0.1);
    const std::vector<double> heights = plot_heights(growth);

    // From the largest size down, so that it is the smaller ones that go without a label.
    list marks;
    std::string line;
    double labelled_x = HUGE_VAL;
    double labelled_y = -HUGE_VAL;
    for (std::size_t at = points.size(); at-- > 0;) {
        const double x = left + width * (log_size(points[at]) - log_size(points.front())) / range;
        const double y = bottom - height * heights[at];
        const std::string size = format_count(points[at].size);
        const double half_label = digit_width * static_cast<double>(size.size() + 1) / 2;
        const bool shows_size = x + half_label <= labelled_x;
        const bool shows_time = y >= labelled_y + time_label_height;
        if (shows_size) labelled_x = x - half_label;
        if (shows_time) labelled_y = y;
        if (!points[at].time.stopped) line += fmt::format("{:.1f},{:.1f} ", x, y);
        marks.emplace_back(object{{"x", fmt::format("{:.1f}", x)},
                                  {"y", fmt::format("{:.1f}", y)},
                                  {"size", size},
                                  {"time", format_call_time(points[at].time, style)},
                                  {"stopped", points[at].time.stopped},
                                  {"shows_size", shows_size},
                                  {"shows_time", shows_time}});
    }
    return object{{"caption", growth_caption(growth, style)},
                  {"size_title", size_axis_title(growth, style)},
                  {"line", line},
                  {"marks", marks}};
}

}  // namespace ricochet::page
