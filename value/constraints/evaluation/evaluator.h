#pragma once

#include <array>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <span>
#include <vector>

#include "value/constraints/constraints.h"
#include "value/constraints/evaluation/operand.h"
#include "value/constraints/evaluation/tally.h"

namespace ricochet {

/// Evaluates one line for one input. Nothing of the input is copied, and what an inner loop does
/// not change is computed once, so a line takes time in proportion to the indexes that it visits.
class Evaluator {
public:
    Evaluator(std::span<const Definition> definitions, std::span<const Value> arguments,
              const Value* result = nullptr)
        : definitions_(definitions), arguments_(arguments), result_(result) {}

    bool holds(const Condition& condition);

    /// The operand is valid until the next call.
    Operand value_at(const Expression& expression, std::span<const std::int64_t> indexes);

private:
    /// What is known about a part of the line while its index variables stay as they are.
    struct Memo {
        const void* key = nullptr;
        std::uint64_t stamp = 0;
        std::optional<Operand> value;
        std::vector<Operand> items;  ///< of an array that this part computes
        std::optional<OperandTally> tally;
        std::optional<Operand> extreme;
        std::optional<std::vector<std::uint32_t>> character_offsets;
    };

    struct Loops {
        int depth = 0;
        std::array<std::int64_t, max_index_variables> indexes{};
        /// `stamps[d]` changes whenever one of the first `d` index variables does.
        std::array<std::uint64_t, max_index_variables + 1> stamps{};
    };

    // evaluator.cpp: loops and memos.
    template <typename Visit>
    bool all_indexes(std::span<const Expression> ranges, const Visit& visit);
    void set_index(int slot, std::int64_t index);
    std::pair<std::int64_t, std::int64_t> index_range(const Expression& access);
    bool lacks_an_item(const Expression& expression);
    Operand defined_value(const Definition& definition);
    Memo& memo_at(const void* key, int loop_depth);
    Memo& memo_of(const Expression& part) { return memo_at(&part, part.loop_depth); }
    bool is_hoisted(const Expression& part) const { return part.loop_depth < loops_.depth; }
    Operand value(const Expression& expression);
    Operand compute(const Expression& expression);
    Operand comparison(const Expression& expression);
    Operand logic(const Expression& expression);

    // sequences.cpp: arrays, texts and functions.
    std::span<const std::uint32_t> character_offsets(const Expression& source,
                                                     std::string_view text);
    Operand access(const Expression& expression);
    Operand column(const Expression& expression);
    Operand list(const Expression& expression);
    Operand membership(const Expression& expression);
    Operand call(const Expression& expression);
    Operand extreme(const Expression& expression);
    Operand count(const Expression& expression, const Operand& where, const Operand& what);
    Operand parts(const Expression& expression, const Operand& text, const Operand& separator);

    std::span<const Definition> definitions_;
    std::span<const Value> arguments_;
    const Value* result_;
    Loops loops_;
    std::uint64_t last_stamp_ = 0;
    std::forward_list<Memo> memos_;
};

}  // namespace ricochet
