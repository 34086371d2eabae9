#include "problem/search/edit_ids.h"

#include <fmt/format.h>

#include "base/text.h"

namespace ricochet {

void name_resized(Case& child, const Edit& resize) {
    child.id =
        fmt::format("{}{}{}x{}", resize.parent->id, mutation_mark, resize.size, resize.number);
}

std::optional<Case> replay_edit(const InputEditor& editor, const Case& parent,
                                std::string_view step) {
    if (const auto number = parse_number<std::uint64_t>(step))
        return editor.mutated(parent, *number);
    const auto size = parse_number<std::uint64_t>(take_until(step, 'x'));
    const auto way = parse_number<std::uint64_t>(step);
    if (!size || !way || *size > editor.largest_size()) return std::nullopt;
    const Edit resize{Edit::Kind::resize, &parent, *way, *size};
    std::optional<Case> child = editor.apply(resize);
    if (child) {
        child->family = mutated_family;
        name_resized(*child, resize);
    }
    return child;
}

}  // namespace ricochet
