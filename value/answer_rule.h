#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "value/value.h"

namespace ricochet {

/// When two answers count as the same.
struct AnswerRule {
    enum class Order : std::uint8_t {
        exact,
        unordered,       ///< the items of the outer array may come in any order
        unordered_deep,  ///< so may those of every array
        // For what programs print.
        tokens,  ///< the same words, whatever white space parts them
        lines,   ///< the same lines, apart from spaces at their ends and empty lines at the end
        unordered_lines,  ///< the same lines in any order
    };

    Order order = Order::exact;
    double tolerance = 1e-6;  ///< for reals: absolute, or relative to the expected value

    // Only for what programs print.
    double absolute_share = 1;  ///< how much of the tolerance an absolute error may have
    double relative_share = 1;
    bool ignores_case = false;   ///< of ASCII letters
    bool keeps_spacing = false;  ///< whether the white space before each token must be the same

    bool takes_any_order() const {
        return order != Order::exact && order != Order::tokens && order != Order::lines;
    }
    bool is_for_programs() const { return order >= Order::tokens; }
};

/// Numbers are compared within a tolerance only where one is given.
inline constexpr AnswerRule rule_for_programs{AnswerRule::Order::tokens, 0};

/// By its name in any letter case. Throws InputError, with the names that there are and no place.
AnswerRule::Order parse_order(std::string_view name, bool for_programs);

/// A hash that is equal for answers which the rule cannot tell apart, for counting them. Reals are
/// rounded to the tolerance, so two near ones may still differ.
std::uint64_t answer_hash(const Value& answer, const AnswerRule& rule);

/// Both values have the form of the result's type; see `conform`.
bool same_answer(const Value& expected, const Value& actual, const AnswerRule& rule);

}  // namespace ricochet
