#include "generator/values/shapes/drawing.h"

#include "generator/values/plan/propagate.h"
#include "generator/values/plan/slots.h"
#include "generator/values/shapes/scalars.h"
#include "generator/values/shapes/similar_text.h"

namespace ricochet::inputs {
namespace {

/// The largest input that the shape `boundary` makes for a small recipe.
constexpr Wide largest_boundary_input = 1200;

std::uint64_t seed_of(const Recipe& recipe, int attempt) {
    std::uint64_t seed = recipe.seed;
    for (const char letter : recipe.shape->name) seed = seed * 131 + letter;
    return mixed(mixed(seed, recipe.size * 4 + static_cast<int>(recipe.scale)), attempt);
}

/// Whether the items of an argument can change places.
bool may_reorder(const Plan& plan, const Slot& root) {
    const int parameter = root.place.parameter;
    return root.columns.empty() &&
           std::none_of(plan.slots.begin(), plan.slots.end(), [&](const Slot& slot) {
               return slot.place.parameter == parameter && !slot.local_uses.empty();
           });
}

}  // namespace

std::vector<int> bounded_variables(const Plan& plan) {
    std::vector<int> bounded;
    for (int at = 0; plan.feasible && at < std::ssize(plan.variables); ++at) {
        const Interval& range = plan.default_ranges[at];
        if (!plan.variables[at].is_total() && range.low < range.high) bounded.push_back(at);
    }
    return bounded;
}

Drawing::Drawing(const Plan& plan, const SizeRange& range, const Recipe& recipe, int attempt)
    : plan_(plan),
      recipe_(recipe),
      shape_(*recipe.shape),
      random_(seed_of(recipe, attempt), recipe.index),
      sizes_(recipe, range, random_),
      salt_(random_.next()) {
    if (&shape_ != &boundary_shape()) return;
    const std::vector<int> bounded = bounded_variables(plan);
    if (!bounded.empty()) pinned_ = bounded[recipe.index / 4 % bounded.size()];
}

Wide Drawing::pinned_value(const Domain& domain) const {
    const Wide last = domain.size() - 1;
    const std::array<Wide, 4> ranks{0, 1, last - 1, last};
    return domain.at(std::clamp<Wide>(ranks[recipe_.index % 4], 0, last));
}

bool Drawing::is_pinned(const Site& site) {
    const std::vector<int>& variables = site.slot->variables;
    if (pinned_ == none || site.attempt > 0 ||
        std::count(variables.begin(), variables.end(), pinned_) == 0)
        return false;
    return site.level() == 0 || site.indexes[0] == salt_ % site.lengths[0] || random_.one_in(3);
}

Wide Drawing::early(Draft& draft, int variable, const Domain& domain) {
    const Variable& about = plan_.variables[variable];
    const Wide items = std::max(sizes_.items(), variable == pinned_ ? largest_boundary_input : 0);
    Wide value = 0;
    if (variable == pinned_)
        value = pinned_value(domain);
    else if (about.kind == Variable::Kind::length)
        return sizes_.dimension(draft, variable, domain);
    else if (about.vertices_of != none)
        return sizes_.vertex_count(draft, variable, domain);
    else
        value = draw_scalar(draft, about.place.parameter, domain, recipe_, items, salt_, random_);
    // A scalar may bound a length, also through another scalar.
    if (plan_.slots.size() == plan_.roots.size()) return value;
    Domain lower = domain;
    lower.intersect(Interval{domain.low(), value});
    const Wide needed = items_in_all(plan_, draft.ranges, Estimate::least);
    return highest_within(plan_, draft.ranges, variable, lower, std::max(items, needed));
}

Wide Drawing::length(Draft& draft, const Site& site, const Domain& domain) {
    enter(site);
    if (is_pinned(site) && pinned_value(domain) <= largest_boundary_input / 4)
        return pinned_value(domain);
    const Wide length = sizes_.inner_length(draft, site, domain);
    if (site.attempt < 2 && current_.collisions < 2) return length;
    // Longer strings collide less.
    const int longer =
        std::max(current_.collisions / 2 - 1, 0) + random_.between(0, site.attempt / 2);
    return domain.nearest(std::max(length, domain.low() + longer));
}

Wide Drawing::repeats(Draft& draft, const Site& site, const Interval& allowed) {
    enter(site);
    if (is_pinned(site))
        return recipe_.index % 4 < 2 ? allowed.low : std::min(allowed.high, allowed.low + 100);
    const Wide count = sizes_.repeats(draft, site, allowed);
    const int more =
        std::max(current_.collisions / 2 - 1, 0) + random_.between(0, site.attempt / 2);
    return std::min(allowed.high, std::max(count, allowed.low + more));
}

bool Drawing::retry(const Site& site) {
    constexpr int hard = 6;
    constexpr int most_collisions = 40;
    enter(site);
    // In a long array, even one refusal in a few items costs much.
    constexpr std::size_t items_a_refusal = 8;
    constexpr std::size_t most_debt = 30 * items_a_refusal;
    bool crowded = false;
    if (site.level() == 1 && !plan_.root(site.parameter()).structure.distinct.empty()) {
        std::size_t& paid_at = current_.refusals_paid_at;
        paid_at = std::max(paid_at, site.indexes[0]) + items_a_refusal;
        crowded = paid_at > site.indexes[0] + most_debt;
        if (crowded) paid_at = 0;
    }
    if ((crowded || site.attempt == hard) && current_.collisions < most_collisions)
        ++current_.collisions;
    return true;
}

void Drawing::enter(const Site& site) {
    const int parameter = site.parameter();
    if (current_.parameter == parameter) return;
    const bool first = current_.styles.empty();
    const Slot& root = plan_.root(parameter);
    current_ = {.parameter = parameter,
                .shaped = first || recipe_.scale != Recipe::Scale::small || !random_.one_in(3),
                .records = !root.leaf && is_record(plan_, plan_.slots[root.others]),
                .grid = is_grid(plan_, parameter)};
    current_.records = current_.records && !current_.grid;
    if (!root.leaf && root.place.level() == 0 && is_record(plan_, root) && !root.columns.empty())
        current_.shaped = shape_.arrangement == Arrangement::random;
}

Style& Drawing::style_at(const Site& site) {
    constexpr std::size_t most_columns = 8;
    enter(site);
    const std::size_t column =
        current_.records && site.level() > 1 ? site.indexes[1] % most_columns : 0;
    std::vector<Style>& styles = current_.styles;
    while (styles.size() <= column) {
        const Wide count = site.level() == 0 ? sizes_.items() : Wide{site.lengths[0]};
        const bool own = !current_.shaped || (!styles.empty() && random_.one_in(3));
        Style& style = styles.emplace_back(own ? Arrangement::any : shape_.arrangement,
                                           shape_.spread, count, random_);
        if (style.arrangement == Arrangement::outlier && shape_.spread == Spread::any &&
            recipe_.scale == Recipe::Scale::largest)
            style.spread = Spread::near_zero;
        // Narrow ranges are mostly the same for all arguments, so that their values meet.
        Random common(salt_, 0);
        const Style usual(style.arrangement, Spread::any, count, common);
        if (!random_.one_in(4)) {
            style.width = usual.width;
            style.letters = usual.letters;
            if (shape_.spread == Spread::any && style.arrangement != Arrangement::outlier)
                style.spread = usual.spread;
            if (style.spread == Spread::multiples || style.spread == Spread::cluster)
                style.salt = usual.salt;
        }
        if (!plan_.root(site.parameter()).structure.distinct.empty() && !site.slot->text)
            style.width = std::max(style.width, count + count / 2);
    }
    return styles[column];
}

std::pair<std::size_t, std::size_t> Drawing::position_of(const Site& site) const {
    std::size_t position = 0;
    std::size_t count = 1;
    for (int level = 0; level < site.level(); ++level) {
        if (level == 1 && current_.records) continue;
        position = position * site.lengths[level] + site.indexes[level];
        count *= site.lengths[level];
    }
    return {position, count};
}

Wide Drawing::leaf(Draft& draft, const Site& site, const Domain& domain) {
    if (is_pinned(site) && (!site.slot->text || domain.high() < 0x80)) return pinned_value(domain);
    const int parameter = site.parameter();
    if (site.attempt > 0 && site.level() == 0 && !site.slot->text)
        return number_of_any_magnitude(domain, true, random_);
    if (site.level() == 0 && !site.slot->text)
        return draw_scalar(draft, parameter, domain, recipe_, sizes_.items(), salt_, random_);
    if (!plan_.holds_reals(parameter)) return item(draft, site, domain);
    const bool exact =
        shape_.spread == Spread::highest || shape_.spread == Spread::lowest || site.attempt > 4;
    return item(draft, site, exact ? domain : coarse_reals(domain, salt_));
}

Wide Drawing::item(Draft& draft, const Site& site, const Domain& domain) {
    Style& style = style_at(site);
    if (site.attempt > 0 || current_.collisions > 0) return retried_item(site, domain);
    if (const std::optional<Wide> end = edge_end(draft, site)) return domain.nearest(*end);
    if (current_.grid && shape_.grid != GridPattern::any) return cell(site, domain);
    const bool text = site.slot->text;
    // The arrangement of an array of strings is that of its strings, not of their characters.
    if (text && site.level() > 1 && !current_.grid &&
        plan_.signature.parameters[site.parameter()].type.scalar == Scalar::string)
        return style.character(domain, random_.next(), salt_);
    const auto [position, count] = position_of(site);
    if (style.is_outlier(position, count) && (!text || domain.high() < 0x80))
        return style.spread == Spread::near_highest || style.spread == Spread::highest
                   ? domain.low()
                   : domain.high();
    const std::uint64_t key = style.key(position, count, random_);
    if (text) return style.character(domain, key, salt_);
    if (style.spread == Spread::shared && !random_.one_in(4)) {
        const std::optional<Wide> shared = shared_number(draft, site.parameter(), false, random_);
        if (shared && domain.contains(*shared)) return *shared;
    }
    return style.number(domain, key);
}

Wide Drawing::retried_item(const Site& site, const Domain& domain) {
    const int trouble = site.attempt + 2 * current_.collisions;
    // A value that must come before or after another may have only the extremes left.
    if (site.attempt % 16 >= 14 && domain.high() < 0x80)
        return site.attempt % 2 == 0 ? domain.low() : domain.high();
    Style wider = style_at(site);
    wider.width = wider.width * (Wide{1} << std::min(trouble / 2, 30));
    wider.letters += trouble / 2;
    if (wider.spread != Spread::near_highest && wider.spread != Spread::uniform)
        wider.spread = wider.spread == Spread::highest ? Spread::near_highest : Spread::near_zero;
    if (trouble > 10) wider.spread = Spread::uniform;
    const std::uint64_t key = random_.next();
    return site.slot->text ? wider.character(domain, key, salt_) : wider.number(domain, key);
}

Wide Drawing::cell(const Site& site, const Domain& domain) {
    const int level = site.level();
    const auto rows = static_cast<int>(site.lengths[level - 2]);
    const auto columns = static_cast<int>(site.lengths[level - 1]);
    std::optional<Picture>& picture = current_.picture;
    const std::size_t at = site.indexes[level - 2] * columns + site.indexes[level - 1];
    const std::size_t layer = level > 2 ? site.indexes[level - 3] : 0;
    if (!picture || picture->rows != rows || picture->columns != columns ||
        (at == 0 && layer > 0 && picture->route.empty()))
        picture.emplace(shape_.grid, rows, columns, random_);
    const bool wall = picture->is_wall(layer, at);
    return cell_value(domain, wall, site.slot->text, salt_, random_);
}

std::optional<Wide> Drawing::edge_end(Draft& draft, const Site& site) {
    const Slot& root = plan_.root(site.parameter());
    const GraphRules& rules = root.structure.graph;
    if (!rules.edges || site.level() != 2 || site.indexes[1] > 1) return std::nullopt;
    if (shape_.graph == GraphPattern::any && !rules.connected && !rules.simple && !rules.acyclic)
        return std::nullopt;
    if (current_.edges.size() != site.lengths[0]) {
        const Interval labels = vertex_labels(draft, root);
        if (rules.connected && labels.high - labels.low > site.lengths[0]) return std::nullopt;
        const GraphPattern pattern =
            shape_.graph == GraphPattern::any ? GraphPattern::sparse : shape_.graph;
        current_.edges = draw_edges(pattern, rules, labels, site.lengths[0], random_);
    }
    const Edge& edge = current_.edges[site.indexes[0]];
    return site.indexes[1] == 0 ? edge.first : edge.second;
}

std::size_t Drawing::pick(const Site& site, Purpose purpose, std::size_t count,
                          std::uint64_t topic) {
    Style& style = style_at(site);
    std::optional<Picture>& picture = current_.picture;
    if (purpose == Purpose::rare && picture && picture->walls.size() == count)
        return picture->landmark(random_);
    if (purpose == Purpose::rare && random_.one_in(4)) return random_.one_in(2) ? 0 : count - 1;
    if (purpose == Purpose::rare || purpose == Purpose::other || site.attempt > 1 ||
        current_.collisions > 0)
        return random_.up_to(count - 1);
    if (shape_.spread == Spread::lowest && site.attempt == 0) return 0;
    if (purpose == Purpose::branch) {
        // Each choice of a pattern has a favourite branch, which it takes more or less often.
        const std::uint64_t taste = mixed(salt_, topic);
        const bool favourite = random_.below(8) < std::array{0, 0, 4, 7}[taste % 4];
        return Random::scaled(favourite ? taste : random_.next(), count - 1);
    }
    const auto [position, total] = position_of(site);
    const std::uint64_t key =
        topic == 0 && site.attempt == 0 ? style.key(position, total, random_) : random_.next();
    const bool few = style.spread == Spread::near_zero && salt_ % 2 == 0;
    return static_cast<std::size_t>(
        rank_for(key, few ? std::min<Wide>(style.width, count) : count));
}

std::size_t Drawing::branch(const Site& site, const TextPattern& choice, std::uint64_t topic) {
    // Without weights, half of the times that `[01][0-9]|2[0-3]` gives would be late at night.
    const bool extreme = shape_.spread == Spread::lowest || shape_.spread == Spread::bounds;
    if (extreme || mixed(~salt_, topic) % 2 == 0) return Choices::branch(site, choice, topic);
    Wide weights = 0;
    for (const TextPattern& child : choice.children) weights += child.variety;
    Wide left = rank_for(random_.next(), weights);
    std::size_t at = 0;
    while (left >= choice.children[at].variety) left -= choice.children[at++].variety;
    return at;
}

/// An earlier string or a variation of it, if the style asks for that.
Part Drawing::related_text(const Draft& draft, const Site& site, const Style& style) {
    const bool similar = style.arrangement == Arrangement::similar;
    if ((!similar && style.spread != Spread::shared) || random_.one_in(4)) return {};
    const Part text = earlier_text(draft, site.parameter(), random_);
    if (!text || (text.size() > 8 && text.size() * site.lengths[0] > 4 * sizes_.items())) return {};
    if (!similar && !random_.one_in(4)) return text;
    variation_ = similar_text(text, random_);
    return variation_.root();
}

Part Drawing::example(Draft& draft, const Site& site) {
    const Slot& slot = *site.slot;
    const int level = site.level();
    if (level == 0 && !slot.text) return {};
    const Style& style = style_at(site);
    if (shape_.grid != GridPattern::any && current_.grid) return {};
    const FlatValue& value = draft.values[site.parameter()];
    const Slot& root = plan_.root(site.parameter());
    const bool distinct = !root.structure.distinct.empty();
    // An item that passed a hard test may be the only kind that does.
    if (site.attempt % 8 == 5 && level == 1 && site.indexes[0] > 0 && !distinct)
        return value.root()[random_.up_to(site.indexes[0] - 1)];
    if (site.attempt > 0 || root.structure.graph.edges) return {};
    if (const Part text = slot.text ? related_text(draft, site, style) : Part{}) return text;
    if (level == 0 || (!slot.text && (distinct || salt_ % 4 != 0))) return {};
    if (level == 1 && !distinct) {
        const std::size_t earlier = style.repeated(site.indexes[0], site.lengths[0], random_);
        return earlier < site.indexes[0] ? value.root()[earlier] : Part{};
    }
    if (level != 2) return {};
    const std::size_t earlier = style.repeated(site.indexes[0], site.lengths[0], random_);
    return earlier < site.indexes[0] ? value.root()[earlier].find(site.indexes[1]) : Part{};
}

int Drawing::order(const Site& site) {
    const Slot& slot = *site.slot;
    const bool strings = plan_.signature.parameters[site.parameter()].type.scalar == Scalar::string;
    const bool sorted = shape_.arrangement == Arrangement::ascending ||
                        shape_.arrangement == Arrangement::descending;
    if (!sorted || !strings || slot.text || !may_reorder(plan_, slot)) return 0;
    return shape_.arrangement == Arrangement::ascending ? 1 : -1;
}

}  // namespace ricochet::inputs
