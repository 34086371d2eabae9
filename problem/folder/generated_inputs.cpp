#include "problem/folder/generated_inputs.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/text.h"
#include "problem/folder/stream.h"
#include "problem/folder/suite.h"
#include "problem/search/edit_ids.h"

namespace ricochet {

GeneratedInputs::GeneratedInputs(std::unique_ptr<const CaseSource> source,
                                 std::string_view source_digest,
                                 std::shared_ptr<const Oracle> oracle)
    : source_(std::move(source)),
      oracle_(std::move(oracle)),
      id_prefix_(fmt::format("v{}-{:.4}-", generator_version, source_digest)) {}

void GeneratedInputs::add_version(Case& made) const {
    if (made.family != example_family && made.family != counterexample_family &&
        made.family != stored_family)
        made.id.insert(0, id_prefix_);
}

GeneratedInputs::Suite GeneratedInputs::shared_suite() const {
    const std::scoped_lock lock(suite_mutex_);
    if (suite_) return suite_;
    if (suite_fault_) throw HarnessError(*suite_fault_);
    std::vector<PackedCase> cases;
    try {
        oracle_->check_examples();
        cases = make_folder_suite(*source_, *oracle_);
    } catch (const HarnessError& error) {
        suite_fault_ = error.message;
        throw;
    }
    for (PackedCase& each : cases) add_version(each.outline);
    return suite_ = std::make_shared<const std::vector<PackedCase>>(std::move(cases));
}

Cases GeneratedInputs::suite() const {
    const Suite cases = shared_suite();
    const Cases rest = source_->on_demand();
    // Asked for in this way, their answers come from the cache in later runs.
    const auto answered = [this, rest](std::uint64_t position) -> std::optional<Case> {
        std::optional<Case> made = rest.at(position);
        if (!made || made->is_answered()) return made;
        std::vector<Case> alone;
        alone.push_back(*std::move(made));
        alone = oracle_->answer_all(std::move(alone));
        return alone.empty() ? std::nullopt : std::optional(std::move(alone.front()));
    };
    return concatenated(
        {cases->size(), [cases](std::uint64_t position) { return cases->at(position).unpacked(); }},
        {rest.count, answered});
}

Cases GeneratedInputs::stream(const Stream& stream) const {
    const Cases cases = make_folder_stream(stream, *source_, *oracle_);
    oracle_->check_examples();
    return {cases.count, [this, cases](std::uint64_t position) {
                std::optional<Case> made = cases.at(position);
                if (made) add_version(*made);
                return made;
            }};
}

std::optional<Case> GeneratedInputs::find(std::string_view id) const {
    // The ids of version 1 had no prefix.
    static const RE2 generated(
        R"((v\d+-\w{4}-)?(exhaustive-\d+|[a-z0-9-]+-s\d+-\d+|[a-z0-9-]+\+\d+)(\+\d+(x\d+)?)*)");
    const bool has_version = id.starts_with(id_prefix_);
    if (has_version) {
        id.remove_prefix(id_prefix_.size());
    } else if (RE2::FullMatch(re2::StringPiece(id.data(), id.size()), generated)) {
        throw InputError(
            fmt::format("the case `{}` is from another version of the generator or of the problem, "
                        "and would be another input now; "
                        "give the input itself or its saved file, or judge again",
                        id));
    }
    // A stored case may have the mark in its own name.
    const bool is_mutated = has_version && contains(id, {&mutation_mark, 1});
    std::optional<Case> found =
        source_->find(is_mutated ? take_until(id, mutation_mark) : std::exchange(id, {}));
    while (found && !id.empty()) {
        const std::string_view step = take_until(id, mutation_mark);
        found = editor() != nullptr ? replay_edit(*editor(), *found, step) : std::nullopt;
    }
    if (found) add_version(*found);
    return found;
}

std::vector<Workload> GeneratedInputs::workloads() const {
    const Suite cases = shared_suite();
    if (cases->empty())
        throw InputError(
            "there are no inputs to make; add --input with --constraints, or --generator");
    return heaviest_by_family(*cases);
}

void GeneratedInputs::release() const {
    const std::scoped_lock lock(suite_mutex_);
    suite_.reset();
}

}  // namespace ricochet
