#include "problem/saved_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/errors.h"
#include "report/wording/values.h"
#include "value/json.h"
#include "value/notation.h"

namespace ricochet {
namespace {

constexpr std::size_t shown_columns = 60;

void check_answer(const fs::path& file, const Case& test_case, const Problem& problem) {
    const Value answer = load_answer(file, problem);
    if (problem.accepts(test_case, answer)) return;
    throw InputError(fmt::format("{}: says {}, but the answer is {}; correct or remove it",
                                 file.string(), brief(answer, shown_columns),
                                 brief(test_case.expected, shown_columns)));
}

}  // namespace

Case load_case(const std::string& file, const Problem& problem) {
    const bool piped = file == "-";
    // One byte more than the reader takes lets it refuse a longer file.
    return problem.read(read_file(piped ? "/dev/stdin" : file, problem.max_input_bytes() + 1),
                        piped ? "stdin" : file);
}

Value read_answer(std::string_view text, const Problem& problem, std::string_view name) {
    // An `int` that is out of range is a wrong answer, and not a malformed one.
    Type type = problem.signature().result;
    if (type.scalar == Scalar::int32) type.scalar = Scalar::int64;
    return read_value(text, type, name);
}

Value load_answer(const fs::path& file, const Problem& problem) {
    const std::string text = read_file(file, problem.max_input_bytes() + 1);
    if (text.size() > problem.max_input_bytes()) {
        throw InputError(fmt::format("{}: over {} MiB, the limit for an answer", file.string(),
                                     problem.max_input_bytes() / mebibyte));
    }
    return read_answer(text, problem, file.string());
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
        Case& loaded = cases.emplace_back(load_case(file, problem));
        loaded.id = stem.lexically_relative(folder).string();
        if (answers.contains(stem)) check_answer(answers[stem], loaded, problem);
    }
    std::ranges::stable_sort(cases, {}, &Case::weight);
    return cases;
}

fs::path save_case(const fs::path& folder, std::string_view name, std::string_view input,
                   const Value& answer) {
    fs::create_directories(folder);
    for (int number = 1;; ++number) {
        const std::string stem =
            number == 1 ? std::string(name) : fmt::format("{}-{}", name, number);
        fs::path file = folder / (stem + ".in");
        if (fs::exists(file) && read_file(file, input.size() + 1) != input) continue;
        // The answer first: a reader goes by the inputs, and so never meets half a case.
        if ((answer.is(Value::Kind::nothing) ||
             create_file(folder / (stem + ".out"), write_json(answer) + '\n')) &&
            create_file(file, input))
            return file;
    }
}

}  // namespace ricochet
