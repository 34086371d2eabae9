#pragma once

#include <optional>
#include <vector>

#include "generator/values/builder/partial_input.h"
#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {

/// Large inputs are too few for chance to put the other arguments where they hurt. So in every
/// second one, and in those that a suite has, these are placed:
/// - Beside a tree, vertices are its root and its last leaf. A chain's weights are the highest.
/// - In a largest `uniform` input, a value that bounds others is the highest, and one that another
///   bounds is half of that: a window that is wide, and still slides far. Two ends are far apart.
class Placement {
public:
    Placement(const InputPlan& plan, const DrawRequest& request);

    bool has_tree() const { return has_tree_; }
    /// A number or a character, or nothing if it is left to chance.
    std::optional<Wide> value(const PartialInput& partial, const Site& site, const Domain& domain);

private:
    enum class Level : std::uint8_t { any, lowest, middle, highest };

    std::optional<Wide> beside_tree(const PartialInput& partial, const Site& site,
                                    const Domain& domain);

    bool has_tree_ = false;
    bool is_chain_ = false;
    int vertices_placed_ = 0;
    std::vector<Level> levels_;  ///< by parameter; empty if there are no windows to place
};

}  // namespace ricochet::inputs
