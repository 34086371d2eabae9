#include "value/declarations/constants.h"

#include <re2/re2.h>
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <string>

#include "base/text.h"

namespace ricochet {

std::vector<std::int64_t> constants_in(std::string_view source, Dialect dialect) {
    static const RE2 hash_comment("#.*", RE2::Latin1);
    static const RE2 slash_comment(R"(//.*|/\*(?s:.*?)\*/)", RE2::Latin1);
    static const RE2 separator(R"((\d)['_](\d))", RE2::Latin1);
    static const RE2 number(
        R"((?i)\b(0x[\da-f]+|\d+(?:\.\d*)?(?:e\+?\d+)?)[lun]*\b(?: *(<<|shl|\*\*) *(\d+))?(?:\)? *\+ *(\d{1,2})\b)?)",
        RE2::Latin1);
    constexpr double greatest = 4e18;
    std::string code(source);
    RE2::GlobalReplace(&code, dialect == Dialect::python ? hash_comment : slash_comment, "");
    RE2::GlobalReplace(&code, separator, R"(\1\2)");
    std::set<std::int64_t> constants;
    std::string digits;
    std::string operation;
    std::string exponent;
    std::string added;
    for (re2::StringPiece rest = code;
         RE2::FindAndConsume(&rest, number, &digits, &operation, &exponent, &added);) {
        const double power = std::strtod(exponent.c_str(), nullptr);
        const double base = std::strtod(digits.c_str(), nullptr);
        const double value = operation == "**" ? std::pow(base, power) : base * std::exp2(power);
        if (value < 1 || !(value <= greatest)) continue;
        // A real cannot hold every integer.
        const auto exact = operation.empty() ? parse_number<std::int64_t>(digits) : std::nullopt;
        const std::int64_t constant = exact.value_or(std::llround(value));
        constants.insert({constant, constant + parse_number<std::int64_t>(added).value_or(0)});
    }
    return {constants.rbegin(), constants.rend()};
}

}  // namespace ricochet
