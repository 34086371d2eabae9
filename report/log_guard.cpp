#include "report/log_guard.h"

#include <algorithm>

#include "base/text.h"

namespace ricochet {
namespace {

constexpr std::string_view line_ends = "\n\r";

/// The runner trims Unicode's white space too, so any byte outside ASCII may be part of some.
bool may_be_white_space(unsigned char byte) {
    return byte <= ' ' || byte >= 0x80;
}

}  // namespace

std::string without_log_commands(std::string_view lines, bool is_markup) {
    std::string text;
    while (!lines.empty()) {
        const auto end = std::ranges::find_first_of(lines, line_ends);
        std::string_view line(lines.begin(), end == lines.end() ? end : end + 1);
        lines.remove_prefix(line.size());
        const std::size_t start = std::ranges::find_if_not(line, may_be_white_space) - line.begin();
        if (line.substr(start).starts_with("::") && contains(line.substr(start + 2), "::")) {
            text.append(line.substr(0, start)).append(is_markup ? "&#58;" : "\\u003a");
            line.remove_prefix(start + 1);
        }
        text += replaced(line, "##[", is_markup ? "##&#91;" : "##\\u005b");
    }
    return text;
}

void write_without_log_commands(const Format& format, const Report& report, Style style,
                                const Sink& sink) {
    if (format.has_log_commands) return format.write(report, style, sink);
    std::string unfinished;
    format.write(report, style, [&](std::string_view piece) {
        const std::size_t finished = piece.rfind('\n') + 1;
        unfinished += piece.substr(0, finished);
        if (finished > 0) {
            sink(without_log_commands(unfinished, format.is_markup));
            unfinished.clear();
        }
        unfinished += piece.substr(finished);
    });
    sink(without_log_commands(unfinished, format.is_markup));
}

}  // namespace ricochet
