#include "problem/search/input_editor.h"

#include <fmt/format.h>

#include "base/interrupt.h"

namespace ricochet {

void name_mutation(Case& child, const Case& parent, std::uint64_t number) {
    child.family = mutated_family;
    if (!parent.id.empty()) child.id = fmt::format("{}{}{}", parent.id, mutation_mark, number);
}

std::vector<std::optional<Case>> InputEditor::apply_all(std::span<const Edit> edits) const {
    std::vector<std::optional<Case>> edited;
    edited.reserve(edits.size());
    for (const Edit& edit : edits) {
        throw_if_interrupted();
        edited.push_back(apply(edit));
    }
    return edited;
}

}  // namespace ricochet
