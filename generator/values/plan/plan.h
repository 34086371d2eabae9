#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "generator/values/plan/flat_value.h"
#include "generator/values/plan/term.h"
#include "generator/values/plan/text_pattern.h"
#include "value/constraints/constraints.h"

namespace ricochet::inputs {

inline constexpr int any_index = -1;
/// For a member that holds the number of a variable, slot, operand or parameter.
inline constexpr int none = -1;

/// Some nodes of an argument: `edges[i][0]` has the steps `any_index` and 0.
struct Place {
    int parameter = 0;
    std::vector<int> steps;

    int level() const { return static_cast<int>(steps.size()); }
    Place child(int step = any_index) const;
    /// Whether each node of the other place is one of this place.
    bool covers(const Place& other) const;
    bool operator==(const Place&) const = default;
};

/// `split(text, separator)[index]`, or the whole text if there is no separator.
struct Field {
    std::vector<std::int64_t> separator;
    std::size_t index = 0;

    std::optional<Leaves> of(Leaves text) const;
    bool operator==(const Field&) const = default;
};

/// What is compared of an array's item: all of it, or a column, or a field.
struct Key {
    std::vector<int> steps;
    Field field;

    /// No part if the item is too short.
    Part part_of(Part item) const;
    Leaves of(Part item) const;
    bool operator==(const Key&) const = default;
};

/// The items of a constant list or of another argument, of which a value must be one.
struct Collection {
    std::shared_ptr<const FlatValue> constant;
    Place place;  ///< without `any_index`
    Key key;
};

/// A way to make a value: from a pattern, or else from a collection.
struct Source {
    std::shared_ptr<const Pattern> matcher;
    std::shared_ptr<const TextPattern> pattern;
    int collection = none;
    Field field;  ///< only this field comes from the collection
};

struct Order {
    Key key;
    bool descending = false;
};

struct GraphRules {
    bool edges = false;  ///< the first two columns are vertices, or are bounded as if they were
    bool connected = false;
    bool tree = false;
    bool simple = false;
    bool acyclic = false;
    bool no_loops = false;
    int direction = 0;  ///< 1 if the first end must be the lower one, -1 if the higher one
};

/// What the constraints say about a place, besides the relations of its numbers.
struct Structure {
    std::vector<Source> sources;  ///< any one of them will do
    std::vector<Source> fields;
    std::vector<Key> distinct;
    std::optional<Order> order;
    GraphRules graph;
    bool patterned = false;
    int trend = 0;  ///< 1 if numbers must be above those of the item before, -1 if below
};

/// An operand of a relation.
struct Use {
    int relation = 0;
    int operand = 0;
};

/// A variable exists only while the length `length` is at least `least`.
struct Guard {
    int length = 0;
    int least = 0;
};

/// A number that each node of a place has.
struct Variable {  // NOLINT(*.Padding): grouped for the reader, as a plan has only a few
    enum class Kind : std::uint8_t { value, length, sum, count, least, greatest };

    Kind kind = Kind::value;
    Place place;
    int column = any_index;  ///< a total may look at one column only
    /// What a count looks for: a constant, or else the value of a variable.
    std::shared_ptr<const FlatValue> counted;
    int counted_variable = none;

    Domain domain;
    std::vector<Guard> guards;
    std::vector<int> specifics;  ///< variables whose values are among those of this one
    std::vector<int> relations;  ///< to look at again when its range changes
    std::vector<Use> local_uses;
    bool early = false;      ///< decided before any array is filled
    bool mentioned = false;  ///< by the constraints themselves
    bool unbounded = false;
    int vertices_of = none;  ///< the parameter whose vertices this scalar counts

    /// The leaves that a total looks at, in an argument of this depth.
    Place leaf_place(int depth) const;
    bool is_total() const { return kind != Kind::value && kind != Kind::length; }
    /// Whether an input has only one of it.
    bool single() const { return early || place.steps.empty(); }
};

/// Whether a count looks for one number or character, and not for a whole string or row.
inline bool counts_leaves(const Variable& count) {
    return !count.counted || count.counted->depth() == 0;
}

struct Subscript {
    Term term;
    int index = none;  ///< if the term is an index variable plus `offset`, that operand
    std::int64_t offset = 0;
};

struct Operand {
    enum class Kind : std::uint8_t {
        index,     ///< an index variable of the array whose length is `variable`
        quantity,  ///< `variable` at `subscripts`
        part,      ///< `field` of `place` at `subscripts`
        constant,
        // These test the operands `left` and `right`, and are 0 or 1.
        equal,
        less,
        matches,
        member,
    };

    Kind kind = Kind::quantity;
    int variable = none;
    Place place;
    std::vector<Subscript> subscripts;
    Field field;
    std::shared_ptr<const FlatValue> constant;
    int left = none;
    int right = none;
    Source source;          ///< what `matches` and `member` test
    bool universal = true;  ///< it stands for every node of its place
};

/// A condition on numbers. An operand depends only on those before it.
struct Relation {
    Term condition;
    std::vector<Operand> operands;
    bool local = false;        ///< it allows different values at different indexes
    bool tested = false;       ///< a value that it seems to allow may still break it
    bool leaves_gaps = false;  ///< it may forbid a value between two that it allows
};

/// All that applies to some nodes of an argument. Each node has exactly one slot.
struct Slot {
    Place place;
    bool leaf = false;
    bool text = false;                   ///< a string, or a character
    bool uniform = false;                ///< all its nodes have one length
    bool lower_case = false;             ///< characters about which nothing is said
    bool any_pattern_character = false;  ///< nothing but its pattern restricts a character
    bool follows_index = false;          ///< its length depends on an index, as in a triangle
    int decided_by = none;               ///< the early variable that is its length
    std::vector<int> variables;          ///< the lengths, or for a leaf the values, that cover it
    std::vector<int> totals;
    std::vector<int> counts;  ///< for a leaf, the counts that look at it
    std::vector<Use> local_uses;
    std::vector<Use> tests;
    Structure structure;
    std::vector<std::pair<std::size_t, int>> columns;  ///< children with a slot of their own
    int others = none;                                 ///< the slot of the other children

    int child(std::size_t index) const {
        for (const auto& [column, slot] : columns) {
            if (column == index) return slot;
        }
        return others;
    }
};

/// An interval for each variable.
using Ranges = std::vector<Interval>;

/// Constraints, read as instructions for building an input. What it leaves out or gets wrong costs
/// only inputs, since the evaluator tests each one.
struct Plan {
    /// The conditions have no defined names; see `alternatives`.
    Plan(const Signature& function, std::span<const Expression> conditions);

    Type type_at(const Place& place) const;
    int depth(int parameter) const { return levels_of(signature.parameters[parameter].type); }
    bool holds_reals(int parameter) const {
        return signature.parameters[parameter].type.scalar == Scalar::real;
    }
    bool holds_text(int parameter) const {
        return signature.parameters[parameter].type.scalar >= Scalar::character;
    }
    const Slot& root(int parameter) const { return slots[roots[parameter]]; }
    /// The variable's number. A new one is added if there is none like it.
    int variable(Variable wanted);
    int variable_at(const Place& place);
    Structure& structure_at(const Place& place);
    /// The values, or lengths, that a slot's variables allow.
    Interval range_at(const Slot& slot, const Ranges& known) const;

    Signature signature;
    std::vector<Variable> variables;
    std::vector<Relation> relations;
    std::vector<Collection> collections;
    std::vector<std::pair<Place, Structure>> structures;
    std::vector<Slot> slots;
    std::vector<int> roots;
    std::vector<int> early_variables;  ///< in the order in which to decide them
    std::vector<int> parameter_order;
    bool feasible = false;
    Ranges ranges;
    Ranges default_ranges;  ///< with default bounds where the constraints have none
    Wide item_cap = 0;
};

}  // namespace ricochet::inputs
