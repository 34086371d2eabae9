// Takes choices back. The validator runs again with the values of an earlier trial, apart from
// those that its failed checks seem to be about, and the trial with fewer failures is kept.
#pragma once

#include "drawer.hpp"

namespace backwards {

/// What happens to one token.
struct Change {
    enum class Kind : unsigned char { redraw, nudge, copy, set } kind = Kind::redraw;
    /// The token to copy, the value to set, or the letter to nudge, which is any if it is negative.
    Number other = 0;
};

using Changes = std::unordered_map<int, Change>;

/// Gives each site its earlier values in turn, so that a changed count shifts no other site's.
class Replay : public Chooser {
public:
    /// With `is_tiled`, the design gives the sizes, and the other values repeat to fill them.
    Replay(const Trial& earlier, Changes changes, Design design, bool is_tiled = false)
        : earlier_(earlier),
          changes_(std::move(changes)),
          random_(design.seed, 1),
          drawer_(std::move(design)),
          is_tiled_(is_tiled),
          tokens_(earlier.cursors.size()) {
        for (int at = 0; at < std::ssize(earlier.tokens); ++at)
            tokens_[earlier.tokens[at].site].push_back(at);
    }

    Number number(const Read& read, const Trial& so_far) override {
        const auto [token, change] = next(read, so_far);
        if (token == nullptr || (is_tiled_ && is_dimension(knowledge.sites[read.site])))
            return drawer_.number(read, so_far);
        if (change == nullptr) return token->number;
        if (change->kind == Change::Kind::copy) return earlier_.tokens[change->other].number;
        if (change->kind == Change::Kind::set) return change->other;
        const Range range{read.low, read.high};
        const Number old = range.clamped(token->number);
        if (change->kind == Change::Kind::nudge) {
            const std::uint64_t reach =
                std::max<std::uint64_t>(range.width() >> random_.below(64), 1);
            return range.around(old, random_.one_in(2) && !is_size(read) ? reach : 2).pick(random_);
        }
        return is_size(read) ? Range{read.low, range.around(old, 3).high}.pick(random_)
                             : drawer_.number(read, so_far);
    }

    std::string text(const Read& read, const Trial& so_far) override {
        const auto [token, change] = next(read, so_far);
        if (token == nullptr || (change != nullptr && change->kind == Change::Kind::redraw))
            return drawer_.text(read, so_far);
        const bool is_copy = change != nullptr && change->kind == Change::Kind::copy;
        std::string text(earlier_.text_of(is_copy ? earlier_.tokens[change->other] : *token));
        const Site& site = knowledge.sites[read.site];
        if (text.empty() || site.is_unchecked) return text;
        if (is_tiled_ || site.rule.at_least.site != no_site) {
            const Number length = is_tiled_ ? std::ssize(drawer_.text(read, so_far))
                                            : ruled_range(read, so_far).clamped(std::ssize(text));
            while (std::ssize(text) <
                   std::min<Number>(length, static_cast<Number>(running.most_bytes)))
                text += text;
            text.resize(std::min<std::size_t>(length, text.size()));
        }
        if (change != nullptr && !is_copy && !text.empty()) nudge(text, read, change->other);
        return text;
    }

    bool ends(const Read& read, const Trial& so_far) override {
        const Token* token = next(read, so_far).first;
        return token == nullptr || is_tiled_ ? drawer_.ends(read, so_far) : token->number == 0;
    }

    void pass(char separator) override { drawer_.pass(separator); }

private:
    static bool is_size(const Read& read) { return knowledge.sites[read.site].is_size; }

    std::pair<const Token*, const Change*> next(const Read& read, const Trial& so_far) const {
        if (read.site >= std::ssize(tokens_) || tokens_[read.site].empty()) return {};
        const std::vector<int>& own = tokens_[read.site];
        const Number turn = so_far.cursors[read.site].reads;
        if (turn >= std::ssize(own) && !is_tiled_) return {};
        const int at = own[turn % std::ssize(own)];
        const auto change = changes_.find(at);
        return {&earlier_.tokens[at], change == changes_.end() ? nullptr : &change->second};
    }

    void nudge(std::string& text, const Read& read, Number blamed) {
        const std::string allowed =
            letters_of(read.pattern->alphabet & knowledge.sites[read.site].alphabet);
        const int length = static_cast<int>(text.size());
        const int at =
            blamed >= 0 && blamed < length ? static_cast<int>(blamed) : random_.below(length);
        const char letter = allowed.empty() ? text[at] : random_.pick(allowed);
        const bool keeps_length =
            read.low == read.high || knowledge.sites[read.site].rule.at_least.site != no_site;
        switch (random_.below(keeps_length ? 3 : 5)) {
            case 0:
                return std::swap(text[at], text[random_.below(length)]);
            case 3:
                text.erase(at, 1);
                return;
            case 4:
                text.insert(at + random_.below(2), 1, letter);
                return;
            default:
                text[at] = letter;
        }
    }

    const Trial& earlier_;
    Changes changes_;
    Random random_;
    Drawer drawer_;
    bool is_tiled_;
    std::vector<std::vector<int>> tokens_;  ///< by site
};

/// A check does not say which value it is about, so these guesses take turns.
enum class Blame : unsigned char { last_line, item_of_turn, last_token, order_of_last_two, any };

inline void change_any_token(const Trial& trial, int end, Random& random, Changes& changes) {
    // Counts and other single values come first, and are few among many items.
    const int at = random.below(random.one_in(3) ? std::min(end, 4) : end);
    const int other = random.below(end);
    const bool can_copy = trial.tokens[at].site == trial.tokens[other].site && random.one_in(2);
    changes[at] = can_copy
                      ? Change{Change::Kind::copy, other}
                      : Change{random.one_in(2) ? Change::Kind::nudge : Change::Kind::redraw, -1};
    if (can_copy && random.one_in(2)) changes[other] = {Change::Kind::copy, at};
}

inline void blame(const Trial& trial, const Failure& failure, Blame guess, Random& random,
                  Changes& changes) {
    constexpr int most_on_line = 4;
    const int last = failure.tokens_before - 1;
    if (last < 0) return;
    const Token& token = trial.tokens[last];
    switch (guess) {
        case Blame::last_line:
            for (int at = last;
                 at >= 0 && at > last - most_on_line && trial.tokens[at].line == token.line; --at) {
                if (at == last || trial.tokens[at].site != token.site) changes[at] = {};
            }
            return;
        case Blame::item_of_turn: {
            if (knowledge.sites[token.site].is_text()) {
                changes[last] = {Change::Kind::nudge, failure.turn};
                return;
            }
            const Number run = trial.cursors[token.site].reads_in_run;
            changes[static_cast<int>(
                std::clamp<Number>(last + 1 - run + failure.turn + random.below(2), 0, last))] = {};
            return;
        }
        case Blame::last_token:
            changes[last] = {random.one_in(2) ? Change::Kind::nudge : Change::Kind::redraw, -1};
            return;
        case Blame::order_of_last_two:
            if (last == 0) return;
            changes[last] = {Change::Kind::copy, last - 1};
            changes[last - 1] = {Change::Kind::copy, last};
            return;
        case Blame::any:
            return change_any_token(trial, last + 1, random, changes);
    }
}

inline Trial replay_trial(const Trial& earlier, Changes changes, const Design& design,
                          std::size_t most_bytes) {
    Replay replay(earlier, std::move(changes), design);
    return run_trial(replay, most_bytes);
}

/// Stops when the trial is valid, or after about `most_steps`.
inline Trial mended(Trial trial, Design design, std::size_t most_bytes, std::uint64_t most_steps) {
    constexpr std::size_t largest_searched_closely = 300;
    const std::uint64_t last_step = isolation.steps + most_steps;
    Random random(design.seed, 2);
    const Values own_values = design.shape.values;
    design.shape.edges = Edges::random;
    Blame guess = Blame::last_line;
    while (!trial.is_valid() && !trial.tokens.empty() && isolation.steps < last_step) {
        const bool is_small = trial.tokens.size() <= largest_searched_closely;
        design.seed = random.next();
        design.follows_rules = !is_small || random.one_in(3);
        design.follows_orders = is_small;
        design.shape.values =
            is_small ? random.pick(std::array{own_values, Values::tiny, Values::uniform,
                                              Values::lowest, Values::mixed})
                     : Values::uniform;
        Changes changes;
        if (trial.failures.empty()) {
            change_any_token(trial, static_cast<int>(trial.tokens.size()), random, changes);
        } else if (is_small) {
            const Blame drawn = random.one_in(2) ? Blame::any : static_cast<Blame>(random.below(4));
            blame(trial, random.one_in(2) ? trial.failures.front() : random.pick(trial.failures),
                  drawn, random, changes);
        } else {
            for (const Failure& failure : trial.failures)
                blame(trial, failure, guess, random, changes);
        }
        Trial next = replay_trial(trial, std::move(changes), design, most_bytes);
        if (next.cost() >= trial.cost())
            guess = static_cast<Blame>((static_cast<int>(guess) + 1) % 4);
        if (next.ending != Ending::too_long &&
            (next.cost() <= trial.cost() || (is_small && random.one_in(50))))
            trial = std::move(next);
    }
    return trial;
}

}  // namespace backwards
