#include "problem/problem.h"

#include <memory>

namespace ricochet {

Cases listed(std::vector<Case> cases) {
    const auto kept = std::make_shared<const std::vector<Case>>(std::move(cases));
    return {kept->size(), [kept](std::uint64_t position) { return kept->at(position); }};
}

}  // namespace ricochet
