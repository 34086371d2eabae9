#include "problem/program/package_oracle.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/messages/packages.h"
#include "base/messages/problem.h"
#include "base/text.h"
#include "base/vectors.h"
#include "problem/program/suspect_answers.h"

namespace ricochet {
namespace {

/// Whether the package's author may never have run the reference on this input.
bool is_untried(const Case& test_case) {
    return is_of_our_making(test_case) || test_case.family == generator_family;
}

}  // namespace

PackageOracle::Witness::Witness(const SourceFile& file, const ProblemDefinition& definition,
                                Builder& builder, bool sanitize)
    : program(file, definition.constraints->signature(), own_limits(definition), builder, sanitize),
      time_limit(sanitize ? own_limits(definition).time
                          : limits_by_rule(definition.limit_rule, definition.time_limit,
                                           definition.memory_limit, language_of(file.name))
                                .time),
      is_sanitized(sanitize) {}

PackageOracle::PackageOracle(const std::shared_ptr<const ProblemDefinition>& definition,
                             std::shared_ptr<const Hooks> hooks,
                             std::shared_ptr<const AnswerComparison> comparison, Builder& builder)
    : ReferenceOracle(definition, std::move(hooks), std::move(comparison), builder),
      own_(*definition, builder) {
    const std::optional<SourceFile>& first = definition->reference;
    if (!first) return;
    for (const bool sanitize : {false, true}) {
        for (const SourceFile& file : joined({*first}, definition->other_references)) {
            if (!sanitize || language_of(file.name)->has_sanitizers)
                witnesses_.emplace_back(file, *definition, builder, sanitize);
        }
    }
}

void PackageOracle::check_examples() const {
    if (reference() == nullptr || definition().lacks_checker) return;
    checked_.get(true, [this] {
        for (const Case& example : own_.short_cases()) {
            if (example.family != example_family || !example.is_answered()) continue;
            const Call call = example.call();
            const Value answer = reference()->values({&call, 1}).front();
            if (comparison().accepts(example, answer)) continue;
            throw HarnessError(msg::example_disagrees(
                example.id, abridged(trimmed(example.expected.text()), 80),
                reference()->source().name, abridged(trimmed(answer.text()), 80)));
        }
        return true;
    });
}

std::vector<Outcome> PackageOracle::run_reference(Purpose purpose, std::span<Slot* const> slots,
                                                  Batch calls) const {
    const auto is_optional = [&](const Case& each) {
        return purpose == Purpose::suite && each.priority != Priority::always && is_untried(each);
    };
    for (const Slot* slot : slots) {
        if (*slot && is_optional(**slot)) allowance_.earn(**slot);
    }
    std::vector<Outcome> outcomes;
    for (std::size_t at = 0; at < slots.size(); ++at) {
        throw_if_interrupted();
        Slot& slot = *slots[at];
        if (!slot) break;
        const Batch call = calls.subspan(at, 1);
        Outcome& outcome = outcomes.emplace_back();
        if (!is_untried(*slot)) {
            outcome = std::move(reference()->run(call).front());
            if (!outcome.value) break;
            continue;
        }
        // What the reference cannot do within the site's limit, no test of the site asked for.
        Seconds limit = witnesses_.front().time_limit / 2;
        if (is_optional(*slot)) limit = std::min(limit, allowance_.limit_for(*slot));
        if (limit > Seconds::zero()) {
            outcome = std::move(reference()->run_briefly(call, limit).front());
            if (is_optional(*slot)) allowance_.spend(outcome);
        }
        if (!outcome.value) slot.reset();
    }
    return outcomes;
}

Message PackageOracle::objection_of(const Witness& witness, const Case& test_case) const {
    const std::string name = fs::path(witness.program.source().name).filename();
    const Call call = test_case.call();
    Outcome outcome;
    try {
        outcome = witness.is_sanitized
                      ? witness.program.run_briefly({&call, 1}, witness.time_limit).front()
                      : witness.program.run_cold(call, witness.time_limit);
    } catch (const HarnessError&) {
        throw_if_interrupted();
        return {};  // This machine cannot build it.
    }
    // The sanitizers cost time and memory, so a limit proves nothing under them.
    if (witness.is_sanitized && is_limit(outcome.ending)) return {};
    if (!outcome.value)
        return witness.is_sanitized ? msg::reference_is_undefined(name)
                                    : msg::reference_has_no_answer(name);
    return comparison().accepts(test_case, *outcome.value) ? Message()
                                                           : msg::reference_answers_otherwise(name);
}

bool PackageOracle::is_undefined_on_an_example() const {
    return is_undefined_on_an_example_.get(true, [this] {
        for (const Case& example : own_.short_cases()) {
            for (const Witness& witness : witnesses_) {
                if (example.is_answered() && witness.is_sanitized &&
                    !objection_of(witness, example).empty())
                    return true;
            }
        }
        return false;
    });
}

/// Such an answer means that the input breaks a promise of the statement, such as "there is a way".
Message PackageOracle::infinity_in(const Case& test_case) const {
    std::vector<std::string> words = infinities_of(reference()->source());
    // A statement may ask for the word, and a number may be passed on from the input.
    std::vector<std::string> known{test_case.arguments.front().text()};
    for (const Case& example : own_.short_cases()) {
        if (example.is_answered()) known.push_back(example.expected.text());
    }
    for (const std::string& text : known) {
        while (const auto word = first_token_among(text, words)) std::erase(words, *word);
    }
    const auto word = first_token_among(test_case.expected.text(), words);
    if (!word) return {};
    return msg::reference_prints_infinity(fs::path(reference()->source().name).filename().string(),
                                          std::string(*word));
}

Message PackageOracle::excuse(const Case& test_case, const Value& returned) const {
    // Languages round a half in different ways, and the site's own tests avoided that.
    const bool is_rounding = definition().is_rebuilt_from_statement() &&
                             !own_.has_stored_answer(test_case) &&
                             differ_by_rounding(test_case.expected.text(), returned.text());
    return is_rounding ? msg::rounded_otherwise() : Message();
}

Message PackageOracle::doubt(const Case& test_case) const {
    if (own_.has_stored_answer(test_case)) return {};
    const bool is_ours = is_of_our_making(test_case);
    // A judge's own tests stand, and a harmless flaw in every run must not let every file pass.
    const bool heeds_sanitizers =
        is_ours || (definition().is_rebuilt_from_statement() && !is_undefined_on_an_example());
    return doubts_.get(hash_of(test_case.arguments.front(), is_ours ? 1 : 0), [&] {
        for (const Witness& witness : witnesses_) {
            const bool is_first = witness.program.source().name == reference()->source().name;
            if ((!is_first && !is_ours) || (witness.is_sanitized && !heeds_sanitizers)) continue;
            if (Message objection = objection_of(witness, test_case); !objection.empty())
                return objection;
        }
        if (!is_ours) return Message();
        if (has_decimal_past_double(test_case.expected.text())) return msg::answer_past_double();
        return infinity_in(test_case);
    });
}

void PackageOracle::release() const {
    ReferenceOracle::release();
    for (const Witness& witness : witnesses_) witness.program.release();
}

}  // namespace ricochet
