#include "problem/program/text_inputs.h"

#include <fmt/format.h>

#include "base/text.h"
#include "problem/program/text_edits.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

constexpr std::string_view seed_prefix = "seed-";
/// Each costs a new process.
constexpr std::uint64_t seeds_in_suite = 200;
constexpr std::uint64_t seeds_for_shrinking = 1000;
/// Generators read their seed as an `int`.
constexpr std::uint64_t seed_range = (std::uint64_t{1} << 31) - 1;

}  // namespace

TextInputs::TextInputs(const ProblemDefinition& definition, std::shared_ptr<const Oracle> oracle,
                       Builder& builder)
    : oracle_(std::move(oracle)), has_validator_(!definition.validators.empty()) {
    if (!definition.generators.empty())
        generator_.emplace(definition.generators.front(), own_limits(definition), builder);
}

Case TextInputs::generated(std::uint64_t seed) const {
    if (!generator_)
        throw InputError(
            "there are no inputs to make; add --input with --constraints, or --generator");
    try {
        return case_of(InputFormat().read(generator_->input_for(seed), "the generator's output"),
                       generator_family, fmt::format("{}{}", seed_prefix, seed));
    } catch (const InputError& error) {
        throw HarnessError(error.message);
    }
}

Cases TextInputs::suite() const {
    return {seeds_in_suite, stream({.seed = 1}).at};
}

Cases TextInputs::stream(const Stream& stream) const {
    if (!stream.family.empty() || !stream.size.empty())
        throw InputError(
            "a generator's inputs have no families and no sizes; describe them with --input");
    if (!generator_) return {};
    // The streams of two seeds have no input in common for a million cases.
    const std::uint64_t first = (stream.seed - 1) % seed_range * 1'000'003;
    return {UINT64_MAX, [this, first](std::uint64_t position) {
                return generated((first + position) % seed_range + 1);
            }};
}

std::optional<Case> TextInputs::find(std::string_view id) const {
    const auto seed =
        is_lasting(id) ? std::nullopt : parse_number<std::uint64_t>(id.substr(seed_prefix.size()));
    return seed ? std::optional(generated(*seed)) : std::nullopt;
}

bool TextInputs::is_lasting(std::string_view id) const {
    return !generator_ || !id.starts_with(seed_prefix);
}

Cases TextInputs::smaller(const Case& test_case) const {
    const std::string& text = test_case.arguments.front().text();
    if (has_validator_) return simpler_texts(text);
    return {generator_ ? seeds_for_shrinking : 0, [this, bytes = text.size()](std::uint64_t at) {
                const auto measure = [this, at] {
                    return generated(at + 1).arguments.front().text().size();
                };
                return bytes_by_seed_.get(at, measure) < bytes ? std::optional(generated(at + 1))
                                                               : std::nullopt;
            }};
}

std::vector<Workload> TextInputs::workloads() const {
    constexpr std::size_t heaviest_kept = 8;
    std::vector<Case> cases;
    for (std::uint64_t seed = 1; seed <= 8 * heaviest_kept; ++seed) {
        cases.push_back(generated(seed));
        if (cases.size() > heaviest_kept)
            cases.erase(std::ranges::min_element(cases, {}, &Case::weight));
    }
    return {{std::string(generator_family), oracle_->answer_all(std::move(cases))}};
}

}  // namespace ricochet
