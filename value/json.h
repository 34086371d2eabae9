#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "value/value.h"

namespace ricochet {

/// One line of JSON with a space after each comma, as the site writes values: `[1, 2]`.
std::string write_json(const Value& value);

/// Nothing for an object, an integer beyond 64 bits, or arrays nested deeper than a type's.
std::optional<Value> value_of_json(const nlohmann::json& json);

/// The same for JSON text; nothing if it is malformed.
std::optional<Value> read_json(std::string_view text);

}  // namespace ricochet
