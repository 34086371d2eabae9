#include "runner/languages/companions.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

constexpr const char* companions_folder = "companions";

}  // namespace

std::string digest_of(const Companions& companions) {
    std::string all;
    for (const auto& [name, text] : companions) all = digest({all, name, text});
    return all;
}

fs::path write_companions(const Companions& companions, const fs::path& folder) {
    // This is so deep that a name may start with `../` a few times.
    fs::path own = fs::path(companions_folder) / "1/2/3";
    if (!companions.empty()) fs::create_directories(folder / own);
    for (const auto& [name, text] : companions) {
        const fs::path place = (own / name).lexically_normal();
        if (*place.begin() != companions_folder)
            throw InputError(fmt::format("{}: this name leads too far from its program", name));
        fs::create_directories((folder / place).parent_path());
        write_file(folder / place, text);
    }
    return own;
}

void remove_companions(const fs::path& folder) {
    fs::remove_all(folder / companions_folder);
}

}  // namespace ricochet
