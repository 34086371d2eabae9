#pragma once

#include <atomic>
#include <deque>

#include "problem/case.h"
#include "problem/folder/problem_program.h"
#include "problem/program/checker.h"
#include "problem/program/tools.h"

namespace ricochet {

inline constexpr std::string_view hook_family = "hook";

/// Gives the place where a problem's code runs, and sets that up only if any does.
using BuilderSource = std::function<Builder&()>;

/// The functions in a problem's hooks.py, and a validator or a checker in their place. Nothing runs
/// before one is needed. Each throws HarnessError if the hook fails. Safe to use from many threads.
class Hooks {
public:
    Hooks(std::shared_ptr<const ProblemDefinition> definition, BuilderSource builder)
        : definition_(std::move(definition)), builder_(std::move(builder)) {}

    bool has_generate() const { return programs().generate.has_value(); }
    bool has_check() const { return programs().check || programs().checker; }

    /// Whether `valid` accepts each call's arguments. Without that hook, all are valid.
    std::vector<bool> valid(Batch batch) const;
    /// What `generate` makes of these choices, not yet validated. Nothing without that hook.
    std::optional<Case> generate(RecordedChoices choices) const;
    /// Whether `check` accepts the answer. False without that hook.
    bool check(const Case& test_case, const Value& actual) const;

    void release() const;

private:
    struct Programs {
        std::optional<ProblemProgram> valid;
        std::optional<ProblemProgram> generate;
        std::optional<ProblemProgram> check;
        std::deque<Validator> validators;
        std::optional<Checker> checker;
    };

    const Programs& programs() const;
    /// Runs the files once, to learn which functions they define.
    void load() const;

    std::shared_ptr<const ProblemDefinition> definition_;
    const Signature& signature_ = definition_->constraints->signature();
    BuilderSource builder_;
    mutable std::mutex mutex_;
    mutable std::atomic<bool> is_loaded_ = false;
    mutable Programs programs_;
};

}  // namespace ricochet
