#include "problem/problem.h"

#include <fmt/ranges.h>

#include <memory>

#include "report/wording/values.h"

namespace ricochet {

Cases listed(std::vector<Case> cases) {
    const auto kept = std::make_shared<const std::vector<Case>>(std::move(cases));
    return {kept->size(), [kept](std::uint64_t position) { return kept->at(position); }};
}

std::vector<std::optional<Case>> Problem::take(const Cases& cases, std::uint64_t begin,
                                               std::uint64_t end) const {
    std::vector<std::optional<Case>> taken;
    taken.reserve(end - begin);
    for (std::uint64_t position = begin; position < end; ++position) {
        taken.push_back(cases.at(position));
    }
    answer(taken);
    return taken;
}

std::string brief_input(const Arguments& arguments, const Signature& signature) {
    constexpr std::size_t columns = 200;
    std::vector<std::string> parts;
    parts.reserve(arguments.size());
    for (const Value& argument : arguments) {
        parts.push_back(fmt::format("{} = {}", signature.parameters.at(parts.size()).name,
                                    brief(argument, columns)));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace ricochet
