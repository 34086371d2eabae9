#include "problem/packages/package_files.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/errors.h"
#include "base/once.h"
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

fs::path without_links(const fs::path& path) {
    std::error_code error;
    fs::path target = fs::canonical(path, error);
    if (error) throw InputError(fmt::format("{}: {}", path.string(), error.message()));
    return target;
}

/// The folder and those above it that may be a collection. Many people keep their home in git, and
/// a package that they download must not reach the rest of it.
std::vector<fs::path> possible_collections(const fs::path& folder) {
    const char* variable = std::getenv("HOME");
    std::error_code absent;
    const fs::path home = fs::canonical(variable != nullptr ? variable : "", absent);
    std::vector<fs::path> folders;
    for (fs::path above = without_links(folder); above.has_relative_path();
         above = above.parent_path()) {
        if (std::ranges::mismatch(above, home).in1 == above.end()) break;
        folders.push_back(above);
    }
    return folders;
}

/// Empty if `top` has no `testlib.h` where collections keep it.
fs::path testlib_folder_in(const fs::path& top) {
    for (const char* place : testlib_places) {
        if (is_present(top / place / "testlib.h")) return top / place;
    }
    return {};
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

struct IncludedFile {
    SharedText text;
    std::vector<std::string> includes;
};

/// Thousands of programs include one `testlib.h`, which is read once and shared.
const IncludedFile& read_included(const PackageFiles& files, const fs::path& name) {
    static Once<std::pair<std::string, std::string>, IncludedFile> known;
    const fs::path file = without_links(files.checked(name));
    return known.get({file, to_string(stamp_of(file))}, [&] {
        const SharedText text = files.text(name);
        return IncludedFile{text, quoted_includes(text)};
    });
}

}  // namespace

bool is_visible_within(const fs::path& path, const fs::path& folder) {
    const auto [below, unmatched] = std::ranges::mismatch(path, folder);
    return !folder.empty() && unmatched == folder.end() &&
           std::none_of(below, path.end(),
                        [](const fs::path& name) { return name.native().starts_with('.'); });
}

PackageFiles::PackageFiles(fs::path folder, const fs::path& library)
    : folder_(std::move(folder)), library_(library.empty() ? library : without_links(library)) {}

fs::path PackageFiles::collection() const {
    if (!library_.empty()) return library_;
    for (const fs::path& above : possible_collections(folder_)) {
        if (is_present(above / ".git") || !testlib_folder_in(above).empty()) return above;
    }
    return without_links(folder_);
}

fs::path PackageFiles::testlib_folder() const {
    // A library may hold several collections, or be only a part of one.
    for (const fs::path& above : possible_collections(folder_)) {
        if (fs::path found = testlib_folder_in(above); !found.empty()) return found;
    }
    return collection();
}

bool PackageFiles::has(const fs::path& name) const {
    return is_present(folder_ / name);
}

fs::path PackageFiles::checked(const fs::path& name) const {
    const fs::path file = folder_ / name;
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("{}: {}", file.string(), cause));
    };
    // Nearly every file is a plain one in the folder itself.
    if (std::error_code absent; !name.has_parent_path() && !name.native().starts_with('.') &&
                                fs::is_regular_file(fs::symlink_status(file, absent)))
        return file;
    const fs::path target = without_links(file);
    // Hidden files hold secrets, such as the password with which a checkout was cloned.
    if (!is_visible_within(target, without_links(folder_)) &&
        !is_visible_within(target, collection()) && target != testlib_folder() / "testlib.h")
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
        std::vector<std::string> includes;
    };
    for (std::vector<Includer> waiting{{name, {}, quoted_includes(source.text)}};
         !waiting.empty();) {
        const Includer includer = waiting.back();
        waiting.pop_back();
        for (const std::string& included : includer.includes) {
            std::vector<fs::path> places{includer.file.parent_path()};
            places.insert(places.end(), include_folders.begin(), include_folders.end());
            if (included == "testlib.h") places.push_back(testlib_folder());
            const auto found = std::ranges::find_if(
                places, [&](const fs::path& place) { return has(place / included); });
            const fs::path spelled = (includer.spelled.parent_path() / included).lexically_normal();
            // What is not found may be the compiler's own.
            if (found == places.end() || source.companions.contains(spelled)) continue;
            if (source.companions.size() == most_companions)
                throw InputError(source.name + ": includes too many files");
            const IncludedFile& added = read_included(*this, *found / included);
            source.companions[spelled] = added.text;
            waiting.push_back({*found / included, spelled, added.includes});
        }
    }
    return source;
}

}  // namespace ricochet
