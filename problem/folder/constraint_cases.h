#pragma once

#include "generator/values/input_space.h"
#include "problem/folder/case_source.h"
#include "problem/folder/constraint_editor.h"
#include "problem/folder/hooks.h"

namespace ricochet {

/// The inputs that a problem's constraints allow, with those of its hook `generate`. They meet the
/// constraints without `result`.
class ConstraintCases : public CaseSource {
public:
    ConstraintCases(std::shared_ptr<const ProblemDefinition> definition,
                    std::shared_ptr<const Hooks> hooks);

    std::vector<Case> given() const override;
    std::vector<Case> small_cases() const override;
    std::vector<PackedCase> large_cases() const override;
    Cases drawn(const Stream& stream) const override;

    const InputEditor* editor() const override;
    std::optional<Case> find(std::string_view id) const override;
    /// By its choices while it has any, and else by its values.
    Cases smaller(const Case& test_case) const override;
    std::vector<Enumeration> enumerations() const override;
    std::vector<std::string> assumed_bounds() const override { return space_.assumed_bounds(); }

private:
    bool has_hook() const { return hooks_->has_generate(); }
    /// Nothing if what the hook `generate` gives is not valid.
    std::optional<Case> from_choices(const RecordedChoices& choices) const;
    std::optional<Case> from_hook(std::uint64_t size, std::uint64_t seed,
                                  std::uint64_t index) const;

    std::shared_ptr<const ProblemDefinition> definition_;
    std::shared_ptr<const Hooks> hooks_;
    InputSpace space_;
    MakeInput make_ = [this](const RecordedChoices& choices) { return from_choices(choices); };
    mutable Once<bool, std::unique_ptr<const InputEditor>> editor_;
};

}  // namespace ricochet
