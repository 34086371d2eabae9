#include "problem/library/libraries.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "base/errors.h"
#include "problem/catalog/catalog.h"
#include "problem/packages/package_files.h"
#include "problem/recognition/words.h"

namespace ricochet {

Libraries::Libraries(std::span<const std::string> folders,
                     std::function<void(std::string_view)> warn)
    : warn_(std::move(warn)) {
    try {
        for (const std::string& folder : folders) libraries_.emplace_back(folder);
    } catch (const InputError& error) {
        if (GitUrl::is_one(folders[libraries_.size()]))
            throw InputError("--library takes a folder; for a URL, use `ricochet library add`");
        throw InputError(fmt::format("--library {}", error.what()));
    }
}

std::deque<Library>& Libraries::all() {
    if (std::exchange(has_opened_added_, true)) return libraries_;
    for (const std::string& name : added_library_names()) {
        try {
            AddedLibrary added = open_added_library(name);
            libraries_.push_back(std::move(added.library));
            locks_.push_back(std::move(added.lock));
        } catch (const InputError& error) {
            warn_(fmt::format("warning: the library {} is left out: {}", name, error.what()));
        }
    }
    return libraries_;
}

Library* Libraries::holder_of(const std::string& id) {
    for (Library& library : all()) {
        if (library.has(id)) return &library;
    }
    return nullptr;
}

std::string Libraries::id_for(const std::string& name) {
    if (holder_of(name) != nullptr) return name;
    for (Library& library : all()) {
        std::vector<std::string> ids = library.ids_ending_in(name);
        if (ids.size() == 1) return ids.front();
        if (ids.empty()) continue;
        throw InputError(
            fmt::format("{}: {} problems are named so, such as {} and {}; give the whole id", name,
                        ids.size(), ids[0], ids[1]));
    }
    return {};
}

fs::path Libraries::top_above(const fs::path& folder) {
    std::error_code absent;
    const fs::path target = fs::canonical(folder, absent);
    for (const Library& library : all()) {
        if (is_visible_within(target, library.top())) return library.top();
    }
    return {};
}

bool Libraries::have_baekjoon_problems() {
    return std::ranges::any_of(all(), &Library::has_baekjoon_problems);
}

Titles Libraries::titles() {
    Titles titles;
    for (Library& library : all()) titles.insert(library.titles().begin(), library.titles().end());
    return titles;
}

std::string Libraries::title_of(const std::string& id) {
    if (const CatalogEntry* entry = catalog_entry(id))
        return entry->aliases.empty() ? entry->title : entry->aliases.front();
    Library* library = holder_of(id);
    return library != nullptr ? library->title(id) : "";
}

std::vector<std::string> Libraries::ids_titled(const std::string& key) {
    if (!ids_by_title_) {
        Titles known = titles();
        for (const CatalogEntry& entry : catalog_entries()) known[entry.id] = title_of(entry.id);
        ids_by_title_.emplace();
        for (const auto& [id, title] : known) {
            if (id.starts_with(baekjoon_prefix)) (*ids_by_title_)[title_key(title)].push_back(id);
        }
    }
    const auto found = ids_by_title_->find(key);
    return found == ids_by_title_->end() ? std::vector<std::string>() : found->second;
}

}  // namespace ricochet
