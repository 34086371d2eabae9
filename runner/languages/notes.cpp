#include "runner/languages/notes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "runner/build/diagnostics.h"

namespace ricochet {
namespace {

/// A line of a failure's text that can mean that the toolchain lacks a feature.
struct FeatureSign {
    std::string_view language;
    std::string_view marker;
    std::string_view with;     ///< must be on the same line
    std::string_view without;  ///< must not be on the same line
};

constexpr auto feature_signs = std::to_array<FeatureSign>({
    {"c", "fatal error: std", "No such file"},
    {"c", "'nullptr' undeclared"},
    {"c", "'constexpr' undeclared"},
    {"cpp", "No such file", "fatal error: ", ".h"},
    {"cpp", "is not a member of 'std"},
    {"cpp", "in namespace 'std"},
    {"cpp", "has not been declared", "'std::"},
    {"cpp", "has no member named", "class std::"},
    {"cpp", "only available with"},
    {"cpp", "sorry, unimplemented"},
    {"java", "location: variable "},
    {"java", "location: interface "},
    {"java", "location: package java"},
    {"java", "location: class ", "", "Solution"},
    {"java", "symbol:   class "},
    {"java", "package java", "does not exist"},
    {"java", "preview feature"},
    {"java", "not supported in -source"},
    {"java", "as of release"},
    {"javascript", "is not a function"},
    {"javascript", "is not a constructor"},
    {"javascript", "SyntaxError: Unexpected"},
    {"javascript", "SyntaxError: Invalid regular expression"},
    {"javascript", "Iterator is not defined"},
    {"javascript", "Array is not defined"},
    {"javascript", "No such built-in module"},
    {"kotlin", "nresolved reference"},
    {"kotlin", "only available since"},
    {"python", "has no attribute", "", "'NoneType'"},
    {"python", "cannot import name"},
    {"python", "No module named"},
    {"python", "keyword argument", "TypeError"},
    {"python", "missing required argument"},
    {"python", "unsupported operand type(s) for |: 'type'"},
    {"python", "SyntaxError: invalid syntax"},
    {"python", "SyntaxError: f-string"},
    {"python", "SyntaxError: expected '('"},
});

bool shows(const FeatureSign& sign, std::string_view line) {
    return contains(line, sign.marker) && contains(line, sign.with) &&
           (sign.without.empty() || !contains(line, sign.without));
}

/// Says so if Python missed a module that is in the user's own folder of packages.
std::string hidden_package_note(const Toolchain& toolchain, std::string_view failure) {
    constexpr std::string_view marker = "No module named '";
    const std::size_t at = failure.find(marker);
    if (toolchain.user_packages.empty() || at == std::string_view::npos) return "";
    failure.remove_prefix(at + marker.size());
    const std::string_view module = failure.substr(0, failure.find_first_of(".'"));
    std::error_code absent;
    for (const auto& file : fs::directory_iterator(toolchain.user_packages, absent)) {
        const std::string name = file.path().filename().string();
        if (name.substr(0, name.find('.')) != module) continue;
        return fmt::format(
            "`{}` was installed with `pip install --user`, and such packages are hidden from "
            "submissions; install it in a virtual environment, and activate that",
            module);
    }
    return "";
}

}  // namespace

std::string newer_toolchain_note(const Language& language, const Toolchain& toolchain,
                                 std::string_view cause_and_details) {
    const std::string failure = with_straight_quotes(cause_and_details);
    if (std::string note = hidden_package_note(toolchain, failure); !note.empty()) return note;
    for (const std::string_view line : split(failure, '\n')) {
        const auto is_shown = [&](const FeatureSign& sign) {
            return sign.language == language.name && shows(sign, line);
        };
        if (std::ranges::any_of(feature_signs, is_shown)) {
            return fmt::format(
                "this machine has {}; if the file needs a newer version, put one first on PATH",
                toolchain.version);
        }
    }
    return "";
}

}  // namespace ricochet
