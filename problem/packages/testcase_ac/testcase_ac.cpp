#include <re2/re2.h>
#include <algorithm>

#include "base/errors.h"
#include "base/messages/libraries.h"
#include "base/text.h"
#include "problem/packages/package.h"
#include "problem/packages/yaml_file.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

constexpr const char* metadata_file = "metadata.yaml";

bool is_testcase_ac(const fs::path& folder) {
    std::error_code absent;
    if (fs::exists(folder / metadata_file, absent)) return true;
    // Every file of the format is optional, but it needs these two to judge anything.
    return fs::exists(folder / "validator.cpp", absent) &&
           std::ranges::any_of(fs::directory_iterator(folder, absent), [](const auto& entry) {
               return entry.path().filename().native().starts_with("correct");
           });
}

std::string text_of(const YAML::Node& value) {
    return value && value.IsScalar() ? value.Scalar() : "";
}

std::string testcase_ac_title(const fs::path& folder) {
    const PackageFiles files(folder);
    std::string title;
    if (files.has(metadata_file))
        read_yaml(files, metadata_file,
                  [&](const YAML::Node& keys) { title = text_of(keys["title"]); });
    return title;
}

struct Metadata {
    bool is_special_judge = false;
    bool has_no_input = false;
};

Metadata read_metadata(const PackageFiles& files, ProblemDefinition& definition) {
    Metadata metadata;
    if (!files.has(metadata_file)) return metadata;
    read_yaml(files, metadata_file, [&](const YAML::Node& keys) {
        definition.title = text_of(keys["title"]);
        definition.url = text_of(keys["externalLink"]);
        if (const YAML::Node limit = keys["timeLimitMs"]; limit && limit.as<int>() > 0)
            definition.time_limit = std::chrono::milliseconds(limit.as<int>());
        if (const YAML::Node limit = keys["memoryLimitMb"]; limit && limit.as<int>() > 0)
            definition.memory_limit = limit.as<int>() * mebibyte;
        if (const YAML::Node flag = keys["isSpecialJudge"])
            metadata.is_special_judge = flag.as<bool>();
        if (const YAML::Node flag = keys["outputOnly"]) metadata.has_no_input = flag.as<bool>();
    });
    if (contains(definition.url, "acmicpc.net/")) definition.limit_rule = LimitRule::baekjoon;
    return metadata;
}

void add_program(const PackageFiles& files, const std::string& name,
                 ProblemDefinition& definition) {
    const auto answer_of = [&] {
        return files.has(name + ".out") ? files.checked(name + ".out") : fs::path();
    };
    if (name.starts_with("correct")) {
        definition.solutions.push_back({files.source(name), {Verdict::accepted}});
        definition.other_references.push_back(definition.solutions.back().file);
    } else if (name.starts_with("rejected_") || fs::path(name).stem() == "rejected") {
        definition.solutions.push_back(
            {files.source(name),
             {Verdict::wrong_answer, Verdict::time_limit, Verdict::memory_limit,
              Verdict::output_limit, Verdict::runtime_error, Verdict::undefined_behaviour}});
    } else if (name.starts_with("generator")) {
        definition.generators.push_back(files.source(name));
    } else if (name.starts_with("singlegen")) {
        definition.stored_cases.push_back({name, ToolCall{files.source(name)}, answer_of()});
    } else if (name == "validator.cpp") {
        definition.validators.push_back({files.source(name)});
    } else if (name == "checker.cpp") {
        definition.checker = files.source(name);
    }
}

void add_stored_input(const PackageFiles& files, const std::string& name,
                      ProblemDefinition& definition) {
    std::string answer = name;
    const std::size_t mark = name.find(".in");
    if (mark != std::string::npos) answer.replace(mark, 3, ".out");
    definition.stored_cases.push_back(
        {name, files.checked(name),
         answer != name && files.has(answer) ? files.checked(answer) : "",
         name.starts_with("sample")});
}

/// The format says nothing of how outputs are compared, so the examples must.
void choose_comparison(const Metadata& metadata, ProblemDefinition& definition) {
    static const RE2 layout(R"((?m)^ +\S|\S  +\S)", RE2::Latin1);
    static const RE2 real(R"(\d\.\d)", RE2::Latin1);
    if (definition.checker) return;
    bool has_reals = false;
    for (const StoredCase& stored : definition.stored_cases) {
        if (!stored.is_example || stored.answer.empty()) continue;
        const std::string answer = read_file(stored.answer, mebibyte);
        if (RE2::PartialMatch(answer, layout)) definition.rule.order = AnswerRule::Order::lines;
        has_reals |= RE2::PartialMatch(answer, real);
    }
    definition.lacks_checker = metadata.is_special_judge;
    if (metadata.is_special_judge && has_reals) definition.rule.tolerance = 1e-9;
}

void read_testcase_ac(const PackageFiles& files, ProblemDefinition& definition) {
    const Metadata metadata = read_metadata(files, definition);
    for (const fs::path& file : files.list()) {
        const std::string name = file;
        if (language_of(file) != nullptr) {
            add_program(files, name, definition);
        } else if (!contains(name, ".out") &&
                   (name.starts_with("testcase") || contains(name, ".in"))) {
            add_stored_input(files, name, definition);
        }
    }
    if (metadata.has_no_input)
        definition.stored_cases.push_back({"no-input", fs::path("/dev/null")});
    choose_comparison(metadata, definition);
    take_quickest_reference(definition);
    if (definition.reference && definition.stored_cases.empty() && definition.generators.empty() &&
        definition.validators.empty())
        throw CannotJudge(files.folder(), msg::package_lacks_inputs());
    if (!definition.reference) throw CannotJudge(files.folder(), msg::package_lacks_correct());
}

}  // namespace

extern const PackageFormat testcase_ac_format{"testcase.ac", is_testcase_ac, testcase_ac_title,
                                              read_testcase_ac};

}  // namespace ricochet
