#pragma once

#include <optional>
#include <span>

#include "generator/values/builder/choices.h"

namespace ricochet::inputs {

/// An array ran out of items that it may hold, or of room.
struct LengthLimit {
    int variable = none;
    Wide most = 0;
};

/// Builds arguments node by node, once the early variables are decided. Each method appends one
/// node to the draft, and returns false if that node is refused.
class NodeBuilder {
public:
    NodeBuilder(Draft& draft, Choices& choices, bool repairing)
        : draft_(draft), plan_(draft.plan), choices_(choices), repairing_(repairing) {}

    bool build(int parameter, Part wish);
    /// After a failure, a bound under which another round may succeed.
    std::optional<LengthLimit> limit_found() const { return limit_; }

private:
    /// The keys that an array's items have used.
    struct UsedKeys {
        const Key* key;
        HashSet hashes;
    };
    using Classes = std::span<const Domain* const>;

    bool retried(Site& site, Part wish, const Domain* characters, std::span<UsedKeys> used);
    bool node(const Site& site, Part wish, const Domain* characters);
    const Source* source_for(const Site& site, Part wish);
    bool member(const Site& site, Part wish, int collection);
    bool text(const Site& site, Part wish, const Source& source);
    bool fields(const Site& site, bool wished);
    bool leaf(const Site& site, Part wish, const Domain* characters);
    bool sized_array(const Site& site, Part wish);
    bool array(const Site& site, Part wish, std::size_t length, Classes classes);
    bool may_end_early(const Site& site, std::size_t length);
    Domain lengths_at(const Site& site);
    Wide leaf_from(const Site& site, Part wish, const Domain& all, const Domain& common);

    Draft& draft_;
    const Plan& plan_;
    Choices& choices_;
    bool repairing_;
    FlatValue* value_ = nullptr;
    int trend_ = 0;
    std::size_t room_ = 0;    ///< how many leaves this argument may have
    std::size_t wasted_ = 0;  ///< how many items have been built and refused
    std::optional<LengthLimit> limit_;
};

}  // namespace ricochet::inputs
