#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <pugixml.hpp>

#include "base/errors.h"
#include "base/messages/formats.h"
#include "base/text.h"
#include "problem/packages/declarations.h"
#include "problem/packages/package.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

constexpr const char* descriptor_file = "problem.xml";

bool is_polygon(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(folder / descriptor_file, absent);
}

pugi::xml_document parse_descriptor(const PackageFiles& files) {
    const std::string text = files.text(descriptor_file);
    const std::string shown = files.folder() / descriptor_file;
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(
            text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata);
        !parsed) {
        const auto line =
            1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n');
        throw InputError(fmt::format("{}:{}: {}", shown, line, parsed.description()));
    }
    if (!document.child("problem")) throw InputError(shown + ": there is no <problem> here");
    return document;
}

std::string title_in_descriptor(const pugi::xml_node& problem) {
    const pugi::xml_node names = problem.child("names");
    const pugi::xml_node english = names.find_child_by_attribute("name", "language", "english");
    return (english ? english : names.child("name"))
        .attribute("value")
        .as_string(problem.attribute("short-name").value());
}

std::string polygon_title(const fs::path& folder) {
    return title_in_descriptor(parse_descriptor(PackageFiles(folder)).child("problem"));
}

/// Empty for a solution that is not to be run, or on which the checker is meant to fail.
std::vector<Verdict> verdicts_of_tag(std::string_view tag) {
    static const std::map<std::string_view, std::string_view> table{
        {"main", "AC"},
        {"accepted", "AC"},
        {"rejected", "WA TLE RE"},
        {"wrong-answer", "WA"},
        {"presentation-error", "WA"},
        {"time-limit-exceeded", "TLE"},
        {"time-limit-exceeded-or-accepted", "AC TLE"},
        {"time-limit-exceeded-or-memory-limit-exceeded", "TLE"},
        {"memory-limit-exceeded", "MLE"},
        {"runtime-error", "RE"}};
    const auto found = table.find(tag);
    return verdicts_named(found == table.end() ? "" : found->second);
}

/// A pattern has one gap as printf's are, as in "tests/%02d".
fs::path path_of_test(const std::string& pattern, int number) {
    static const RE2 gap(R"(([^%]*)%0?(\d?)d([^%]*))");
    std::string before;
    std::string width;
    std::string after;
    if (!RE2::FullMatch(pattern, gap, &before, &width, &after)) return {};
    return fmt::format("{}{:0{}}{}", before, number, parse_number<int>(width).value_or(1), after);
}

class PolygonReader {
public:
    PolygonReader(const PackageFiles& files, ProblemDefinition& definition)
        : files_(files), definition_(definition) {}

    void read() {
        const pugi::xml_node named = judging_.find_child_by_attribute("testset", "name", "tests");
        const pugi::xml_node testset = named ? named : judging_.child("testset");
        if (!testset) fail("there is no <testset> in <judging>");
        require_supported_type(testset);
        definition_.title = title_in_descriptor(problem_);
        definition_.url = problem_.attribute("url").value();
        const auto number = [&](const char* name) {
            return parse_number<double>(testset.child_value(name)).value_or(0);
        };
        definition_.time_limit =
            stated_time(number("time-limit") / 1000, files_.folder() / descriptor_file);
        definition_.memory_limit =
            stated_memory(number("memory-limit") / mebibyte, files_.folder() / descriptor_file);
        add_checker();
        for (const pugi::xpath_node& found :
             assets_.select_nodes("validators/validator | validator")) {
            if (std::optional<SourceFile> validator = program(found.node()))
                definition_.validators.push_back({*std::move(validator)});
        }
        add_solutions();
        int position = 0;
        for (const pugi::xml_node& test : testset.child("tests").children("test"))
            add_test(testset, test, ++position);
        if (definition_.stored_cases.empty())
            fail("none of its tests is in the package, or can be made from it");
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(
            fmt::format("{}: {}", (files_.folder() / descriptor_file).string(), cause));
    }

    void require_supported_type(const pugi::xml_node& testset) const {
        if (assets_.child("interactor")) refuse_package(files_, msg::interactive_problems());
        if (judging_.attribute("run-count").as_int() > 1)
            refuse_package(files_, msg::multi_pass_problems());
        if (testset.select_node("tests/test[@points > 0] | groups/group[@points > 0]"))
            refuse_package(files_, msg::scored_problems());
        for (const auto& [key, stream] :
             {std::pair{"input-file", "stdin"}, {"output-file", "stdout"}}) {
            const std::string_view name = judging_.attribute(key).value();
            if (!name.empty() && name != stream) refuse_package(files_, msg::named_file_problems());
        }
        if (problem_.select_node("files/resources/file/assets/asset[@name = 'solution']"))
            refuse_package(files_, msg::included_code_problems());
    }

    static fs::path source_path(const pugi::xml_node& owner) {
        return replaced(owner.child("source").attribute("path").value(), "\\", "/");
    }

    /// Nothing, and a warning, for one in a language that is not supported.
    std::optional<SourceFile> program(const pugi::xml_node& owner) {
        static const std::array<fs::path, 1> resources{"files"};
        const fs::path path = source_path(owner);
        const std::string_view type = owner.child("source").attribute("type").value();
        if (language_of(path) != nullptr && type != "python.2" && type != "python.pypy2")
            return files_.source(path, resources);
        leave_out(path, "it is not in a supported language", definition_);
        return std::nullopt;
    }

    void add_checker() {
        const pugi::xml_node checker = assets_.child("checker");
        if (!checker) return;
        definition_.checker = program(checker);
        if (!definition_.checker) fail("its checker is not in a supported language");
        // What the rule accepts never reaches the checker, which may care about spacing.
        definition_.rule.keeps_spacing = true;
    }

    void add_solutions() {
        for (const pugi::xml_node& solution : assets_.child("solutions").children("solution")) {
            const std::string_view tag = solution.attribute("tag").value();
            std::vector<Verdict> verdicts = verdicts_of_tag(tag);
            std::optional<SourceFile> file;
            if (verdicts.empty()) {
                leave_out(source_path(solution), fmt::format("its tag is `{}`", tag), definition_);
            } else if (file = program(solution); file && tag == "main") {
                definition_.reference = file;
                definition_.solutions.push_back({*std::move(file), std::move(verdicts)});
            } else if (file) {
                add_solution(*std::move(file), std::move(verdicts), definition_);
            }
        }
        if (!definition_.reference) take_quickest_reference(definition_);
    }

    /// The first word of the command line names an executable.
    std::optional<ToolCall> generator_call(std::vector<std::string> words) {
        if (words.empty()) return std::nullopt;
        const auto [known, is_new] = generators_.try_emplace(fs::path(words.front()).stem());
        for (const pugi::xml_node& executable :
             problem_.child("files").child("executables").children("executable")) {
            if (is_new && source_path(executable).stem() == known->first)
                known->second = program(executable);
        }
        const std::optional<SourceFile>& generator = known->second;
        if (!generator) return std::nullopt;
        return ToolCall{*generator, {words.begin() + 1, words.end()}};
    }

    void add_test(const pugi::xml_node& testset, const pugi::xml_node& test, int position) {
        const fs::path input = path_of_test(testset.child_value("input-path-pattern"), position);
        if (input.empty()) fail("<input-path-pattern> must be like tests/%02d");
        const fs::path answer = path_of_test(testset.child_value("answer-path-pattern"), position);
        StoredCase stored{.name = input, .is_example = test.attribute("sample").as_bool()};
        if (!answer.empty() && files_.has(answer)) stored.answer = files_.checked(answer);
        if (stored.answer.empty() && !definition_.reference)
            return leave_out(input, "it has no answer, and no solution can give one", definition_);
        if (files_.has(input) ||
            std::string_view(test.attribute("method").value()) != "generated") {
            stored.input = files_.checked(input);
        } else if (test.attribute("from-file")) {
            return leave_out(input, "its generator writes several files; a full package has them",
                             definition_);
        } else if (std::optional<ToolCall> call =
                       generator_call(words_of_line(test.attribute("cmd").value()))) {
            stored.input = *std::move(call);
        } else {
            return leave_out(input, "its generator cannot run here; a full package has the test",
                             definition_);
        }
        definition_.stored_cases.push_back(std::move(stored));
    }

    const PackageFiles& files_;
    ProblemDefinition& definition_;
    pugi::xml_document document_ = parse_descriptor(files_);
    pugi::xml_node problem_ = document_.child("problem");
    pugi::xml_node judging_ = problem_.child("judging");
    pugi::xml_node assets_ = problem_.child("assets");
    std::map<std::string, std::optional<SourceFile>> generators_;
};

void read_polygon(const PackageFiles& files, ProblemDefinition& definition) {
    PolygonReader(files, definition).read();
}

}  // namespace

extern const PackageFormat polygon_format{"Polygon", is_polygon, polygon_title, read_polygon};

}  // namespace ricochet
