#pragma once

#include <optional>

#include "generator/values/builder/builder.h"
#include "generator/values/shapes/distribution.h"
#include "generator/values/shapes/layouts.h"
#include "generator/values/shapes/placement.h"
#include "generator/values/shapes/sizes.h"
#include "generator/values/shapes/traps.h"

namespace ricochet::inputs {

/// The variables that the shape `boundary` puts at their bounds, four requests each.
std::vector<int> bounded_variables(const InputPlan& plan);

/// Random choices in the shape and of the size that a request asks for.
class RandomChoices final : public Choices {
public:
    /// Each `attempt` gives other choices.
    RandomChoices(const InputPlan& plan, const SizeRange& range, const DrawRequest& request,
                  int attempt);

    Wide early(PartialInput& partial, int variable, const Domain& domain) override;
    Wide length(PartialInput& partial, const Site& site, const Domain& domain) override;
    Wide leaf(PartialInput& partial, const Site& site, const Domain& domain) override;
    Wide repeats(PartialInput& partial, const Site& site, const Interval& allowed) override;
    std::size_t pick(const Site& site, Purpose purpose, std::size_t count,
                     std::uint64_t topic) override;
    std::size_t branch(const Site& site, const PatternNode& choice, std::uint64_t topic) override;
    bool retry(const Site& site) override;
    int first_variable() const override;
    Node example(PartialInput& partial, const Site& site) override;
    int order(const Site& site) override;

private:
    /// What is kept while one argument is drawn.
    struct Current {
        int parameter = none;
        bool shaped = false;   ///< it has the request's shape, and not one of its own
        bool records = false;  ///< each column of its rows has a distribution of its own
        bool is_grid = false;
        int widenings = 0;  ///< how often values were spread wider, as new ones were hard to find
        std::size_t expected_index = 0;  ///< by this item, the refusals so far would be few enough
        std::vector<Distribution> distributions;
        std::optional<WallGrid> grid;
        std::vector<Edge> edges;
    };

    void start_argument(const Site& site);
    Distribution& distribution_at(const Site& site);
    Node related_text(const PartialInput& partial, const Site& site,
                      const Distribution& distribution);
    ItemPosition position_of(const Site& site) const;
    bool is_pinned(const Site& site);
    Wide pinned_value(const Domain& domain) const;
    Wide scalar(const PartialInput& partial, const Site& site, const Domain& domain, Wide items);
    std::optional<Wide> trapped_item(const Site& site, const Domain& domain);
    Wide item(PartialInput& partial, const Site& site, const Domain& domain);
    Wide retried_item(const Site& site, const Domain& domain);
    Wide cell(const Site& site, const Domain& domain);
    std::optional<Wide> edge_end(PartialInput& partial, const Site& site);

    const InputPlan& plan_;
    const DrawRequest& request_;
    const Shape& shape_;
    Random random_;
    Sizes sizes_;
    std::uint64_t salt_;  ///< for what all arguments have in common
    Placement placement_;
    TrapValues trap_;
    int pinned_ = none;  ///< the variable that the shape `boundary` or `one-long` puts at a bound
    Wide pinned_items_ = 0;  ///< how large the input may grow for that
    Current current_;
    FlatValue variation_{1};
};

}  // namespace ricochet::inputs
