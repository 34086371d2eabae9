#include "problem/program/text_cases.h"

#include <algorithm>

#include "base/messages/packages.h"
#include "base/text.h"
#include "base/vectors.h"
#include "problem/backwards/backwards_cases.h"
#include "problem/program/text_edits.h"

namespace ricochet {
namespace {

constexpr std::uint64_t seeds_for_shrinking = 1000;
/// Generators read their seed as an `int`.
constexpr std::uint64_t seed_range = (std::uint64_t{1} << 31) - 1;

}  // namespace

const BackwardsValidator* TextCases::backwards() const {
    const auto open = [this]() -> std::unique_ptr<const BackwardsValidator> {
        constexpr std::uint64_t generated_examples = 12;
        constexpr std::uint64_t bytes_of_examples = 60'000;
        // With several, each may check only a part of the format.
        const auto validator =
            std::ranges::find_if(definition_->validators, [](const ToolCall& call) {
                return call.arguments.empty() && contains(call.file.text, "testlib.h");
            });
        if (validator == definition_->validators.end() || !definition_->reference) return nullptr;
        std::vector<std::string> examples;
        std::uint64_t room = bytes_of_examples;
        for (const Case& each :
             joined(own_.short_cases(), own_.first_generated(generated_examples, room))) {
            if (each.weight > room) continue;
            room -= each.weight;
            examples.push_back(each.arguments.front().text());
        }
        return BackwardsValidator::open(validator->file, examples, builder_);
    };
    return backwards_.get(true, open).get();
}

std::vector<Case> TextCases::small_cases() const {
    constexpr std::uint64_t generated_bytes = 2'000'000;
    const BackwardsValidator* validator = backwards();
    const bool draws = validator != nullptr && validator->affordable(100) > 50;
    // Each seed costs a new process, which takes ten times as long to start in most languages.
    const bool starts_quickly = std::ranges::all_of(
        definition_->generators,
        [](const SourceFile& file) { return language_of(file.name)->runtime.empty(); });
    const std::uint64_t seeds = !draws ? 200 : starts_quickly ? 100 : 24;
    std::vector<Case> cases = own_.first_generated(seeds, generated_bytes);
    return validator == nullptr ? cases
                                : joined(std::move(cases), small_backwards_cases(*validator));
}

std::vector<PackedCase> TextCases::large_cases() const {
    if (backwards() == nullptr) return {};
    return packed(large_backwards_cases(*backwards()));
}

Cases TextCases::on_demand() const {
    Cases stored = own_.long_cases();
    // Only for this site are a package's tests not the judge's own.
    if (!definition_->is_rebuilt_from_statement()) return stored;
    return {stored.count, [this, stored](std::uint64_t position) {
                std::optional<Case> made = stored.at(position);
                if (made && !made->is_answered() && backwards() != nullptr &&
                    backwards()->has_unlikely_many_tests(*made))
                    made.reset();
                return made;
            }};
}

Cases TextCases::generator_stream(std::uint64_t seed) const {
    // The streams of two seeds have no input in common for a million cases.
    const std::uint64_t first = (seed - 1) % seed_range * 1'000'003;
    return {UINT64_MAX, [this, first](std::uint64_t position) {
                return own_.generated((first + position) % seed_range + 1);
            }};
}

Cases TextCases::drawn(const Stream& stream) const {
    constexpr std::uint64_t generator_period = 16;
    const bool is_mixed = stream.family.empty() && stream.size.empty();
    Cases generated = generator_stream(stream.seed);
    if (own_.has_generator() && stream.family == generator_family && stream.size.empty())
        return generated;
    Cases stored = concatenated(listed(given()), on_demand());
    if (stream.family == stored_family) return stored;
    if (backwards() == nullptr || backwards()->affordable(100) == 0) {
        if (is_mixed) return own_.has_generator() ? generated : stored;
        throw InputError(
            "this problem's inputs have no families and no sizes; describe them with --input");
    }
    Cases made = backwards_stream(*backwards(), stream);
    if (!is_mixed || !own_.has_generator()) return made;
    return {made.count, [=](std::uint64_t position) {
                return position % generator_period == 1 ? generated.at(position / generator_period)
                                                        : made.at(position);
            }};
}

std::optional<Case> TextCases::find(std::string_view id) const {
    if (std::optional<Case> own = own_.find(id)) return own;
    if (!contains(id, "-") || backwards() == nullptr) return std::nullopt;
    if (!id.starts_with(exhaustive_family)) return backwards()->find(id);
    for (Case& each : smallest_backwards_cases(*backwards())) {
        if (each.id == id) return std::move(each);
    }
    return std::nullopt;
}

Cases TextCases::smaller(const Case& test_case) const {
    if (!definition_->reference) return {};
    if (backwards() != nullptr) return smaller_backwards_cases(*backwards(), test_case);
    if (!definition_->validators.empty()) return simpler_texts(test_case.arguments.front().text());
    return {own_.has_generator() ? seeds_for_shrinking : 0,
            [this, weight = test_case.weight](std::uint64_t at) {
                const auto weigh = [this, at] { return own_.generated(at + 1).weight; };
                return weight_by_seed_.get(at, weigh) < weight
                           ? std::optional(own_.generated(at + 1))
                           : std::nullopt;
            }};
}

std::vector<Enumeration> TextCases::enumerations() const {
    if (backwards() == nullptr) return {};
    std::vector<Enumeration> sizes;
    std::vector<Case> cases = smallest_backwards_cases(*backwards());
    for (Case& each : cases) each.id.clear();  // A shrunk input is named by its text.
    for (auto first = cases.begin(); first != cases.end();) {
        const auto end = std::find_if(
            first, cases.end(), [&](const Case& each) { return each.weight != first->weight; });
        sizes.push_back({first->weight, listed({first, end})});
        first = end;
    }
    return sizes;
}

Message TextCases::origin_of(const Case& test_case) const {
    if (!definition_->is_package || test_case.family == given_family) return {};
    if (const Message own = own_.origin_of(test_case); !own.empty()) return own;
    if (test_case.family == counterexample_family) return msg::from_other_failure();
    return msg::from_validator(
        counted(1 + definition_->other_references.size(), msg::right_solutions));
}

}  // namespace ricochet
