#pragma once

#include <optional>
#include <vector>

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// An expression that reads a part of an argument, such as `a`, `a[i][0]`, `a[*][1]` or
/// `split(a[i], " ")[0]`. It points into that expression.
struct Access {
    Place place;
    std::vector<const Expression*> subscripts;
    int column = any_index;
    Field field;

    bool is_plain() const { return column == any_index && field.separator.empty(); }
    /// Whether each subscript is a constant or an index variable of its own.
    bool is_universal() const;
    /// Whether each subscript is a constant.
    bool is_single() const;
    Key item_key() const { return column == any_index ? Key{} : Key{{column}}; }
};

std::optional<Access> access_of(const Plan& plan, const Expression& expression);

/// Whether it reads one number, boolean or character.
bool is_leaf(const Plan& plan, const Access& access);

/// The type of what it reads, or for a column of that column's items.
Type type_read(const Plan& plan, const Access& access);

/// A subscript such as `i` or `i + 1`.
struct ShiftedIndex {
    int variable = 0;
    std::int64_t offset = 0;
};
std::optional<ShiftedIndex> shifted_index(const Expression& subscript);

/// Adds the collection that the right side of `in` names, unless that depends on an index or its
/// items are not of this type. Returns its number, or `none`.
int add_collection(Plan& plan, const Expression& items, Type item_type);

}  // namespace ricochet::inputs
