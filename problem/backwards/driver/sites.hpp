// What is known of a validator. A site is one call in its source that reads a value.
#pragma once

#include <array>
#include <deque>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "pattern.hpp"

namespace backwards {

inline constexpr int no_site = -1;
inline constexpr Number highest_number = std::numeric_limits<Number>::max();
inline constexpr Number lowest_number = std::numeric_limits<Number>::min();

/// How the values of one run of a site must relate to each other.
enum class Order : unsigned char {
    free,
    distinct,
    ascending,
    descending,
    distinct_cells,  ///< with the number before it
    distinct_pairs,  ///< with the next site, the edges of a graph without loops or cycles
    tree,            ///< the same, and the first edges connect all vertices
    earlier,         ///< no more than its place in the run, as a parent is
    joined,          ///< texts of the examples, one after another
    copied,          ///< only what the examples have
};

/// A bound by the latest number of another site.
struct Tie {
    int site = no_site;
    int offset = 0;
};

/// How to choose values that the validator's own checks accept. For a text, bounds are on length.
struct Rule {
    Order order = Order::free;
    Tie at_least;
    Tie at_most;
    Number least = lowest_number;
    Number most = highest_number;
    int parity = -1;
    Alphabet avoided;
    Alphabet once;  ///< the letters or small numbers that a run holds exactly once
};

/// Plain bytes, so that one process can learn it and others use it.
struct Site {
    unsigned line = 0;
    unsigned column = 0;
    Kind kind = Kind::number;

    bool has_bounds = true;
    bool is_size = false;  ///< it says how many values follow, or how great they may be
    bool counts_tests = false;
    bool is_repeated = false;
    bool is_index = false;      ///< a size is its bound
    bool is_unchecked = false;  ///< the validator takes any text here, whatever the statement did
    bool takes_words = false;   ///< for lack of examples, those of the validator's source
    /// The sizes whose product is the length of a run. The first also starts each run.
    std::array<int, 2> counters{no_site, no_site};
    Alphabet alphabet = Alphabet().set();  ///< where the pattern takes any letter
    bool has_one_length = false;
    int partner = no_site;  ///< the next on its line, if that has the same range

    /// Where the statement gives no bound, the examples give these in place of the validator's.
    Number least_trusted = lowest_number;
    Number most_trusted = highest_number;

    bool begins_record = false;  ///< of an input that goes on until a closing line
    std::array<char, 24> closing{};

    Rule rule;

    bool is_text() const { return kind >= Kind::word && kind <= Kind::character; }
};

/// What the examples have at one site.
struct Seen {
    std::vector<std::string> tokens;  ///< in order, and only the first few hundred
    std::set<std::string, std::less<>> known;
    Number least = highest_number;
    Number most = lowest_number;
    Number most_reads = 0;  ///< in one example
    Alphabet alphabet;
    std::string longest;  ///< of those, the greatest
    bool has_leading_zero = false;
    bool has_loose_space = false;
};

inline struct Knowledge {
    std::deque<Site> sites;
    std::deque<Seen> seen;  ///< by site
    std::vector<std::string> examples;

    // From the validator's source.
    std::set<unsigned> lines_with_assumed_bounds;
    std::set<unsigned> lines_about_tests;
    std::set<Number> numbers;
    std::vector<std::string> words;

    int site_count() const { return static_cast<int>(sites.size()); }
} knowledge;

inline bool is_numeral(const Alphabet& alphabet) {
    static const Alphabet digits = alphabet_of("0123456789");
    return (alphabet & ~digits).none();
}

inline bool has_leading_zero(std::string_view text) {
    return text.size() > 1 && text.front() == '0' && is_numeral(alphabet_of(text));
}

inline bool has_loose_space(std::string_view text) {
    return text.empty() || text.front() == ' ' || text.back() == ' ' ||
           text.find("  ") != text.npos;
}

/// Whether a numeral is meant where the pattern says only that there are digits.
inline bool wants_numeral(int site, const Pattern& pattern) {
    const Seen& seen = knowledge.seen[site];
    const Alphabet& used = seen.tokens.empty() ? pattern.alphabet : seen.alphabet;
    return !seen.has_leading_zero && pattern.shortest != pattern.longest && is_numeral(used) &&
           (!seen.tokens.empty() || used.count() > 2);
}

/// A number without a bound may pass the type in which every accepted solution reads it.
inline bool is_past_examples(int site, const Pattern& pattern, std::string_view text) {
    constexpr std::string_view safe_without_examples = "999999999";
    const Seen& seen = knowledge.seen[site];
    const std::string_view greatest = seen.known.empty() ? safe_without_examples : seen.longest;
    return knowledge.sites[site].most_trusted != highest_number && wants_numeral(site, pattern) &&
           std::pair(text.size(), text) > std::pair(greatest.size(), greatest);
}

/// Validators often let through what statements rule out without saying so. Such a text is used
/// only if an example has its like.
inline bool is_unusual(int site, const Pattern& pattern, std::string_view text) {
    const Seen& seen = knowledge.seen[site];
    if (knowledge.sites[site].is_unchecked) return !seen.known.contains(text);
    if (pattern.is_open() && (alphabet_of(text) & ~knowledge.sites[site].alphabet).any())
        return true;
    return is_past_examples(site, pattern, text) ||
           (!seen.has_loose_space && has_loose_space(text)) ||
           (has_leading_zero(text) && wants_numeral(site, pattern));
}

}  // namespace backwards
