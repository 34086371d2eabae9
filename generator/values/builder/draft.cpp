#include "generator/values/builder/draft.h"

#include "generator/values/plan/propagate.h"

namespace ricochet::inputs {
namespace {

Wide count_copies(Part array, Part wanted, int column) {  // NOLINT(misc-no-recursion): arrays nest
    const int levels_above = array.value->depth() - array.level - wanted.value->depth();
    if (levels_above <= 0) return levels_above == 0 && array.hash() == wanted.hash() ? 1 : 0;
    Wide count = 0;
    for (std::size_t at = 0; at < array.size(); ++at) {
        const Part item = column == any_index ? array[at] : array[at].find(column);
        if (item) count += count_copies(item, wanted, any_index);
    }
    return count;
}

}  // namespace

Draft::Draft(const Plan& followed, Ranges start)
    : plan(followed),
      ranges(std::move(start)),
      finished(plan.roots.size()),
      domains_(plan.slots.size()),
      members_(plan.collections.size()) {
    values.reserve(plan.roots.size());
    for (int parameter = 0; parameter < std::ssize(plan.roots); ++parameter)
        values.emplace_back(plan.depth(parameter));
}

const Domain& Draft::domain(const Slot& slot) {
    std::unique_ptr<Domains>& known = domains_[&slot - plan.slots.data()];
    if (known) return known->all;
    known = std::make_unique<Domains>(Domains{domain_of(plan, ranges, slot)});
    if (!slot.leaf) return known->all;
    std::optional<Domain>& narrowed = known->common;
    const auto common = [&]() -> Domain& {
        return narrowed ? *narrowed : narrowed.emplace(known->all);
    };
    if (slot.lower_case) common().intersect(Interval{'a', 'z'});
    for (const int count : slot.counts) {
        if (is_rare(plan, count))
            common().remove(Interval::of(counted_leaf(plan.variables[count])));
    }
    if (narrowed && narrowed->empty()) narrowed.reset();
    return known->all;
}

const Domain& Draft::common_domain(const Slot& slot) {
    const Domain& all = domain(slot);
    const std::optional<Domain>& common = domains_[&slot - plan.slots.data()]->common;
    return common ? *common : all;
}

void Draft::narrow(const Site& site, std::span<const Use> uses, Domain& domain) {
    for (const Use& use : uses) {
        if (domain.empty() || !read_operands(use, site)) continue;
        known_[use.operand] = domain.hull();
        inputs::narrow(plan.relations[use.relation].condition, known_, use.operand, domain);
    }
}

bool Draft::passes_tests(const Site& site) {
    return std::all_of(site.slot->tests.begin(), site.slot->tests.end(), [&](const Use& use) {
        return !read_operands(use, site) ||
               may_hold(plan.relations[use.relation].condition, known_);
    });
}

bool Draft::finish(int parameter) {
    finished[parameter] = true;
    const Part root = values[parameter].root();
    for (const int number : plan.root(parameter).variables) {
        const Wide actual = root.is_leaf() ? Wide{root.number()} : Wide{root.size()};
        if (!plan.variables[number].early && !confine(plan, ranges, number, Interval::of(actual)))
            return false;
    }
    return true;
}

Site Draft::site_of(int parameter, Part part) const {
    Site site{&plan.root(parameter)};
    const int level = part.level;
    while (part.level > 0) {
        const Part parent{part.value, part.level - 1, part.value->parent(part.level, part.index)};
        site.indexes[parent.level] = part.index - parent[0].index;
        site.lengths[parent.level] = parent.size();
        part = parent;
    }
    for (int at = 0; at < level; ++at) site.slot = &plan.slots[site.slot->child(site.indexes[at])];
    return site;
}

std::int64_t Draft::counted_leaf(const Variable& count) const {
    return count.counted ? count.counted->leaves.front()
                         : static_cast<std::int64_t>(ranges[count.counted_variable].low);
}

Wide Draft::total(const Variable& variable, Part array) const {
    using Kind = Variable::Kind;
    if (variable.kind == Kind::count && !counts_leaves(variable))
        return count_copies(array, variable.counted->root(), variable.column);
    const std::int64_t counted = variable.kind == Kind::count ? counted_leaf(variable) : 0;
    Wide sum = 0;
    Interval seen{infinity, -infinity};
    const auto take = [&](Leaves leaves) {
        for (const std::int64_t leaf : leaves) {
            sum += variable.kind == Kind::count ? std::int64_t{leaf == counted} : leaf;
            seen = {std::min<Wide>(seen.low, leaf), std::max<Wide>(seen.high, leaf)};
        }
    };
    if (variable.column == any_index) take(array.leaves());
    for (std::size_t row = 0; variable.column != any_index && row < array.size(); ++row) {
        if (const Part cell = array[row].find(variable.column)) take(cell.leaves());
    }
    if (variable.kind == Kind::least) return seen.low;
    return variable.kind == Kind::greatest ? seen.high : sum;
}

Part Draft::items_of(int collection) const {
    const Collection& items = plan.collections[collection];
    if (items.constant) return items.constant->root();
    if (!finished[items.place.parameter]) return {};
    return Key{items.place.steps}.part_of(values[items.place.parameter].root());
}

std::size_t Draft::size_of(int collection) const {
    const Part items = items_of(collection);
    return items ? items.size() : 0;
}

Part Draft::member(int collection, std::size_t index) const {
    return plan.collections[collection].key.part_of(items_of(collection)[index]);
}

bool Draft::has_member(int collection, std::uint64_t hash) {
    HashSet& members = members_[collection];
    const std::size_t missing = members.empty() ? size_of(collection) : 0;
    for (std::size_t at = 0; at < missing; ++at) {
        if (const Part item = member(collection, at)) members.insert(item.hash());
    }
    return members.contains(hash);
}

bool Draft::read_operands(const Use& use, const Site& site) {
    const Relation& relation = plan.relations[use.relation];
    const Operand& target = relation.operands[use.operand];
    std::uint32_t bound = 0;
    for (std::size_t level = 0; level < target.subscripts.size(); ++level) {
        const Subscript& subscript = target.subscripts[level];
        if (subscript.index == none) continue;
        const Interval index = Interval::of(Wide{site.indexes[level]} - subscript.offset);
        if (index.low < 0 ||
            ((bound >> subscript.index & 1) != 0 && known_[subscript.index] != index))
            return false;
        known_[subscript.index] = index;
        bound |= 1U << subscript.index;
    }
    for (std::size_t at = 0; at < relation.operands.size(); ++at) {
        const Operand& operand = relation.operands[at];
        if (operand.kind == Operand::Kind::index) {
            // The relation holds for every value of another index variable, so also for 0.
            if ((bound >> at & 1) == 0) known_[at] = Interval::of(0);
        } else if (operand.kind == Operand::Kind::constant) {
            parts_[at] = {operand.constant.get()};
        } else if (operand.left != none) {
            known_[at] = outcome(operand, relation);
        } else if ((&operand == &target && !is_at(target, site)) ||
                   !read_place(operand, at, site)) {
            return false;
        }
    }
    return true;
}

bool Draft::is_at(const Operand& operand, const Site& site) const {
    for (std::size_t level = 0; !operand.universal && level < operand.subscripts.size(); ++level) {
        if (range_of(operand.subscripts[level].term, known_) != Interval::of(site.indexes[level]))
            return false;
    }
    return true;
}

Part Draft::built_root(int parameter) const {
    return values[parameter].count(0) > 0 ? values[parameter].root() : Part{};
}

Wide Draft::length_bound(Part array) {
    return array ? Wide{array.size()} : infinity;
}

Wide Draft::quantity_of(const Variable& variable, Part part) const {
    if (variable.is_total()) return total(variable, part);
    return part.is_leaf() ? Wide{part.number()} : Wide{part.size()};
}

bool Draft::read_place(const Operand& operand, std::size_t at, const Site& site) {
    const int parameter = operand.place.parameter;
    const Variable* variable =
        operand.kind == Operand::Kind::quantity ? &plan.variables[operand.variable] : nullptr;
    parts_[at] = {};
    known_[at] = variable != nullptr ? ranges[operand.variable] : Interval{};
    if (known_[at].empty()) return false;
    // The arrays around the site are open: their lengths are known, but not all their items.
    bool around_site = parameter == site.parameter();
    if (variable != nullptr && (variable->early || (variable->single() && !around_site)))
        return true;
    Part part = built_root(parameter);
    for (int level = 0; level < std::ssize(operand.subscripts); ++level) {
        const Interval index = range_of(operand.subscripts[level].term, known_);
        const bool open = around_site && level < site.level();
        Wide length = open ? site.lengths[level] : length_bound(part);
        if (!part && variable != nullptr) length = ranges[variable->guards[level].length].high;
        if (!index.single() || index.low < 0 || index.low >= length) return false;
        around_site = open && index.low == site.indexes[level];
        part = part.find(static_cast<std::size_t>(index.low));
    }
    const int level = operand.place.level();
    if (around_site && level < site.level()) {
        if (variable != nullptr && variable->kind == Variable::Kind::length)
            known_[at] = Interval::of(site.lengths[level]);
        return true;
    }
    parts_[at] = part;
    if (part && variable != nullptr) known_[at] = Interval::of(quantity_of(*variable, part));
    return true;
}

Interval Draft::outcome(const Operand& test, const Relation& relation) {
    constexpr Interval undecided{0, 1};
    const auto leaves_of = [&](int operand) {
        return parts_[operand] ? relation.operands[operand].field.of(parts_[operand].leaves())
                               : std::nullopt;
    };
    const auto decided = [](bool holds) { return Interval::of(holds ? 1 : 0); };
    const std::optional<Leaves> left = leaves_of(test.left);
    if (!left) return undecided;
    if (test.kind == Operand::Kind::matches)
        return decided(test.source.matcher->matches(text_of(*left)));
    if (test.kind == Operand::Kind::member) {
        if (!items_of(test.source.collection)) return undecided;
        const bool whole = relation.operands[test.left].field.separator.empty();
        return decided(
            has_member(test.source.collection, whole ? parts_[test.left].hash() : hash_of(*left)));
    }
    const std::optional<Leaves> right = leaves_of(test.right);
    if (!right) return undecided;
    if (test.kind == Operand::Kind::equal)
        return decided(std::equal(left->begin(), left->end(), right->begin(), right->end()));
    return decided(comes_before(*left, *right));
}

}  // namespace ricochet::inputs
