#include "problem/packages/kattis/kattis_data.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/errors.h"
#include "base/messages/formats.h"
#include "base/text.h"
#include "base/vectors.h"
#include "problem/packages/declarations.h"
#include "problem/packages/yaml_file.h"

namespace ricochet {
namespace {

/// Links may lead in a circle.
constexpr std::size_t most_test_groups = 1000;

class KattisTestReader {
public:
    KattisTestReader(const PackageFiles& files, const KattisMetadata& metadata)
        : files_(files), metadata_(metadata) {}

    std::vector<KattisTest> read_all() {
        const KattisTestSettings top = of_group("data", {});
        waiting_ = {{"data/secret", top}, {"data/sample", top}};
        for (std::size_t groups = 0; !waiting_.empty(); ++groups) {
            if (groups == most_test_groups)
                throw InputError(fmt::format("{}: over {} groups of tests",
                                             files_.folder().string(), most_test_groups));
            const auto [group, inherited] = std::move(waiting_.back());
            waiting_.pop_back();
            read_group(group, of_group(group, inherited));
        }
        std::ranges::sort(tests_, {}, [](const KattisTest& test) -> const std::string& {
            return test.stored.name;
        });
        return std::move(tests_);
    }

private:
    std::vector<std::string> arguments_in(const YAML::Node& node) const {
        std::vector<std::string> words = yaml_words(node.IsMap() ? node["flags"] : node);
        for (std::string& word : words) word = metadata_.with_constants(std::move(word));
        return words;
    }

    std::map<std::string, std::vector<std::string>> by_validator(const YAML::Node& node) const {
        if (!node.IsMap()) return {{"", arguments_in(node)}};
        if (node["name"] && node["flags"])
            return {{node["name"].as<std::string>(), arguments_in(node)}};
        std::map<std::string, std::vector<std::string>> arguments;
        for (const auto& entry : node)
            arguments[entry.first.as<std::string>()] = arguments_in(entry.second);
        return arguments;
    }

    KattisTestSettings changed_by(const fs::path& file, KattisTestSettings settings) const {
        if (!files_.has(file)) return settings;
        read_yaml(files_, file, [&](const YAML::Node& keys) {
            if (!yaml_words(keys["args"]).empty())
                refuse_package(files_, msg::named_file_problems());
            for (const char* key : {"output_validator_flags", "output_validator_args"}) {
                if (keys[key]) settings.output_arguments = arguments_in(keys[key]);
            }
            for (const char* key : {"input_validator_flags", "input_validator_args"}) {
                if (keys[key]) settings.input_arguments = by_validator(keys[key]);
            }
        });
        return settings;
    }

    KattisTestSettings of_group(const fs::path& group, KattisTestSettings inherited) const {
        return changed_by(group / "test_group.yaml",
                          changed_by(group / "testdata.yaml", std::move(inherited)));
    }

    void read_group(const fs::path& group, const KattisTestSettings& settings) {
        for (const fs::path& name : files_.list(group)) {
            if (name.extension() == ".files") refuse_package(files_, msg::named_file_problems());
            if (std::error_code broken; fs::is_directory(files_.folder() / name, broken)) {
                waiting_.emplace_back(name, settings);
            } else if (lower_extension(name) == ".in") {
                add_test(name, settings);
            }
        }
    }

    void add_test(const fs::path& input, const KattisTestSettings& settings) {
        const auto beside = [&](const char* extension) {
            return fs::path(input).replace_extension(extension);
        };
        const std::string name = beside("").lexically_relative("data");
        const fs::path answer =
            beside(input.extension() == ".IN" && !files_.has(beside(".ans")) ? ".ANS" : ".ans");
        KattisTest& test = tests_.emplace_back(KattisTest{
            {name, files_.checked(input), files_.checked(answer), name.starts_with("sample/")},
            changed_by(beside(".yaml"), settings)});
        test.settings.output_arguments =
            joined(metadata_.validator_flags, test.settings.output_arguments);
    }

    const PackageFiles& files_;
    const KattisMetadata& metadata_;
    std::vector<std::pair<fs::path, KattisTestSettings>> waiting_;
    std::vector<KattisTest> tests_;
};

}  // namespace

std::vector<KattisTest> read_kattis_tests(const PackageFiles& files,
                                          const KattisMetadata& metadata) {
    return KattisTestReader(files, metadata).read_all();
}

AnswerRule default_validator_rule(std::span<const std::string> flags, const fs::path& package) {
    AnswerRule rule = rule_for_programs;
    rule.ignores_case = true;
    double absolute = 0;
    double relative = 0;
    for (std::size_t at = 0; at < flags.size(); ++at) {
        const std::string flag = lower_case(flags[at]);
        const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
        const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
        if (flag == "case_sensitive") {
            rule.ignores_case = false;
        } else if (flag == "space_change_sensitive") {
            rule.keeps_spacing = true;
        } else if (is_absolute || is_relative) {
            const double error =
                ++at < flags.size() ? parse_number<double>(flags[at]).value_or(-1) : -1;
            if (!std::isfinite(error) || error < 0)
                throw InputError(
                    fmt::format("{}: the validator flag `{}` needs a number, as in 1e-6",
                                package.string(), flag));
            // Even with no error at all, 1.0 is then the same as 1.
            const double allowed = std::max(error, std::numeric_limits<double>::min());
            absolute = is_absolute ? allowed : absolute;
            relative = is_relative ? allowed : relative;
        } else {
            throw InputError(fmt::format("{}: the default output validator has no flag `{}`",
                                         package.string(), flag));
        }
    }
    rule.tolerance = std::max(absolute, relative);
    if (rule.tolerance == 0) return rule;
    rule.absolute_share = absolute / rule.tolerance;
    rule.relative_share = relative / rule.tolerance;
    return rule;
}

}  // namespace ricochet
