#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/definition/definition.h"
#include "problem/draft/limits/story.h"

namespace ricochet {

/// A value that a statement speaks of, as constraints write it.
struct Term {
    std::string expression;
    Type type;
    bool is_length = false;
    std::string holder;  ///< the array of which it is an item, if it is one
};

/// The names that a statement has introduced so far, and the Korean phrases that are built on them,
/// such as "a의 원소의 길이".
class Vocabulary {
public:
    /// All three outlive this object.
    Vocabulary(const Signature& signature, std::span<const Example> examples, const Story& story);

    const Signature& signature() const { return signature_; }
    std::span<const Example> examples() const { return examples_; }

    /// What a phrase names: one term, or one for each of "a, b의 길이". Empty if it is unknown.
    std::vector<Term> terms(const std::string& phrase) const;
    /// The same as numbers that can be bounded, joined by commas. Empty if one is no number.
    std::string numbers(const std::string& phrase) const;
    /// Rewrites each phrase in a formula such as "0 ≤ s < a의 길이 - 1".
    /// The result starts with `written`, which is the condition so far.
    std::string in_formula(const std::string& formula, std::string written = {}) const;

    /// Lets the end of a description, such as "칸의 높이", stand for its subject from now on.
    void describe(const std::string& subject, const std::string& description);
    /// Names the items of a row, as "a의 원소는 [x, y] 형태" does.
    void name_items(const Term& row, std::span<const std::string> names);

    /// The parameter that is an array or a text, if there is just one.
    std::optional<Term> only_sequence() const;
    Term item_of(const Term& array) const;
    /// The scalars of an array of any depth.
    Term innermost(Term term) const;
    /// Statements bound a text where they mean its length. That is clear unless it is a numeral.
    std::optional<Term> as_number(const Term& term) const;

private:
    std::optional<Term> named(const std::string& name) const;
    std::optional<Term> followed(Term term, const std::string& steps) const;
    std::string with_short_names(std::string text) const;
    std::string with_parameter_names(std::string phrase) const;

    const Signature& signature_;
    std::span<const Example> examples_;
    const Story& story_;
    std::vector<std::string> indexes_;  ///< letters that no parameter has
    std::map<std::string, Term> items_;
    std::vector<std::pair<std::string, std::string>> descriptions_;  ///< each with its subject
    std::vector<std::pair<std::string, std::string>> short_names_;   ///< of items named in Korean
};

Term length_of(const Term& term);

}  // namespace ricochet
