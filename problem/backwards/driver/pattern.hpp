// testlib's patterns, such as "-?[1-9][0-9]{0,3}|none". They are no regular expressions: matching
// is greedy, a space counts only after a backslash, and a group must reach to the end.
#pragma once

#include <algorithm>
#include <bitset>
#include <climits>
#include <string>
#include <vector>

#include "reads.hpp"

namespace backwards {

/// Of ASCII, as an input that is made here holds nothing else.
using Alphabet = std::bitset<128>;

inline bool has(const Alphabet& alphabet, char letter) {
    return static_cast<unsigned char>(letter) < alphabet.size() && alphabet[letter];
}

inline Alphabet alphabet_of(std::string_view text) {
    Alphabet alphabet;
    for (const unsigned char letter : text) {
        if (letter < alphabet.size()) alphabet.set(letter);
    }
    return alphabet;
}

inline std::string letters_of(const Alphabet& alphabet) {
    std::string letters;
    for (char letter = 1; letter <= '~'; ++letter) {
        if (alphabet[letter]) letters += letter;
    }
    return letters;
}

inline constexpr Number unbounded = INT_MAX;

class Pattern {
public:
    struct Piece {
        Alphabet alphabet;
        Number least = 1;
        Number most = 1;
    };
    using Sequence = std::vector<Piece>;

    explicit Pattern(std::string_view source) {
        add(unescaped(source.empty() ? "[^]*" : source), {});
        for (const Sequence& sequence : alternatives) {
            Number least = 0;
            Number most = 0;
            for (const Piece& piece : sequence) {
                least += piece.least;
                most += piece.most;
                alphabet |= piece.alphabet;
            }
            shortest = std::min(shortest, least);
            longest = std::clamp(most, longest, unbounded);
        }
    }

    bool matches(std::string_view text) const {
        return std::ranges::any_of(alternatives, [&](const Sequence& sequence) {
            std::string_view rest = text;
            for (const Piece& piece : sequence) {
                Number taken = 0;
                while (taken < std::min<Number>(piece.most, std::ssize(rest)) &&
                       has(piece.alphabet, rest[taken]))
                    ++taken;
                if (taken < piece.least) return false;
                rest.remove_prefix(taken);
            }
            return rest.empty();
        });
    }

    /// Whether it takes nearly any character, and so leaves the real test to the validator's code.
    bool is_open() const { return alphabet.count() > 90; }

    std::vector<Sequence> alternatives;
    Alphabet alphabet;
    Number shortest = unbounded;
    Number longest = 0;

private:
    /// A character that came after a backslash has this added, so that it is never a command.
    static constexpr char16_t escaped = 0x100;
    using Source = std::u16string_view;

    static std::u16string unescaped(std::string_view source) {
        std::u16string marked;
        for (std::size_t at = 0; at < source.size(); ++at) {
            const bool is_escape = source[at] == '\\' && at + 1 < source.size();
            if (source[at] == ' ') continue;
            at += is_escape ? 1 : 0;
            marked += static_cast<char16_t>((source[at] & 0x7F) | (is_escape ? escaped : 0));
        }
        return marked;
    }

    static char16_t take(Source& rest) {
        if (rest.empty()) return 0;
        const char16_t first = rest.front();
        rest.remove_prefix(1);
        return first & ~escaped;
    }

    static bool skip(Source& rest, char16_t command) {
        return rest.starts_with(command) && take(rest) != 0;
    }

    static Alphabet take_alphabet(Source& rest) {
        if (!skip(rest, '[')) return Alphabet().set(take(rest));
        Alphabet listed;
        const bool is_negated = skip(rest, '^');
        while (!rest.empty() && !skip(rest, ']')) {
            const char16_t first = take(rest);
            const bool is_range = !rest.starts_with(u"-]") && skip(rest, '-');
            const char16_t last = is_range ? take(rest) : first;
            for (char16_t letter = first; letter <= last; ++letter) listed.set(letter);
        }
        return is_negated ? ~listed : listed;
    }

    static Number take_number(Source& rest) {
        Number number = 0;
        while (!rest.empty() && rest.front() >= '0' && rest.front() <= '9')
            number = std::min(number * 10 + (take(rest) - '0'), unbounded);
        return number;
    }

    static Piece take_piece(Source& rest) {
        Piece piece{take_alphabet(rest)};
        if (skip(rest, '?')) return {piece.alphabet, 0, 1};
        if (skip(rest, '*')) return {piece.alphabet, 0, unbounded};
        if (skip(rest, '+')) return {piece.alphabet, 1, unbounded};
        if (!skip(rest, '{')) return piece;
        piece.most = piece.least = take_number(rest);
        if (skip(rest, ',')) piece.most = std::max(take_number(rest), piece.least);
        skip(rest, '}');
        return piece;
    }

    void add(Source rest, Sequence before) {  // NOLINT(misc-no-recursion): groups nest
        for (; !rest.empty(); before.push_back(take_piece(rest))) {
            int depth = 0;
            for (std::size_t at = 0; at < rest.size(); ++at) {
                depth += static_cast<int>(rest[at] == '(') - static_cast<int>(rest[at] == ')');
                if (depth > 0 || rest[at] != '|') continue;
                add(rest.substr(0, at), before);
                return add(rest.substr(at + 1), before);
            }
            if (rest.front() == '(' && rest.find(')') == rest.size() - 1)
                return add(rest.substr(1, rest.size() - 2), before);
        }
        alternatives.push_back(std::move(before));
    }
};

}  // namespace backwards
