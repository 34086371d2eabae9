// Learns a rule for each site, under which drawn inputs pass the validator's own checks. Taking
// choices back makes a small input valid, but only such rules make a large one.
#pragma once

#include "survey.hpp"

namespace backwards {

/// Large enough that few checks hold by chance.
inline constexpr Number learning_size = 14;

/// Tiny values repeat themselves, and uniform ones pass bounds that only a check states.
inline std::vector<Trial> learning_trials() {
    std::vector<Trial> trials;
    for (const Values values : {Values::uniform, Values::tiny, Values::uniform}) {
        Design design{.shape = {.values = values},
                      .sizing = Sizing::all,
                      .size = learning_size,
                      .seed = trials.size()};
        if (trials.size() == 1 && trials.front().text.size() < 50 * learning_size) design.size *= 4;
        if (trials.size() == 2) design.sizing = Sizing::any;
        trials.push_back(draw_trial(design, experiment_bytes));
    }
    return trials;
}

inline Number cost_of(const std::vector<Trial>& trials) {
    Number cost = 0;
    for (const Trial& trial : trials) cost += trial.cost();
    return cost;
}

inline void add_ties(int site, const Trial& trial, std::vector<Rule>& rules) {
    constexpr int most_tied = 5;
    const Site& own = knowledge.sites[site];
    for (int other = site - 1, tied = 0; other >= 0 && tied < most_tied; --other) {
        const Site& earlier = knowledge.sites[other];
        if (earlier.kind != Kind::number || trial.cursor(other).reads == 0) continue;
        ++tied;
        if (own.is_text()) {
            Rule& rule = rules.emplace_back(own.rule);
            rule.at_least = rule.at_most = {other};
        }
        for (const int strictness : {0, 1}) {
            rules.emplace_back(own.rule).at_most = {other, -strictness};
            // An item that must reach a count would be the same everywhere.
            if (own.is_size || !own.is_repeated || !earlier.is_size)
                rules.emplace_back(own.rule).at_least = {other, strictness};
        }
    }
}

inline void add_bounds(const Rule& own, const Read& read, std::vector<Rule>& rules) {
    for (const Number number :
         std::set<Number, std::greater<>>(knowledge.numbers.begin(), knowledge.numbers.end())) {
        if (number >= read.high || number <= read.low) continue;
        rules.emplace_back(own).most = number;
        if (read.pattern != nullptr) rules.back().least = number;
        if (read.pattern != nullptr) rules.emplace_back(own).most = number;
        if (-number > read.low) rules.emplace_back(own).least = -number;
    }
    for (const Number least : {Number{0}, Number{1}, Number{2}, Number{3}}) {
        if (least > read.low && least < read.high) rules.emplace_back(own).least = least;
    }
}

inline void add_rare_values(const Rule& own, const Read& read, std::vector<Rule>& rules) {
    constexpr std::size_t most_symbols = 12;
    Alphabet symbols;
    if (read.pattern != nullptr)
        symbols = read.pattern->alphabet & knowledge.sites[read.site].alphabet & ~own.avoided;
    for (Number value = 0; read.pattern == nullptr && value < 10 && read.high < 10; ++value)
        symbols[value] = value == read.clamped(value);
    for (std::size_t symbol = 0; symbol < symbols.size() && symbols.count() <= most_symbols;
         ++symbol) {
        if (!symbols[symbol] || own.once[symbol]) continue;
        rules.emplace_back(own).once.set(symbol);
        if (read.pattern != nullptr && symbols.count() > 1)
            rules.emplace_back(own).avoided.set(symbol);
    }
}

/// The rules one step from a site's own. Those that leave the most freedom come first.
inline std::vector<Rule> rules_near(int site, const Trial& trial) {
    const Site& own = knowledge.sites[site];
    const Read read = trial.cursor(site).latest_read;
    std::vector<Rule> rules;
    if (own.kind >= Kind::end_of_file || own.is_unchecked || trial.cursor(site).reads == 0)
        return rules;
    if (own.kind == Kind::number && own.is_repeated && !own.is_size) {
        for (const Order order :
             {Order::distinct, Order::distinct_pairs, Order::tree, Order::distinct_cells,
              Order::ascending, Order::descending, Order::earlier}) {
            if (own.partner != no_site || (order != Order::distinct_pairs && order != Order::tree))
                rules.emplace_back(own.rule).order = order;
        }
    }
    add_ties(site, trial, rules);
    if (own.is_text() && !knowledge.seen[site].tokens.empty())
        rules.emplace_back(own.rule).order = Order::joined;
    if (own.is_repeated || own.is_text()) add_rare_values(own.rule, read, rules);
    for (const int parity : {0, 1}) {
        if (own.kind == Kind::number) rules.emplace_back(own.rule).parity = parity;
    }
    add_bounds(own.rule, read, rules);
    if (!own.is_size && !knowledge.seen[site].tokens.empty())
        rules.emplace_back(own.rule).order = Order::copied;
    return rules;
}

/// The sites that were read last before the first failure.
inline std::vector<int> suspected_sites(const Trial& trial) {
    constexpr std::size_t most_suspected = 8;
    std::vector<int> sites;
    for (Number at = trial.failures.empty() ? std::ssize(trial.tokens)
                                            : trial.failures.front().tokens_before;
         at > 0 && sites.size() < most_suspected; --at) {
        if (std::ranges::count(sites, trial.tokens[at - 1].site) == 0)
            sites.push_back(trial.tokens[at - 1].site);
    }
    return sites;
}

/// A rule that leaves few inputs avoids many failures, and is worth less for that.
inline bool is_narrowing(const Rule& rule, const Rule& before) {
    return rule.order == Order::copied || rule.most != before.most ||
           rule.avoided != before.avoided || rule.least != before.least;
}

/// Adopts the one change of a rule that helps most. False if none does.
inline bool improve_a_rule(const std::vector<Trial>& trials, const Trial& failed,
                           std::uint64_t last_step) {
    struct Candidate {
        int site = no_site;
        Rule rule;
        Number cost = 0;
    };
    const Number cost = cost_of(trials);
    std::array<Candidate, 2> best{{{.cost = cost - cost / 8}, {.cost = cost - cost / 3}}};
    if (failed.ending != Ending::finished) best[0].cost = best[1].cost = cost - 10;
    for (const int site : suspected_sites(failed)) {
        const Rule before = knowledge.sites[site].rule;
        for (const Rule& rule : rules_near(site, failed)) {
            if (isolation.steps > last_step || best[0].cost == 0) break;
            knowledge.sites[site].rule = rule;
            const std::vector<Trial> changed = learning_trials();
            // An input with nothing in it breaks few checks.
            const bool is_emptied =
                trials.front().ending == Ending::finished &&
                3 * changed.front().tokens.size() < trials.front().tokens.size();
            const bool is_cut_short = is_dimension(knowledge.sites[site]) &&
                                      rule.most < learning_size && rule.least != rule.most &&
                                      knowledge.sites[site].has_bounds;
            const Number tried = is_emptied || is_cut_short ? cost : cost_of(changed);
            Candidate& kept = best[is_narrowing(rule, before) ? 1 : 0];
            if (tried < kept.cost) kept = {site, rule, tried};
        }
        knowledge.sites[site].rule = before;
    }
    const Candidate& chosen = best[0].site != no_site ? best[0] : best[1];
    if (chosen.site == no_site) return false;
    Site& site = knowledge.sites[chosen.site];
    site.rule = chosen.rule;
    if (site.is_text() && site.rule.at_most.site != no_site)
        knowledge.sites[site.rule.at_most.site].is_size = true;
    return true;
}

inline void learn_rules() {
    constexpr int most_rules = 16;
    const std::uint64_t last_step = isolation.steps + 120'000'000;
    for (int learnt = 0; learnt < most_rules; ++learnt) {
        const std::vector<Trial> trials = learning_trials();
        const auto improves = [&](const Trial& trial) {
            return !trial.is_valid() && improve_a_rule(trials, trial, last_step);
        };
        if (std::ranges::none_of(trials, improves)) return;
    }
}

/// The number of the source past which a check refuses a site's value or length.
inline std::optional<Number> checked_bound(int site) {
    constexpr Number largest_tried = 2'000'000;
    Design design{.shape = {.values = Values::tiny}, .sizing = Sizing::all, .size = 3};
    const auto places_failed = [&](Number value) {
        design.fixed[site] = value;
        std::set<unsigned> places;
        for (const Failure& failure : draw_trial(design, 2 * largest_tried).failures)
            places.insert(failure.place);
        return places;
    };
    for (const Number number : knowledge.numbers) {
        if (number < learning_size || number > largest_tried) continue;
        const std::set<unsigned> within = places_failed(number);
        const std::set<unsigned> past = places_failed(number + 2);
        if (!std::ranges::includes(within, past)) return number;
    }
    return std::nullopt;
}

/// A validator's author had to make up the bounds that a statement left out, and solutions that
/// the site accepted never met them.
inline void distrust_assumed_bounds() {
    constexpr Number usual_bound_on_tests = 100'000;
    const std::vector<Trial> trials = learning_trials();
    for (int site = 0; site < knowledge.site_count(); ++site) {
        Site& own = knowledge.sites[site];
        const auto reader = std::ranges::max_element(
            trials, {}, [&](const Trial& trial) { return trial.cursor(site).reads; });
        const Read read = reader->cursor(site).latest_read;
        const bool is_unbounded = own.rule.at_most.site == no_site &&
                                  own.rule.most == highest_number &&
                                  (!own.has_bounds || (own.is_size && read.high >= unbounded));
        if (is_unbounded && (own.is_text() || own.is_size))
            own.rule.most = checked_bound(site).value_or(highest_number);
        const bool is_assumed = knowledge.lines_with_assumed_bounds.contains(own.line) &&
                                !own.is_index && own.rule.at_most.site == no_site;
        if (is_assumed || (is_unbounded && own.rule.most == highest_number) ||
            (own.counts_tests && read.high == usual_bound_on_tests))
            trust_only_examples(site);
    }
}

}  // namespace backwards
