#include "checker/counterexamples.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

// Every file of the problem runs all of them, so only the newest are kept.
constexpr std::size_t most_remembered = 32;
constexpr std::uintmax_t most_remembered_bytes = 8 * mebibyte;

std::string short_digest(std::string_view text) {
    return fmt::format("{:.12}", digest({text}));
}

std::string prefix_for(std::string_view source) {
    return short_digest(source) + '-';
}

/// The newest inputs that fit the limits. The others are removed.
std::vector<fs::path> keep_newest(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> kept;
    std::uintmax_t room = most_remembered_bytes;
    for (fs::path& file : newest_first(folder)) {
        if (file.extension() != ".in") continue;
        const std::uintmax_t bytes = fs::file_size(file, ignored);
        if (kept.size() == most_remembered || bytes > room) {
            fs::remove(file, ignored);
            continue;
        }
        room -= bytes;
        kept.push_back(std::move(file));
    }
    std::ranges::sort(kept);
    return kept;
}

}  // namespace

RememberedInputs::RememberedInputs(const fs::path& root, const Problem& problem)
    : problem_(problem) {
    const Problem::Description& described = problem.description();
    if (!root.empty())
        folder_ = root / (described.label.empty() ? described.digest : described.label);
}

std::set<std::string> RememberedInputs::digests() const {
    std::set<std::string> found;
    for (const fs::path& file : keep_newest(folder_)) {
        const std::string stem = file.stem();
        found.insert(stem.substr(stem.find('-') + 1));
    }
    return found;
}

void RememberedInputs::recall() {
    for (const fs::path& file : keep_newest(folder_)) {
        try {
            Case loaded = load_case(file, problem_);
            file_names_.push_back(file.filename());
            if (std::ranges::count(cases_, loaded.arguments, &Case::arguments) > 0) continue;
            cases_.push_back(
                counterexample_of(std::move(loaded.arguments), std::move(loaded.expected)));
        } catch (const std::runtime_error&) {
            continue;  // The problem may have changed since.
        }
    }
    std::ranges::stable_sort(cases_, {}, &Case::weight);
}

bool RememberedInputs::has_one_of(std::string_view source) const {
    return std::ranges::any_of(file_names_, [prefix = prefix_for(source)](const std::string& name) {
        return name.starts_with(prefix);
    });
}

void RememberedInputs::remember(const Arguments& arguments, std::string_view source) const {
    if (folder_.empty()) return;
    const std::string input = problem_.convention().write(arguments);
    if (input.size() > most_remembered_bytes) return;
    try {
        fs::create_directories(folder_);
        replace_file(folder_ / (prefix_for(source) + short_digest(input) + ".in"), input);
    } catch (const std::runtime_error&) {
        return;  // The report has the input all the same.
    }
}

std::string input_digest(const Problem& problem, const Arguments& arguments) {
    return short_digest(problem.convention().write(arguments));
}

Case counterexample_of(Arguments arguments, Value expected) {
    Case made = case_of(std::move(arguments), counterexample_family);
    made.expected = std::move(expected);
    made.priority = Priority::always;
    return made;
}

}  // namespace ricochet
