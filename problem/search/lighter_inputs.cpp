#include "problem/search/lighter_inputs.h"

#include <algorithm>
#include <variant>

#include "generator/random.h"

namespace ricochet {
namespace {

constexpr std::uint64_t tries_an_item = 100;
constexpr std::uint64_t most_tries = 6000;
constexpr std::uint64_t tries_at_once = 192;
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

/// A new input, a mutation of a first step, and a second step take turns.
std::variant<Edit, std::optional<Case>> lighter_try(std::span<const FirstStep> steps,
                                                    std::uint64_t weight, std::uint64_t position) {
    Random random(weight, position);
    if (position % 3 == 0 || steps.empty()) {
        const std::uint64_t size = weight - 1 - random.up_to((weight - 2) * 3 / 4);
        return Edit{Edit::Kind::draw, nullptr, position / 3, size, position};
    }
    const auto& [input, smaller] = steps[random.up_to(steps.size() - 1)];
    if (position % 3 == 1 || smaller.count == 0) return Edit{Edit::Kind::mutate, &input, position};
    return smaller.at(random.up_to(smaller.count - 1));
}

}  // namespace

Cases lighter_inputs(const InputSource& inputs, const Case& shrunk) {
    const InputEditor* editor = inputs.editor();
    const std::uint64_t weight = shrunk.weight;
    if (editor == nullptr || weight < 2 || weight > heaviest_parent || !editor->counts_items())
        return {};
    const auto steps = std::make_shared<const std::vector<FirstStep>>(first_steps(inputs, shrunk));
    const auto make = [=](std::uint64_t begin, std::uint64_t end) {
        std::vector<std::optional<Case>> made(end - begin);
        std::vector<Edit> edits;
        std::vector<std::uint64_t> places;
        for (std::uint64_t position = begin; position < end; ++position) {
            std::variant<Edit, std::optional<Case>> next = lighter_try(*steps, weight, position);
            if (const Edit* edit = std::get_if<Edit>(&next)) {
                edits.push_back(*edit);
                places.push_back(position - begin);
            } else {
                made[position - begin] = std::get<std::optional<Case>>(std::move(next));
            }
        }
        for (std::size_t at = 0; std::optional<Case> & edited : editor->apply_all(edits))
            made[places[at++]] = std::move(edited);
        for (std::optional<Case>& each : made) {
            if (each && each->weight >= weight) each.reset();
            if (each) each->id.clear();  // A shrunk input is named by its values.
        }
        return made;
    };
    return in_chunks(std::min(tries_an_item * weight, most_tries), tries_at_once, make);
}

}  // namespace ricochet
