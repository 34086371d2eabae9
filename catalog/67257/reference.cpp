// For each of the six precedences, applies one operator after another from left to right.
// Returns -1 if a value is too large, which the statement rules out. O(length).
#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace {

struct Term {
    char operation;  // What joins it to the term before.
    long long value;
};

std::vector<Term> parse(const std::string& expression) {
    std::vector<Term> terms{{' ', 0}};
    for (const char symbol : expression) {
        if (symbol >= '0' && symbol <= '9') {
            terms.back().value = terms.back().value * 10 + (symbol - '0');
        } else {
            terms.push_back({symbol, 0});
        }
    }
    return terms;
}

std::optional<long long> calculate(long long left, char operation, long long right) {
    constexpr long long largest = std::numeric_limits<long long>::max();
    if (operation == '*') {
        if (right != 0 && std::abs(left) > largest / std::abs(right)) return std::nullopt;
        return left * right;
    }
    if (operation == '-') right = -right;
    if (right > 0 ? left > largest - right : left < -largest - right) return std::nullopt;
    return left + right;
}

std::optional<long long> evaluate(std::vector<Term> terms, const std::string& precedence) {
    for (const char operation : precedence) {
        std::vector<Term> reduced;
        for (const Term& term : terms) {
            if (term.operation != operation) {
                reduced.push_back(term);
                continue;
            }
            const auto value = calculate(reduced.back().value, operation, term.value);
            if (!value) return std::nullopt;
            reduced.back().value = *value;
        }
        terms = std::move(reduced);
    }
    return terms.front().value;
}

}  // namespace

long long solution(const std::string& expression) {
    const std::vector<Term> terms = parse(expression);
    std::string precedence = "*+-";
    long long best = 0;
    do {
        const auto value = evaluate(terms, precedence);
        if (!value) return -1;
        best = std::max(best, std::abs(*value));
    } while (std::ranges::next_permutation(precedence).found);
    return best;
}
