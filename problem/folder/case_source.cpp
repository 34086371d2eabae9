#include "problem/folder/case_source.h"
#include "base/errors.h"
#include "base/text.h"
#include "generator/values/input_space.h"

#include <fmt/format.h>

namespace ricochet {

std::vector<Case> example_cases(const ProblemDefinition& definition) {
    std::vector<Case> cases;
    cases.reserve(definition.examples.size());
    for (const Example& example : definition.examples)
        cases.push_back(case_of(example.arguments, example_family,
                                fmt::format("{}-{}", example_family, cases.size() + 1)));
    return cases;
}

std::optional<std::uint64_t> items_asked_for(const Stream& stream) {
    const std::string& size = stream.size;
    if (size.empty()) return std::nullopt;
    const auto items = parse_number<std::uint64_t>(size);
    if (items && *items >= 1 && *items <= InputSpace::most_items) return items;
    throw InputError(
        fmt::format("--size takes a number of items from 1 to {} for this problem, not `{}`",
                    InputSpace::most_items, size));
}

}  // namespace ricochet
