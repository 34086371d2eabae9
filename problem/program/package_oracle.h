#pragma once

#include <deque>

#include "base/once.h"
#include "problem/folder/reference_oracle.h"
#include "problem/program/own_inputs.h"
#include "problem/program/reference_allowance.h"

namespace ricochet {

/// Answers by a package's reference. Its validator may allow more than the statement did, and its
/// reference may be wrong on inputs that its author never tried. So an input of our own making is
/// dropped if the reference fails on it, and accuses nobody unless all references repeat its answer
/// in new processes. For the package's own inputs, only the first reference must.
class PackageOracle : public ReferenceOracle {
public:
    PackageOracle(const std::shared_ptr<const ProblemDefinition>& definition,
                  std::shared_ptr<const Hooks> hooks,
                  std::shared_ptr<const AnswerComparison> comparison, Builder& builder);

    void check_examples() const override;
    Message doubt(const Case& test_case) const override;
    Message excuse(const Case& test_case, const Value& returned) const override;
    void confirm(const Case& /*test_case*/) const override {}
    void release() const override;

protected:
    std::vector<Outcome> run_reference(Purpose purpose, std::span<Slot* const> slots,
                                       Batch calls) const override;

private:
    /// A reference, as it is built for a second opinion.
    struct Witness {
        Witness(const SourceFile& file, const ProblemDefinition& definition, Builder& builder,
                bool sanitize);

        ProblemProgram program;
        Seconds time_limit;
        bool is_sanitized;
    };

    Message objection_of(const Witness& witness, const Case& test_case) const;
    bool is_undefined_on_an_example() const;
    Message infinity_in(const Case& test_case) const;

    OwnInputs own_;
    mutable ReferenceAllowance allowance_;
    std::deque<Witness> witnesses_;
    mutable Once<std::uint64_t, Message> doubts_;  ///< by the input's hash
    mutable Once<bool, bool> checked_;
    mutable Once<bool, bool> is_undefined_on_an_example_;
};

}  // namespace ricochet
