// Lists the smallest inputs: all that have only the first few values at each read.
#pragma once

#include "drawer.hpp"

namespace backwards {

/// Runs through every sequence of choices, of which each has at most `width` options.
class Odometer : public Chooser {
public:
    explicit Odometer(Number width) : width_(width) {}

    Number number(const Read& read, const Trial& so_far) override {
        if (knowledge.sites[read.site].begins_record && so_far.cursors[read.site].reads > 0)
            is_closing_ = true;
        if (is_closing_)
            return parsed_number(knowledge.sites[read.site].closing.data()).value_or(0);
        const Range allowed{read.low, read.high};
        if (knowledge.sites[read.site].counts_tests) return allowed.clamped(1);
        const Range near =
            allowed.near_zero(allowed.low < 0 && allowed.high > 0 ? width_ / 2 : width_ - 1);
        return near.at(choose(static_cast<Number>(near.width()) + 1));
    }

    std::string text(const Read& read, const Trial& so_far) override {
        const Site& site = knowledge.sites[read.site];
        if (site.begins_record && so_far.cursors[read.site].reads > 0) is_closing_ = true;
        if (is_closing_) return site.closing.data();
        const std::vector<std::string>& tokens = knowledge.seen[read.site].tokens;
        if ((site.is_unchecked || site.takes_words) && !tokens.empty())
            return tokens[choose(std::min(std::ssize(tokens), std::ptrdiff_t{width_}))];
        const Range lengths = ruled_range(read, so_far, false);
        const Range shortest = lengths.around(lengths.low, width_ - 1);
        Number spare = std::min<Number>(
            shortest.at(choose(static_cast<Number>(shortest.width()) + 1)), most_bytes);
        const Pattern::Sequence& sequence =
            read.pattern->alternatives[choose(std::ssize(read.pattern->alternatives))];
        for (const Pattern::Piece& piece : sequence) spare -= piece.least;
        std::string text;
        for (const Pattern::Piece& piece : sequence) {
            const std::string letters = letters_of(piece.alphabet & site.alphabet);
            const Number extra = std::clamp<Number>(spare, 0, piece.most - piece.least);
            spare -= extra;
            for (Number left = std::min(piece.least + extra, most_bytes);
                 left > 0 && !letters.empty(); --left)
                text += letters[choose(std::min<Number>(std::ssize(letters), width_))];
        }
        return text;
    }

    bool ends(const Read& read, const Trial& so_far) override {
        return so_far.cursors[read.site].reads_in_run > 0;
    }

    /// Moves on to the next sequence. False after the last.
    bool advance() {
        wheels_.resize(turned_);
        turned_ = 0;
        is_closing_ = false;
        while (!wheels_.empty() && ++wheels_.back().chosen >= wheels_.back().options)
            wheels_.pop_back();
        return !wheels_.empty();
    }

    static constexpr Number most_bytes = 400;

private:
    struct Wheel {
        Number chosen = 0;
        Number options = 0;
    };

    Number choose(Number options) {
        if (turned_ == wheels_.size()) wheels_.push_back({0, options});
        return std::min(wheels_[turned_++].chosen, options - 1);
    }

    Number width_;
    std::vector<Wheel> wheels_;
    std::size_t turned_ = 0;
    bool is_closing_ = false;
};

/// The shortest come first.
inline std::vector<std::string> smallest_inputs(std::size_t count) {
    const std::uint64_t last_step = isolation.steps + 10'000'000;
    const auto is_shorter = [](const std::string& one, const std::string& other) {
        return std::pair(one.size(), one) < std::pair(other.size(), other);
    };
    std::set<std::string, decltype(is_shorter)> found;
    for (Number width = 1; std::cmp_less_equal(width, count) && found.size() < count;
         width += 1 + width / 4) {
        Odometer odometer(width);
        for (bool has_more = true;
             has_more && found.size() < 4 * count && isolation.steps < last_step;
             has_more = odometer.advance()) {
            Trial trial = run_trial(odometer, Odometer::most_bytes);
            if (trial.is_valid()) found.insert(std::move(trial.text));
        }
    }
    return {found.begin(),
            std::next(found.begin(), static_cast<std::ptrdiff_t>(std::min(count, found.size())))};
}

}  // namespace backwards
