#pragma once

#include "problem/backwards/backwards_validator.h"
#include "problem/folder/case_source.h"
#include "problem/program/own_inputs.h"

namespace ricochet {

/// The inputs of a program of which no notation tells: the problem's own, and those that its
/// validator makes when it runs backwards.
class TextCases : public CaseSource {
public:
    TextCases(std::shared_ptr<const ProblemDefinition> definition, Builder& builder)
        : definition_(std::move(definition)), builder_(builder) {}

    std::vector<Case> given() const override { return own_.short_cases(); }
    std::vector<Case> small_cases() const override;
    std::vector<PackedCase> large_cases() const override;
    Cases on_demand() const override;
    Cases drawn(const Stream& stream) const override;

    const InputEditor* editor() const override { return backwards(); }
    std::optional<Case> find(std::string_view id) const override;
    /// With a validator, edits of the text. Without one, only other seeds are sure to be valid.
    Cases smaller(const Case& test_case) const override;
    std::vector<Enumeration> enumerations() const override;
    Message origin_of(const Case& test_case) const override;

private:
    /// Null unless a validator can run backwards.
    const BackwardsValidator* backwards() const;
    Cases generator_stream(std::uint64_t seed) const;

    std::shared_ptr<const ProblemDefinition> definition_;
    Builder& builder_;
    OwnInputs own_{*definition_, builder_};
    mutable Once<bool, std::unique_ptr<const BackwardsValidator>> backwards_;
    mutable Once<std::uint64_t, std::uint64_t> weight_by_seed_;
};

}  // namespace ricochet
