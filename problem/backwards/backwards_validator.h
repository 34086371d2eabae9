#pragma once

#include <atomic>
#include "base/once.h"
#include "problem/backwards/backwards_program.h"
#include "problem/backwards/driver/shapes.hpp"
#include "problem/search/input_editor.h"

namespace ricochet {

/// Makes and edits inputs by running a validator backwards. They pass the stand-in for testlib; the
/// unchanged validator has the last word, in the oracle. A size counts bytes.
class BackwardsValidator : public InputEditor {
public:
    /// An input to make. The same one always gives the same text.
    struct Design {
        std::size_t shape = 0;
        backwards::Sizing sizing = backwards::Sizing::any;
        std::uint64_t size = 1;  ///< bytes, or with `Sizing::any` the greatest count
        std::uint64_t seed = 0;
    };

    /// Null for a validator that cannot run backwards. `examples` are valid inputs to learn from.
    static std::unique_ptr<const BackwardsValidator> open(const SourceFile& validator,
                                                          std::span<const std::string> examples,
                                                          Builder& builder);

    /// How many small inputs are worth making: fewer if the validator is slow or seldom satisfied.
    std::uint64_t affordable(std::uint64_t wanted) const;
    /// How many counts and lengths decide an input's size.
    std::uint64_t dimensions() const { return dimensions_; }

    std::vector<std::optional<Case>> drawn(std::span<const Design> designs) const;
    /// The shortest first.
    std::vector<Case> smallest(std::uint64_t count) const;
    /// The valid input nearest to each text, which is an edit of `parent`.
    std::vector<std::optional<Case>> repaired(const Case& parent,
                                              std::span<const std::string> texts) const;
    /// Where the statement has no bound on them, enough tests make any solution too slow.
    bool has_unlikely_many_tests(const Case& test_case) const;
    /// By the id that `drawn` gave it.
    std::optional<Case> find(std::string_view id) const;

    bool counts_items() const override { return dimensions_ > 0; }
    std::uint64_t size_of(const Arguments& arguments) const override;
    std::uint64_t largest_size() const override;
    std::uint64_t shape_count() const override { return backwards::shapes.size(); }
    std::optional<Case> apply(const Edit& edit) const override {
        return apply_all({&edit, 1}).front();
    }
    std::vector<std::optional<Case>> apply_all(std::span<const Edit> edits) const override;
    std::optional<Case> in_shape(std::string_view shape, std::uint64_t size,
                                 std::uint64_t number) const override;

    BackwardsValidator(Program program, Builder& builder)
        : program_(std::move(program)), builder_(builder) {}

private:
    using Replies = std::vector<std::optional<std::string>>;

    bool learn(const SourceFile& validator, std::span<const std::string> examples);
    /// All that one process replies.
    Replies ask(std::string_view requests) const;
    /// A case or nothing for each request, even if some of them end the process.
    std::vector<std::optional<Case>> cases_for(std::span<const std::string> requests,
                                               std::string_view before = {}) const;

    Program program_;
    Builder& builder_;
    std::string knowledge_;  ///< the requests with which every process starts
    bool can_draw_ = false;
    bool lacks_bounds_ = false;
    std::uint64_t steps_of_input_ = 0;
    std::uint64_t dimensions_ = 0;
    mutable std::atomic<std::uint64_t> largest_drawn_ = 0;
    mutable Once<bool, std::uint64_t> largest_size_;
};

inline constexpr std::string_view exhaustive_family = "exhaustive";

/// The place of a shape in `backwards::shapes`.
std::optional<std::size_t> find_backwards_shape(std::string_view name);

}  // namespace ricochet
