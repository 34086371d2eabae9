#include "problem/folder/reference_oracle.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/messages/problem.h"
#include "base/messages/programs.h"
#include "base/text.h"
#include "problem/folder/case_source.h"
#include "report/wording/values.h"
#include "value/input_format/input_format.h"
#include "value/json.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr Seconds brute_time_limit = 2s;
constexpr std::size_t most_repeats = 32;
constexpr Seconds repeats_time = 1s;

constexpr std::size_t answer_columns = 80;
/// Longer answers would double a run's memory as text, and push other entries out of the cache.
constexpr std::size_t most_cached_bytes = 32 * mebibyte;

using Slot = std::optional<Case>;

/// The cases that wait for an answer, and a call for each.
struct Unanswered {
    std::vector<Slot*> slots;
    std::vector<Call> calls;

    explicit Unanswered(std::span<Slot> cases, std::optional<std::string_view> left_out = {}) {
        for (Slot& slot : cases) {
            if (!slot || slot->is_answered()) continue;
            if (!slot->reference_fault.empty() || slot->family == left_out) continue;
            slots.push_back(&slot);
            calls.push_back({&slot->arguments});
        }
    }
};

/// Changes with all that decides the cases' validity and answers.
std::string answers_key(const ProblemDefinition& definition, std::span<const Case> cases) {
    std::string key =
        digest({"answers", definition.digest, to_string(definition.constraints->signature())});
    for (const auto* file : {&definition.reference, &definition.hooks}) {
        key = *file ? digest({key, lower_extension((*file)->name), (*file)->text}) : digest({key});
    }
    for (const ToolCall& validator : definition.validators)
        key = digest({key, validator.file.text});
    for (const Condition& condition : definition.constraints->conditions()) {
        key = digest({key, condition.text});
    }
    std::uint64_t inputs = cases.size();
    for (const Case& each : cases) {
        for (const Value& argument : each.arguments) inputs = hash_of(argument, inputs);
    }
    return digest({key, std::to_string(inputs)});
}

}  // namespace

ReferenceOracle::ReferenceOracle(std::shared_ptr<const ProblemDefinition> definition,
                                 std::shared_ptr<const Hooks> hooks,
                                 std::shared_ptr<const AnswerComparison> comparison,
                                 Builder& builder)
    : definition_(std::move(definition)),
      hooks_(std::move(hooks)),
      comparison_(std::move(comparison)),
      builder_(builder) {
    const Signature& signature = constraints_.signature();
    if (const auto& file = definition_->reference)
        reference_.emplace(*file, signature, limits_, builder);
    if (const auto& file = definition_->brute) brute_.emplace(*file, signature, limits_, builder);
}

bool ReferenceOracle::take_as_written(Case& made) const {
    const std::shared_ptr<const InputFormat>& format = constraints_.signature().input_format;
    if (!format || format->is_written_exactly()) return true;
    std::optional<Arguments> read = format->as_written(made.arguments);
    if (!read || (*read != made.arguments && constraints_.first_violation(*read) != nullptr))
        return false;
    made.arguments = *std::move(read);
    return true;
}

bool ReferenceOracle::is_valid_answer(const Arguments& arguments, const Value& answer) const {
    return fits(answer, constraints_.signature().result) &&
           constraints_.first_violation(arguments, answer) == nullptr;
}

std::vector<Outcome> ReferenceOracle::run_reference(Purpose /*purpose*/,
                                                    std::span<Slot* const> /*slots*/,
                                                    Batch calls) const {
    return reference()->run(calls);
}

void ReferenceOracle::drop_invalid(std::span<Slot> cases) const {
    for (Slot& slot : cases) {
        if (slot && !slot->is_answered() && !take_as_written(*slot)) slot.reset();
    }
    if (Unanswered(cases).calls.empty()) return;
    // That a package's stored inputs are valid is for `verify` to check.
    const Unanswered unchecked(cases, stored_family);
    for (std::size_t at = 0; const bool valid : hooks_->valid(unchecked.calls)) {
        Slot& slot = *unchecked.slots[at++];
        if (valid || !slot) continue;
        if (slot->family == generator_family && !definition_->is_package) {
            throw HarnessError(msg::generated_invalid(definition_->validators.front().file.name,
                                                      definition_->generators.front().name,
                                                      slot->id));
        }
        slot.reset();
    }
}

void ReferenceOracle::answer_for(Purpose purpose, std::span<Slot> cases) const {
    drop_invalid(cases);
    const Unanswered valid(cases);
    if (!reference_) {
        // A package without a solution knows only the answers that it stores.
        for (Slot* slot : valid.slots) {
            if (definition_->is_package) slot->reset();
        }
        return;
    }
    std::vector<Outcome> outcomes = run_reference(purpose, valid.slots, valid.calls);
    for (std::size_t at = 0; at < valid.slots.size(); ++at) {
        Slot& slot = *valid.slots[at];
        if (at >= outcomes.size()) slot.reset();
        if (!slot) continue;
        if (std::optional<Value>& value = outcomes[at].value; !value) {
            slot->reference_fault = reference_->describe_fault(outcomes[at], slot->arguments);
        } else if (is_valid_answer(slot->arguments, *value)) {
            slot->expected = *std::move(value);
        } else {
            slot.reset();
        }
    }
}

std::vector<Case> ReferenceOracle::answer_all(std::vector<Case> cases) const {
    if (cases.empty()) return cases;
    for (Case& each : cases) take_as_written(each);
    // The cache holds a line of JSON for each case: its answer, or null if it is not valid.
    const std::string key = answers_key(*definition_, cases);
    if (const std::optional<std::string> kept = builder_.find_blob(key)) {
        std::string_view lines = *kept;
        for (Case& each : cases)
            each.expected = read_json(take_until(lines, '\n')).value_or(Value());
        std::erase_if(cases, [](const Case& each) { return !each.is_answered(); });
        return cases;
    }
    std::vector<Slot> slots(std::move_iterator(cases.begin()), std::move_iterator(cases.end()));
    answer_for(Purpose::suite, slots);
    cases.clear();
    std::string lines;
    for (Slot& slot : slots) {
        if (lines.size() <= most_cached_bytes)
            lines += write_json(slot ? slot->expected : Value()) + '\n';
        if (slot && !cases.emplace_back(*std::move(slot)).reference_fault.empty()) return cases;
    }
    // JSON has no infinity, so it cannot keep every real.
    const bool has_reals = constraints_.signature().result.scalar == Scalar::real;
    if (reference_ && !has_reals && lines.size() <= most_cached_bytes)
        builder_.keep_blob(key, lines);
    return cases;
}

void ReferenceOracle::answer_given(Case& given, std::string_view name) const {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("{}: not a valid input: {}", name, cause));
    };
    const auto require = [&](const Condition* broken) {
        if (broken == nullptr) return;
        refuse(fmt::format("it breaks `{}` ({}:{})", broken->text, constraints_.origin().name,
                           broken->line));
    };
    require(constraints_.first_violation(given.arguments));
    const Call call{&given.arguments};
    if (const auto& validators = definition_->validators; !hooks_->valid({&call, 1}).front())
        refuse((!validators.empty() ? validators.front().file.name : "the hook `valid`") +
               " rejects it");
    if (!reference_) return;
    given.expected = std::move(reference_->values({&call, 1}).front());
    if (const Type type = constraints_.signature().result; !fits(given.expected, type)) {
        refuse(fmt::format("its answer, {}, does not fit `{}`",
                           brief(given.expected, answer_columns), to_string(type)));
    }
    require(constraints_.first_violation(given.arguments, given.expected));
}

void ReferenceOracle::check_examples() const {
    if (!reference_) return;
    const std::vector<Case> answered = answer_all(example_cases(*definition_));
    for (std::size_t at = 0; const Example& example : definition_->examples) {
        Case given = at < answered.size() ? answered[at] : Case{};
        ++at;
        // An example that was dropped is asked about alone, for the reason.
        if (given.arguments != example.arguments || !given.reference_fault.empty()) {
            given.arguments = example.arguments;
            answer_given(given, definition_->place_of(example));
        }
        require_example_result(*definition_, example, given, *comparison_);
    }
}

void ReferenceOracle::confirm(const Case& test_case) const {
    if (!reference_) return;
    const auto require_agreement = [&](const ProblemProgram& program, const Value& returned) {
        if (comparison_->accepts(test_case, returned)) return;
        throw HarnessError(
            describe_disagreement(*definition_, program.source().name, test_case, returned));
    };
    // A reference that answers by chance may well give one answer twice, so it is asked many times.
    const Outcome again = reference_->run_cold(test_case.call(), limits_.time);
    if (!again.value) throw HarnessError(reference_->describe_fault(again, test_case.arguments));
    require_agreement(*reference_, *again.value);
    const Seconds each = again.time + std::chrono::microseconds(1 + test_case.weight);
    const std::vector calls(std::min(most_repeats, static_cast<std::size_t>(repeats_time / each)),
                            test_case.call());
    for (const Value& repeated : reference_->values(calls))
        require_agreement(*reference_, repeated);
    if (!brute_ || test_case.weight > heaviest_for_brute) return;
    const Outcome plain = brute_->run_cold(test_case.call(), brute_time_limit);
    if (plain.value) require_agreement(*brute_, *plain.value);
}

std::optional<Seconds> ReferenceOracle::time(const Case& test_case) const {
    constexpr int most_calls = 3;
    const Call call = test_case.call();
    std::optional<Seconds> least;
    for (int made = 0; reference_ && made < most_calls && least.value_or(0s) < 100ms; ++made) {
        const Outcome outcome = reference_->run({&call, 1}).front();
        if (!outcome.value) break;
        least = std::min<Seconds>(least.value_or(outcome.time), outcome.time);
    }
    return least;
}

void ReferenceOracle::release() const {
    hooks_->release();
    if (reference_) reference_->release();
    if (brute_) brute_->release();
}

Message describe_disagreement(const ProblemDefinition& definition, const std::string& other,
                              const Case& test_case, const Value& returned) {
    const std::string reference = definition.reference.value_or(SourceFile{}).name;
    const Message answers =
        msg::references_disagree(reference, brief(test_case.expected, answer_columns), other,
                                 brief(returned, answer_columns));
    return msg::with_input(other == reference ? msg::when_asked_again(answers) : answers,
                           brief_input(test_case.arguments, definition.constraints->signature()));
}

void require_example_result(const ProblemDefinition& definition, const Example& example,
                            const Case& answered, const AnswerComparison& comparison) {
    if (comparison.accepts(answered, example.result)) return;
    throw HarnessError(msg::example_disagrees(definition.place_of(example),
                                              brief(example.result, answer_columns),
                                              definition.reference.value_or(SourceFile{}).name,
                                              brief(answered.expected, answer_columns)));
}

}  // namespace ricochet
