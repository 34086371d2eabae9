#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace ricochet {

enum class Type : std::uint8_t { integer, string_array };

using Value = std::variant<std::int64_t, std::vector<std::string>>;
using Arguments = std::vector<Value>;

/// The function that a submission defines. It returns an integer.
struct Signature {
    std::string name;
    std::vector<Type> parameters;
};

}  // namespace ricochet
