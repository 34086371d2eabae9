#include "value/constraints/evaluation/tally.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>

namespace ricochet {
namespace {

std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 29)) * 0x9E3779B97F4A7C15;
    return bits ^ (bits >> 32);
}

// NOLINTNEXTLINE(misc-no-recursion): arrays nest
std::uint64_t hash_of(const Operand& operand) {
    if (const auto* integer = operand.as<WideInteger>()) return mixed(*integer);
    if (const auto* text = operand.text()) return std::hash<std::string_view>()(*text);
    if (const auto* real = operand.as<double>()) {
        // A whole real is equal to an integer, so it must hash as one.
        const bool is_whole = *real == std::floor(*real) && std::abs(*real) < 0x1p127;
        return mixed(is_whole ? static_cast<std::uint64_t>(static_cast<WideInteger>(*real))
                              : std::bit_cast<std::uint64_t>(*real));
    }
    std::uint64_t hash = operand.is_true() ? 1 : 2;
    for (std::size_t index = 0; index < operand.size(); ++index) {
        hash = mixed(hash * 31 + hash_of(operand[index]));
    }
    return hash;
}

}  // namespace

std::uint32_t OperandTally::add(const Operand& operand) {
    if (keys_.size() * 2 >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(hash_of(operand));
    Slot& slot = slots_[find(operand, hash)];
    if (slot.count == 0) {
        slot = {.hash = hash, .number = static_cast<std::uint32_t>(keys_.size())};
        keys_.push_back(operand);
    }
    ++slot.count;
    return slot.number;
}

std::size_t OperandTally::count(const Operand& operand) const {
    return slots_.empty() ? 0 : slots_[find(operand, hash_of(operand))].count;
}

std::size_t OperandTally::find(const Operand& operand, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot& slot = slots_[at];
        if (slot.count == 0) return at;
        if (slot.hash == hash && std::is_eq(compare(keys_[slot.number], operand))) return at;
    }
}

void OperandTally::grow() {
    const std::size_t size = std::max<std::size_t>(32, slots_.size() * 2);
    keys_.reserve(size / 2);
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
        if (slot.count == 0) continue;
        std::size_t at = slot.hash & (size - 1);
        while (slots_[at].count != 0) at = (at + 1) & (size - 1);
        slots_[at] = slot;
    }
}

}  // namespace ricochet
