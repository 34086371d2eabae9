#include "value/json.h"

#include <fmt/ranges.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "value/type.h"

namespace ricochet {
namespace {

// NOLINTBEGIN(misc-no-recursion): arrays nest

void append_json(std::string& text, const Value& value) {
    switch (value.kind()) {
        case Value::Kind::nothing:
            text += "null";
            return;
        case Value::Kind::boolean:
            text += value.boolean() ? "true" : "false";
            return;
        case Value::Kind::integer:
            text += std::to_string(value.integer());
            return;
        case Value::Kind::real:
            text += nlohmann::json(value.real()).dump();
            return;
        case Value::Kind::text:
            text += nlohmann::json(value.text())
                        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
            return;
        case Value::Kind::array:
            break;
    }
    fmt::format_to(std::back_inserter(text), "[{}", fmt::join(value.integers(), ", "));
    for (const Value& item : value.items()) {
        if (&item != value.items().data()) text += ", ";
        append_json(text, item);
    }
    text += ']';
}

std::optional<Value> convert_json(const nlohmann::json& json, int levels_left) {
    if (json.is_null()) return Value();
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number_float()) return json.get<double>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_number_unsigned() && !std::in_range<std::int64_t>(json.get<std::uint64_t>())) {
        return {};
    }
    if (json.is_number()) return json.get<std::int64_t>();
    if (!json.is_array() || levels_left == 0) return {};
    Value::Items items;
    items.reserve(json.size());
    for (const nlohmann::json& each : json) {
        std::optional<Value> item = convert_json(each, levels_left - 1);
        if (!item) return {};
        items.push_back(*std::move(item));
    }
    return Value(std::move(items));
}

// NOLINTEND(misc-no-recursion)

}  // namespace

std::string write_json(const Value& value) {
    std::string text;
    append_json(text, value);
    return text;
}

std::optional<Value> value_of_json(const nlohmann::json& json) {
    return convert_json(json, Type::max_depth);
}

std::optional<Value> read_json(std::string_view text) {
    return value_of_json(nlohmann::json::parse(text, nullptr, false));
}

}  // namespace ricochet
