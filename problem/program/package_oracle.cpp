#include "problem/program/package_oracle.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/messages/packages.h"
#include "base/messages/problem.h"
#include "base/text.h"
#include "base/vectors.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

bool is_of_our_making(const Case& test_case) {
    return std::ranges::count(
               std::array{example_family, stored_family, generator_family, given_family},
               test_case.family) == 0;
}

/// What the reference may spend on the inputs of one batch that can be done without. One number of
/// a tiny input can ask for seconds of work, or for megabytes of output.
class Effort {
public:
    explicit Effort(std::size_t cases) : time_left_(200ms + cases * 1ms) {}

    void spend(const Case& test_case, const Outcome& outcome) {
        if (test_case.priority == Priority::always) return;
        // Reading a long input takes time in any case.
        time_left_ += test_case.weight * 200ns - outcome.time - (outcome.value ? 0ms : 10ms);
        if (outcome.value) bytes_left_ -= std::ssize(outcome.value->text());
    }
    bool allows(const Case& test_case) const {
        return test_case.priority == Priority::always || (time_left_ > 0s && bytes_left_ > 0);
    }

private:
    Seconds time_left_;
    std::int64_t bytes_left_ = 4 * mebibyte;
};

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

std::vector<Outcome> PackageOracle::run_reference(std::span<Slot* const> slots, Batch calls) const {
    constexpr std::size_t longest_run = 8;
    std::vector<Outcome> outcomes;
    Effort effort(calls.size());
    while (outcomes.size() < calls.size()) {
        throw_if_interrupted();
        const std::size_t first = outcomes.size();
        const Slot& waiting = *slots[first];
        if (!waiting) break;
        const Case& next = *waiting;
        if (!is_of_our_making(next) && next.family != generator_family) {
            outcomes.push_back(std::move(reference()->run(calls.subspan(first, 1)).front()));
            if (!outcomes.back().value) break;
            continue;
        }
        if (!effort.allows(next)) {
            slots[first]->reset();
            outcomes.emplace_back();
            continue;
        }
        const std::size_t count =
            next.priority == Priority::small ? std::min(longest_run, calls.size() - first) : 1;
        // What the reference cannot do within the stated limit, no test of the site asked for.
        for (Outcome& outcome : reference()->run_briefly(calls.subspan(first, count),
                                                         witnesses_.front().time_limit / 2)) {
            Slot& slot = *slots[outcomes.size()];
            if (slot) effort.spend(*slot, outcome);
            if (!outcome.value) slot.reset();
            outcomes.push_back(std::move(outcome));
        }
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

Message PackageOracle::doubt(const Case& test_case) const {
    if (!is_of_our_making(test_case)) return {};
    return doubts_.get(hash_of(test_case.arguments.front()), [&] {
        for (const Witness& witness : witnesses_) {
            if (Message objection = objection_of(witness, test_case); !objection.empty())
                return objection;
        }
        return Message();
    });
}

void PackageOracle::release() const {
    ReferenceOracle::release();
    for (const Witness& witness : witnesses_) witness.program.release();
}

}  // namespace ricochet
