#include "problem/recognition/unnamed.h"

#include <algorithm>
#include <set>

#include "value/notation.h"

namespace ricochet {
namespace {

template <typename Test>
std::vector<const CatalogEntry*> entries_whose_signature(Test holds) {
    std::vector<const CatalogEntry*> found;
    for (const CatalogEntry& entry : programmers_entries()) {
        if (holds(entry.signature)) found.push_back(&entry);
    }
    return found;
}

std::vector<const CatalogEntry*> entries_confirmed(const SourceClues& code, Strength strength) {
    return entries_whose_signature(
        [&](const Signature& signature) { return code.confirms(signature, strength); });
}

/// The capitals in the default problem's inputs, which its solutions must tell apart.
std::set<char> letters_in_examples() {
    const ProblemDefinition definition =
        catalog_problem(default_problem).value_or(ProblemDefinition{});
    std::set<char> letters;
    for (const Example& example : definition.examples) {
        for (const char c : write_arguments(example.arguments)) {
            if (c >= 'A' && c <= 'Z') letters.insert(c);
        }
    }
    return letters;
}

}  // namespace

Likeness likeness_to_default_problem(const SourceClues& code) {
    const Signature& signature = catalog_entry(default_problem)->signature;
    const bool fits = code.fits(signature);
    static const std::set<char> letters = letters_in_examples();
    const auto known =
        std::ranges::count_if(letters, [&](char each) { return code.has_letter(each); });
    if (known > 0 && known == std::ssize(letters) && (fits || code.attempts(signature, true)))
        return Likeness::evident;
    if (!fits) return Likeness::unlike;
    // Other problems name a parameter alike, but their solutions look for other things in it.
    const bool suits_input = known > 0 || !code.reads_cells();
    return suits_input && code.confirms(signature, Strength::likely) ? Likeness::evident
                                                                     : Likeness::possible;
}

std::vector<const CatalogEntry*> problems_with_same_names(const SourceClues& code) {
    std::vector<const CatalogEntry*> found = entries_confirmed(code, Strength::faint);
    return found.empty() ? entries_confirmed(code, Strength::likely) : found;
}

std::vector<const CatalogEntry*> likeliest_problems(const SourceClues& code) {
    constexpr std::size_t few = 8;
    std::vector<const CatalogEntry*> found = problems_with_same_names(code);
    if (!found.empty()) return found;
    found =
        entries_whose_signature([&](const Signature& signature) { return code.fits(signature); });
    if (found.size() > few) found.clear();
    return found;
}

}  // namespace ricochet
