#include "problem/folder/folder_problem.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "base/messages/packages.h"
#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/folder/constraint_cases.h"
#include "problem/folder/generated_inputs.h"
#include "problem/folder/reference_oracle.h"
#include "problem/folder/stream.h"
#include "problem/program/package_oracle.h"
#include "problem/program/program_convention.h"
#include "problem/program/text_cases.h"

namespace ricochet {
namespace {

/// A right but slow solution could take hours on thousands of cases.
constexpr Seconds default_allowance{6};
/// Its time limit is mostly a second or two, where a function has ten.
constexpr Seconds package_allowance{3};

/// A label is part of a file's name. A digest tells apart two folders of one name.
std::string label_of(const ProblemDefinition& definition) {
    const bool is_named_by_folder = definition.id == definition.folder.native();
    const std::optional<std::string> id = problem_id(definition.id);
    if (definition.folder.empty() || (id && !is_named_by_folder))
        return replaced(id.value_or(""), "/", "-");
    const std::string name = fs::canonical(definition.folder).filename();
    // All packages have one signature.
    if (definition.is_package)
        return fmt::format("{}-{:.8}", name,
                           digest({definition.title, definition.url,
                                   definition.title.empty() ? definition.digest : ""}));
    return fmt::format("{}-{:.4}", name, digest({to_string(definition.constraints->signature())}));
}

std::string digest_of(const ProblemDefinition& definition) {
    std::string all = definition.digest;
    for (const auto* file :
         {&definition.reference, &definition.brute, &definition.hooks, &definition.checker})
        all = *file ? digest({all, (*file)->text}) : digest({all});
    for (const SourceFile& generator : definition.generators) all = digest({all, generator.text});
    for (const ToolCall& validator : definition.validators)
        all = digest({all, validator.file.text});
    for (const SourceFile& input : definition.counterexamples) all = digest({all, input.text});
    return all;
}

std::string verdict_digest_of(const ProblemDefinition& definition) {
    const AnswerRule& rule = definition.rule;
    std::string all = fmt::format("{} {} {} {} {} {} {} {} {}", digest_of(definition),
                                  static_cast<int>(rule.order), rule.tolerance, rule.absolute_share,
                                  rule.relative_share, rule.ignores_case, rule.keeps_spacing,
                                  definition.lacks_checker, definition.checker_arguments);
    const auto add = [&](const SourceFile& file) {
        all = digest({all, file.text, ricochet::digest_of(file.companions)});
    };
    const auto add_call = [&](const ToolCall& call) {
        add(call.file);
        all += fmt::format("{}", call.arguments);
    };
    add(definition.reference.value_or(SourceFile{}));
    add(definition.checker.value_or(SourceFile{}));
    std::ranges::for_each(definition.other_references, add);
    std::ranges::for_each(definition.generators, add);
    std::ranges::for_each(definition.validators, add_call);
    for (const StoredCase& stored : definition.stored_cases) {
        if (const auto* call = std::get_if<ToolCall>(&stored.input)) add_call(*call);
    }
    return digest({all});
}

Problem::Description describe(const ProblemDefinition& definition) {
    return {.id = definition.id,
            .title = definition.title,
            .aliases = definition.aliases,
            .time_limit = definition.time_limit,
            .memory_limit = definition.memory_limit,
            .limit_rule = definition.limit_rule,
            .against =
                definition.trusts_reference ? "" : definition.reference.value_or(SourceFile{}).name,
            .has_reference = definition.reference || !definition.stored_cases.empty(),
            .counts_answers = true,
            .allowance = definition.is_package ? package_allowance : default_allowance,
            .label = label_of(definition),
            .digest = digest_of(definition),
            .verdict_digest = verdict_digest_of(definition)};
}

bool takes_free_text(const Signature& signature) {
    return signature.is_program() && signature.input_format->is_free_text();
}

void require_valid_examples(const ProblemDefinition& definition) {
    const Constraints& constraints = *definition.constraints;
    for (const Example& example : definition.examples) {
        const Condition* broken = constraints.first_violation(example.arguments);
        if (broken == nullptr)
            broken = constraints.first_violation(example.arguments, example.result);
        if (broken == nullptr) continue;
        throw InputError(fmt::format("{}: this example breaks `{}` on line {}",
                                     definition.place_of(example), broken->text, broken->line));
    }
}

/// Also takes what the hook `check` does, if there is one.
class CheckedComparison : public AnswerComparison {
public:
    CheckedComparison(const ProblemDefinition& definition, std::shared_ptr<const Hooks> hooks)
        : AnswerComparison(definition.rule),
          hooks_(std::move(hooks)),
          lacks_checker_(definition.lacks_checker && !definition.checker) {}

    bool has_checker() const override { return hooks_->has_check(); }

protected:
    bool accepts_other(const Case& test_case, const Value& returned) const override {
        if (AnswerComparison::accepts_other(test_case, returned)) return true;
        if (lacks_checker_) throw HarnessError(msg::no_checker());
        return hooks_->check(test_case, returned);
    }

private:
    std::shared_ptr<const Hooks> hooks_;
    bool lacks_checker_;
};

}  // namespace

std::shared_ptr<const Problem> make_problem(ProblemDefinition definition,
                                            const BuilderSource& builder, NativeParts native) {
    require_valid_examples(definition);
    const auto defined = std::make_shared<const ProblemDefinition>(std::move(definition));
    const auto hooks = std::make_shared<const Hooks>(defined, builder);
    Problem::Description description = describe(*defined);
    const Signature& signature = defined->constraints->signature();
    Problem::Parts parts{.convention = signature.is_program()
                                           ? std::make_shared<const ProgramConvention>(signature)
                                           : std::make_shared<const Convention>(signature),
                         .comparison = std::make_shared<const CheckedComparison>(*defined, hooks)};
    if (native != nullptr) native(*defined, description, parts);
    if (!parts.oracle && defined->is_package)
        parts.oracle =
            std::make_shared<const PackageOracle>(defined, hooks, parts.comparison, builder());
    if (!parts.oracle)
        parts.oracle =
            std::make_shared<const ReferenceOracle>(defined, hooks, parts.comparison, builder());
    if (!parts.inputs && takes_free_text(signature))
        parts.inputs = std::make_shared<const GeneratedInputs>(
            std::make_unique<const TextCases>(defined, builder()), description.digest,
            parts.oracle);
    if (!parts.inputs)
        parts.inputs = std::make_shared<const GeneratedInputs>(
            std::make_unique<const ConstraintCases>(defined, hooks),
            digest({defined->digest, defined->hooks.value_or(SourceFile{}).text}), parts.oracle);
    return std::make_shared<const Problem>(std::move(description), std::move(parts));
}

void require_satisfiable(const Problem& problem, const ProblemDefinition& definition) {
    constexpr std::uint64_t tries = 20;
    if (takes_free_text(problem.signature())) return;
    // A hook may give what the constraints alone cannot.
    if (!definition.hooks) InputSpace(definition.constraints).require_satisfiable();
    const Cases first = problem.inputs().stream({});
    for (std::uint64_t begin = 0; begin < first_mutated_position; begin += tries) {
        for (const std::optional<Case>& valid : problem.take(first, begin, begin + tries)) {
            if (valid) return;
        }
    }
    if (!definition.examples.empty()) return;
    InputSpace(definition.constraints).require_satisfiable();
    std::string likeliest = !definition.validators.empty() ? definition.validators.front().file.name
                            : definition.hooks             ? "the hook `valid`"
                                                           : "the range of the result's type";
    for (const Condition& condition : definition.constraints->conditions()) {
        if (condition.uses_result)
            likeliest = fmt::format("`{}` on line {}", condition.text, condition.line);
    }
    throw InputError(fmt::format("{}: no valid input was found; most likely {} rejects them all",
                                 definition.constraints->origin().name, likeliest));
}

}  // namespace ricochet
