#include "problem/saved_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

constexpr std::size_t most_file_bytes = (1 << 20) + 1;  // one more than a reader takes

void check_answer(const fs::path& file, std::int64_t right) {
    const std::string text = read_file(file, most_file_bytes);
    const std::optional<std::int64_t> answer = parse_answer(text);
    if (!answer) {
        throw InputError(fmt::format("{}: holds `{}`, not one integer in UTF-8; the answer is {}",
                                     file.string(), abridged(trimmed(text), 40), right));
    }
    if (answer != right) {
        throw InputError(fmt::format("{}: says {}, but the answer is {}; correct or remove it",
                                     file.string(), *answer, right));
    }
}

}  // namespace

std::optional<std::int64_t> parse_answer(std::string_view text) {
    return parse_number<std::int64_t>(trimmed(without_byte_order_mark(text)));
}

std::vector<Case> load_cases(const fs::path& folder, const Problem& problem) {
    std::error_code error;
    std::map<fs::path, fs::path> inputs;  // by path without extension
    std::map<fs::path, fs::path> answers;
    for (const fs::path& file : fs::recursive_directory_iterator(folder, error)) {
        if (file.filename().string().starts_with('.') || !fs::is_regular_file(file)) continue;
        const fs::path stem = fs::path(file).replace_extension();
        if (lower_extension(file) == ".in") inputs[stem] = file;
        if (lower_extension(file) == ".out") answers[stem] = file;
    }
    if (error) throw InputError(fmt::format("{}: {}", folder.string(), error.message()));
    if (inputs.empty())
        throw InputError(fmt::format("{}: no NAME.in file in this folder", folder.string()));

    std::vector<Case> cases;
    for (const auto& [stem, file] : inputs) {
        Case& loaded =
            cases.emplace_back(problem.read(read_file(file, most_file_bytes), file.string()));
        loaded.id = stem.lexically_relative(folder).string();
        if (answers.contains(stem)) check_answer(answers[stem], loaded.expected.integer());
    }
    std::ranges::stable_sort(
        cases, {}, [&](const Case& each) { return problem.measure(each.arguments).weight; });
    return cases;
}

fs::path save_case(const fs::path& folder, std::string_view name, std::string_view input,
                   std::int64_t answer) {
    fs::create_directories(folder);
    for (int number = 1;; ++number) {
        const std::string stem =
            number == 1 ? std::string(name) : fmt::format("{}-{}", name, number);
        fs::path file = folder / (stem + ".in");
        if (fs::exists(file) && read_file(file, most_file_bytes) != input) continue;
        // The answer first: a reader goes by the inputs, and so never meets half a case.
        if (create_file(folder / (stem + ".out"), fmt::format("{}\n", answer)) &&
            create_file(file, input))
            return file;
    }
}

}  // namespace ricochet
