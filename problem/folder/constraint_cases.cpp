#include "problem/folder/constraint_cases.h"

#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "base/interrupt.h"
#include "base/text.h"
#include "value/input_format/input_format.h"
#include "value/notation.h"

namespace ricochet {
namespace {

std::optional<Case> case_of_input(std::optional<Input> input) {
    if (!input) return std::nullopt;
    Case made = case_of(std::move(input->arguments), input->shape, std::move(input->id));
    made.enumerated_size = std::move(input->enumerated_size);
    made.enumerated = input->enumerated;
    if (input->largest) made.priority = Priority::always;
    return made;
}

Cases cases_of(Inputs inputs) {
    return {inputs.count, [at = std::move(inputs.at)](std::uint64_t position) {
                throw_if_interrupted();
                return case_of_input(at(position));
            }};
}

constexpr std::uint64_t largest_small_hook_size = 24;
constexpr std::uint64_t small_hook_inputs = 1200;
/// A hook for a problem without arrays reads its size as a magnitude.
constexpr std::uint64_t least_largest_hook_size = 4096;

template <typename Kept>
void append_present(std::vector<Kept>& list, std::optional<Case> made) {
    if (made) list.emplace_back(*std::move(made));
}

template <typename Kept>
std::vector<Kept> all_of(const Cases& cases) {
    std::vector<Kept> list;
    for (std::uint64_t position = 0; position < cases.count; ++position) {
        append_present(list, cases.at(position));
    }
    return list;
}

/// Each doubling is half as likely, so that all magnitudes take about the same time.
std::uint64_t mixed_hook_size(std::uint64_t position, std::uint64_t largest, Random& random) {
    const int doublings = std::min(std::countr_zero(random.next()), 20);
    const std::uint64_t most = std::min(std::uint64_t{8} << doublings, 8 + position);
    return std::min(1 + random.next() % most, std::max<std::uint64_t>(largest, 4096));
}

}  // namespace

ConstraintCases::ConstraintCases(std::shared_ptr<const ProblemDefinition> definition,
                                 std::shared_ptr<const Hooks> hooks)
    : definition_(std::move(definition)),
      hooks_(std::move(hooks)),
      space_(definition_->constraints) {}

const InputEditor* ConstraintCases::editor() const {
    return editor_
        .get(true,
             [this] {
                 const auto draw = [this](std::uint64_t size, std::uint64_t seed,
                                          std::uint64_t index) {
                     return from_choices({size, Random(seed + size, index).next()});
                 };
                 return std::make_unique<const ConstraintEditor>(
                     space_, has_hook() ? CodedInputs{draw, make_} : CodedInputs{});
             })
        .get();
}

std::vector<Case> ConstraintCases::given() const {
    const Constraints& constraints = *definition_->constraints;
    std::vector<Case> cases = example_cases(*definition_);
    for (const auto& [file, text, companions] : definition_->counterexamples) {
        const Signature& signature = constraints.signature();
        Arguments arguments = signature.input_format ? signature.input_format->read(text, file)
                                                     : read_arguments(text, signature, file);
        if (const Condition* broken = constraints.first_violation(arguments)) {
            throw InputError(fmt::format("{}: not a valid input: it breaks `{}` ({}:{})", file,
                                         broken->text, constraints.origin().name, broken->line));
        }
        cases.push_back(case_of(std::move(arguments), counterexample_family,
                                fmt::format("{}-{:.8}", counterexample_family, digest({text}))));
    }
    return cases;
}

std::optional<Case> ConstraintCases::from_choices(const RecordedChoices& choices) const {
    std::optional<Case> made = hooks_->generate(choices);
    if (made && definition_->constraints->first_violation(made->arguments) != nullptr) made.reset();
    return made;
}

std::optional<Case> ConstraintCases::from_hook(std::uint64_t size, std::uint64_t seed,
                                               std::uint64_t index) const {
    std::optional<Case> made = from_choices({size, Random(seed + size, index).next()});
    if (made) made->id = fmt::format("{}-{}-s{}-{}", hook_family, size, seed, index);
    return made;
}

std::optional<Case> ConstraintCases::find(std::string_view id) const {
    const std::vector<std::string_view> parts = split(id, '-');
    if (parts.size() == 4 && parts[0] == hook_family && parts[2].starts_with('s')) {
        const auto size = parse_number<std::uint64_t>(parts[1]);
        const auto seed = parse_number<std::uint64_t>(parts[2].substr(1));
        const auto index = parse_number<std::uint64_t>(parts[3]);
        return size && seed && index ? from_hook(*size, *seed, *index) : std::nullopt;
    }
    for (Case& each : given()) {
        if (each.id == id) return std::move(each);
    }
    return case_of_input(space_.find(id));
}

Cases ConstraintCases::smaller(const Case& test_case) const {
    if (test_case.choices) return smaller_by_choices(test_case, make_);
    return cases_of(space_.smaller(test_case.arguments));
}

std::vector<Case> ConstraintCases::small_cases() const {
    std::vector<Case> cases = all_of<Case>(cases_of(space_.small_suite()));
    for (std::uint64_t index = 0; has_hook() && index < small_hook_inputs; ++index) {
        const std::uint64_t size = 1 + index * largest_small_hook_size / small_hook_inputs;
        append_present(cases, from_hook(size, 0, index));
    }
    return cases;
}

std::vector<PackedCase> ConstraintCases::large_cases() const {
    std::vector<PackedCase> cases = all_of<PackedCase>(cases_of(space_.large_suite()));
    const auto add_from_hook = [&](std::uint64_t size, std::uint64_t least) {
        for (std::uint64_t index = 0; index < std::clamp<std::uint64_t>(2048 / size, least, 64);
             ++index) {
            append_present(cases, from_hook(size, 0, index));
        }
    };
    if (has_hook()) {
        const std::uint64_t largest = std::max<std::uint64_t>(space_.largest_size(), 1);
        const std::uint64_t end = std::max(largest / 2, least_largest_hook_size);
        for (std::uint64_t size = 32; size <= end; size *= size < 4096 ? 2 : 4) {
            add_from_hook(size, 1);
        }
        const std::size_t before_largest = cases.size();
        add_from_hook(largest, 2);
        for (PackedCase& each : std::span(cases).subspan(before_largest) | std::views::take(2))
            each.outline.priority = Priority::always;
    }
    for (PackedCase& each : cases)
        each.outline.priority = std::max(each.outline.priority, Priority::medium);
    std::ranges::stable_sort(cases, {}, [](const PackedCase& each) { return each.outline.weight; });
    return cases;
}

std::vector<Enumeration> ConstraintCases::enumerations() const {
    std::map<std::uint64_t, std::vector<Case>> by_weight;
    const Cases small = cases_of(space_.small_suite());
    for (std::uint64_t position = 0; position < small.count; ++position) {
        std::optional<Case> made = small.at(position);
        if (!made) continue;
        if (made->enumerated == 0) break;
        made->id.clear();  // A shrunk input is named by its values.
        by_weight[made->weight].push_back(*std::move(made));
    }
    std::vector<Enumeration> sizes;
    sizes.reserve(by_weight.size());
    for (auto& [weight, cases] : by_weight) sizes.push_back({weight, listed(std::move(cases))});
    return sizes;
}

Cases ConstraintCases::drawn(const Stream& stream) const {
    const std::optional<std::uint64_t> size = items_asked_for(stream);
    const bool only_hook = has_hook() && stream.family == hook_family;
    const bool mixes_hook = has_hook() && stream.family.empty();
    const std::uint64_t seed = stream.seed;
    const Cases shaped = cases_of(space_.stream(only_hook ? "" : stream.family, size, seed));
    return {Inputs::endless, [=, this](std::uint64_t position) {
                const bool is_hooks_turn = only_hook || (mixes_hook && position % 4 == 1);
                if (!is_hooks_turn) return shaped.at(position);
                Random random(~seed, position);
                return from_hook(
                    size ? *size : mixed_hook_size(position, space_.largest_size(), random), seed,
                    position);
            }};
}

}  // namespace ricochet
