#include "value/printed_output.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace ricochet {
namespace {

bool is_white(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string_view without_white_end(std::string_view text) {
    while (!text.empty() && is_white(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<double> number_in(std::string_view token) {
    const std::optional<double> number = parse_number<double>(token);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

char in_lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool same_token(std::string_view expected, std::string_view actual, const AnswerRule& rule) {
    if (expected == actual) return true;
    if (rule.ignores_case && std::ranges::equal(expected, actual, {}, in_lower_case, in_lower_case))
        return true;
    if (rule.tolerance == 0) return false;
    const std::optional<double> wanted = number_in(expected);
    const std::optional<double> given = number_in(actual);
    return wanted && given &&
           std::abs(*wanted - *given) <=
               rule.tolerance *
                   std::max(rule.absolute_share, rule.relative_share * std::abs(*wanted));
}

/// With `spacing`, the white space before each token must be the same too.
std::optional<OutputDifference> compare_tokens(std::string_view expected, std::string_view actual,
                                               const AnswerRule& rule, bool spacing) {
    for (;;) {
        const OutputDifference before{expected, actual};
        const std::string_view wanted = take_output_token(expected);
        const std::string_view given = take_output_token(actual);
        if (!same_token(wanted, given, rule))
            return OutputDifference{{wanted.begin(), expected.end()},
                                    {given.begin(), actual.end()}};
        if (wanted.empty()) return std::nullopt;
        if (spacing && std::string_view(before.expected.begin(), wanted.begin()) !=
                           std::string_view(before.actual.begin(), given.begin()))
            return before;
    }
}

/// Without the empty ones at the end.
std::vector<std::string_view> lines_of_output(std::string_view output) {
    std::vector<std::string_view> lines;
    for (output = without_white_end(output); !output.empty();)
        lines.push_back(without_white_end(take_until(output, '\n')));
    return lines;
}

/// Numbers that are nearly equal must come to stand in the same place, so they sort by their
/// values.
void sort_lines(std::vector<std::string_view>& lines, double tolerance) {
    if (tolerance == 0) {
        std::ranges::sort(lines);
        return;
    }
    std::ranges::sort(lines, [&](std::string_view one, std::string_view other) {
        const auto key = [&](std::string_view token) {
            const std::optional<double> number = number_in(token);
            return std::pair(number, number ? "" : token);
        };
        while (!one.empty() || !other.empty()) {
            const auto order = key(take_output_token(one)) <=> key(take_output_token(other));
            if (order != 0) return order < 0;
        }
        return false;
    });
}

}  // namespace

std::string_view take_output_token(std::string_view& text) {
    const auto* start = std::ranges::find_if_not(text, is_white);
    const std::string_view token(start, std::find_if(start, text.end(), is_white));
    text = {token.end(), text.end()};
    return token;
}

std::optional<OutputDifference> first_output_difference(std::string_view expected,
                                                        std::string_view actual,
                                                        const AnswerRule& rule) {
    if (rule.order == AnswerRule::Order::tokens)
        return compare_tokens(expected, actual, rule, rule.keeps_spacing);
    std::vector<std::string_view> wanted = lines_of_output(expected);
    std::vector<std::string_view> given = lines_of_output(actual);
    if (rule.order == AnswerRule::Order::unordered_lines) {
        sort_lines(wanted, rule.tolerance);
        sort_lines(given, rule.tolerance);
    }
    const auto rest_from = [](const char* place, std::string_view output) {
        return std::string_view(place, output.end());
    };
    for (std::size_t at = 0; at < std::max(wanted.size(), given.size()); ++at) {
        const std::string_view one =
            at < wanted.size() ? wanted[at] : expected.substr(expected.size());
        const std::string_view other = at < given.size() ? given[at] : actual.substr(actual.size());
        std::optional<OutputDifference> found = compare_tokens(one, other, rule, true);
        if (!found && at >= std::min(wanted.size(), given.size())) found = {one, other};
        if (found)
            return OutputDifference{rest_from(found->expected.data(), expected),
                                    rest_from(found->actual.data(), actual)};
    }
    return std::nullopt;
}

Value tokens_of_output(std::string_view output) {
    std::vector<std::string_view> tokens;
    for (std::string_view token; !(token = take_output_token(output)).empty();)
        tokens.push_back(token);
    const bool are_integers = std::ranges::all_of(
        tokens, [](std::string_view each) { return parse_number<std::int64_t>(each).has_value(); });
    const bool are_numbers = std::ranges::all_of(
        tokens, [](std::string_view each) { return number_in(each).has_value(); });
    Value::Items items;
    items.reserve(tokens.size());
    for (const std::string_view token : tokens) {
        items.push_back(are_integers  ? Value(parse_number<std::int64_t>(token).value_or(0))
                        : are_numbers ? Value(number_in(token).value_or(0))
                                      : Value(token));
    }
    return items.size() == 1 ? std::move(items.front()) : Value(std::move(items));
}

}  // namespace ricochet
