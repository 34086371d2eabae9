#include "generator/values/shapes/similar_text.h"

#include <algorithm>

namespace ricochet::inputs {

Part earlier_text(const Draft& draft, int parameter, Random& random) {
    const int other =
        random.one_in(2) ? parameter : random.below(static_cast<int>(draft.plan.roots.size()));
    const Type type = draft.plan.signature.parameters[other].type;
    const std::size_t count =
        type.scalar == Scalar::string ? draft.values[other].count(type.depth) : 0;
    if (count == 0) return {};
    return {&draft.values[other], type.depth,
            random.one_in(3) ? count - 1 : random.up_to(count - 1)};
}

FlatValue similar_text(Part text, Random& random) {
    constexpr std::int64_t open = -1;
    const Leaves source = text.leaves();
    FlatValue similar(1);
    similar.open(0);
    std::vector<std::int64_t>& codes = similar.leaves;
    codes.assign(source.begin(), source.end());
    const auto at = codes.begin() + static_cast<std::ptrdiff_t>(random.up_to(codes.size()));
    const int way = random.below(10);
    if (way < 2 || codes.empty())
        codes.push_back(open);
    else if (way < 4)
        codes.erase(at == codes.begin() ? at + 1 : at, codes.end());
    else if (way < 7)
        *(at == codes.end() ? at - 1 : at) = open;
    else if (way == 7)
        codes.erase(codes.begin(), at);
    else if (way == 8)
        std::rotate(codes.begin(), at, codes.end());
    else
        *(at == codes.end() ? at - 1 : at) ^= 'a' ^ 'A';
    return similar;
}

}  // namespace ricochet::inputs
