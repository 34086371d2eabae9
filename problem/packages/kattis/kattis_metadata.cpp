#include "problem/packages/kattis/kattis_metadata.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/text.h"
#include "base/vectors.h"
#include "problem/packages/declarations.h"
#include "problem/packages/yaml_file.h"

namespace ricochet {
namespace {

bool is_given(const YAML::Node& node) {
    return node && !node.IsNull();
}

/// A name may be given for each language.
std::string kattis_name(const YAML::Node& name) {
    if (!is_given(name)) return "";
    if (!name.IsMap()) return name.as<std::string>();
    return name["en"]        ? name["en"].as<std::string>()
           : name.size() > 0 ? name.begin()->second.as<std::string>()
                             : "";
}

void read_kattis_constants(const YAML::Node& constants, KattisMetadata& metadata) {
    if (!constants || !constants.IsMap()) return;
    for (const auto& constant : constants) {
        using Variants = std::map<std::string, std::string>;
        const auto name = constant.first.as<std::string>();
        const Variants variants = constant.second.IsMap()
                                      ? constant.second.as<Variants>()
                                      : Variants{{"value", constant.second.as<std::string>()}};
        for (const auto& [variant, text] : variants) {
            metadata.constants[fmt::format("{{{{{}.{}}}}}", name, variant)] = text;
            if (variant == "value") metadata.constants[fmt::format("{{{{{}}}}}", name)] = text;
        }
    }
}

void read_kattis_keys(const YAML::Node& keys, const fs::path& file, KattisMetadata& metadata) {
    metadata.title = kattis_name(keys["name"]);
    if (is_given(keys["source_url"])) metadata.url = keys["source_url"].as<std::string>();
    if (const YAML::Node version = keys["problem_format_version"]; is_given(version))
        metadata.is_legacy = version.as<std::string>().starts_with("legacy");
    for (std::string& word : joined(yaml_words(keys["type"]), yaml_words(keys["validation"])))
        metadata.types.push_back(lower_case(std::move(word)));
    metadata.validator_flags = yaml_words(keys["validator_flags"]);
    read_kattis_constants(keys["constants"], metadata);
    const YAML::Node limits = keys["limits"];
    if (!is_given(limits)) return;
    if (is_given(limits["time_limit"]))
        metadata.time_limit = stated_time(limits["time_limit"].as<double>(), file);
    if (is_given(limits["memory"]))
        metadata.memory_limit = stated_memory(limits["memory"].as<double>(), file);
}

void take_time_limit(std::string_view seconds, const fs::path& file, KattisMetadata& metadata) {
    if (!metadata.time_limit)
        metadata.time_limit = stated_time(parse_number<double>(trimmed(seconds)).value_or(0), file);
}

void read_domjudge_file(const PackageFiles& files, KattisMetadata& metadata) {
    const std::string text = replaced(files.text(domjudge_problem_file), "\r", "\n");
    for (std::string_view line : split(without_byte_order_mark(text), '\n')) {
        const std::string key = lower_case(std::string(trimmed(take_until(line, '='))));
        std::string_view value = trimmed(line);
        if (value.starts_with('"') || value.starts_with('\'')) {
            value = value.substr(1, value.find(value.front(), 1) - 1);
        } else {
            value = trimmed(value.substr(0, value.find(';')));
        }
        if (key == "timelimit")
            take_time_limit(value, files.folder() / domjudge_problem_file, metadata);
        if (key == "name" && metadata.title.empty()) metadata.title = value;
    }
}

std::string title_in_statement(const PackageFiles& files) {
    static const RE2 name(R"((?m)^[^%\n]*\\problemname\{(.*)\})");
    std::string title;
    for (const fs::path& file : files.list("problem_statement")) {
        if (file.extension() == ".tex" && RE2::PartialMatch(files.text(file), name, &title)) break;
    }
    return title;
}

}  // namespace

std::string KattisMetadata::with_constants(std::string text) const {
    for (const auto& [sequence, value] : constants) text = replaced(text, sequence, value);
    return text;
}

KattisMetadata read_kattis_metadata(const PackageFiles& files) {
    KattisMetadata metadata;
    if (files.has(kattis_problem_file)) {
        read_yaml(files, kattis_problem_file, [&](const YAML::Node& keys) {
            read_kattis_keys(keys, files.folder() / kattis_problem_file, metadata);
        });
    }
    // This is the one hidden file of a package, and it must be no link.
    const fs::path limit_file = files.folder() / ".timelimit";
    if (std::error_code absent; fs::is_regular_file(fs::symlink_status(limit_file, absent)))
        take_time_limit(without_byte_order_mark(read_file(limit_file, 100)), limit_file, metadata);
    if (files.has(domjudge_problem_file)) read_domjudge_file(files, metadata);
    if (metadata.title.empty()) metadata.title = title_in_statement(files);
    return metadata;
}

}  // namespace ricochet
