#include "problem/program/suspect_answers.h"

#include <re2/re2.h>
#include <algorithm>
#include <cmath>

#include "base/files.h"
#include "base/text.h"
#include "value/declarations/constants.h"
#include "value/printed_output.h"

namespace ricochet {
namespace {

/// Each operation rounds, so the same terms in another order give other last digits.
bool are_within_rounding_error(std::string_view one, std::string_view other) {
    constexpr double relative_error = 1e-12;
    const auto first = parse_number<double>(one);
    const auto second = parse_number<double>(other);
    return first && second && std::abs(*first - *second) < relative_error * std::abs(*first);
}

bool are_neighbouring_decimals(std::string_view one, std::string_view other) {
    const auto first = parse_number<std::int64_t>(replaced(one, ".", ""));
    const auto second = parse_number<std::int64_t>(replaced(other, ".", ""));
    return first && second && std::max(*first, *second) - 1 <= std::min(*first, *second);
}

bool are_roundings_of_one_number(std::string_view one, std::string_view other) {
    const auto places = [](std::string_view number) { return number.size() - number.find('.'); };
    if (!contains(one, ".") || !contains(other, ".") || places(one) != places(other)) return false;
    return are_neighbouring_decimals(one, other) || are_within_rounding_error(one, other);
}

}  // namespace

std::vector<std::string> infinities_of(const SourceFile& solution) {
    constexpr std::int64_t least_unnamed = 100'000'000;
    constexpr std::int64_t least_named = 1000;
    static const RE2 definition(R"((?i)(?:#define +_?inf\w*|\b_?inf\w* *=)([^,;\n]*))",
                                RE2::Latin1);
    // Bytes of 0x3f or 0x7f are what `memset` makes.
    std::vector<std::string> words{"inf",
                                   "-inf",
                                   "nan",
                                   "-nan",
                                   "Infinity",
                                   "-Infinity",
                                   "NaN",
                                   "2147483647",
                                   "-2147483648",
                                   "9223372036854775807",
                                   "-9223372036854775808",
                                   "1061109567",
                                   "2139062143",
                                   "4557430888798830399"};
    const auto add_from = [&](std::string_view code, std::int64_t least) {
        for (const std::int64_t constant :
             constants_in(code, dialect_of(lower_extension(solution.name)))) {
            if (constant >= least)
                words.insert(words.end(), {std::to_string(constant), std::to_string(-constant)});
        }
    };
    add_from(solution.text, least_unnamed);
    std::string value;
    for (re2::StringPiece rest = solution.text; RE2::FindAndConsume(&rest, definition, &value);)
        add_from(value, least_named);
    return words;
}

std::optional<std::string_view> first_token_among(std::string_view text,
                                                  std::span<const std::string> words) {
    for (std::string_view token; !(token = take_output_token(text)).empty();) {
        if (std::ranges::count(words, token) > 0) return token;
    }
    return std::nullopt;
}

bool has_decimal_past_double(std::string_view output) {
    static const RE2 decimal(R"((?:^|\s)-?[1-9]\d{16,}\.\d+(?:\s|$))", RE2::Latin1);
    return RE2::PartialMatch({output.data(), output.size()}, decimal);
}

bool differ_by_rounding(std::string_view one, std::string_view other) {
    for (bool differ = false;;) {
        const std::string_view first = take_output_token(one);
        const std::string_view second = take_output_token(other);
        if (first.empty() && second.empty()) return differ;
        if (first == second) continue;
        if (!are_roundings_of_one_number(first, second)) return false;
        differ = true;
    }
}

}  // namespace ricochet
