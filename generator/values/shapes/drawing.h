#pragma once

#include <optional>

#include "generator/values/builder/choices.h"
#include "generator/values/shapes/graphs.h"
#include "generator/values/shapes/grids.h"
#include "generator/values/shapes/sizes.h"
#include "generator/values/shapes/values.h"

namespace ricochet::inputs {

/// The variables that the shape `boundary` puts at their bounds, four recipes each.
std::vector<int> bounded_variables(const Plan& plan);

/// Random choices in the shape and of the size that a recipe asks for.
class Drawing final : public Choices {
public:
    /// Each `attempt` gives other choices.
    Drawing(const Plan& plan, const SizeRange& range, const Recipe& recipe, int attempt);

    Wide early(Draft& draft, int variable, const Domain& domain) override;
    Wide length(Draft& draft, const Site& site, const Domain& domain) override;
    Wide leaf(Draft& draft, const Site& site, const Domain& domain) override;
    Wide repeats(Draft& draft, const Site& site, const Interval& allowed) override;
    std::size_t pick(const Site& site, Purpose purpose, std::size_t count,
                     std::uint64_t topic) override;
    std::size_t branch(const Site& site, const TextPattern& choice, std::uint64_t topic) override;
    bool retry(const Site& site) override;
    int first_variable() const override { return pinned_; }
    Part example(Draft& draft, const Site& site) override;
    int order(const Site& site) override;

private:
    /// What is kept while one argument is drawn.
    struct Current {
        int parameter = none;
        bool shaped = false;   ///< it has the recipe's shape, and not one of its own
        bool records = false;  ///< each column of its rows has a style of its own
        bool grid = false;
        int collisions = 0;                ///< how often distinct items were hard to find
        std::size_t refusals_paid_at = 0;  ///< the index that makes up for the refusals so far
        std::vector<Style> styles;
        std::optional<Picture> picture;
        std::vector<Edge> edges;
    };

    void enter(const Site& site);
    Style& style_at(const Site& site);
    Part related_text(const Draft& draft, const Site& site, const Style& style);
    std::pair<std::size_t, std::size_t> position_of(const Site& site) const;
    bool is_pinned(const Site& site);
    Wide pinned_value(const Domain& domain) const;
    Wide item(Draft& draft, const Site& site, const Domain& domain);
    Wide retried_item(const Site& site, const Domain& domain);
    Wide cell(const Site& site, const Domain& domain);
    std::optional<Wide> edge_end(Draft& draft, const Site& site);

    const Plan& plan_;
    const Recipe& recipe_;
    const Shape& shape_;
    Random random_;
    Sizes sizes_;
    std::uint64_t salt_;  ///< for what all arguments have in common
    int pinned_ = none;
    Current current_;
    FlatValue variation_{1};
};

}  // namespace ricochet::inputs
