#pragma once

#include <cstdint>

#include "value/value.h"

namespace ricochet {

/// When two answers count as the same.
struct AnswerRule {
    enum class Order : std::uint8_t {
        exact,
        unordered,       ///< the items of the outer array may come in any order
        unordered_deep,  ///< so may those of every array
    };

    Order order = Order::exact;
    double tolerance = 1e-6;  ///< for reals: absolute, or relative to the expected value
};

/// Both values have the form of the result's type; see `conform`.
bool same_answer(const Value& expected, const Value& actual, const AnswerRule& rule);

}  // namespace ricochet
