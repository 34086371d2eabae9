#include "problem/oracle.h"

#include <fmt/format.h>

#include "base/errors.h"

namespace ricochet {

std::vector<Case> Oracle::answer_all(std::vector<Case> cases) const {
    std::vector<std::optional<Case>> slots(std::move_iterator(cases.begin()),
                                           std::move_iterator(cases.end()));
    answer(slots);
    cases.clear();
    for (std::optional<Case>& slot : slots) {
        if (slot && !cases.emplace_back(*std::move(slot)).reference_fault.empty()) break;
    }
    return cases;
}

std::vector<Case> Oracle::answerable(std::vector<std::optional<Case>> cases) const {
    answer(cases);
    std::vector<Case> answered;
    append_made(answered, std::move(cases));
    std::erase_if(answered, [](const Case& each) { return !each.reference_fault.empty(); });
    return answered;
}

void Oracle::answer_given(Case& given, std::string_view name) const {
    std::vector<Case> answered = answer_all({given});
    if (answered.empty()) throw InputError(fmt::format("{}: not a valid input", name));
    given = std::move(answered.front());
}

}  // namespace ricochet
