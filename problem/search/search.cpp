#include "problem/search/search.h"

namespace ricochet {

void search(const InputEditor& editor, Feedback& feedback) {
    for (std::vector<Edit> edits; !(edits = feedback.choose_edits()).empty();) {
        std::vector<std::optional<Case>> edited = editor.apply_all(edits);
        feedback.keep_new(edited);
    }
}

}  // namespace ricochet
