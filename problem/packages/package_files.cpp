#include "problem/packages/package_files.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>

#include "base/errors.h"
#include "base/text.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

constexpr std::size_t max_package_file_bytes = 4 * mebibyte;
constexpr std::size_t most_companions = 64;
constexpr std::array testlib_places{"third_party/testlib", "common"};

bool is_present(const fs::path& path) {
    std::error_code absent;
    return fs::exists(fs::symlink_status(path, absent));
}

fs::path collection_of(const fs::path& folder) {
    std::error_code error;
    const fs::path start = fs::canonical(folder, error);
    if (error) throw InputError(fmt::format("{}: {}", folder.string(), error.message()));
    for (fs::path above = start; above.has_relative_path(); above = above.parent_path()) {
        const auto has_testlib = [&](const char* place) {
            return is_present(above / place / "testlib.h");
        };
        if (is_present(above / ".git") || std::ranges::any_of(testlib_places, has_testlib))
            return above;
    }
    return start;
}

std::vector<std::string> quoted_includes(std::string_view text) {
    static const RE2 include(R"re((?m)^\s*#\s*include\s*(?:"([^"\n]+)"|<(testlib\.h)>))re",
                             RE2::Latin1);
    std::vector<std::string> names;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string quoted, angled; RE2::FindAndConsume(&rest, include, &quoted, &angled);)
        names.push_back(quoted + angled);
    return names;
}

}  // namespace

PackageFiles::PackageFiles(fs::path folder)
    : folder_(std::move(folder)), collection_(collection_of(folder_)) {}

bool PackageFiles::has(const fs::path& name) const {
    return is_present(folder_ / name);
}

fs::path PackageFiles::checked(const fs::path& name) const {
    const fs::path file = folder_ / name;
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("{}: {}", file.string(), cause));
    };
    std::error_code error;
    const fs::path target = fs::canonical(file, error);
    if (error) refuse(error.message());
    const fs::path within = target.lexically_relative(collection_);
    // A checkout's own folder may hold the password with which it was cloned.
    if (*within.begin() == ".." || std::ranges::count(within, ".git") > 0)
        refuse("this leads out of the package's collection");
    if (!fs::is_regular_file(target)) refuse("not a plain file");
    return file;
}

std::string PackageFiles::text(const fs::path& name) const {
    std::string text = read_file(checked(name), max_package_file_bytes + 1);
    if (text.size() <= max_package_file_bytes) return text;
    throw InputError(fmt::format("{}: larger than the limit of {} MiB", (folder_ / name).string(),
                                 max_package_file_bytes / mebibyte));
}

std::vector<fs::path> PackageFiles::list(const fs::path& name) const {
    std::vector<fs::path> names;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / name, absent)) {
        const fs::path own = entry.path().filename();
        if (!own.native().starts_with('.')) names.push_back(name / own);
    }
    std::ranges::sort(names);
    return names;
}

SourceFile PackageFiles::source(const fs::path& name,
                                std::span<const fs::path> include_folders) const {
    if (language_of(name) == nullptr)
        throw InputError(fmt::format("{}: not in a supported language", (folder_ / name).string()));
    SourceFile source{folder_ / name, text(name)};
    struct Includer {
        fs::path file;
        fs::path spelled;  ///< relative to the program
        std::string_view text;
    };
    for (std::vector<Includer> waiting{{name, {}, source.text}}; !waiting.empty();) {
        const Includer includer = waiting.back();
        waiting.pop_back();
        for (const std::string& included : quoted_includes(includer.text)) {
            std::vector<fs::path> places{includer.file.parent_path()};
            places.insert(places.end(), include_folders.begin(), include_folders.end());
            for (const char* place : testlib_places) {
                if (included == "testlib.h") places.push_back(collection_ / place);
            }
            const auto found = std::ranges::find_if(
                places, [&](const fs::path& place) { return has(place / included); });
            const fs::path spelled = (includer.spelled.parent_path() / included).lexically_normal();
            // What is not found may be the compiler's own.
            if (found == places.end() || source.companions.contains(spelled)) continue;
            if (source.companions.size() == most_companions)
                throw InputError(source.name + ": includes too many files");
            const std::string& added = source.companions[spelled] = text(*found / included);
            waiting.push_back({*found / included, spelled, added});
        }
    }
    return source;
}

}  // namespace ricochet
