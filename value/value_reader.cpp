#include "value/value_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "base/unicode.h"
#include "value/notation.h"

namespace ricochet {
namespace {

using Delimiters = std::pair<std::string_view, std::string_view>;
constexpr std::array<Delimiters, 3> array_brackets{{{"[", "]"}, {"{", "}"}, {"(", ")"}}};
constexpr std::array<Delimiters, 4> text_quotes{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

bool is_word_byte(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
           (byte >= 'A' && byte <= 'Z') || byte == '_' || byte == '.' || byte == '-' || byte == '+';
}

/// Without what Java and JavaScript add to a long number, and without `+` or `_`.
std::string bare_number(std::string_view word) {
    if (word.ends_with('L') || word.ends_with('l') || word.ends_with('n')) word.remove_suffix(1);
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    return replaced(word, "_", "");
}

bool has_leading_zero(std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    return word.size() > 1 && word[0] == '0' && word[1] >= '0' && word[1] <= '9';
}

}  // namespace

ValueReader::ValueReader(std::string_view text, std::string_view name)
    : text_(without_byte_order_mark(text)), rest_(text_), name_(name) {
    if (text.size() > max_input_bytes) {
        fail(fmt::format("this is larger than the limit of {} MiB", max_input_bytes >> 20));
    }
    if (const std::size_t at = find_malformed_utf8(text_); at != std::string_view::npos) {
        rest_.remove_prefix(at);
        fail("this is not UTF-8; save the file in that encoding");
    }
}

void ValueReader::fail(std::string_view cause) const {
    const std::string_view before(text_.begin(), rest_.begin());
    // The end of the text is reported on the last line that has anything on it.
    const std::size_t end = rest_.empty() ? before.find_last_not_of(" \t\r\n") + 1 : before.size();
    const auto line = std::ranges::count(before.substr(0, end), '\n') + 1;
    throw InputError(fmt::format("{}:{}: {}", name_, line, cause));
}

void ValueReader::fail_expecting(std::string_view wanted) const {
    std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    const char* start = line.begin();
    for (int shown = 0; shown < 24 && !line.empty(); ++shown) take_character(line);
    const std::string found =
        rest_.empty() ? "the text ends"
                      : fmt::format("found `{}{}`", std::string_view(start, line.begin()),
                                    line.empty() ? "" : "...");
    fail(fmt::format("expected {}, but {}", wanted, found));
}

void ValueReader::skip_space() {
    constexpr std::string_view no_break_space = "\u00A0";
    while (!rest_.empty()) {
        const char byte = rest_[0];
        if (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t') {
            rest_.remove_prefix(1);
        } else if (byte == no_break_space[0] && rest_.starts_with(no_break_space)) {
            rest_.remove_prefix(no_break_space.size());
        } else {
            return;
        }
    }
}

bool ValueReader::at_end() {
    skip_space();
    return rest_.empty();
}

bool ValueReader::skip(std::string_view token) {
    if (at_end() || rest_[0] != token[0] || !rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
}

std::string_view ValueReader::next_word() const {
    return {rest_.begin(), std::ranges::find_if_not(rest_, is_word_byte)};
}

std::string_view ValueReader::take_label() {
    skip_space();
    const std::string_view before = rest_;
    const std::string_view word = next_word();
    rest_.remove_prefix(word.size());
    if (!word.empty() && skip("=")) return word;
    rest_ = before;
    return {};
}

Value ValueReader::read(Type type, std::string_view subject) {
    subject_ = subject;
    return value(type);
}

// NOLINTBEGIN(misc-no-recursion): arrays nest as deep as their type

Value ValueReader::value(Type type) {
    skip_space();
    if (type.depth > 0) return array(type);
    if (type.scalar == Scalar::boolean) return boolean();
    if (type.scalar == Scalar::string || type.scalar == Scalar::character) return text(type.scalar);
    return number(type.scalar);
}

Value ValueReader::array(Type type) {
    if (skip("new ")) {
        skip_space();
        rest_.remove_prefix(next_word().size());
        while (skip("[]")) {
        }
    }
    const auto brackets = std::ranges::find_if(
        array_brackets, [&](const Delimiters& each) { return skip(each.first); });
    if (brackets == array_brackets.end()) {
        fail_expecting(fmt::format("an array ({}) for {}", to_string(type), subject_));
    }
    const std::string_view close = brackets->second;
    const bool is_flat = type == Type{Scalar::int32, 1} || type == Type{Scalar::int64, 1};
    Value::Integers integers;
    Value::Items items;
    if (is_flat) integers.reserve(std::ranges::count(rest_.substr(0, rest_.find(close)), ',') + 1);
    while (!skip(close)) {
        if (is_flat) {
            integers.push_back(number(type.scalar).integer());
        } else {
            items.push_back(value(type.element()));
        }
        if (skip(",")) continue;
        if (!skip(close)) fail_expecting(fmt::format("`,` or `{}` in {}", close, subject_));
        break;
    }
    return is_flat ? Value(std::move(integers)) : Value(std::move(items));
}

// NOLINTEND(misc-no-recursion)

Value ValueReader::number(Scalar scalar) {
    const std::string_view word = next_word();
    if (has_leading_zero(word)) {
        fail_expecting(fmt::format("a number without commas or leading zeros for {}", subject_));
    }
    std::optional<Value> read = parse_number<std::int64_t>(word);
    if (!read) read = parse_number<std::int64_t>(bare_number(word));
    if (!read) read = parse_number<double>(bare_number(word));
    const bool is_real = read && read->is(Value::Kind::real);
    // Above 2^53 a real no longer tells which integer was written.
    const bool is_inexact = is_real && scalar != Scalar::real && std::abs(read->real()) > 0x1p53 &&
                            !contains(word, "e") && !contains(word, "E");
    if (is_real && !std::isfinite(read->real())) read.reset();
    const bool is_number = read.has_value();
    if (read) read = conform(*std::move(read), {scalar});
    if (!is_number) fail_expecting(fmt::format("a number for {}", subject_));
    if (!read || is_inexact || !fits(*read, {scalar})) {
        fail(fmt::format("{} in {} does not fit the type {}", abridged(word, 40), subject_,
                         to_string(Type{scalar})));
    }
    rest_.remove_prefix(word.size());
    return *std::move(read);
}

Value ValueReader::boolean() {
    const std::string word = lower_case(std::string(next_word()));
    if (word != "true" && word != "false")
        fail_expecting(fmt::format("true or false for {}", subject_));
    rest_.remove_prefix(word.size());
    return word == "true";
}

Value ValueReader::text(Scalar scalar) {
    const auto quotes =
        std::ranges::find_if(text_quotes, [&](const Delimiters& each) { return skip(each.first); });
    if (quotes == text_quotes.end())
        fail_expecting(fmt::format("a text in quotes for {}", subject_));
    const std::string_view close = quotes->second;
    std::string read;
    while (!rest_.starts_with(close)) {
        if (rest_.empty() || rest_[0] == '\n')
            fail(fmt::format("a text in {} lacks its closing quote", subject_));
        if (rest_[0] == '\\') {
            append_code_point(read, escape());
            continue;
        }
        const auto* end = std::find_if(rest_.begin() + 1, rest_.end(), [&](char byte) {
            return byte == close[0] || byte == '\\' || byte == '\n';
        });
        read.append(rest_.begin(), end);
        rest_ = {end, rest_.end()};
    }
    rest_.remove_prefix(close.size());
    if (scalar == Scalar::character && count_code_points(read) != 1) {
        fail(fmt::format("a char in {} must be exactly one character", subject_));
    }
    return read;
}

char32_t ValueReader::escape() {
    constexpr std::string_view letters = "\"'\\/bfnrt";
    constexpr std::string_view meanings = "\"'\\/\b\f\n\r\t";
    if (const std::size_t at = rest_.size() > 1 ? letters.find(rest_[1]) : letters.npos;
        at != letters.npos) {
        rest_.remove_prefix(2);
        return meanings[at];
    }
    const char32_t first = code_unit();
    if (first < 0xD800 || first > 0xDFFF) return first;
    const char32_t second = first < 0xDC00 && rest_.starts_with("\\u") ? code_unit() : 0;
    if (second < 0xDC00 || second > 0xDFFF)
        fail("a text has half of a surrogate pair, which is no character");
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

char32_t ValueReader::code_unit() {
    constexpr std::size_t size = 6;
    std::uint16_t unit = 0;
    if (rest_.size() < size || rest_[1] != 'u' ||
        std::from_chars(&rest_[2], rest_.data() + size, unit, 16).ptr != rest_.data() + size) {
        fail_expecting(R"(an escape such as \n, \\ or \u00e9)");
    }
    rest_.remove_prefix(size);
    return unit;
}

}  // namespace ricochet
