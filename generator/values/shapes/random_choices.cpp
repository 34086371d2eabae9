#include "generator/values/shapes/random_choices.h"

#include "generator/values/plan/propagate.h"

namespace ricochet::inputs {
namespace {

/// The largest input that the shape `boundary` makes for a small request.
constexpr Wide largest_boundary_input = 1200;

std::uint64_t seed_of(const DrawRequest& request, int attempt) {
    std::uint64_t seed = request.seed;
    for (const char letter : request.shape->name) seed = seed * 131 + letter;
    return mixed(mixed(seed, request.size * 4 + static_cast<int>(request.scale)), attempt);
}

/// Whether the items of an argument can change places.
bool may_reorder(const InputPlan& plan, const Slot& root) {
    const int parameter = root.place.parameter;
    return root.columns.empty() && std::ranges::none_of(plan.slots, [&](const Slot& slot) {
               return slot.place.parameter == parameter && !slot.local_uses.empty();
           });
}

/// Whether some strings and rows may be copies of earlier ones, without losing the shape.
bool repeats_items(const DrawRequest& request) {
    const Shape& shape = *request.shape;
    return (shape.trap == Trap::no || shape.trap == Trap::one_long) &&
           (shape.spread != Spread::uniform || request.scale == DrawRequest::Scale::small);
}

bool has_graph_shape(const Slot& root, const Shape& shape) {
    return root.edges == Slot::Edges::stated ||
           (root.edges == Slot::Edges::guessed && shape.graph != GraphPattern::any);
}

}  // namespace

std::vector<int> bounded_variables(const InputPlan& plan) {
    std::vector<int> bounded;
    for (int at = 0; plan.feasible && at < std::ssize(plan.variables); ++at) {
        const Interval& range = plan.assumed_ranges[at];
        if (!plan.variables[at].is_total() && range.low < range.high) bounded.push_back(at);
    }
    return bounded;
}

RandomChoices::RandomChoices(const InputPlan& plan, const SizeRange& range,
                             const DrawRequest& request, int attempt)
    : plan_(plan),
      request_(request),
      shape_(*request.shape),
      random_(seed_of(request, attempt), request.index),
      sizes_(request, range, random_),
      salt_(random_.next()),
      placement_(plan, request),
      trap_(shape_.trap, request.seed + request.index, salt_) {
    if (shape_.trap == Trap::one_long) {
        const std::vector<int> sizes = size_variables(plan);
        if (!sizes.empty()) pinned_ = sizes[(request.seed + request.index) % sizes.size()];
        const bool largest = request.scale == DrawRequest::Scale::largest;
        pinned_items_ = largest ? range.most : std::max<Wide>(request.size, sizes_.items());
    }
    if (&shape_ != &boundary_shape()) return;
    pinned_items_ = largest_boundary_input;
    const std::vector<int> bounded = bounded_variables(plan);
    if (!bounded.empty()) pinned_ = bounded[request.index / 4 % bounded.size()];
}

int RandomChoices::first_variable() const {
    if (shape_.graph == GraphPattern::any) return pinned_;
    const auto counts_vertices = [&](int variable) {
        return plan_.variables[variable].vertices_of != none;
    };
    const auto count = std::ranges::find_if(plan_.early_variables, counts_vertices);
    return count == plan_.early_variables.end() ? none : *count;
}

Wide RandomChoices::pinned_value(const Domain& domain) const {
    if (shape_.trap == Trap::one_long) return domain.high();
    const Wide last = domain.size() - 1;
    const std::array<Wide, 4> ranks{0, 1, last - 1, last};
    return domain.at(std::clamp<Wide>(ranks[request_.index % 4], 0, last));
}

bool RandomChoices::is_pinned(const Site& site) {
    const std::vector<int>& variables = site.slot->variables;
    if (pinned_ == none || site.attempt > 0 || std::ranges::count(variables, pinned_) == 0)
        return false;
    return site.level() == 0 || site.indexes[0] == salt_ % site.lengths[0] ||
           (shape_.trap != Trap::one_long && random_.one_in(3));
}

Wide RandomChoices::early(PartialInput& partial, int variable, const Domain& domain) {
    const Variable& about = plan_.variables[variable];
    const Wide items = std::max(sizes_.items(), variable == pinned_ ? pinned_items_ : 0);
    Wide value = 0;
    if (variable == pinned_)
        value = pinned_value(domain);
    else if (about.kind == Variable::Kind::length)
        return trap_.length(domain, sizes_.dimension(partial, variable, domain));
    else if (about.vertices_of != none && has_graph_shape(plan_.root(about.vertices_of), shape_))
        return sizes_.vertex_count(partial, variable, domain);
    else
        value = about.place.steps.empty()
                    ? scalar(partial, {&plan_.root(about.place.parameter)}, domain, items)
                    : draw_scalar(partial, about.place.parameter, domain, request_, items, salt_,
                                  random_);
    // A scalar may bound a length, also through another scalar.
    if (plan_.slots.size() == plan_.roots.size()) return value;
    Domain lower = domain;
    lower.intersect(Interval{domain.low(), value});
    const Wide needed = items_in_all(plan_, partial.ranges, Estimate::least);
    return highest_within(plan_, partial.ranges, variable, lower, std::max(items, needed));
}

Wide RandomChoices::length(PartialInput& partial, const Site& site, const Domain& domain) {
    start_argument(site);
    if (is_pinned(site)) {
        if (shape_.trap == Trap::one_long) return domain.nearest(pinned_items_);
        if (pinned_value(domain) <= pinned_items_ / 4) return pinned_value(domain);
    }
    const Wide length = trap_.length(domain, sizes_.inner_length(partial, site, domain));
    if (site.attempt < 2 && current_.widenings < 2) return length;
    // Longer strings collide less.
    const int longer =
        std::max(current_.widenings / 2 - 1, 0) + random_.between(0, site.attempt / 2);
    return domain.nearest(std::max(length, domain.low() + longer));
}

Wide RandomChoices::repeats(PartialInput& partial, const Site& site, const Interval& allowed) {
    start_argument(site);
    if (is_pinned(site)) {
        if (shape_.trap == Trap::one_long)
            return std::clamp(pinned_items_, allowed.low, allowed.high);
        return request_.index % 4 < 2 ? allowed.low : std::min(allowed.high, allowed.low + 100);
    }
    const Wide count = sizes_.repeats(partial, site, allowed);
    const int more = std::max(current_.widenings / 2 - 1, 0) + random_.between(0, site.attempt / 2);
    return std::min(allowed.high, std::max(count, allowed.low + more));
}

bool RandomChoices::retry(const Site& site) {
    constexpr int many_attempts = 6;
    constexpr int most_widenings = 40;
    // In a long array, even one refusal in every few items costs much.
    constexpr std::size_t items_per_refusal = 8;
    constexpr std::size_t most_extra_refusals = 30;
    start_argument(site);
    bool too_often = false;
    if (site.level() == 1 && plan_.root(site.parameter()).keys_differ()) {
        std::size_t& expected = current_.expected_index;
        expected = std::max(expected, site.indexes[0]) + items_per_refusal;
        too_often = expected > site.indexes[0] + most_extra_refusals * items_per_refusal;
        if (too_often) expected = 0;
    }
    if ((too_often || site.attempt == many_attempts) && current_.widenings < most_widenings)
        ++current_.widenings;
    return true;
}

void RandomChoices::start_argument(const Site& site) {
    const int parameter = site.parameter();
    if (current_.parameter == parameter) return;
    const bool first = current_.distributions.empty();
    const Slot& root = plan_.root(parameter);
    const bool grid = plan_.is_grid(parameter);
    current_ = {
        .parameter = parameter,
        .shaped = first || request_.scale != DrawRequest::Scale::small || !random_.one_in(3),
        .records = !grid && !root.is_leaf() && plan_.is_record(plan_.slots[root.others]),
        .is_grid = grid};
    if (plan_.is_record(root) && !root.columns.empty())
        current_.shaped = shape_.arrangement == Arrangement::random;
}

Distribution& RandomChoices::distribution_at(const Site& site) {
    constexpr std::size_t most_columns = 8;
    start_argument(site);
    const std::size_t column =
        current_.records && site.level() > 1 ? site.indexes[1] % most_columns : 0;
    std::vector<Distribution>& distributions = current_.distributions;
    while (distributions.size() <= column) {
        const Wide count = site.level() == 0 ? sizes_.items() : Wide{site.lengths[0]};
        const bool own = !current_.shaped || (!distributions.empty() && random_.one_in(3));
        Distribution& distribution = distributions.emplace_back(
            own ? Arrangement::any : shape_.arrangement, shape_.spread, count, random_);
        if (distribution.arrangement == Arrangement::outlier && shape_.spread == Spread::any &&
            request_.scale == DrawRequest::Scale::largest)
            distribution.spread = Spread::near_zero;
        // Narrow ranges are mostly the same for all arguments, so that their values meet.
        Random common(salt_, 0);
        const Distribution usual(distribution.arrangement, Spread::any, count, common);
        if (!random_.one_in(4)) {
            distribution.width = usual.width;
            distribution.letters = usual.letters;
            if (shape_.spread == Spread::any && distribution.arrangement != Arrangement::outlier)
                distribution.spread = usual.spread;
            if (distribution.spread == Spread::multiples || distribution.spread == Spread::cluster)
                distribution.salt = usual.salt;
        }
        if (plan_.root(site.parameter()).keys_differ() && !site.slot->is_text())
            distribution.width = std::max(distribution.width, count + count / 2);
    }
    return distributions[column];
}

ItemPosition RandomChoices::position_of(const Site& site) const {
    std::size_t position = 0;
    std::size_t count = 1;
    for (int level = 0; level < site.level(); ++level) {
        if (level == 1 && current_.records) continue;
        position = position * site.lengths[level] + site.indexes[level];
        count *= site.lengths[level];
    }
    return {position, count};
}

Wide RandomChoices::leaf(PartialInput& partial, const Site& site, const Domain& domain) {
    if (is_pinned(site) && (!site.slot->is_text() || domain.high() < 0x80))
        return pinned_value(domain);
    const int parameter = site.parameter();
    if (site.attempt > 0 && site.level() == 0 && !site.slot->is_text())
        return number_of_any_magnitude(domain, true, random_);
    if (site.level() == 0 && !site.slot->is_text())
        return scalar(partial, site, domain, sizes_.items());
    if (const std::optional<Wide> placed = placement_.value(partial, site, domain)) return *placed;
    if (!plan_.holds_reals(parameter)) return item(partial, site, domain);
    const bool exact =
        shape_.spread == Spread::highest || shape_.spread == Spread::lowest || site.attempt > 4;
    return item(partial, site, exact ? domain : coarse_reals(domain, salt_));
}

Wide RandomChoices::scalar(const PartialInput& partial, const Site& site, const Domain& domain,
                           Wide items) {
    if (const std::optional<Wide> placed = placement_.value(partial, site, domain)) return *placed;
    // Up to this bound a solution may take as many steps, and small inputs are many.
    constexpr Wide most_steps = 100'000'000;
    if (shape_.trap != Trap::no && plan_.holds_integers(site.parameter()) &&
        (request_.scale != DrawRequest::Scale::small || domain.high() > most_steps ||
         random_.one_in(8))) {
        if (const std::optional<Wide> trapped = trap_.integer(site, domain, {})) return *trapped;
    }
    return draw_scalar(partial, site.parameter(), domain, request_, items, salt_, random_);
}

std::optional<Wide> RandomChoices::trapped_item(const Site& site, const Domain& domain) {
    if (shape_.trap == Trap::no || !current_.shaped) return std::nullopt;
    if (site.slot->is_text()) return trap_.character(site, domain);
    if (!plan_.holds_integers(site.parameter())) return std::nullopt;
    ItemPosition position = position_of(site);
    // Each column starts elsewhere, or the items of a row would be equal.
    if (current_.records && site.level() > 1)
        position.index = (position.index + site.indexes[1]) % position.count;
    return trap_.integer(site, domain, position);
}

Wide RandomChoices::item(PartialInput& partial, const Site& site, const Domain& domain) {
    Distribution& distribution = distribution_at(site);
    if (site.attempt > 0 || current_.widenings > 0) return retried_item(site, domain);
    if (const std::optional<Wide> end = edge_end(partial, site)) return domain.nearest(*end);
    if (current_.is_grid && shape_.grid != GridPattern::any) return cell(site, domain);
    if (const std::optional<Wide> trapped = trapped_item(site, domain)) return *trapped;
    const bool text = site.slot->is_text();
    // The arrangement of an array of strings is that of its strings, not of their characters.
    if (text && site.level() > 1 && !current_.is_grid &&
        plan_.signature.parameters[site.parameter()].type.scalar == Scalar::string)
        return distribution.character(domain, random_.next(), salt_);
    const auto [position, count] = position_of(site);
    if (distribution.is_outlier(position, count) && (!text || domain.high() < 0x80))
        return distribution.spread == Spread::near_highest || distribution.spread == Spread::highest
                   ? domain.low()
                   : domain.high();
    const std::uint64_t key = distribution.key(position, count, random_);
    if (text) return distribution.character(domain, key, salt_);
    if (distribution.spread == Spread::shared && !random_.one_in(4)) {
        const std::optional<Wide> shared = shared_number(partial, site.parameter(), false, random_);
        if (shared && domain.contains(*shared)) return *shared;
    }
    return distribution.number(domain, key);
}

Wide RandomChoices::retried_item(const Site& site, const Domain& domain) {
    const int failures = site.attempt + 2 * current_.widenings;
    // A value that must come before or after another may have only the extremes left.
    if (site.attempt % 16 >= 14 && domain.high() < 0x80)
        return site.attempt % 2 == 0 ? domain.low() : domain.high();
    Distribution wider = distribution_at(site);
    wider.width = wider.width * (Wide{1} << std::min(failures / 2, 30));
    wider.letters += failures / 2;
    if (wider.spread != Spread::near_highest && wider.spread != Spread::uniform)
        wider.spread = wider.spread == Spread::highest ? Spread::near_highest : Spread::near_zero;
    if (failures > 10) wider.spread = Spread::uniform;
    const std::uint64_t key = random_.next();
    return site.slot->is_text() ? wider.character(domain, key, salt_) : wider.number(domain, key);
}

Wide RandomChoices::cell(const Site& site, const Domain& domain) {
    const int level = site.level();
    const auto rows = static_cast<int>(site.lengths[level - 2]);
    const auto columns = static_cast<int>(site.lengths[level - 1]);
    std::optional<WallGrid>& grid = current_.grid;
    const std::size_t at = site.indexes[level - 2] * columns + site.indexes[level - 1];
    const std::size_t layer = level > 2 ? site.indexes[level - 3] : 0;
    if (!grid || grid->rows != rows || grid->columns != columns ||
        (at == 0 && layer > 0 && grid->route.empty()))
        grid.emplace(shape_.grid, rows, columns, random_);
    const bool wall = grid->is_wall(layer, at);
    return cell_value(domain, wall, site.slot->is_text(), salt_, random_);
}

std::optional<Wide> RandomChoices::edge_end(PartialInput& partial, const Site& site) {
    const Slot& root = plan_.root(site.parameter());
    if (site.level() != 2 || site.indexes[1] > 1 || !has_graph_shape(root, shape_))
        return std::nullopt;
    if (current_.edges.size() != site.lengths[0]) {
        const GraphPattern any = random_.one_in(2) ? GraphPattern::sparse : GraphPattern::tree;
        const EdgeListing listing{plan_.labels_of(root, partial.ranges), root.rules.edge_direction,
                                  root.keys_differ(), placement_.has_tree()};
        current_.edges = draw_edges(shape_.graph == GraphPattern::any ? any : shape_.graph, listing,
                                    site.lengths[0], random_);
    }
    const Edge& edge = current_.edges[site.indexes[0]];
    return site.indexes[1] == 0 ? edge.first : edge.second;
}

std::size_t RandomChoices::pick(const Site& site, Purpose purpose, std::size_t count,
                                std::uint64_t topic) {
    Distribution& distribution = distribution_at(site);
    std::optional<WallGrid>& grid = current_.grid;
    if (purpose == Purpose::rare && grid && grid->walls.size() == count)
        return grid->special_cell(random_);
    if (purpose == Purpose::rare && random_.one_in(4)) return random_.one_in(2) ? 0 : count - 1;
    if (purpose == Purpose::rare || purpose == Purpose::other || site.attempt > 1 ||
        current_.widenings > 0)
        return random_.up_to(count - 1);
    if (shape_.spread == Spread::lowest && site.attempt == 0) return 0;
    if (purpose == Purpose::branch) {
        // Each choice of a pattern has a preferred branch, which it takes more or less often.
        const std::uint64_t preference = mixed(salt_, topic);
        const bool preferred = random_.below(8) < std::array{0, 0, 4, 7}[preference % 4];
        return Random::scaled(preferred ? preference : random_.next(), count - 1);
    }
    const auto [position, total] = position_of(site);
    const std::uint64_t key = topic == 0 && site.attempt == 0
                                  ? distribution.key(position, total, random_)
                                  : random_.next();
    const bool few = distribution.spread == Spread::near_zero && salt_ % 2 == 0;
    return static_cast<std::size_t>(
        rank_for(key, few ? std::min<Wide>(distribution.width, count) : count));
}

std::size_t RandomChoices::branch(const Site& site, const PatternNode& choice,
                                  std::uint64_t topic) {
    // Without weights, `[01][0-9]|2[0-3]` would give the last four hours as often as all others.
    const bool extreme = shape_.spread == Spread::lowest || shape_.spread == Spread::bounds;
    if (extreme || mixed(~salt_, topic) % 2 == 0) return Choices::branch(site, choice, topic);
    Wide weights = 0;
    for (const PatternNode& child : choice.children) weights += child.variety;
    Wide left = rank_for(random_.next(), weights);
    std::size_t at = 0;
    while (left >= choice.children[at].variety) left -= choice.children[at++].variety;
    return at;
}

/// An earlier string or a variation of it, if the distribution asks for that.
Node RandomChoices::related_text(const PartialInput& partial, const Site& site,
                                 const Distribution& distribution) {
    const bool similar = distribution.arrangement == Arrangement::similar;
    if ((!similar && distribution.spread != Spread::shared) || random_.one_in(4)) return {};
    const Node text = earlier_text(partial, site.parameter(), random_);
    if (!text || (text.size() > 8 && text.size() * site.lengths[0] > 4 * sizes_.items())) return {};
    if (!similar && !random_.one_in(4)) return text;
    variation_ = similar_text(text, random_);
    return variation_.root();
}

Node RandomChoices::example(PartialInput& partial, const Site& site) {
    const Slot& slot = *site.slot;
    const int level = site.level();
    if (level == 0 && !slot.is_text()) return {};
    const Distribution& distribution = distribution_at(site);
    if (shape_.grid != GridPattern::any && current_.is_grid) return {};
    const FlatValue& value = partial.values[site.parameter()];
    const Slot& root = plan_.root(site.parameter());
    const bool distinct = root.keys_differ();
    // An item that passed a hard test may be the only kind that does.
    if (site.attempt % 8 == 5 && level == 1 && site.indexes[0] > 0 && !distinct)
        return value.root()[random_.up_to(site.indexes[0] - 1)];
    if (site.attempt > 0 || root.edges != Slot::Edges::no || !repeats_items(request_)) return {};
    if (const Node text = slot.is_text() ? related_text(partial, site, distribution) : Node{})
        return text;
    if (level == 0 || (!slot.is_text() && (distinct || salt_ % 4 != 0))) return {};
    if (level == 1 && !distinct) {
        const std::size_t earlier =
            distribution.repeated(site.indexes[0], site.lengths[0], random_);
        return earlier < site.indexes[0] ? value.root()[earlier] : Node{};
    }
    if (level != 2) return {};
    const std::size_t earlier = distribution.repeated(site.indexes[0], site.lengths[0], random_);
    return earlier < site.indexes[0] ? value.root()[earlier].find(site.indexes[1]) : Node{};
}

int RandomChoices::order(const Site& site) {
    const Slot& slot = *site.slot;
    const bool strings = plan_.signature.parameters[site.parameter()].type.scalar == Scalar::string;
    const bool sorted = shape_.arrangement == Arrangement::ascending ||
                        shape_.arrangement == Arrangement::descending;
    if (!sorted || !strings || slot.is_text() || !may_reorder(plan_, slot)) return 0;
    return shape_.arrangement == Arrangement::ascending ? 1 : -1;
}

}  // namespace ricochet::inputs
