#include "problem/search/lighter_inputs.h"

#include <algorithm>

#include "generator/random.h"

namespace ricochet {
namespace {

constexpr std::uint64_t tries_an_item = 100;
constexpr std::uint64_t most_tries = 6000;
constexpr std::uint64_t most_edits_looked_at = 600;

/// An input that one edit has made lighter, with its own edits.
struct FirstStep {
    Case input;
    Cases smaller;
};

std::vector<FirstStep> first_steps(const InputSource& inputs, const Case& shrunk) {
    std::vector<FirstStep> steps;
    const Cases edits = inputs.smaller(shrunk);
    for (std::uint64_t at = 0; at < std::min(edits.count, most_edits_looked_at); ++at) {
        const std::optional<Case> edited = edits.at(at);
        if (edited && edited->weight < shrunk.weight)
            steps.push_back({*edited, inputs.smaller(*edited)});
    }
    return steps;
}

}  // namespace

Cases lighter_inputs(const InputSource& inputs, const Case& shrunk) {
    const InputEditor* editor = inputs.editor();
    const std::uint64_t weight = shrunk.weight;
    if (editor == nullptr || weight < 2 || weight > heaviest_parent || !editor->counts_items())
        return {};
    const auto steps = std::make_shared<const std::vector<FirstStep>>(first_steps(inputs, shrunk));
    const auto make = [=](std::uint64_t position) -> std::optional<Case> {
        Random random(weight, position);
        if (position % 3 == 0 || steps->empty()) {
            const std::uint64_t size = weight - 1 - random.up_to((weight - 2) * 3 / 4);
            return editor->apply({Edit::Kind::draw, nullptr, position / 3, size, position});
        }
        const auto& [input, smaller] = (*steps)[random.up_to(steps->size() - 1)];
        if (position % 3 == 1 || smaller.count == 0) return editor->mutated(input, position);
        return smaller.at(random.up_to(smaller.count - 1));
    };
    return {std::min(tries_an_item * weight, most_tries), [=](std::uint64_t position) {
                std::optional<Case> made = make(position);
                if (made && made->weight >= weight) made.reset();
                if (made) made->id.clear();  // A shrunk input is named by its values.
                return made;
            }};
}

}  // namespace ricochet
