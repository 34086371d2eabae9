#include "cli/repository_file.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>
#include <algorithm>
#include <array>
#include <set>

#include "base/errors.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/library/store.h"

namespace ricochet {
namespace {

constexpr std::string_view repository_file_name = "ricochet.toml";
/// This also bounds the depth of a dotted key, for which toml++ has no limit of its own.
constexpr std::size_t largest_repository_file = 16 << 10;

struct DefaultKey {
    std::string_view name;
    double most = 0;  ///< of a number: more would let a stranger's code take over the machine
};

constexpr auto default_keys = std::to_array<DefaultKey>({{"time_limit", 600},
                                                         {"memory_limit", 4096},
                                                         {"seconds", 600},
                                                         {"shrink_seconds", 600},
                                                         {"cold"},
                                                         {"fail_on"},
                                                         {"lang"}});

bool lies_within(const fs::path& path, const fs::path& folder) {
    std::error_code absent;
    const fs::path within =
        fs::weakly_canonical(path, absent).lexically_relative(fs::canonical(folder));
    return !within.empty() && *within.begin() != "..";
}

class RepositoryFileReader {
public:
    explicit RepositoryFileReader(const fs::path& file)
        : top_(fs::absolute(file).parent_path()), read_{{.file = file}} {}

    RepositoryFile read() {
        const toml::table table = parse();
        // A later version may give the other keys new meanings.
        if (const toml::node* version = table.get("format_version");
            version != nullptr && version->value<int>() != 1)
            fail(*version,
                 "this ricochet reads only `format_version = 1`; a newer one may read this file");
        std::set<std::string> seen;
        for (const auto& [key, node] : table) {
            const std::string name = replaced(lower_case(std::string(key.str())), "-", "_");
            if (!seen.insert(name).second) fail(node, fmt::format("`{}` is set twice", name));
            take(name, node);
        }
        return std::move(read_);
    }

private:
    toml::table parse() const {
        const std::string& file = read_.options.file;
        std::error_code broken;
        if (!fs::is_regular_file(file, broken) || !lies_within(file, top_))
            throw InputError(fmt::format("{}: not a file inside its folder", file));
        const std::string text = read_file(file, largest_repository_file + 1);
        if (text.size() > largest_repository_file)
            throw InputError(fmt::format("{}: over 16 KiB, the limit for this file", file));
        const std::size_t odd = std::min(find_malformed_utf8(text), text.find('\0'));
        if (odd != std::string::npos) {
            throw InputError(fmt::format("{}:{}: this is not UTF-8; save the file in that encoding",
                                         file, std::ranges::count(text.substr(0, odd), '\n') + 1));
        }
        try {
            return toml::parse(without_byte_order_mark(text));
        } catch (const toml::parse_error& error) {
            throw InputError(
                fmt::format("{}:{}: {}", file, error.source().begin.line, error.description()));
        }
    }

    std::string place_of(const toml::node& node) const {
        return fmt::format("{}:{}", read_.options.file, node.source().begin.line);
    }

    [[noreturn]] void fail(const toml::node& node, std::string_view cause) const {
        throw InputError(fmt::format("{}: {}", place_of(node), cause));
    }

    void take(const std::string& name, const toml::node& node) {
        if (name == "format_version" && node.value<int>() == 1) return;
        if (name == "libraries" || name == "ignore") {
            const auto take_item = name == "ignore" ? &RepositoryFileReader::take_pattern
                                                    : &RepositoryFileReader::take_library;
            if (!node.is_array()) return (this->*take_item)(node);
            for (const toml::node& item : *node.as_array()) (this->*take_item)(item);
            return;
        }
        const auto* key = std::ranges::find(default_keys, name, &DefaultKey::name);
        if (key != default_keys.end()) return take_default(*key, node);
        std::vector<std::string_view> known{"format_version", "libraries", "ignore"};
        for (const DefaultKey& each : default_keys) known.push_back(each.name);
        fail(node,
             fmt::format(
                 "`{}` cannot be set here; this file has no [sections], and only these keys: {}",
                 abridged(name, 40), fmt::join(known, ", ")));
    }

    void take_default(const DefaultKey& key, const toml::node& node) {
        std::string value = node.value_or(std::string());
        if (node.is_number()) value = fmt::format("{}", node.value_or(0.0));
        if (node.is_boolean()) value = fmt::format("{}", node.value_or(false));
        if (key.name == "cold" && !node.is_boolean()) fail(node, "`cold` takes true or false");
        if (value.empty()) fail(node, fmt::format("`{}` takes one value", key.name));
        if (key.most > 0 && parse_number<double>(value) > key.most) {
            fail(node, fmt::format("`{}` may be at most {} here; give more on the command line",
                                   key.name, key.most));
        }
        read_.defaults.push_back({"--" + replaced(key.name, "_", "-"), value, place_of(node)});
    }

    std::string path_in(const toml::node& node) const {
        const std::string text(trimmed(node.value_or(std::string_view())));
        if (text.empty() || text.find('\0') != std::string::npos)
            fail(node, "write each item in quotes, as in [\"one\", \"two\"]");
        return replaced(text, "\\", "/");
    }

    void take_pattern(const toml::node& node) {
        const std::string pattern = path_in(node);
        const std::vector<std::string_view> names = split(pattern, '/');
        if (pattern.starts_with('!'))
            fail(node, "a pattern cannot start with `!`; name what to ignore");
        if (std::ranges::count(names, "..") > 0)
            fail(node, "a pattern cannot have `..`; it starts at this file's folder");
        read_.options.ignored.push_back(pattern);
    }

    void take_library(const toml::node& node) {
        const std::string source = path_in(node);
        if (GitUrl::is_one(source)) {
            // Other kinds reach the user's own files, or use the user's keys.
            if (!source.starts_with("https://") || contains(source, "@"))
                fail(node,
                     "a library's URL must start with https://, and hold no name or password");
            try {
                read_.options.library_urls.push_back(GitUrl(source).shown());
            } catch (const InputError& error) {
                fail(node, error.what());
            }
            return;
        }
        const fs::path folder = top_ / source;
        std::error_code absent;
        if (!lies_within(folder, top_) || !fs::is_directory(folder, absent))
            fail(node, fmt::format(
                           "`{}` is neither a folder inside this file's folder nor an https:// URL",
                           source));
        read_.library_folders.push_back(fs::proximate(folder));
    }

    fs::path top_;
    RepositoryFile read_;
};

/// `folder` is canonical.
fs::path repository_file_above(fs::path folder) {
    std::error_code hidden;
    for (;; folder = folder.parent_path()) {
        if (fs::exists(fs::symlink_status(folder / repository_file_name, hidden)))
            return (folder / repository_file_name).lexically_proximate(fs::current_path());
        if (fs::exists(folder / ".git", hidden) || folder == folder.parent_path()) return {};
    }
}

}  // namespace

RepositoryFile find_repository_file(std::span<const std::string> operands) {
    std::set<fs::path> files;
    for (const std::string& operand : operands) {
        std::error_code absent;
        const fs::path path = fs::canonical(operand, absent);
        if (!absent) files.insert(repository_file_above(path));
    }
    std::error_code removed;
    if (const fs::path here = fs::current_path(removed); files.empty() && !removed)
        files.insert(repository_file_above(here));
    files.erase(fs::path());
    if (files.size() > 1) {
        throw InputError(
            fmt::format("both {} and {} apply; make a run for each, or pass --no-config",
                        files.begin()->string(), files.rbegin()->string()));
    }
    return files.empty() ? RepositoryFile() : RepositoryFileReader(*files.begin()).read();
}

std::vector<std::string> libraries_not_added(const RepositoryOptions& repository) {
    std::vector<std::string> missing = repository.library_urls;
    if (missing.empty()) return missing;
    const auto plain = [](std::string_view url) {
        if (url.ends_with('/')) url.remove_suffix(1);
        return url.ends_with(".git") ? url.substr(0, url.size() - 4) : url;
    };
    for (const std::string& name : added_library_names()) {
        try {
            const std::string source = open_added_library(name).record.source;
            std::erase_if(missing,
                          [&](const std::string& url) { return plain(url) == plain(source); });
        } catch (const InputError&) {
            continue;  // A damaged one must be added again.
        }
    }
    return missing;
}

}  // namespace ricochet
