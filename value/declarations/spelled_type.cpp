#include "value/declarations/spelled_type.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace ricochet {
namespace {

/// `words` has a space before and after each, and is in lower case.
bool is_among(std::string_view words, std::string_view word) {
    return contains(words, fmt::format(" {} ", word));
}

constexpr std::string_view modifiers =
    " public private protected static final synchronized const constexpr inline extern virtual "
    "signed std java util lang typing kotlin out :: . & < > ] ? ";
constexpr std::string_view containers =
    " list arraylist linkedlist mutablelist vector array sequence deque arraydeque collection "
    "iterable ... ";

/// In the order of `Scalar`.
constexpr std::array<std::string_view, 6> scalar_words{
    " int integer short byte int32_t ",
    " long int64_t uint64_t uint32_t size_t unsigned ",
    " double float ",
    " boolean bool _bool ",
    " char character ",
    " string str string_view "};

std::optional<Scalar> scalar_named(std::string_view word) {
    for (std::size_t index = 0; index < scalar_words.size(); ++index) {
        if (is_among(scalar_words.at(index), word)) return static_cast<Scalar>(index);
    }
    return {};
}

std::string objection_to(std::string_view token) {
    const std::string word = lower_case(std::string(token));
    if (is_among(" void none unit ", word)) {
        return "a function that returns nothing (`void`) is not supported; it must return its "
               "answer";
    }
    if (word == "listnode") return "linked lists (`ListNode`) are not supported";
    if (word.ends_with("node"))
        return fmt::format("trees of nodes (`{:.40}`) are not supported", token);
    return fmt::format(
        "the type `{}` is not supported; there are int, long, double, boolean, char "
        "and String, and arrays of them",
        abridged(token, 40));
}

/// What the tokens of a type add up to.
struct TypeWords {
    std::optional<Scalar> scalar;
    int depth = 0;
    std::string_view unknown;

    void add(std::string_view token, Dialect dialect) {
        std::string word = lower_case(std::string(token));
        if (is_among(modifiers, word) || (word == "[" && dialect == Dialect::python)) return;
        if (is_among(containers, word) || word == "[" || word == "*") {
            ++depth;
            return;
        }
        if (word.ends_with("array")) {  // Kotlin's IntArray and its kin
            word.resize(word.size() - std::string_view("array").size());
            ++depth;
        }
        const std::optional<Scalar> named = scalar_named(word);
        // `long int` is a long, and `long double` a double.
        const bool combines = !scalar || scalar == Scalar::int64 || scalar == Scalar::int32;
        if (named && combines) {
            scalar = std::max(scalar.value_or(*named), *named);
        } else if (unknown.empty() || word.ends_with("node")) {
            unknown = token;
        }
    }
};

}  // namespace

SpelledType read_type(Tokens tokens, Dialect dialect) {
    TypeWords words;
    for (const std::string_view token : tokens) words.add(token, dialect);
    if (!words.unknown.empty()) return {.objection = objection_to(words.unknown)};
    if (!words.scalar) return {};
    Type type{*words.scalar, words.depth};
    const bool has_c_strings = dialect == Dialect::c || std::ranges::count(tokens, "*") > 0;
    if (has_c_strings && type.scalar == Scalar::character && type.depth > 0) {
        type = {Scalar::string, type.depth - 1};
    }
    if (type.depth <= Type::max_depth) return {type};
    return {.objection =
                fmt::format("arrays more than {} deep are not supported", Type::max_depth)};
}

}  // namespace ricochet
