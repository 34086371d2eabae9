#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/catalog/catalog.h"

namespace ricochet {

/// How much a clue proves. The site's template names the parameters and few people rename them, so
/// they can confirm a weak clue.
enum class Strength : std::uint8_t {
    none,    ///< the title is the end of a longer one
    faint,   ///< needs all the parameters' names, and one that is peculiar to the problem
    likely,  ///< needs all the names, or a peculiar one
    sure,
};

struct Clue {
    const CatalogEntry* entry = nullptr;
    Strength strength = Strength::sure;
    bool has_number = false;
    bool has_title = false;  ///< one of the aliases, which are the site's own titles
    bool is_short = false;   ///< the title is a common word, such as "network"
    bool is_plain = false;  ///< any course may set an exercise of this title, such as "find primes"
};

enum class NamedSite : std::uint8_t { unknown, programmers, other };

/// What the name of one file or folder says.
struct NameClues {
    std::vector<Clue> clues;
    NamedSite site = NamedSite::unknown;
    std::string foreign_number;      ///< looks like a problem's, but is not in the catalog
    bool is_numbered_title = false;  ///< "1234. Title", as BaekjoonHub writes
    bool is_course_section = false;  ///< "section 3"
    bool has_digits = false;
    bool has_phrase = false;  ///< Korean words that may be some other problem's title

    /// Whether it may be the name of some problem, in the catalog or not.
    bool may_be_title() const { return has_phrase || !foreign_number.empty() || !clues.empty(); }
};

struct IndexedTitle {
    const CatalogEntry* entry = nullptr;
    bool is_alias = false;
};

/// Entries by their number, and by each title without its spaces and signs. The site gives some
/// titles to several problems.
using TitleIndex = std::multimap<std::string, IndexedTitle>;
TitleIndex index_titles(std::span<const CatalogEntry> entries);

NameClues read_name(std::string_view text, const TitleIndex& titles);

}  // namespace ricochet
