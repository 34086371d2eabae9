// Takes the place of testlib.h. Its `inf` asks for each value where testlib's would read it, so a
// validator that is compiled with it writes an input. It has what validators commonly call.
#ifndef RICOCHET_STAND_IN
#define RICOCHET_STAND_IN

#include <bits/stdc++.h>

#include "reads.hpp"

// NOLINTBEGIN(readability-identifier-naming,cert-dcl50-cpp): the names are testlib's

inline constexpr char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ';
enum TResult : unsigned char { _ok, _wa, _pe, _fail };

struct pattern {
    pattern(std::string source = "") : text(std::move(source)) {}
    pattern(const char* source) : text(source) {}
    bool matches(const std::string& candidate) const { return backwards::matches(text, candidate); }
    const std::string& src() const { return text; }

    std::string text;
};

namespace backwards {

/// The name that a validator gives a value for its messages.
struct Name {
    Name() = default;
    Name(const char* /*name*/) {}
    Name(const std::string& /*name*/) {}
};

/// The first argument of a check, which brings the place of the call along.
struct Condition {
    template <typename Tested>
    Condition(const Tested& tested, Place here = Place::current())
        : holds(static_cast<bool>(tested)), place(here) {}

    bool holds;
    Place place;
};

template <typename Read>
auto read_row(int size, char separator, const Read& read) {
    std::vector<decltype(read())> row;
    for (int at = 0; at < size; ++at) {
        if (at > 0 && separator != LF) read_separator(separator);
        row.push_back(read());
    }
    return row;
}

}  // namespace backwards

#define RICOCHET_HERE backwards::Place here = backwards::Place::current()
#define RICOCHET_NAMED backwards::Name = {}, RICOCHET_HERE
#define RICOCHET_ROW backwards::Name = {}, int = 1, RICOCHET_HERE

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define RICOCHET_NUMBERS(Type, one, many, widest)                                                \
    Type one(RICOCHET_HERE) {                                                                    \
        return number<Type>(here, any<Type>(widest));                                            \
    }                                                                                            \
    Type one(Type low, Type high, RICOCHET_NAMED) {                                              \
        return number<Type>(here, bounds(low, high));                                            \
    }                                                                                            \
    [[gnu::always_inline]] std::vector<Type> many(int size, Type low, Type high, RICOCHET_ROW) { \
        return numbers<Type>(here, bounds(low, high), size,                                      \
                             __builtin_constant_p(size) && size <= 4);                           \
    }                                                                                            \
    std::vector<Type> many(int size, RICOCHET_HERE) {                                            \
        return numbers<Type>(here, any<Type>(widest), size, false);                              \
    }

#define RICOCHET_STRICT_REALS(one, many)                                                          \
    double one(double low, double high, int fewest, int most, RICOCHET_NAMED) {                   \
        return number<double>(here, bounds(low, high, std::clamp(usual_decimals, fewest, most))); \
    }                                                                                             \
    std::vector<double> many(int size, double low, double high, int fewest, int most,             \
                             RICOCHET_ROW) {                                                      \
        return backwards::read_row(size, SPACE,                                                   \
                                   [&] { return one(low, high, fewest, most, {}, here); });       \
    }

#define RICOCHET_TEXTS(kind, separator, one, many)                                           \
    std::string one(const pattern& allowed = {}, RICOCHET_NAMED) {                           \
        return std::string(backwards::read_text(here, backwards::Kind::kind, allowed.text)); \
    }                                                                                        \
    std::vector<std::string> many(int size, const pattern& allowed = {}, RICOCHET_ROW) {     \
        return backwards::read_row(size, separator, [&] { return one(allowed, {}, here); }); \
    }
// NOLINTEND(bugprone-macro-parentheses)

class InStream {
public:
    RICOCHET_NUMBERS(int, readInt, readInts, INT_MAX)
    RICOCHET_NUMBERS(int, readInteger, readIntegers, INT_MAX)
    RICOCHET_NUMBERS(long long, readLong, readLongs, LLONG_MAX)
    RICOCHET_NUMBERS(double, readDouble, readDoubles, INT_MAX)
    RICOCHET_NUMBERS(double, readReal, readReals, INT_MAX)
    RICOCHET_STRICT_REALS(readStrictDouble, readStrictDoubles)
    RICOCHET_STRICT_REALS(readStrictReal, readStrictReals)
    RICOCHET_TEXTS(word, SPACE, readToken, readTokens)
    RICOCHET_TEXTS(word, SPACE, readWord, readWords)
    RICOCHET_TEXTS(line, LF, readLine, readLines)
    RICOCHET_TEXTS(line, LF, readString, readStrings)

    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                        RICOCHET_NAMED) {
        return number<unsigned long long>(
            here, bounds(low, std::min<unsigned long long>(high, LLONG_MAX)));
    }
    char readChar(RICOCHET_HERE) {
        return backwards::read_text(here, backwards::Kind::character, "[^]")[0];
    }
    char readChar(char expected) {
        backwards::read_separator(expected);
        return expected;
    }
    char readSpace() { return readChar(SPACE); }
    void readEoln() { readChar(LF); }
    void readEof() {}
    void skipBlanks() {}

    bool eof(RICOCHET_HERE) { return backwards::is_at_end(here, backwards::Kind::end_of_file); }
    bool seekEof(RICOCHET_HERE) { return eof(here); }
    bool seekEoln(RICOCHET_HERE) {
        return backwards::is_at_end(here, backwards::Kind::end_of_line);
    }
    bool eoln(RICOCHET_HERE) { return seekEoln(here) && readChar(LF) == LF; }

    void setTestCase(int /*number*/) { backwards::begin_test_case(); }
    void ensuref(backwards::Condition condition, const char* /*format*/, ...) {
        backwards::check(condition.place, condition.holds);
    }
    [[noreturn]] void quitf(backwards::Condition result, const char* /*format*/, ...) {
        backwards::reject(result.place);
    }

private:
    static constexpr int usual_decimals = 2;

    template <std::integral Type>
    static backwards::Bounds bounds(Type low, Type high) {
        return {static_cast<backwards::Number>(low), static_cast<backwards::Number>(high)};
    }
    static backwards::Bounds bounds(double low, double high, int decimals = usual_decimals) {
        const double unit = std::pow(10, decimals);
        const auto whole = [](double scaled) {
            return std::llround(std::clamp(scaled, -9e18, 9e18));
        };
        return {whole(std::ceil(low * unit)), whole(std::floor(high * unit)), decimals};
    }
    template <typename Type>
    static backwards::Bounds any(Type widest) {
        backwards::Bounds all = bounds(-widest, widest);
        all.are_given = false;
        return all;
    }

    template <typename Type>
    static Type number(backwards::Place place, backwards::Bounds allowed, int part = 0) {
        const auto chosen = static_cast<Type>(backwards::read_number(place, allowed, part));
        return allowed.decimals == 0 ? chosen
                                     : static_cast<Type>(chosen / std::pow(10, allowed.decimals));
    }
    /// The numbers of a tuple, such as a width and a height, each have a meaning of their own.
    template <typename Type>
    static std::vector<Type> numbers(backwards::Place place, backwards::Bounds allowed, int size,
                                     bool is_tuple) {
        int part = 0;
        return backwards::read_row(
            size, SPACE, [&] { return number<Type>(place, allowed, is_tuple ? part++ : 0); });
    }
};

inline InStream inf;

inline void registerValidation(int /*count*/ = 0, char** /*arguments*/ = nullptr) {}
inline void setTestCase(int /*number*/) {
    backwards::begin_test_case();
}
inline void unsetTestCase() {}

inline void ensure(backwards::Condition condition) {
    backwards::check(condition.place, condition.holds);
}
template <typename... Shown>
void ensuref(backwards::Condition condition, const Shown&... /*message*/) {
    ensure(condition);
}
template <typename... Shown>
void quitif(backwards::Condition fails, const Shown&... /*message*/) {
    backwards::check(fails.place, !fails.holds);
}
template <typename... Shown>
[[noreturn]] void quitf(backwards::Condition result, const Shown&... /*message*/) {
    backwards::reject(result.place);
}

inline std::string format(const char* layout, ...) {
    std::array<char, 1024> text{};
    va_list arguments;
    va_start(arguments, layout);
    std::vsnprintf(text.data(), text.size(), layout, arguments);
    va_end(arguments);
    return text.data();
}

template <typename Shown>
std::string vtos(const Shown& shown) {
    return (std::ostringstream() << shown).str();
}
template <typename Shown>
std::string toString(const Shown& shown) {
    return vtos(shown);
}

// NOLINTEND(readability-identifier-naming,cert-dcl50-cpp)

#endif
