// Finds out what each site is, from the examples and by experiments: a size is a number that
// changes how much is read after it, and a letter is allowed if a text of it fails fewer checks.
#pragma once

#include "text_reader.hpp"

namespace backwards {

inline constexpr std::size_t experiment_bytes = 200'000;

inline void note_tokens(const Trial& example) {
    constexpr std::size_t most_kept = 300;
    for (const Token& token : example.tokens) {
        Seen& seen = knowledge.seen[token.site];
        const std::string_view text = example.text_of(token);
        seen.least = std::min(seen.least, token.number);
        seen.most = std::max(seen.most, token.number);
        seen.most_reads = std::max(seen.most_reads, example.cursors[token.site].reads);
        const bool is_closing =
            knowledge.sites[token.site].closing.data() == text && token.line + 1 == example.lines;
        if (seen.tokens.size() < most_kept && !is_closing) seen.tokens.emplace_back(text);
        if (!knowledge.sites[token.site].is_text()) continue;
        seen.known.emplace(text);
        if (std::pair(text.size(), text) >
            std::pair(seen.longest.size(), std::string_view(seen.longest)))
            seen.longest = text;
        seen.alphabet |= alphabet_of(text);
        seen.has_leading_zero |= has_leading_zero(text);
        seen.has_loose_space |= has_loose_space(text);
    }
}

/// Those that the validator reads just as they are.
inline std::vector<Trial> read_examples() {
    std::vector<Trial> examples;
    const std::uint64_t last_step = isolation.steps + 20'000'000;
    for (const std::string& text : knowledge.examples) {
        if (isolation.steps > last_step) break;
        Trial example = read_trial(text, true);
        if (!example.is_valid()) continue;
        note_tokens(example);
        examples.push_back(std::move(example));
    }
    return examples;
}

/// A small input with this one value at every site that is known, so that a change at one shows.
inline Design plain_design(Number value = 3) {
    Design design{.shape = {.values = Values::tiny}, .sizing = Sizing::all, .size = 2, .seed = 1};
    for (int site = 0; site < knowledge.site_count(); ++site) design.fixed[site] = value;
    return design;
}

/// Each run may reach sites that no earlier one did.
inline void discover_sites() {
    constexpr int rounds = 12;
    for (int round = 0; round < rounds; ++round) {
        Design design = plain_design(round % 4 + 1);
        design.seed = round;
        for (int site = 0; site < knowledge.site_count() && round >= 4; ++site)
            design.fixed[site] = Random(round, site).below(5);
        draw_trial(design, experiment_bytes / 20);
    }
}

inline void set_closing(Site& site, std::string_view text) {
    site.closing = {};
    text.copy(site.closing.data(), site.closing.size() - 1);
}

inline void find_closing_line(const std::vector<Trial>& examples) {
    const Trial endless = draw_trial(plain_design(), experiment_bytes);
    if (endless.ending == Ending::finished || endless.tokens.size() < 1000) return;
    const auto head = std::ranges::find_if(endless.tokens, [&](const Token& token) {
        return endless.cursors[token.site].reads > 100;
    });
    if (head == endless.tokens.end()) return;
    knowledge.sites[head->site].begins_record = true;
    const auto closes = [] {
        return draw_trial(plain_design(), experiment_bytes / 20).ending == Ending::finished;
    };
    if (!examples.empty()) {
        for (const Token& token : examples.front().tokens) {
            if (token.line + 1 == examples.front().lines)
                set_closing(knowledge.sites[token.site], examples.front().text_of(token));
        }
        if (closes()) return;
    }
    std::vector<std::string> candidates{"0", "-1"};
    candidates.insert(candidates.end(), knowledge.words.begin(), knowledge.words.end());
    for (const std::string& candidate : candidates) {
        for (Site& site : knowledge.sites) set_closing(site, candidate);
        if (closes()) return;
    }
    for (Site& site : knowledge.sites) set_closing(site, "");
    knowledge.sites[head->site].begins_record = false;
}

/// Raises one number, and notes what that changes.
inline void try_as_size(int site, Design design, std::vector<std::vector<int>>& counters) {
    const Trial lower = draw_trial(design, experiment_bytes);
    const Cursor cursor = lower.cursor(site);
    const Read& read = cursor.latest_read;
    // A number with so few values that comes again and again names a kind of query.
    if (cursor.reads == 0 ||
        (cursor.reads > 1 && Range{read.low, cursor.greatest_bound}.width() < 4 && read.low < 2))
        return;
    design.fixed[site] =
        cursor.latest < read.high ? Range{cursor.latest, read.high}.at(2) : cursor.latest - 1;
    const Trial higher = draw_trial(design, experiment_bytes);
    const int sign = higher.cursor(site).latest > cursor.latest ? 1 : -1;
    for (int other = 0; other < std::ssize(lower.cursors); ++other) {
        const Cursor before = lower.cursor(other);
        const Cursor after = higher.cursor(other);
        if (other == site || before.reads == 0 || after.reads == 0) continue;
        const bool is_counted = sign * (after.reads - before.reads) > 0;
        const bool is_bounded =
            after.greatest_bound != before.greatest_bound &&
            (before.reads > cursor.reads || before.latest_read.pattern != nullptr);
        if (is_counted && std::ranges::count(counters[other], site) == 0)
            counters[other].push_back(site);
        knowledge.sites[other].is_index |= is_bounded;
        knowledge.sites[site].is_size |= is_counted || is_bounded;
    }
}

inline void note_repeats(const Trial& trial) {
    for (std::size_t at = 0; at < trial.tokens.size(); ++at) {
        const Token& token = trial.tokens[at];
        Site& site = knowledge.sites[token.site];
        site.is_repeated |= trial.cursors[token.site].reads > 1;
        if (at + 1 == trial.tokens.size() || site.kind != Kind::number || site.is_size ||
            !site.is_repeated)
            continue;
        const Token& next = trial.tokens[at + 1];
        const bool is_second =
            at > 0 && knowledge.sites[trial.tokens[at - 1].site].partner == token.site;
        if (!is_second && next.line == token.line && next.site != token.site &&
            !knowledge.sites[next.site].is_text() &&
            trial.cursors[next.site].greatest_bound == trial.cursors[token.site].greatest_bound)
            site.partner = next.site;
    }
}

inline void find_sizes() {
    const int count = knowledge.site_count();
    std::vector<std::vector<int>> counters(count);
    for (const Number value : {3, 1, 2}) {
        for (int site = 0; site < count && knowledge.site_count() == count; ++site) {
            if (knowledge.sites[site].kind != Kind::number) continue;
            Design design = plain_design(value);
            // The other values pick the branches, but each loop should still run a few times.
            for (int other = 0; other < count; ++other) {
                if (knowledge.sites[other].is_size || other == site) design.fixed[other] = 3;
            }
            try_as_size(site, design, counters);
        }
    }
    const Trial plain = draw_trial(plain_design(), experiment_bytes);
    for (int site = 0; site < count; ++site) {
        std::vector<int>& own = counters[site];
        std::ranges::sort(own, std::greater{}, [&](int counter) {
            return std::pair(plain.cursor(counter).reads, counter);
        });
        if (own.empty()) continue;
        const bool is_grid =
            own.size() > 1 && plain.cursor(own[0]).reads == plain.cursor(own[1]).reads;
        knowledge.sites[site].counters = {own[0], is_grid ? own[1] : no_site};
        knowledge.sites[site].is_repeated = true;
        // A square has one count for both of its sides.
        const Number side = plain.cursor(own[0]).latest;
        if (!is_grid && side > 1 &&
            plain.cursor(site).reads == side * side * plain.cursor(own[0]).reads)
            knowledge.sites[site].counters[1] = own[0];
    }
    for (const Number value : {3, 1, 2})
        note_repeats(draw_trial(plain_design(value), experiment_bytes));
}

/// The rows of a grid have one length in every example, even if the validator does not check it.
inline void tie_lengths(const std::vector<Trial>& examples) {
    std::map<int, std::set<int>> equal_to;
    for (const Trial& example : examples) {
        std::map<int, Number> latest;
        for (const Token& token : example.tokens) {
            if (knowledge.sites[token.site].kind == Kind::number) latest[token.site] = token.number;
            if (!knowledge.sites[token.site].is_text()) continue;
            const auto [entry, is_new] = equal_to.try_emplace(token.site);
            for (const auto& [site, number] : latest) {
                if (number != token.number) entry->second.erase(site);
                if (number == token.number && is_new) entry->second.insert(site);
            }
        }
    }
    for (const auto& [site, sizes] : equal_to) {
        if (sizes.size() != 1 || knowledge.seen[site].least == knowledge.seen[site].most) continue;
        Rule& rule = knowledge.sites[site].rule;
        rule.at_least = rule.at_most = {*sizes.begin()};
        knowledge.sites[*sizes.begin()].is_size = true;
    }
}

/// Whether the validator minds a control character in the middle of an example's text.
inline bool checks_letters(int site, const std::vector<Trial>& examples) {
    for (const Trial& example : examples) {
        const auto token = std::ranges::find(example.tokens, site, &Token::site);
        if (token == example.tokens.end() || token->begin == token->end) continue;
        std::string damaged = example.text;
        damaged[token->end - 1] = '\1';
        return !read_trial(damaged, true).is_valid();
    }
    return false;
}

/// The letters of which a whole text fails fewer checks than one of control characters.
inline Alphabet accepted_letters(int site) {
    Design design = plain_design();
    const auto cost_with = [&](char letter) {
        design.filled[site] = letter;
        return draw_trial(design, experiment_bytes).cost();
    };
    const Number worst = cost_with('\1');
    Alphabet accepted;
    for (char letter = '!'; letter <= '~'; ++letter) accepted[letter] = cost_with(letter) < worst;
    return accepted;
}

inline void find_alphabet(int site, const std::vector<Trial>& examples) {
    constexpr std::size_t letters_of_free_text = 20;
    constexpr std::size_t most_listed_letters = 70;
    Site& own = knowledge.sites[site];
    const Seen& seen = knowledge.seen[site];
    const Alphabet accepted = accepted_letters(site);
    own.alphabet = accepted.count() <= most_listed_letters || seen.tokens.empty()
                       ? accepted | seen.alphabet
                       : seen.alphabet;
    if (own.alphabet.none()) own.alphabet = alphabet_of("0123456789");
    own.takes_words = seen.known.empty() && accepted.none();
    for (const std::string& word : knowledge.words) {
        if (own.takes_words) own.alphabet |= alphabet_of(word);
    }
    if (seen.known.empty()) return;
    own.is_unchecked =
        seen.alphabet.count() < letters_of_free_text && !checks_letters(site, examples);
    if (own.is_unchecked) own.rule.order = Order::copied;
}

inline void offer_words() {
    for (int site = 0; site < knowledge.site_count(); ++site) {
        if (knowledge.sites[site].takes_words) knowledge.seen[site].tokens = knowledge.words;
    }
}

/// Keeps a site to what the examples have, with a little more for the smallest of them.
inline void trust_only_examples(int site) {
    constexpr Number always_allowed = 10;
    const Seen& seen = knowledge.seen[site];
    Site& own = knowledge.sites[site];
    own.most_trusted = std::max(seen.most, always_allowed);
    own.least_trusted = std::min<Number>(seen.least, 1);
}

inline void survey(const std::vector<Trial>& examples) {
    discover_sites();
    find_closing_line(examples);
    discover_sites();
    find_sizes();
    if (knowledge.site_count() > 0 && knowledge.sites[0].is_size &&
        !knowledge.sites[0].begins_record)
        knowledge.sites[0].counts_tests |=
            knowledge.lines_about_tests.contains(knowledge.sites[0].line);
    tie_lengths(examples);
    std::map<int, const Pattern*> patterns;
    std::vector<Trial> all = examples;
    for (const Number value : {1, 2, 3})
        all.push_back(draw_trial(plain_design(value), experiment_bytes));
    for (const Trial& trial : all) {
        for (const Cursor& cursor : trial.cursors) {
            if (cursor.latest_read.pattern != nullptr)
                patterns[cursor.latest_read.site] = cursor.latest_read.pattern;
        }
    }
    for (const auto& [site, pattern] : patterns) {
        knowledge.sites[site].has_one_length =
            pattern->shortest == pattern->longest && !knowledge.sites[site].is_index;
        if (pattern->is_open()) find_alphabet(site, examples);
    }
    offer_words();
}

}  // namespace backwards
