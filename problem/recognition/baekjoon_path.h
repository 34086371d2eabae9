#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "problem/recognition/sites.h"

namespace ricochet {

/// The name of a file or of a folder above it, as far as it bears on Baekjoon.
struct PathName {
    std::vector<NameWord> words;
    NamedSites sites;
    std::vector<std::string> ids;  ///< for the numbers that may be those of problems
    /// The Korean words that are not the site's name, a tier or the like.
    std::vector<std::string> korean;
    bool repeats_title = false;  ///< the file is named as its folder is after the number
    bool is_outside = false;     ///< the folder that the user named, or one above it

    bool names_site() const { return sites.baekjoon && !sites.baekjoon_hub && !names_other_site(); }
    bool names_other_site() const { return sites.other || sites.programmers; }
    /// Whether the Korean is longer than a person's name.
    bool has_phrase() const;
    /// Whether some of its words in a row are this title.
    bool has_title(std::string_view title) const;
    /// The same, or its Korean is mostly from the title, as when that is shortened or misspelt.
    bool resembles(std::string_view title) const;
    /// What `title_key` may give for a title that it holds: all words, and those that are left
    /// without the site, the tier and other labels at their ends.
    std::vector<std::string> title_keys() const;
};

/// The file's own name first, and then upwards. The arguments are those of `read_path`.
std::vector<PathName> read_path_names(const fs::path& file, const fs::path& root);

}  // namespace ricochet
