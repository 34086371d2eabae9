#pragma once

#include <memory>

#include "base/once.h"
#include "problem/search/choices.h"
#include "problem/search/input_editor.h"

namespace ricochet {

class InputSpace;

/// Inputs that code makes for one problem, as a hook does.
struct CodedInputs {
    std::function<std::optional<Case>(std::uint64_t size, std::uint64_t seed, std::uint64_t index)>
        draw;
    MakeInput make;  ///< may be empty, if the cases have no choices
};

/// Edits by a problem's constraints. Its inputs meet those without `result`; the oracle tests the
/// rest.
class ConstraintEditor : public InputEditor {
public:
    explicit ConstraintEditor(const InputSpace& space, CodedInputs coded = {});

    bool counts_items() const override { return scale().counts_items; }
    std::uint64_t size_of(const Arguments& arguments) const override;
    std::uint64_t largest_size() const override { return scale().largest_size; }
    std::uint64_t shape_count() const override;

    std::optional<Case> apply(const Edit& edit) const override;
    std::optional<Case> in_shape(std::string_view shape, std::uint64_t size,
                                 std::uint64_t number) const override;

private:
    struct Scale {
        bool counts_items = true;
        std::uint64_t largest_size = 0;
    };

    /// Most runs only mutate, and need not make the largest inputs to learn this.
    const Scale& scale() const;
    std::optional<Case> drawn(std::uint64_t size, std::uint64_t seed, std::uint64_t turn) const;
    std::optional<Case> with_size(const Case& parent, std::uint64_t size, std::uint64_t way) const;
    std::optional<Case> with_constant(const Edit& edit) const;
    std::optional<Case> neighbour(const Case& parent, std::uint64_t number) const;

    std::shared_ptr<const InputSpace> space_;
    CodedInputs coded_;
    mutable Once<bool, Scale> scale_;
};

}  // namespace ricochet
