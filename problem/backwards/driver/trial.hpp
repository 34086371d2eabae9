// One run of the validator, in which a chooser supplies each value that it reads.
#pragma once

#include <charconv>
#include <map>

#include "isolation.hpp"
#include "sites.hpp"

namespace backwards {

/// What a validator asks for. For a text, the bounds are those of its length.
struct Read {
    int site = 0;
    Number low = 0;
    Number high = 0;
    int decimals = 0;
    const Pattern* pattern = nullptr;

    Number clamped(Number number) const { return std::clamp(number, low, high); }
};

struct Token {
    int site = 0;
    int line = 0;
    unsigned begin = 0;  ///< in the text
    unsigned end = 0;
    Number number = 0;  ///< or its length
};

struct Failure {
    unsigned place = 0;  ///< the line of the check
    int tokens_before = 0;
    int turn = 0;  ///< how often the check had run since the latest read
};

/// Where one site is within a trial.
struct Cursor {
    Number reads = 0;
    Number reads_in_run = 0;
    Read latest_read;
    Number latest = 0;
    Number greatest_bound = lowest_number;
};

struct Trial {
    std::string text;
    std::vector<Token> tokens;
    std::vector<Failure> failures;
    std::vector<Cursor> cursors;  ///< by site
    Ending ending = Ending::stopped;
    int lines = 0;

    bool is_valid() const { return ending == Ending::finished && failures.empty(); }
    std::string_view text_of(const Token& token) const {
        return std::string_view(text).substr(token.begin, token.end - token.begin);
    }
    Cursor cursor(int site) const { return site < std::ssize(cursors) ? cursors[site] : Cursor{}; }

    /// How far it is from valid: 0 if it is.
    Number cost() const {
        constexpr Number unfinished = 10'000'000;
        constexpr Number each_place = 25;
        std::bitset<512> places;
        for (const Failure& failure : failures) places.set(failure.place % places.size());
        return each_place * static_cast<Number>(places.count()) + std::ssize(failures) +
               (ending == Ending::finished ? 0 : unfinished);
    }
};

class Chooser {
public:
    virtual ~Chooser() = default;

    /// The result may be out of bounds.
    virtual Number number(const Read& read, const Trial& so_far) = 0;
    virtual std::string text(const Read& read, const Trial& so_far) = 0;
    /// Whether the file or the line ends here.
    virtual bool ends(const Read& read, const Trial& so_far) = 0;
    virtual void pass(char /*separator*/) {}
    /// Whether its texts are the package's own, and so never too unusual.
    virtual bool is_trusted() const { return false; }
};

inline constexpr std::size_t most_tokens = 2'100'000;
inline constexpr std::uint64_t steps_of_token = 40;

/// The trial that is running.
inline struct Running {
    Chooser* chooser = nullptr;
    Trial trial;
    std::size_t most_bytes = 0;
    int latest_size = no_site;
    int tests_begun = 0;
    std::size_t patterns_length = 0;  ///< of all reads, as testlib parses the pattern for each
    struct Turns {
        std::size_t tokens_before = 0;
        int count = 0;
    };
    std::array<Turns, 64> turns;  ///< by the line of a check
} running;

inline Trial run_trial(Chooser& chooser, std::size_t most_bytes) {
    constexpr std::uint64_t most_steps = 600'000'000;
    running = {.chooser = &chooser, .most_bytes = most_bytes};
    running.trial.cursors.resize(knowledge.sites.size());
    running.trial.ending = run_validator(most_steps);
    isolation.steps +=
        steps_of_token * (running.trial.tokens.size() + 5) + running.trial.text.size();
    return std::move(running.trial);
}

inline int site_at(Place place, Kind kind, int part) {
    const unsigned column = place.column() << 2 | part;
    static std::map<std::pair<unsigned, unsigned>, int> by_place;
    for (int site = static_cast<int>(by_place.size()); site < knowledge.site_count(); ++site)
        by_place[{knowledge.sites[site].line, knowledge.sites[site].column}] = site;
    const auto [entry, is_new] =
        by_place.try_emplace({place.line(), column}, knowledge.site_count());
    if (is_new) {
        knowledge.sites.push_back({.line = place.line(), .column = column, .kind = kind});
        knowledge.seen.emplace_back();
        running.trial.cursors.emplace_back();
    }
    return entry->second;
}

inline const Pattern& pattern_of(std::string_view source) {
    static std::map<std::string, Pattern, std::less<>> parsed;
    const auto found = parsed.find(source);
    return (found != parsed.end() ? found : parsed.emplace(source, source).first)->second;
}

/// After a failed check the validator may loop for ever, so it then goes on only while it reads.
inline void limit_steps_after_failure() {
    const Trial& trial = running.trial;
    if (!trial.failures.empty())
        isolation.last_step =
            isolation.steps + 200'000 + 400 * trial.tokens.size() + 50 * trial.text.size();
}

inline void add_failure(unsigned place, int turn) {
    Trial& trial = running.trial;
    if (trial.failures.size() == most_tokens) return;
    trial.failures.push_back({place, static_cast<int>(trial.tokens.size()), turn});
    if (trial.failures.size() == 1) limit_steps_after_failure();
}

inline Read begin_read(Place place, Kind kind, Read read, int part = 0) {
    if (running.trial.text.size() > running.most_bytes ||
        running.trial.tokens.size() + running.patterns_length / 3 > most_tokens)
        stop(Ending::too_long);
    read.site = site_at(place, kind, part);
    if (read.low > read.high) reject(place);
    limit_steps_after_failure();
    const Site& site = knowledge.sites[read.site];
    read.high = read.clamped(site.most_trusted);
    read.low = read.clamped(site.least_trusted);
    return read;
}

inline void end_read(const Read& read, Number number, std::string_view text) {
    Trial& trial = running.trial;
    const auto begin = static_cast<unsigned>(trial.text.size());
    trial.text += text;
    trial.tokens.push_back(
        {read.site, trial.lines, begin, static_cast<unsigned>(trial.text.size()), number});
    Cursor& cursor = trial.cursors[read.site];
    cursor = {cursor.reads + 1, cursor.reads_in_run + 1, read, number,
              std::max(cursor.greatest_bound, read.high)};
    if (!knowledge.sites[read.site].is_size) return;
    running.latest_size = read.site;
    for (int site = 0; site < knowledge.site_count(); ++site) {
        if (knowledge.sites[site].counters[0] == read.site) trial.cursors[site].reads_in_run = 0;
    }
}

inline std::string spelled(Number number, int decimals) {
    std::string text = std::to_string(number);
    if (decimals == 0) return text;
    const int sign = number < 0 ? 1 : 0;
    text.insert(sign, std::max<Number>(decimals + 1 + sign - std::ssize(text), 0), '0');
    return text.insert(text.size() - decimals, ".");
}

// NOLINTBEGIN(misc-definitions-in-headers): the validator's object file needs these

Number read_number(Place place, Bounds bounds, int part) {
    const OutsideValidator outside;
    const Read read =
        begin_read(place, Kind::number, {0, bounds.low, bounds.high, bounds.decimals}, part);
    knowledge.sites[read.site].has_bounds = bounds.are_given;
    const Number number = read.clamped(running.chooser->number(read, running.trial));
    end_read(read, number, spelled(number, bounds.decimals));
    return number;
}

std::string_view read_text(Place place, Kind kind, std::string_view source) {
    static std::string text;
    const OutsideValidator outside;
    const Pattern& pattern = pattern_of(source);
    running.patterns_length += source.size();
    const Number shortest = std::max<Number>(pattern.shortest, kind == Kind::line ? 0 : 1);
    const Read read = begin_read(place, kind, {0, shortest, pattern.longest, 0, &pattern});
    knowledge.sites[read.site].has_bounds = pattern.longest < unbounded;
    text = running.chooser->text(read, running.trial);
    end_read(read, std::ssize(text), text);
    const bool is_trusted = running.chooser->is_trusted();
    if (!is_trusted && (!pattern.matches(text) || is_unusual(read.site, pattern, text) ||
                        (kind == Kind::word && text.find(' ') != std::string::npos)))
        add_failure(place.line(), 0);
    if (kind == Kind::line) read_separator('\n');
    if (running.trial.text.size() > running.most_bytes) stop(Ending::too_long);
    return text;
}

bool is_at_end(Place place, Kind kind) {
    const OutsideValidator outside;
    const Read read = begin_read(place, kind, {0, 0, 1});
    const bool ends = running.chooser->ends(read, running.trial);
    end_read(read, ends ? 0 : 1, "");
    if (ends) running.trial.cursors[read.site].reads_in_run = 0;
    return ends;
}

void read_separator(char separator) {
    const OutsideValidator outside;
    running.trial.text += separator;
    running.trial.lines += separator == '\n' ? 1 : 0;
    running.chooser->pass(separator);
}

void check(Place place, bool holds) {
    Running::Turns& turns = running.turns[place.line() % running.turns.size()];
    const std::size_t tokens = running.trial.tokens.size();
    turns = {tokens, turns.tokens_before == tokens ? turns.count + 1 : 1};
    if (holds) return;
    const OutsideValidator outside;
    add_failure(place.line(), turns.count - 1);
}

void reject(Place place) {
    check(place, false);
    stop(Ending::stopped);
}

void begin_test_case() {
    const bool is_first = running.tests_begun++ == 0;
    if (is_first && running.latest_size != no_site && running.trial.tokens.size() == 1)
        knowledge.sites[running.latest_size].counts_tests |=
            !knowledge.sites[running.latest_size].begins_record;
}

bool matches(std::string_view pattern, std::string_view text) {
    const OutsideValidator outside;
    return pattern_of(pattern).matches(text);
}

// NOLINTEND(misc-definitions-in-headers)

}  // namespace backwards
