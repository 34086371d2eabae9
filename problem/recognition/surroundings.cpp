#include "problem/recognition/surroundings.h"

#include "base/errors.h"
#include "base/text.h"
#include "problem/definition/problem_file.h"

namespace ricochet {
namespace {

std::string text_if_readable(const fs::path& file, std::size_t limit) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return {};
    try {
        return read_file(file, limit);
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

fs::path normal_path(const fs::path& path) {
    if (path.empty()) return {};
    const fs::path normal = fs::absolute(path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

std::string_view first_lines(std::string_view source) {
    constexpr int lines = 40;
    std::string_view rest = source;
    for (int line = 0; line < lines; ++line) take_until(rest, '\n');
    return source.substr(0, source.size() - rest.size());
}

std::optional<ProblemFolder> problem_folder_above(const fs::path& file) {
    for (fs::path folder = file.parent_path();; folder = folder.parent_path()) {
        const fs::path problem_file = folder / problem_file_name;
        if (std::error_code ignored; fs::is_regular_file(problem_file, ignored))
            return ProblemFolder{folder, text_if_readable(problem_file, max_problem_file_bytes)};
        if (!folder.has_relative_path()) return {};
    }
}

std::string readme_in(const fs::path& folder) {
    constexpr std::size_t limit = 16 << 10;
    for (const char* name : {"README.md", "readme.md", "Readme.md", "ReadMe.md", "README.MD"}) {
        if (std::string text = text_if_readable(folder / name, limit); !text.empty()) return text;
    }
    return {};
}

bool holds_many_problems(const fs::path& folder, const TitleIndex& titles) {
    constexpr int max_files = 20;
    std::error_code error;
    fs::directory_iterator entry(folder, error);
    for (int seen = 0; seen < max_files && entry != fs::end(entry); ++seen) {
        if (read_name(entry->path().stem().native(), titles).may_be_title()) return true;
        entry.increment(error);
    }
    return entry != fs::end(entry);
}

}  // namespace ricochet
