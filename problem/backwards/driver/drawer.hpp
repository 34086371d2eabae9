// Chooses the values of a new input, by a shape and by the rules that were learnt.
#pragma once

#include <map>
#include <optional>

#include "spread.hpp"
#include "trial.hpp"

namespace backwards {

struct Design {
    Shape shape;
    Sizing sizing = Sizing::any;
    Number size = 1;  ///< of each count and length, as far as its bounds allow
    std::uint64_t seed = 0;
    /// Without them an input is more varied, but mostly needs mending.
    bool follows_rules = true;
    bool follows_orders = true;   ///< these hold for a whole run, and not for one value drawn again
    std::map<int, Number> fixed;  ///< the value or the length of a site, for an experiment
    std::map<int, char> filled;   ///< the only letter of a site, for an experiment
    std::set<int> shapeless;      ///< the sites that are uniform in any shape
    Number greatest_value = highest_number;
};

/// Whether a site's value or length decides how large an input is.
inline bool is_dimension(const Site& site) {
    return site.is_size || site.begins_record || site.kind >= Kind::end_of_file ||
           (site.is_text() && !site.has_one_length && site.rule.at_most.site == no_site);
}

inline bool repeats_tests(const Site& site) {
    return site.counts_tests || site.begins_record || site.kind == Kind::end_of_file;
}

inline std::vector<int> dimensions() {
    std::vector<int> found;
    for (int site = 0; site < knowledge.site_count(); ++site) {
        if (is_dimension(knowledge.sites[site])) found.push_back(site);
    }
    return found;
}

inline std::optional<Number> parsed_number(std::string_view text, int decimals = 0) {
    Number number = 0;
    if (decimals == 0) {
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        return error == std::errc() ? std::optional(number) : std::nullopt;
    }
    double real = 0;
    if (std::from_chars(text.begin(), text.end(), real).ec != std::errc()) return std::nullopt;
    for (; decimals > 0; --decimals) real *= 10;
    return static_cast<Number>(std::clamp(real + (real < 0 ? -0.5 : 0.5), -9e18, 9e18));
}

/// The bounds of a read, as far as the site's rule narrows them.
inline Range ruled_range(const Read& read, const Trial& so_far, bool follows_rules = true) {
    const Site& site = knowledge.sites[read.site];
    const Rule& rule = site.rule;
    // The other rules were guessed, and rule out some valid inputs.
    const bool is_format = !site.has_bounds || (site.is_text() && rule.at_least.site != no_site);
    if (!follows_rules && !is_format) return {read.low, read.high};
    const auto bound = [&](Tie tie, Number otherwise) {
        if (tie.site == no_site || so_far.cursors[tie.site].reads == 0) return otherwise;
        return std::clamp(so_far.cursors[tie.site].latest, lowest_number + 1, highest_number - 1) +
               tie.offset;
    };
    const Number high = read.clamped(std::min(rule.most, bound(rule.at_most, highest_number)));
    const Number low = read.clamped(std::max(rule.least, bound(rule.at_least, lowest_number)));
    return {std::min(low, high), high};
}

class Drawer : public Chooser {
public:
    explicit Drawer(Design design) : design_(std::move(design)) {
        const std::vector<int> all = dimensions();
        if (!all.empty()) singled_out_ = all[design_.seed % all.size()];
        const auto is_within_test = [](int site) { return !repeats_tests(knowledge.sites[site]); };
        has_sizes_within_tests_ = std::ranges::any_of(all, is_within_test);
    }

    Number number(const Read& read, const Trial& so_far) override {
        const Site& site = knowledge.sites[read.site];
        if (const auto fixed = design_.fixed.find(read.site);
            fixed != design_.fixed.end() && !closes(read, so_far))
            return fixed->second;
        if (closes(read, so_far))
            return parsed_number(site.closing.data(), read.decimals).value_or(0);
        if (pending_.first == read.site) return std::exchange(pending_, {no_site, 0}).second;
        Range range = ruled_range(read, so_far, design_.follows_rules);
        // A record that equals the closing line would end the input early.
        if (site.begins_record && parsed_number(site.closing.data()) == range.low)
            range.low = range.at(1);
        const Number chosen =
            site.is_size ? size_of(read.site, range) : value_of(read, range, so_far);
        if (rule_of(read.site).parity < 0 || (chosen & 1) == site.rule.parity) return chosen;
        return chosen > range.low ? chosen - 1 : range.at(1);
    }

    std::string text(const Read& read, const Trial& so_far) override {
        const Site& site = knowledge.sites[read.site];
        if (closes(read, so_far)) return site.closing.data();
        Spread& spread = spread_of(read.site);
        const std::vector<std::string>& tokens = knowledge.seen[read.site].tokens;
        const Rule& rule = rule_of(read.site);
        if ((rule.order == Order::copied || site.is_unchecked) && !tokens.empty())
            return spread.random().pick(tokens);
        const Number length = length_of(read, so_far);
        if (rule.order == Order::joined) return joined_texts(tokens, length, spread.random());
        const Turn row = turn_of(read.site, so_far);
        std::string text = letters(read, length, row);
        for (Number at = 0; rule.once.any() && at < std::ssize(text); ++at) {
            const Turn cell{row.index * length + at, row.count * length};
            text[at] = static_cast<char>(placed_once(read.site, cell).value_or(text[at]));
        }
        return text;
    }

    bool ends(const Read& read, const Trial& so_far) override {
        return so_far.cursors[read.site].reads_in_run >= records_of(read.site);
    }

    void pass(char separator) override { is_closing_ &= separator != '\n'; }

private:
    const Rule& rule_of(int site) const {
        static const Rule none;
        return design_.follows_rules ? knowledge.sites[site].rule : none;
    }
    Order order_of(int site) const {
        return design_.follows_orders ? rule_of(site).order : Order::free;
    }

    static std::string joined_texts(const std::vector<std::string>& texts, Number length,
                                    Random& random) {
        std::string all = random.pick(texts);
        const auto most = std::min<std::size_t>(length, running.most_bytes + all.size());
        for (std::string next;
             !(next = random.pick(texts)).empty() && all.size() + next.size() <= most;)
            all += next;
        return all;
    }

    Spread& spread_of(int site) {
        while (std::ssize(spreads_) <= site) {
            const int added = static_cast<int>(spreads_.size());
            Random random(design_.seed, added);
            Values values =
                design_.shapeless.contains(added) ? Values::uniform : design_.shape.values;
            if (values == Values::mixed)
                values = static_cast<Values>(random.below(static_cast<int>(Values::mixed)));
            const Number reach =
                std::min<Number>(design_.size, 30) +
                (knowledge.sites[added].is_repeated ? 0 : 2 * std::min<Number>(design_.size, 50));
            spreads_.emplace_back(values, 1 + random.up_to(reach), random);
        }
        return spreads_[site];
    }

    Number size_of(int site, Range range) {
        constexpr Number few = 3;
        Random& random = spread_of(site).random();
        const auto up_to = [&](Number most) {
            const Number least = range.clamped(random.one_in(8) ? 0 : 1);
            return Range{least, std::max(range.clamped(most), range.clamped(least + most / 4))}
                .pick(random);
        };
        const bool is_singled_out = site == singled_out_;
        // No judge's tests have both the most cases and the largest ones.
        const bool is_few_tests = repeats_tests(knowledge.sites[site]) && has_sizes_within_tests_;
        switch (design_.sizing) {
            case Sizing::any:
                return up_to(is_few_tests ? few : design_.size);
            case Sizing::only_one:
                return is_singled_out ? range.clamped(design_.size)
                       : is_few_tests ? range.clamped(1)
                                      : up_to(few);
            case Sizing::all_but_one:
                if (is_singled_out && !is_few_tests) return range.clamped(1);
                [[fallthrough]];
            default:
                return range.clamped(is_few_tests ? 1 : design_.size);
        }
    }

    /// No bound on their number can be trusted, so there are no more than the examples have.
    Number records_of(int site) {
        constexpr Number always_allowed = 12;
        const auto [entry, is_new] = records_.try_emplace(site);
        if (is_new)
            entry->second =
                size_of(site, {1, std::max(knowledge.seen[site].most_reads - 1, always_allowed)});
        return entry->second;
    }

    bool closes(const Read& read, const Trial& so_far) {
        if (knowledge.sites[read.site].begins_record) {
            const Number records = records_of(read.site);
            is_closing_ = so_far.cursors[read.site].reads % (records + 1) == records;
        }
        return is_closing_;
    }

    static Turn turn_of(int site, const Trial& so_far) {
        const Number index = so_far.cursors[site].reads_in_run;
        const auto [first, second] = knowledge.sites[site].counters;
        if (first == no_site)
            return {index, std::max<Number>(knowledge.seen[site].most_reads, index + 1)};
        const auto value = [&](int counter) {
            return counter == no_site
                       ? 1
                       : std::clamp<Number>(so_far.cursors[counter].latest, 1, most_tokens);
        };
        const Number count = value(first) * value(second);
        return {index % count, count};
    }

    /// The first and the last cell are where such things as a start and a goal hurt most.
    std::optional<Number> placed_once(int site, Turn cell) {
        const Alphabet& once = knowledge.sites[site].rule.once;
        if (cell.index == 0 || !places_.contains(site)) {
            std::map<Number, Number>& places = places_[site] = {};
            for (Number value = 0; value < std::ssize(once) && std::ssize(places) < cell.count;
                 ++value) {
                if (!once[value]) continue;
                const bool at_end = design_.sizing != Sizing::any && places.size() < 2;
                Number place = at_end ? std::ssize(places) * (cell.count - 1)
                                      : Range{0, cell.count - 1}.pick(spread_of(site).random());
                while (!places.emplace(place, value).second) place = (place + 1) % cell.count;
            }
        }
        const std::map<Number, Number>& places = places_[site];
        const auto found = places.find(cell.index);
        return found == places.end() ? std::nullopt : std::optional(found->second);
    }

    Number value_of(const Read& read, Range range, const Trial& so_far) {
        const Site& site = knowledge.sites[read.site];
        Spread& spread = spread_of(read.site);
        const Turn turn = turn_of(read.site, so_far);
        const std::vector<std::string>& tokens = knowledge.seen[read.site].tokens;
        if (!site.is_index) range.high = range.clamped(design_.greatest_value);
        switch (order_of(read.site)) {
            case Order::distinct:
                return spread.distinct(range, turn);
            case Order::distinct_cells:
                return spread.beside(so_far.tokens.empty() ? 0 : so_far.tokens.back().number, range,
                                     turn);
            case Order::ascending:
            case Order::descending:
                return spread.in_order(range, turn, site.rule.order == Order::descending);
            case Order::earlier:
                return spread.next({range.low, range.at(turn.index)}, {});
            case Order::distinct_pairs:
            case Order::tree:
                return edge_of(read.site, range, turn);
            case Order::copied:
                if (!tokens.empty())
                    return parsed_number(spread.random().pick(tokens), read.decimals).value_or(0);
                break;
            default:
                break;
        }
        if (site.is_index && site.partner != no_site && design_.shape.edges != Edges::random &&
            !design_.shapeless.contains(read.site))
            return edge_of(read.site, range, turn);
        // Vertices that were all equal would leave a graph without edges.
        const bool ends_edge = !so_far.tokens.empty() &&
                               knowledge.sites[so_far.tokens.back().site].partner == read.site;
        if (site.is_index && (site.partner != no_site || ends_edge))
            return range.pick(spread.random());
        if (rule_of(read.site).once.none()) return spread.next(range, turn);
        if (const std::optional<Number> placed = placed_once(read.site, turn)) return *placed;
        Number value = spread.next(range, turn);
        for (int tries = 0; tries < 30 && value >= 0 && value < 128 && site.rule.once[value];
             ++tries)
            value = range.pick(spread.random());
        return value;
    }

    Number edge_of(int site, Range vertices, Turn turn) {
        const Order order = order_of(site);
        const int partner = knowledge.sites[site].partner;
        Edges layout = design_.shapeless.contains(site) ? Edges::random : design_.shape.edges;
        if (order == Order::tree && (layout == Edges::random || layout == Edges::widest))
            layout = Edges::tree;
        const auto [first, second] =
            spread_of(site).edge(layout, vertices, turn, order != Order::free);
        pending_ = {partner, second};
        return first;
    }

    Number length_of(const Read& read, const Trial& so_far) {
        if (const auto fixed = design_.fixed.find(read.site); fixed != design_.fixed.end())
            return read.clamped(fixed->second);
        const Site& site = knowledge.sites[read.site];
        Range range = ruled_range(read, so_far, design_.follows_rules);
        range.low = range.clamped(1);
        if (!is_dimension(site)) range.high = range.clamped(design_.size);
        const Number planned = is_dimension(site) ? size_of(read.site, range) : range.high;
        const Values values = design_.shape.values;
        const bool varies =
            site.is_repeated && (values == Values::uniform || values == Values::magnitudes);
        return varies ? Range{range.low, planned}.pick(spread_of(read.site).random()) : planned;
    }

    std::string letters(const Read& read, Number length, Turn row) {
        const Rule& rule = rule_of(read.site);
        Spread& spread = spread_of(read.site);
        const auto& alternatives = read.pattern->alternatives;
        const Number alternative =
            alternatives.size() > 1 ? spread.next({0, std::ssize(alternatives) - 1}, row) : 0;
        const Pattern::Sequence& sequence = alternatives[alternative];
        Number spare = length;
        for (const Pattern::Piece& piece : sequence) spare -= piece.least;
        const auto filled = design_.filled.find(read.site);
        std::string text;
        for (const Pattern::Piece& piece : sequence) {
            Number extra = std::clamp<Number>(spare, 0, piece.most - piece.least);
            if (&piece != &sequence.back() && spread.random().one_in(2))
                extra = Range{0, extra}.pick(spread.random());
            spare -= extra;
            std::string allowed = letters_of(piece.alphabet & knowledge.sites[read.site].alphabet &
                                             ~rule.avoided & ~rule.once);
            if (allowed.empty()) allowed = letters_of(piece.alphabet) + '\0';
            if (filled != design_.filled.end()) allowed = filled->second;
            const Number count =
                std::min<Number>(piece.least + extra, static_cast<Number>(running.most_bytes) + 1);
            for (Number at = 0; at < count; ++at)
                text += allowed[spread.next({0, std::ssize(allowed) - 1}, {at, count})];
        }
        if (filled == design_.filled.end()) make_usual(read, text);
        return text;
    }

    void make_usual(const Read& read, std::string& text) {
        if (!is_unusual(read.site, *read.pattern, text)) return;
        const std::string solid = letters_of(
            read.pattern->alphabet & knowledge.sites[read.site].alphabet & ~alphabet_of(" 0"));
        for (std::size_t at = 0; at < text.size() && !solid.empty(); ++at) {
            const bool is_at_edge = at == 0 || at + 1 == text.size() || text[at - 1] == ' ';
            if ((text[at] == ' ' && is_at_edge) || (text[at] == '0' && at == 0))
                text[at] = spread_of(read.site).random().pick(solid);
        }
        while (text.size() > 1 && is_past_examples(read.site, *read.pattern, text)) text.pop_back();
    }

    Design design_;
    int singled_out_ = no_site;
    bool has_sizes_within_tests_ = false;
    std::deque<Spread>
        spreads_;  ///< by site, so that a change at one leaves the others as they are
    std::map<int, Number> records_;
    std::map<int, std::map<Number, Number>> places_;
    std::pair<int, Number> pending_{no_site, 0};  ///< the other end of an edge
    bool is_closing_ = false;
};

inline Trial draw_trial(const Design& design, std::size_t most_bytes) {
    Drawer drawer(design);
    return run_trial(drawer, most_bytes);
}

}  // namespace backwards
