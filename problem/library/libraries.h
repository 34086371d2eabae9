#pragma once

#include <deque>
#include <functional>
#include <span>

#include "problem/library/store.h"
#include "problem/recognition/baekjoon.h"

namespace ricochet {

/// The public library of Baekjoon's problems.
inline constexpr std::string_view baekjoon_library = "https://github.com/testcase-ac/testcase-ac";

/// The libraries of one run: those that it names, then the added ones. The first to have a problem
/// counts. The added ones are opened only when a question needs them.
class Libraries : public BaekjoonTitles {
public:
    /// `warn` is told of an added library that cannot be used. Throws InputError for a bad folder.
    Libraries(std::span<const std::string> folders, std::function<void(std::string_view)> warn);

    /// Null if none has it.
    Library* holder_of(const std::string& id);
    /// The id that is `name`, or else the only one that ends in it; empty if there is none. Throws
    /// InputError if there are several.
    std::string id_for(const std::string& name);
    /// The top of the library in which a folder lies; empty if there is none.
    fs::path top_above(const fs::path& folder);
    bool have_baekjoon_problems();
    Titles titles();

    // These know the catalog too.
    std::string title_of(const std::string& id) override;
    std::vector<std::string> ids_titled(const std::string& key) override;

private:
    std::deque<Library>& all();

    std::function<void(std::string_view)> warn_;
    std::deque<Library> libraries_;
    std::vector<Descriptor> locks_;
    bool has_opened_added_ = false;
    std::optional<std::map<std::string, std::vector<std::string>>> ids_by_title_;
};

}  // namespace ricochet
