#include "problem/library/library.h"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "base/interrupt.h"
#include "base/spelling.h"
#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/definition/problem_file.h"
#include "problem/packages/package.h"

namespace ricochet {
namespace {

bool has_problem_file(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(fs::symlink_status(folder / problem_file_name, absent));
}

bool is_named_baekjoon(const fs::path& folder) {
    return is_one_of(lower_case(folder.filename()), {"boj", "baekjoon", "백준"});
}

/// Whether a problem's own description links to it on Baekjoon.
bool links_to(const fs::path& folder, const std::string& id) {
    const PackageFiles files(folder);
    try {
        const fs::path name = has_problem_file(folder) ? problem_file_name : "metadata.yaml";
        return files.has(name) && linked_baekjoon_ids(files.text(name)) == std::vector{id};
    } catch (const InputError&) {
        return false;
    }
}

/// testcase.ac keeps its problems in this folder, beside the code and the tests of its site.
fs::path start_of_problems(const fs::path& top) {
    std::error_code absent;
    const fs::path inner = top / "testcase";
    const bool has_sites = fs::is_directory(fs::symlink_status(inner, absent)) &&
                           (fs::exists(inner / "boj", absent) || fs::exists(inner / "koi", absent));
    return has_sites ? inner : top;
}

std::string id_of(const fs::path& folder, const fs::path& start) {
    const std::optional<std::string> id = baekjoon_id(folder.filename().native());
    if (id && (is_named_baekjoon(folder.parent_path()) || links_to(folder, *id))) return *id;
    return folder == start ? folder.filename() : folder.lexically_relative(start);
}

/// Level by level, so that of two folders with one id the nearer to the top counts.
std::map<std::string, std::string> find_problem_folders(const fs::path& start) {
    if (is_problem_folder(start)) return {{id_of(start, start), start}};
    std::map<std::string, std::string> found;
    for (std::deque<fs::path> waiting{start}; !waiting.empty(); waiting.pop_front()) {
        throw_if_interrupted();
        const bool is_baekjoon = is_named_baekjoon(waiting.front());
        std::vector<fs::path> deeper;
        std::error_code unreadable;
        for (const auto& entry : fs::directory_iterator(waiting.front(), unreadable)) {
            const std::string name = entry.path().filename();
            if (name.starts_with('.') || name == "node_modules") continue;
            // There are thousands of these, so their names must do.
            if (const auto id = is_baekjoon ? baekjoon_id(name) : std::nullopt) {
                found.emplace(*id, entry.path());
            } else if (entry.is_directory(unreadable) && is_problem_folder(entry)) {
                found.emplace(id_of(entry, start), entry.path());
            } else if (entry.is_directory(unreadable) && !entry.is_symlink(unreadable)) {
                deeper.push_back(entry);
            }
        }
        std::ranges::sort(deeper);
        waiting.insert(waiting.end(), deeper.begin(), deeper.end());
    }
    return found;
}

/// Nothing for a folder that holds no problem.
std::optional<std::string> title_in(const fs::path& folder) {
    try {
        if (has_problem_file(folder)) {
            const ProblemHeading heading =
                read_problem_heading(PackageFiles(folder).text(problem_file_name), {});
            return heading.aliases.empty() ? heading.title : heading.aliases.front();
        }
        const PackageFormat* format = package_format_of(folder);
        if (format == nullptr) return {};
        return format->title(folder);
    } catch (const InputError&) {
        return "";  // The user hears of the damage when the problem is opened.
    }
}

/// The index only saves time, so one that is lost or damaged is done without.
std::optional<Titles> read_index(const fs::path& file) {
    try {
        return nlohmann::json::parse(read_file(file)).get<Titles>();
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace

bool is_problem_folder(const fs::path& folder) {
    return has_problem_file(folder) || package_format_of(folder) != nullptr;
}

ProblemDefinition read_any_problem(const fs::path& folder, const fs::path& library) {
    const PackageFormat* format = has_problem_file(folder) ? nullptr : package_format_of(folder);
    return format != nullptr ? read_package(*format, folder, library) : read_problem_folder(folder);
}

Library::Library(const fs::path& top, fs::path index) : index_(std::move(index)) {
    std::error_code error;
    top_ = fs::canonical(top, error);
    if (error) throw InputError(top.string() + ": " + error.message());
    if (!fs::is_directory(top_)) throw InputError(top.string() + ": a library must be a folder");
}

const std::map<std::string, std::string>& Library::folders() {
    return folders_ ? *folders_ : folders_.emplace(find_problem_folders(start_of_problems(top_)));
}

bool Library::leads_out(const fs::path& folder) const {
    // The search follows no link but a problem's own.
    std::error_code broken;
    return fs::is_symlink(folder, broken) &&
           !is_visible_within(fs::canonical(folder, broken), top_);
}

bool Library::has(const std::string& id) {
    const auto found = folders().find(id);
    return found != folders().end() &&
           (leads_out(found->second) || is_problem_folder(found->second));
}

bool Library::has_baekjoon_problems() {
    const auto first = folders().lower_bound(std::string(baekjoon_prefix));
    return first != folders().end() && first->first.starts_with(baekjoon_prefix);
}

std::vector<std::string> Library::ids_ending_in(const std::string& names) {
    const std::string ending = '/' + names;
    std::vector<std::string> ids;
    for (const auto& [id, folder] : folders()) {
        if (id.ends_with(ending) && has(id)) ids.push_back(id);
    }
    return ids;
}

ProblemDefinition Library::read(const std::string& id) {
    const std::string& folder = folders().at(id);
    if (leads_out(folder)) throw InputError(folder + ": this link leads out of its library");
    ProblemDefinition definition = read_any_problem(folder, top_);
    definition.id = id;
    if (id.starts_with(baekjoon_prefix)) definition.limit_rule = LimitRule::baekjoon;
    return definition;
}

std::string Library::title(const std::string& id) {
    const auto found = folders().find(id);
    if (found == folders().end() || leads_out(found->second)) return {};
    return title_in(found->second).value_or("");
}

const Titles& Library::titles() {
    if (!titles_ && !index_.empty()) titles_ = read_index(index_);
    if (titles_) return *titles_;
    Titles all;
    for (const auto& [id, folder] : folders()) {
        throw_if_interrupted();
        if (std::optional<std::string> found = leads_out(folder) ? "" : title_in(folder))
            all.emplace_hint(all.end(), id, *std::move(found));
    }
    return titles_.emplace(std::move(all));
}

std::string Library::index_text() {
    return nlohmann::json(titles()).dump(0, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ricochet
