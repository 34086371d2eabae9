#pragma once

#include "problem/comparison.h"
#include "problem/folder/hooks.h"
#include "problem/oracle.h"

namespace ricochet {

/// A brute force need only manage small inputs, so it is asked about no others.
inline constexpr std::uint64_t heaviest_for_brute = 200;

/// Answers by a problem's reference, and tests validity by its constraints and its hook `valid`.
class ReferenceOracle : public Oracle {
public:
    ReferenceOracle(std::shared_ptr<const ProblemDefinition> definition,
                    std::shared_ptr<const Hooks> hooks,
                    std::shared_ptr<const AnswerComparison> comparison, Builder& builder);

    void answer(std::span<std::optional<Case>> cases) const override {
        answer_for(Purpose::run, cases);
    }
    std::vector<Case> answer_all(std::vector<Case> cases) const override;
    void answer_given(Case& given, std::string_view name) const override;

    void check_examples() const override;
    /// The reference must give the same when it is asked again, and so must the brute force.
    void confirm(const Case& test_case) const override;
    std::optional<Seconds> time(const Case& test_case) const override;
    void release() const override;

protected:
    using Slot = std::optional<Case>;
    /// A suite can do without some of its cases.
    enum class Purpose : std::uint8_t { run, suite };

    /// The reference's outcomes for these valid cases. They may end early; and a case is dropped if
    /// it is emptied here.
    virtual std::vector<Outcome> run_reference(Purpose purpose, std::span<Slot* const> slots,
                                               Batch calls) const;

    const ProblemDefinition& definition() const { return *definition_; }
    const AnswerComparison& comparison() const { return *comparison_; }
    /// Null if the problem has none.
    const ProblemProgram* reference() const { return reference_ ? &*reference_ : nullptr; }

private:
    void drop_invalid(std::span<Slot> cases) const;
    void answer_for(Purpose purpose, std::span<Slot> cases) const;
    /// Gives a program's case the values that it will read. False if those are no valid input.
    bool take_as_written(Case& made) const;
    bool is_valid_answer(const Arguments& arguments, const Value& answer) const;

    std::shared_ptr<const ProblemDefinition> definition_;
    const Constraints& constraints_ = *definition_->constraints;
    Limits limits_ = own_limits(*definition_);
    std::shared_ptr<const Hooks> hooks_;
    std::shared_ptr<const AnswerComparison> comparison_;
    Builder& builder_;
    std::optional<ProblemProgram> reference_;
    std::optional<ProblemProgram> brute_;
};

/// Says that the file `other` returned another answer than the problem's reference.
Message describe_disagreement(const ProblemDefinition& definition, const std::string& other,
                              const Case& test_case, const Value& returned);

/// Throws HarnessError unless this answered case has the example's result.
void require_example_result(const ProblemDefinition& definition, const Example& example,
                            const Case& answered, const AnswerComparison& comparison);

}  // namespace ricochet
