#include "problem/export/kattis_export.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <utility>

#include "base/interrupt.h"
#include "base/text.h"
#include "problem/export/case_choice.h"
#include "problem/export/python_text.h"

namespace ricochet {
namespace {

/// What the format's judges allow unless a package says more.
constexpr std::uint64_t usual_output_limit = 8 * mebibyte;

std::string on_one_line(std::string text) {
    RE2::GlobalReplace(&text, RE2(R"([\x00-\x20\x7f]+)", RE2::Latin1), " ");
    return text;
}

std::string in_latex(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (contains("#$%&_{}", {&c, 1})) {
            (escaped += '\\') += c;
        } else if (contains("\\^~<>|", {&c, 1})) {
            escaped += fmt::format("\\symbol{{{}}}", static_cast<int>(c));
        } else {
            escaped += c;
        }
    }
    return escaped;
}

std::string statement_stub(const std::string& title, const ProblemDefinition& definition) {
    std::string text = fmt::format("\\problemname{{{}}}\n", in_latex(title));
    if (in_latex(title) != title) text += fmt::format("%% plainproblemname: {}\n", title);
    text += "\n% Write the statement here.\n";
    if (!definition.url.empty())
        text += fmt::format("% The problem is at {}\n", on_one_line(definition.url));
    text += "\n\\section*{Input}\n\n";
    std::string_view last;
    for (const Condition& condition : definition.constraints->conditions()) {
        if (std::exchange(last, condition.text) != condition.text)
            text += fmt::format("% {}\n", on_one_line(condition.text));
    }
    return text + "\n\\section*{Output}\n";
}

/// The same problem gets the same one, so that a judge can update it.
std::string uuid_of(const Problem& problem) {
    const std::string digits = digest({problem.description().title, problem.description().label});
    return fmt::format("{}-{}-8{}-8{}-{}", digits.substr(0, 8), digits.substr(8, 4),
                       digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
}

void write_with_folders(const fs::path& file, std::string_view text) {
    fs::create_directories(file.parent_path());
    write_file(file, text);
}

}  // namespace

KattisExport::KattisExport(const Problem& problem, const ProblemDefinition& definition)
    : problem_(problem), definition_(definition) {
    if (!problem.signature().is_program()) {
        throw InputError(definition.id +
                         ": this problem takes a function, and a Kattis package is for programs "
                         "that read stdin");
    }
    const std::string title = on_one_line(
        definition.title.empty() ? fs::weakly_canonical(definition.id).filename().string()
                                 : definition.title);
    texts_["problem.yaml"] = fmt::format(
        "name: {}\nuuid: {}\n{}limits:\n  memory: {}\n", python_string(title), uuid_of(problem),
        add_comparison(definition, !definition.checker && problem.comparison().has_checker(),
                       texts_),
        definition.memory_limit.value_or(Limits{}.memory) / mebibyte);
    // This version of the format has no time limit, so DOMjudge has a file of its own for that.
    texts_["domjudge-problem.ini"] =
        fmt::format("timelimit = {:g}\n", definition.time_limit.count());
    texts_["problem_statement/problem.en.tex"] = statement_stub(title, definition);
    for (const std::string& untested : add_input_validators(definition, texts_))
        summary_.warnings.push_back("the input validator does not test " + untested);
}

void KattisExport::add_solution(const SourceFile& file, Verdict verdict) {
    const char* folder = verdict == Verdict::accepted       ? "accepted"
                         : verdict == Verdict::wrong_answer ? "wrong_answer"
                         : verdict == Verdict::time_limit   ? "time_limit_exceeded"
                                                            : "run_time_error";
    add_program(fs::path("submissions") / folder, file, texts_);
}

void KattisExport::write_case(const fs::path& folder, const Case& answered, bool is_sample) {
    throw_if_interrupted();
    const std::string input = problem_.convention().write(answered.arguments);
    if (!written_inputs_.insert(digest({input})).second) return;
    std::string family(answered.family);
    RE2::GlobalReplace(&family, R"(\W+)", "_");
    const fs::path stem =
        is_sample ? fmt::format("data/sample/{:02}", ++summary_.samples)
                  : fmt::format("data/secret/{:03}-{}", ++summary_.secret_cases, family);
    std::string answer = replaced(answered.expected.text(), "\r\n", "\n");
    if (!answer.empty() && !answer.ends_with('\n')) answer += '\n';
    longest_answer_ = std::max<std::uint64_t>(longest_answer_, answer.size());
    write_with_folders((folder / stem) += ".in", input);
    write_with_folders((folder / stem) += ".ans", answer);
}

ExportSummary KattisExport::write(const fs::path& folder) {
    const Cases suite = problem_.inputs().suite();
    std::optional<Case> sample;
    for (const std::uint64_t position : choose_exported_cases(problem_, suite)) {
        const std::optional<Case> each =
            std::move(problem_.take(suite, position, position + 1).front());
        // An input that may accuse nobody here must not do so on another judge.
        if (!each || !problem_.oracle().doubt(*each).empty()) continue;
        if (each->family == example_family) sample = each;
        write_case(folder, *each, each->family == example_family);
    }
    for (const Case& each : added_cases_) write_case(folder, each, false);
    // The format needs a secret case, even of a problem that has only one input.
    if (summary_.secret_cases == 0 && sample) {
        written_inputs_.clear();
        write_case(folder, *sample, false);
    }
    if (summary_.secret_cases == 0) throw InputError(definition_.id + ": it has no valid input");
    if (2 * longest_answer_ > usual_output_limit)
        texts_["problem.yaml"] += fmt::format("  output: {}\n", 2 * longest_answer_ / mebibyte + 1);
    for (const auto& [name, text] : texts_) write_with_folders(folder / name, text);
    return summary_;
}

}  // namespace ricochet
