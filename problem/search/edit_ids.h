#pragma once

#include "problem/search/input_editor.h"

namespace ricochet {

/// Adds `+SIZExWAY` to the parent's id, as a mutation adds `+NUMBER`.
void name_resized(Case& child, const Edit& resize);

/// What the part of an id after one of its marks makes of the parent.
std::optional<Case> replay_edit(const InputEditor& editor, const Case& parent,
                                std::string_view step);

}  // namespace ricochet
