#include "report/wording/progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ricochet {

std::string format_time_left(Seconds left) {
    const double seconds = std::ceil(std::max(left.count(), 0.0));
    return fmt::format("{:.0f}:{:02.0f} left", std::floor(seconds / 60), std::fmod(seconds, 60));
}

std::string progress_bar(double share, std::optional<Seconds> left) {
    // Not block characters, which a Korean terminal may draw twice as wide.
    constexpr int width = 20;
    const std::string filled(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width), '#');
    std::string bar = fmt::format("[{:-<{}}]", filled, width);
    return left ? fmt::format("{} {}", bar, format_time_left(*left)) : bar;
}

std::optional<Seconds> time_left(double share, Seconds elapsed) {
    if (share <= 0) return std::nullopt;
    return elapsed * (1 - share) / share;
}

}  // namespace ricochet
