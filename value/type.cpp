#include "value/type.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.h"

namespace ricochet {
namespace {

bool is_integral(Scalar scalar) {
    return scalar == Scalar::int32 || scalar == Scalar::int64;
}

std::optional<Value> conform_scalar(Value value, Scalar scalar) {
    using enum Value::Kind;
    if (is_integral(scalar) && value.is(real)) {
        const double number = value.real();
        if (number != std::floor(number) || number < -0x1p63 || number >= 0x1p63) return {};
        return static_cast<std::int64_t>(number);
    }
    if (scalar == Scalar::real && value.is(integer)) return static_cast<double>(value.integer());
    constexpr std::array kinds{integer, integer, real, boolean, text, text};
    if (!value.is(kinds.at(static_cast<std::size_t>(scalar)))) return {};
    if (scalar == Scalar::character && count_code_points(value.text()) != 1) return {};
    return value;
}

}  // namespace

std::string to_string(Type type) {
    constexpr std::array names{"int", "long", "double", "boolean", "char", "String"};
    std::string name = names.at(static_cast<std::size_t>(type.scalar));
    for (int level = 0; level < type.depth; ++level) name += "[]";
    return name;
}

// NOLINTBEGIN(misc-no-recursion): arrays nest

std::optional<Value> conform(Value value, Type type) {
    if (type.depth == 0) return conform_scalar(std::move(value), type.scalar);
    if (!value.is(Value::Kind::array)) return {};
    if (type.depth == 1 && is_integral(type.scalar) && value.items().empty()) return value;
    Value::Items items;
    items.reserve(value.size());
    for (std::size_t index = 0; index < value.size(); ++index) {
        std::optional<Value> item = conform(value.item(index), type.element());
        if (!item) return {};
        items.push_back(*std::move(item));
    }
    return Value(std::move(items));
}

bool fits(const Value& value, Type type) {
    if (type.scalar != Scalar::int32) return true;
    const auto is_narrow = [](std::int64_t number) { return std::in_range<std::int32_t>(number); };
    if (type.depth == 0) return is_narrow(value.integer());
    return std::ranges::all_of(value.integers(), is_narrow) &&
           std::ranges::all_of(value.items(),
                               [&](const Value& item) { return fits(item, type.element()); });
}

// NOLINTEND(misc-no-recursion)

}  // namespace ricochet
