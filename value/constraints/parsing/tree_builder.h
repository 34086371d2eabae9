#pragma once

#include <string_view>
#include <vector>

#include "value/constraints/parsing/syntax.h"

namespace ricochet {

/// Builds syntax trees on a stack, from what the grammar matches. Throws SyntaxError past a limit.
class TreeBuilder {
public:
    static constexpr int max_nesting = 32;
    static constexpr int max_height = 100;

    void push(Syntax::Form form, std::string_view source);
    /// Pushes an operator, which `join` or `finish_prefix` will give its operands.
    void push_operator(Expression::Kind operation, std::string_view source);
    void push_comparison(Comparison comparison, std::string_view source);

    // In each of these, `matched` ends where the new part does.

    /// Joins an operand, an operator and an operand. Comparisons and subjects form chains.
    void join(std::string_view matched);
    void finish_prefix(std::string_view matched);
    /// Makes the last `count` parts the children of a new one.
    void wrap(Syntax::Form form, Expression::Kind operation, std::size_t count,
              std::string_view matched);

    /// Starts the items of a list, a call or an index.
    void open_brackets() { marks_.push_back(stack_.size()); }
    /// Returns how many items there were.
    std::size_t close_brackets();
    bool is_in_brackets() const { return !marks_.empty(); }

    void descend(std::string_view at);
    void ascend() { --nesting_; }

    std::vector<Syntax> take_trees() { return std::move(stack_); }

private:
    Syntax pop();

    std::vector<Syntax> stack_;
    std::vector<std::size_t> marks_;
    int nesting_ = 0;
};

}  // namespace ricochet
