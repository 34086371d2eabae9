#pragma once

#include <array>
#include <optional>
#include <vector>

#include "generator/values/builder/hash_set.h"
#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// One node of an argument.
struct Site {
    const Slot* slot = nullptr;
    /// For each array around it, from the outermost: its index there, and that array's length.
    std::array<std::size_t, most_levels> indexes{};
    std::array<std::size_t, most_levels> lengths{};
    int attempt = 0;  ///< how often this node, or one around it, has been refused

    int parameter() const { return slot->place.parameter; }
    int level() const { return slot->place.level(); }
};

/// An input that is partly built, and what its relations allow next.
class Draft {
public:
    Draft(const Plan& followed, Ranges start);

    /// The values, or lengths, that any node of the slot may have. They are worked out once, so ask
    /// only when the slot's parameter is being built.
    const Domain& domain(const Slot& slot);
    /// Those of them that are drawn freely: not the characters that a count keeps rare.
    const Domain& common_domain(const Slot& slot);
    /// Removes what the nodes built so far forbid at this site.
    void narrow(const Site& site, std::span<const Use> uses, Domain& domain);
    /// Whether the finished node at this site breaks no relation that can be tested yet.
    bool passes_tests(const Site& site);
    /// Makes a built parameter's lengths and totals known. Returns false if they are refused.
    bool finish(int parameter);

    Site site_of(int parameter, Part part) const;
    Wide total(const Variable& variable, Part array) const;
    std::int64_t counted_leaf(const Variable& count) const;

    std::size_t size_of(int collection) const;
    Part member(int collection, std::size_t index) const;
    bool has_member(int collection, std::uint64_t hash);

    const Plan& plan;
    Ranges ranges;
    FlatArguments values;
    std::vector<bool> finished;

private:
    /// Returns false if the relation says nothing about this site.
    bool read_operands(const Use& use, const Site& site);
    bool read_place(const Operand& operand, std::size_t at, const Site& site);
    /// No part, if nothing of the parameter is built yet.
    Part built_root(int parameter) const;
    /// Infinite for an array that is not built yet.
    static Wide length_bound(Part array);
    Wide quantity_of(const Variable& variable, Part part) const;
    bool is_at(const Operand& operand, const Site& site) const;
    Interval outcome(const Operand& test, const Relation& relation);
    Part items_of(int collection) const;

    struct Domains {
        Domain all;
        std::optional<Domain> common;
    };
    std::vector<std::unique_ptr<Domains>> domains_;
    std::vector<HashSet> members_;
    OperandRanges known_;
    std::array<Part, most_operands> parts_;
};

/// Whether a count's bound is so low that its items are placed one by one.
inline bool is_rare(const Plan& plan, int variable) {
    constexpr int most = 16;
    return plan.variables[variable].kind == Variable::Kind::count &&
           plan.ranges[variable].high <= most;
}

}  // namespace ricochet::inputs
