#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ricochet {

/// A run of letters or digits in a title, or in the name of a file or a folder.
struct NameWord {
    enum class Script : std::uint8_t { digits, latin, hangul };

    std::string text;  ///< composed, and in lower case
    Script script = Script::latin;
    std::string separator;  ///< what stands before it
    bool is_bracketed = false;
    bool is_decoration = false;  ///< a Korean word such as "level" or "solution"
};

std::vector<NameWord> words_of(std::string_view name);

/// The words without anything between them, so that spacing makes no difference.
std::string title_key(std::string_view title);

}  // namespace ricochet
