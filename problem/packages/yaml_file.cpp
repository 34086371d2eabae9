#include "problem/packages/yaml_file.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "problem/packages/declarations.h"

namespace ricochet {

void read_yaml(const PackageFiles& files, const fs::path& name,
               const std::function<void(const YAML::Node&)>& read) {
    const std::string shown = files.folder() / name;
    try {
        const YAML::Node top =
            YAML::Load(replaced(replaced(files.text(name), "\r\n", "\n"), "\r", "\n"));
        if (!top.IsMap() && !top.IsNull())
            throw InputError(shown + ": expected lines of `key: value`");
        read(top.IsMap() ? top : YAML::Node(YAML::NodeType::Map));
    } catch (const YAML::Exception& error) {
        const bool is_type = dynamic_cast<const YAML::BadConversion*>(&error) != nullptr;
        throw InputError(fmt::format("{}:{}: {}", shown, std::max(error.mark.line, 0) + 1,
                                     is_type ? "this value has the wrong type" : error.msg));
    }
}

std::vector<std::string> yaml_words(const YAML::Node& node) {
    if (!node || node.IsNull()) return {};
    return node.IsSequence() ? node.as<std::vector<std::string>>()
                             : words_of_line(node.as<std::string>());
}

}  // namespace ricochet
