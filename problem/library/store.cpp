#include "problem/library/store.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <re2/re2.h>
#include <sys/file.h>
#include <unistd.h>
#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>

#include "base/errors.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace ricochet {
namespace {

constexpr int store_version = 1;

/// Empty if the user has no place for data.
fs::path store_folder() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_DATA_HOME", ""}, {"HOME", ".local/share"}}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value == '/')
            return fs::path(value) / below / "ricochet/libraries";
    }
    return {};
}

fs::path record_file(const std::string& name) {
    return store_folder() / (name + ".json");
}

fs::path downloads_folder() {
    return store_folder() / "downloads";
}

LibraryRecord read_record(const std::string& name) {
    const fs::path file = record_file(name);
    try {
        const auto keys = nlohmann::json::parse(read_file(file, mebibyte));
        if (keys.at("format_version") != store_version)
            throw InputError(file.string() +
                             ": a newer ricochet added this library; upgrade to use it");
        return {name, keys.at("source"), keys.value("commit", ""), keys.value("download", "")};
    } catch (const nlohmann::json::exception&) {
        throw InputError(
            fmt::format("{}: damaged; run `ricochet library remove {}`, and add it again",
                        file.string(), name));
    }
}

void write_record(const LibraryRecord& record) {
    if (!is_utf8(record.source))
        throw InputError(record.source + ": this name is not UTF-8; rename it, or use --library");
    nlohmann::json keys{{"format_version", store_version}, {"source", record.source}};
    if (!record.download.empty())
        keys.update({{"commit", record.commit}, {"download", record.download}});
    throw_if_interrupted();
    replace_file(record_file(record.name), keys.dump(2) + '\n');
}

/// Closed if the folder is gone, or another process holds a lock that excludes this one.
Descriptor try_to_lock(const fs::path& folder, int kind) {
    const int number = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (number < 0) return {};
    Descriptor lock(number, "open a folder");
    if (flock(number, kind | LOCK_NB) != 0) lock.close();
    return lock;
}

void delete_unused_downloads() {
    std::set<std::string> used;
    for (const std::string& name : added_library_names()) used.insert(read_record(name).download);
    std::error_code absent;
    for (const fs::path& folder : fs::directory_iterator(downloads_folder(), absent)) {
        if (used.contains(folder.filename())) continue;
        if (const Descriptor lock = try_to_lock(folder, LOCK_EX); lock.number() >= 0)
            remove_folder(folder);
    }
}

/// The form in which a source is stored.
std::string stored_source(const std::string& source) {
    std::error_code absent;
    return GitUrl::is_one(source)
               ? GitUrl(source).shown()
               : fs::weakly_canonical(fs::absolute(source, absent), absent).string();
}

std::string without_git_ending(std::string source) {
    if (source.ends_with(".git")) source.resize(source.size() - 4);
    return source;
}

std::optional<std::string> name_with_source(const std::string& source) {
    for (const std::string& name : added_library_names()) {
        try {
            if (without_git_ending(read_record(name).source) == without_git_ending(source))
                return name;
        } catch (const InputError&) {
            continue;  // One damaged record must not stop work on the others.
        }
    }
    return {};
}

std::string new_name_for(const std::string& source) {
    static const RE2 other_signs(R"(^[^\pL\pN]+|[^\pL\pN._-]+)");
    constexpr std::size_t longest = 100;
    std::string stem = without_git_ending(source.substr(source.find_last_of("/:") + 1));
    RE2::GlobalReplace(&stem, other_signs, "_");
    if (stem.empty() || stem.size() > longest) stem = "library";
    std::string name = stem;
    for (int number = 2; fs::exists(record_file(name)); ++number)
        name = fmt::format("{}-{}", stem, number);
    return name;
}

void require_problems(Library& library, const std::string& source) {
    if (!library.titles().empty()) return;
    throw InputError(source + ": there is no problem here, in any format that ricochet reads");
}

}  // namespace

std::vector<std::string> added_library_names() {
    std::vector<std::string> names;
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(store_folder(), absent)) {
        if (file.extension() == ".json") names.push_back(file.stem());
    }
    std::ranges::sort(names);
    return names;
}

AddedLibrary open_added_library(const std::string& name) {
    for (;;) {
        LibraryRecord record = read_record(name);
        if (record.download.empty()) return {record, {}, Library(record.source)};
        const fs::path folder = downloads_folder() / record.download;
        Descriptor lock = try_to_lock(folder, LOCK_SH);
        // An update may have replaced the download before it was locked.
        if (read_record(name).download != record.download) continue;
        if (!fs::exists(folder / "files"))
            throw InputError(fmt::format("{}: its files are gone; run `ricochet library update {}`",
                                         name, name));
        return {std::move(record), std::move(lock),
                Library(folder / "files", folder / "titles.json")};
    }
}

LibraryStore::LibraryStore(ProgressReporter progress)
    : progress_(std::move(progress)), folder_(store_folder()) {
    if (folder_.empty())
        throw InputError("libraries need a place; set XDG_DATA_HOME or HOME to an absolute path");
    std::error_code error;
    fs::create_directories(downloads_folder(), error);
    if (error)
        throw HarnessError(fmt::format("cannot create {}: {}", folder_.string(), error.message()));
    const fs::path file = folder_ / "lock";
    lock_ =
        Descriptor(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666), "open " + file.string());
    while (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) throw_errno("lock " + file.string());
        report("waiting for another `ricochet library` to finish");
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        throw_if_interrupted();
    }
}

LibraryStore::~LibraryStore() {
    try {
        delete_unused_downloads();
    } catch (const std::exception&) {
        return;  // A record that cannot be read may name any of them.
    }
}

void LibraryStore::report(std::string_view text) const {
    if (progress_) progress_(text);
}

bool LibraryStore::download(const GitUrl& url, const std::string& name) {
    report("connecting to " + url.shown());
    if (fs::exists(record_file(name))) {
        const LibraryRecord old = read_record(name);
        if (fs::exists(downloads_folder() / old.download / "files") &&
            old.commit == url.newest_commit())
            return false;
    }
    std::string folder = downloads_folder() / (name + "-XXXXXX");
    if (mkdtemp(folder.data()) == nullptr) throw_errno("create " + folder);
    const fs::path place = folder;
    try {
        const std::string commit = url.download(place / "files", progress_);
        report("reading the problems' titles");
        Library library(place / "files");
        require_problems(library, url.shown());
        write_file(place / "titles.json", library.index_text());
        write_record({name, url.shown(), commit, place.filename()});
    } catch (...) {
        remove_folder(place);
        throw;
    }
    return true;
}

std::string LibraryStore::add(const std::string& source) {
    const std::string stored = stored_source(source);
    std::string name = name_with_source(stored).value_or(new_name_for(stored));
    std::error_code absent;
    if (GitUrl::is_one(source)) {
        download(GitUrl(source), name);
    } else if (fs::is_directory(source, absent)) {
        Library library(stored);
        require_problems(library, source);
        write_record({name, stored});
    } else {
        // What stands before an @ may be the password of a mistyped URL.
        throw InputError(source.substr(source.rfind('@') + 1) +
                         ": not a folder, and not a git URL such as https://HOST/PATH");
    }
    return name;
}

bool LibraryStore::update(const std::string& name) {
    const LibraryRecord record = read_record(name);
    return !record.download.empty() && download(GitUrl(record.source), name);
}

void LibraryStore::remove(const std::string& name) {
    report("removing " + name);
    fs::remove(record_file(name));
}

std::string LibraryStore::name_for(const std::string& name_or_source) const {
    if (std::ranges::count(added_library_names(), name_or_source) > 0) return name_or_source;
    const std::string source = stored_source(name_or_source);
    if (std::optional<std::string> name = name_with_source(source)) return *std::move(name);
    throw InputError(fmt::format("{}: no such library in {}; `ricochet library list` names them",
                                 GitUrl::is_one(name_or_source) ? source : name_or_source,
                                 folder_.string()));
}

}  // namespace ricochet
