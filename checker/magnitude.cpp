#include "checker/magnitude.h"

#include <algorithm>
#include <cmath>

namespace ricochet {

double greatest_number(const Value& value) {  // NOLINT(misc-no-recursion): arrays nest
    if (value.is(Value::Kind::integer)) return std::abs(static_cast<double>(value.integer()));
    double greatest = value.is(Value::Kind::real) ? std::abs(value.real()) : 0;
    for (const std::int64_t number : value.integers())
        greatest = std::max(greatest, greatest_number(number));
    for (const Value& item : value.items()) greatest = std::max(greatest, greatest_number(item));
    return greatest;
}

double greatest_input_number(const Case& test_case) {
    double greatest = 0;
    for (const Value& each : test_case.arguments)
        greatest = std::max(greatest, greatest_number(each));
    return greatest;
}

bool is_as_large(const Case& one, const Case& other) {
    return one.weight >= other.weight &&
           std::ranges::equal(one.arguments, other.arguments, std::greater_equal{}, greatest_number,
                              greatest_number);
}

}  // namespace ricochet
