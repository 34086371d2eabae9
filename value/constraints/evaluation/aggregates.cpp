#include "value/constraints/evaluation/aggregates.h"

#include <algorithm>
#include <numeric>

#include "value/constraints/evaluation/arithmetic.h"

namespace ricochet {
namespace {

std::size_t count_character(std::string_view text, std::string_view character) {
    if (character.size() == 1) return std::ranges::count(text, character[0]);
    std::size_t count = 0;
    for (auto at = text.find(character); at != text.npos; at = text.find(character, at + 1))
        ++count;
    return count;
}

}  // namespace

bool is_character(const Operand& operand) {
    if (operand.text() == nullptr || operand.text()->empty()) return false;
    std::string_view rest = *operand.text();
    take_character(rest);
    return rest.empty();
}

// NOLINTBEGIN(misc-no-recursion): arrays nest

Operand sum_of(const Operand& operand) {
    if (const auto* flat = operand.as<Operand::Integers>()) {
        return Operand::integer(std::accumulate(flat->begin(), flat->end(), WideInteger{0}));
    }
    if (operand.as<bool>()) return Operand::integer(operand.is_true() ? 1 : 0);
    if (!operand.is_array()) return operand;
    Operand sum = Operand::integer(0);
    for (std::size_t index = 0; index < operand.size(); ++index) {
        sum = calculate(Expression::Kind::add, sum, sum_of(operand[index]));
    }
    return sum;
}

void keep_extreme(Operand& best, const Operand& operand, std::partial_ordering wanted) {
    for (std::size_t index = 0; index < operand.size(); ++index) {
        keep_extreme(best, operand[index], wanted);
    }
    if (!operand.is_array() && (!best.is_defined() || compare(operand, best) == wanted)) {
        best = operand;
    }
}

std::size_t count_of(const Operand& where, const Operand& what) {
    if (where.text() && is_character(what)) return count_character(*where.text(), *what.text());
    std::size_t count = 0;
    for (std::size_t index = 0; index < where.size(); ++index) {
        const Operand item = where[index];
        count += std::is_eq(compare(item, what)) ? 1 : count_of(item, what);
    }
    return count;
}

void tally_nested(OperandTally& tally, const Operand& where, bool arrays) {
    ItemCursor cursor(where);
    for (Operand item = cursor.next(); item.is_defined(); item = cursor.next()) {
        if (item.is_array() == arrays) tally.add(item);
        if (item.is_array() || (!arrays && item.text() && !is_character(item))) {
            tally_nested(tally, item, arrays);
        }
    }
}

// NOLINTEND(misc-no-recursion)

}  // namespace ricochet
