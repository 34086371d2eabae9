#include "runner/build/dependencies.h"

#include <string>
#include <utility>

#include "base/text.h"

namespace ricochet {

std::vector<fs::path> read_dependencies(std::string_view rule) {
    take_until(rule, ':');  // the target
    const std::string text = replaced(replaced(rule, "\\\n", " "), "$$", "$") + '\n';
    std::vector<fs::path> files;
    std::string name;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && contains(" #:", {&text[at + 1], 1})) {
            name += text[++at];
        } else if (text[at] != ' ' && text[at] != '\n') {
            name += text[at];
        } else if (!name.empty()) {
            files.emplace_back(std::exchange(name, {}));
        }
    }
    return files;
}

}  // namespace ricochet
