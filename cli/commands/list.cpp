#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/console.h"
#include "generator/boards/families.h"
#include "runner/languages/language.h"
#include "solutions/variants.h"

namespace ricochet {

ExitCode run_list(const Options& /*options*/) {
    const auto row = [](std::string_view name, std::string_view text) {
        return fmt::format("  {:<14}{}\n", name, text);
    };
    std::string text = "Solvers (solve --solver NAME, or builtin:NAME as a submission)\n";
    for (const Variant& variant : variants()) {
        text += row(variant.name, fmt::format("{}; {}", variant.description, variant.complexity));
    }
    text += "\nFamilies (--family NAME)\n";
    for (const Family& family : families()) {
        text += row(family.name, family.description);
        text += row("", fmt::format("defeats: {}", family.defeats));
    }
    text += "\nLanguages (any other through --command)\n";
    for (const Language* language : languages()) text += row(language->name, language->extensions);
    print(text);
    return ExitCode::passed;
}

}  // namespace ricochet
