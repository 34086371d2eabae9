#include "report/wording/values.h"

#include <algorithm>

#include "base/text.h"
#include "report/wording/terminal.h"
#include "value/json.h"

namespace ricochet {
namespace {

/// The least that a shortened string or array takes: `"…"` or `[…]`.
constexpr std::size_t narrowest_value = 3;

struct Spelling {
    std::string text;
    bool whole = true;
};

/// JSON leaves DEL as it is, and `printable` would give it an escape that JSON lacks.
std::string printable_json(const Value& value) {
    return printable(replaced(write_json(value), "\x7f", "\\u007f"));
}

Spelling spell_text(std::string_view text, std::size_t width) {
    const auto start = clip(text, width);
    auto quoted = printable_json(start);
    if (start == text && display_width(quoted) <= width) return {quoted};
    return {clip(quoted, width - 1) + '"', false};
}

// NOLINTBEGIN(misc-no-recursion): arrays nest
/// Reads only as much of the value as it shows.
Spelling spell_value(const Value& value, std::size_t width) {
    width = std::max(width, narrowest_value);
    if (value.is(Value::Kind::text)) return spell_text(value.text(), width);
    if (!value.is(Value::Kind::array)) return {write_json(value)};

    std::string text = "[";
    std::size_t used = 1;
    for (std::size_t index = 0; index < value.size(); ++index) {
        const std::string_view ending = index + 1 == value.size() ? "]" : ", …]";
        const std::size_t room = width - std::min(width, used + display_width(ending));
        const auto item = value.items().empty() ? spell_value(value.integers()[index], room)
                                                : spell_value(value.items()[index], room);
        const std::size_t item_width = display_width(item.text);
        if (item_width > room || (!item.whole && index > 0)) return {text + "…]", false};
        text += item.text;
        if (!item.whole) return {text.append(ending), false};
        if (index + 1 < value.size()) text += ", ";
        used += item_width + 2;
    }
    return {text + ']'};
}
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string brief(const Value& value, std::size_t width) {
    return spell_value(value, width).text;
}

}  // namespace ricochet
