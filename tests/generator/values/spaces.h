#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "generator/values/input_space.h"
#include "value/notation.h"

namespace ricochet {

/// Constraints on some parameters, with their inputs.
struct TestSpace {
    TestSpace(const std::string& parameters, const std::string& text)
        : constraints(std::make_shared<Constraints>(parse_signature("int f(" + parameters + ")"),
                                                    text, Origin{"c"})),
          inputs(constraints) {}

    bool allows(const Arguments& arguments) const {
        return constraints->first_violation(arguments) == nullptr;
    }
    Arguments read(std::string_view text) const {
        return read_arguments(text, constraints->signature(), "input");
    }

    std::shared_ptr<const Constraints> constraints;
    InputSpace inputs;
};

/// Those at the first positions.
inline std::vector<Input> inputs_of(const Inputs& inputs,
                                    std::uint64_t positions = Inputs::endless) {
    std::vector<Input> found;
    for (std::uint64_t position = 0; position < std::min(inputs.count, positions); ++position) {
        if (std::optional<Input> input = inputs.at(position)) found.push_back(*std::move(input));
    }
    return found;
}

struct Shrunk {
    Arguments arguments;
    std::uint64_t items_tried = 0;  ///< in all the candidates, as a measure of the time
};

/// Takes steps as the judge does: each round goes on from where the last one was taken.
inline Shrunk shrink_while(const InputSpace& space, Arguments arguments,
                           const std::function<bool(const Arguments&)>& fails) {
    Shrunk shrunk{std::move(arguments)};
    Inputs edits = space.smaller(shrunk.arguments);
    for (std::uint64_t position = 0, misses = 0; misses < edits.count;) {
        std::optional<Input> candidate = edits.at(position %= edits.count);
        if (candidate) shrunk.items_tried += count_items(candidate->arguments);
        if (candidate && fails(candidate->arguments)) {
            shrunk.arguments = std::move(candidate->arguments);
            edits = space.smaller(shrunk.arguments);
            misses = 0;
        } else {
            ++position;
            ++misses;
        }
    }
    return shrunk;
}

}  // namespace ricochet
