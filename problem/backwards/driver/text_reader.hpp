// Gives the validator the values of a text, which may have been edited with no regard to it. Each
// value becomes the nearest one that is allowed, what is too much is dropped, and what is missing
// is drawn.
#pragma once

#include "drawer.hpp"

namespace backwards {

class TextReader : public Chooser {
public:
    /// An example is taken as it is.
    TextReader(std::string_view text, bool is_example) : rest_(text), is_example_(is_example) {}

    Number number(const Read& read, const Trial& so_far) override {
        const std::optional<Number> given = parsed_number(take(" \n"), read.decimals);
        return given ? *given : missing_.number(read, so_far);
    }

    std::string text(const Read& read, const Trial& so_far) override {
        const Site& site = knowledge.sites[read.site];
        const bool is_missing = rest_.empty();
        std::string given(site.kind == Kind::character
                              ? take_character()
                              : take(site.kind == Kind::word ? " \n" : "\n"));
        if (is_missing || (given.empty() && read.low > 0)) return missing_.text(read, so_far);
        if (is_example_ || given.empty() || site.is_unchecked) return given;
        const bool is_tied = site.rule.at_least.site != no_site;
        const Range lengths = is_tied ? ruled_range(read, so_far) : Range{read.low, read.high};
        given.resize(
            std::min<std::size_t>(lengths.clamped(std::ssize(given)), running.most_bytes + 1),
            given.back());
        return given;
    }

    bool ends(const Read& read, const Trial& /*so_far*/) override {
        return rest_.empty() ||
               (knowledge.sites[read.site].kind == Kind::end_of_line && rest_.front() == '\n');
    }

    void pass(char separator) override {
        if (separator == '\n') take("\n");
        if (rest_.starts_with(separator)) rest_.remove_prefix(1);
        missing_.pass(separator);
    }

    bool is_trusted() const override { return is_example_; }

private:
    std::string_view take(std::string_view ends) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view take_character() {
        const std::string_view taken = rest_.substr(0, 1);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    bool is_example_;
    Drawer missing_{{.shape = {.values = Values::tiny}, .sizing = Sizing::all}};
};

inline Trial read_trial(std::string_view text, bool is_example) {
    constexpr std::size_t room_to_grow = 2000;
    TextReader reader(text, is_example);
    return run_trial(reader, 2 * text.size() + room_to_grow);
}

}  // namespace backwards
