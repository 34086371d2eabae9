#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>
#include <algorithm>

#include "base/errors.h"
#include "base/messages/formats.h"
#include "base/text.h"
#include "base/vectors.h"
#include "problem/packages/declarations.h"
#include "problem/packages/kattis/kattis_data.h"
#include "problem/packages/kattis/kattis_program.h"
#include "problem/packages/package.h"
#include "problem/packages/yaml_file.h"

namespace ricochet {
namespace {

// Most packages state no limits, and leave them to the judge that installs them.
constexpr Seconds usual_kattis_time{5};
constexpr std::uint64_t usual_kattis_memory = 1024 * mebibyte;

constexpr std::string_view unsupported_program = "it is not in a supported language";

bool is_kattis(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(folder / kattis_problem_file, absent) ||
           fs::exists(folder / domjudge_problem_file, absent);
}

std::string kattis_title(const fs::path& folder) {
    return read_kattis_metadata(PackageFiles(folder)).title;
}

/// What `permitted` and `required` say of the submissions that a pattern matches.
struct KattisExpectation {
    std::string pattern;
    std::vector<std::string> permitted;
    std::vector<std::string> required;
};

class KattisReader {
public:
    KattisReader(const PackageFiles& files, ProblemDefinition& definition)
        : files_(files), definition_(definition) {}

    void read() {
        require_supported_type();
        definition_.title = metadata_.title;
        definition_.url = metadata_.url;
        definition_.time_limit = metadata_.time_limit.value_or(usual_kattis_time);
        definition_.memory_limit = metadata_.memory_limit.value_or(usual_kattis_memory);
        std::vector<KattisTest> tests = read_kattis_tests(files_, metadata_);
        if (tests.empty())
            throw InputError(files_.folder().string() +
                             ": there is no NAME.in in data/sample or data/secret");
        add_comparison(tests);
        add_validators(tests);
        for (KattisTest& test : tests) definition_.stored_cases.push_back(std::move(test.stored));
        add_submissions();
        take_quickest_reference(definition_);
    }

private:
    bool has_type(std::string_view word) const {
        return std::ranges::count(metadata_.types, word) > 0;
    }

    void require_supported_type() const {
        if (has_type("interactive")) refuse_package(files_, msg::interactive_problems());
        if (has_type("scoring") || has_type("score"))
            refuse_package(files_, msg::scored_problems());
        if (has_type("multi-pass")) refuse_package(files_, msg::multi_pass_problems());
        if (has_type("submit-answer")) refuse_package(files_, msg::submit_answer_problems());
        if (!files_.list("include").empty()) refuse_package(files_, msg::included_code_problems());
    }

    /// Empty for the default one.
    fs::path find_output_validator() const {
        if (metadata_.is_legacy && !has_type("custom")) return {};
        std::vector<fs::path> found = files_.list("output_validators");
        if (const std::vector<fs::path> own = files_.list("output_validator"); !own.empty()) {
            // Packages of the drafts have the program in a folder within this one.
            std::error_code broken;
            found = {own.size() == 1 && fs::is_directory(files_.folder() / own[0], broken)
                         ? own[0]
                         : "output_validator"};
        }
        std::erase_if(found, [](const fs::path& name) {
            return name.extension() == ".h" || name.extension() == ".md";
        });
        if (found.size() == 1) return found.front();
        if (found.empty() && !has_type("custom")) return {};
        throw InputError(
            fmt::format("{}: there must be one program in output_validators, but there are {}",
                        files_.folder().string(), found.size()));
    }

    /// A problem has one comparison, so tests with other arguments than most are left out.
    void add_comparison(std::vector<KattisTest>& tests) {
        std::map<std::vector<std::string>, std::size_t> uses;
        for (const KattisTest& test : tests) ++uses[test.settings.output_arguments];
        const std::vector<std::string>& arguments =
            std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
        std::erase_if(tests, [&](const KattisTest& test) {
            if (test.settings.output_arguments == arguments) return false;
            leave_out("data/" + test.stored.name,
                      "its output validator's arguments differ from those of most tests",
                      definition_);
            return true;
        });
        const fs::path validator = find_output_validator();
        if (validator.empty()) {
            definition_.rule = default_validator_rule(arguments, files_.folder());
            return;
        }
        definition_.checker = read_kattis_program(files_, metadata_, validator);
        if (!definition_.checker)
            throw InputError(
                fmt::format("{}: {}", (files_.folder() / validator).string(), unsupported_program));
        definition_.checker_protocol = CheckerProtocol::kattis;
        definition_.checker_arguments = arguments;
        // What the rule accepts never reaches the validator, which may care about spacing.
        definition_.rule.keeps_spacing = true;
    }

    void add_validators(std::span<const KattisTest> tests) {
        for (const fs::path& name :
             joined(files_.list("input_validators"), files_.list("input_format_validators"))) {
            const auto arguments_for = [&](const KattisTest& test) {
                for (const fs::path& key : {name.filename(), name.stem(), fs::path()}) {
                    const auto found = test.settings.input_arguments.find(key);
                    if (found != test.settings.input_arguments.end()) return found->second;
                }
                return std::vector<std::string>();
            };
            if (name.extension() == ".h") continue;
            if (std::optional<SourceFile> program = read_kattis_program(files_, metadata_, name);
                !program) {
                leave_out(name, unsupported_program, definition_);
            } else if (std::ranges::adjacent_find(tests, std::not_equal_to{}, arguments_for) !=
                       tests.end()) {
                leave_out(name, "its arguments differ from test to test", definition_);
            } else {
                definition_.validators.push_back(
                    {*std::move(program), arguments_for(tests.front())});
            }
        }
    }

    std::vector<KattisExpectation> read_expectations() const {
        std::vector<KattisExpectation> all{{"accepted", {"AC"}},
                                           {"rejected", {}, {"WA", "TLE", "RTE"}},
                                           {"wrong_answer", {}, {"WA"}},
                                           {"time_limit_exceeded", {}, {"TLE"}},
                                           {"run_time_error", {}, {"RTE"}},
                                           {"brute_force", {}, {"TLE", "RTE"}}};
        constexpr const char* file = "submissions/submissions.yaml";
        if (!files_.has(file)) return all;
        read_yaml(files_, file, [&](const YAML::Node& keys) {
            for (const auto& entry : keys) {
                if (!entry.second.IsMap()) continue;
                all.push_back({entry.first.as<std::string>(), yaml_words(entry.second["permitted"]),
                               yaml_words(entry.second["required"])});
            }
        });
        return all;
    }

    /// Judging stops at the first failure, which may be any that is permitted.
    static std::vector<Verdict> verdicts_of(const fs::path& submission,
                                            std::span<const KattisExpectation> expectations) {
        std::vector<std::string> permitted;
        std::vector<std::string> required;
        for (const KattisExpectation& each : expectations) {
            if (fnmatch(each.pattern.c_str(), submission.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) !=
                0)
                continue;
            if (!each.permitted.empty()) permitted = each.permitted;
            if (!each.required.empty()) required = each.required;
        }
        if (!required.empty()) std::erase(permitted, "AC");
        return verdicts_named(fmt::format("{}", fmt::join(joined(required, permitted), " ")));
    }

    void add_submissions() {
        const std::vector<KattisExpectation> expectations = read_expectations();
        for (const fs::path& folder : files_.list("submissions")) {
            for (const fs::path& name : files_.list(folder)) {
                std::vector<Verdict> verdicts =
                    verdicts_of(name.lexically_relative("submissions"), expectations);
                if (verdicts.empty()) {
                    leave_out(name, "it declares no verdict", definition_);
                } else if (std::optional<SourceFile> program =
                               read_kattis_program(files_, metadata_, name)) {
                    add_solution(*std::move(program), std::move(verdicts), definition_);
                } else {
                    leave_out(name, unsupported_program, definition_);
                }
            }
        }
    }

    const PackageFiles& files_;
    ProblemDefinition& definition_;
    KattisMetadata metadata_ = read_kattis_metadata(files_);
};

void read_kattis(const PackageFiles& files, ProblemDefinition& definition) {
    KattisReader(files, definition).read();
}

}  // namespace

extern const PackageFormat kattis_format{"Kattis", is_kattis, kattis_title, read_kattis};

}  // namespace ricochet
