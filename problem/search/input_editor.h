#pragma once

#include <array>
#include <span>

#include "problem/case.h"

namespace ricochet {

inline constexpr std::string_view mutated_family = "mutated";
inline constexpr std::string_view planted_family = "planted";
/// The id of a mutated case is its parent's, this mark, and its number.
inline constexpr char mutation_mark = '+';
/// Mutation is for inputs up to this weight, as one edit means little in a larger one.
inline constexpr std::uint64_t heaviest_parent = 400;

/// One way to get an input. The same edit always gives the same one.
struct Edit {
    enum class Kind : std::uint8_t {
        /// A new input. `number` is the turn of its shape, which is the same at every size.
        draw,
        /// The parent's pattern at another size: stretched, tiled, extended or padded, by `number`.
        resize,
        /// The parent's neighbour of this `number`.
        mutate,
        /// The parent with `constant` as a value or as a length; `number` chooses which, and where.
        /// It has no id, and at most about `size` items. An editor that cannot plant mutates.
        plant,
    };

    Kind kind = Kind::draw;
    const Case* parent = nullptr;
    std::uint64_t number = 0;
    std::uint64_t size = 0;
    std::uint64_t seed = 0;     ///< for drawing
    std::int64_t constant = 0;  ///< for planting
};

/// Gives a mutated case its family and its id.
void name_mutation(Case& child, const Case& parent, std::uint64_t number);

/// Draws, resizes and mutates a problem's inputs. Safe to use from many threads.
class InputEditor {
public:
    /// The ways of resizing that most often keep an input slow: stretching, tiling and extending,
    /// with the numbers beside the arrays scaled, lowest or kept, and then the other repetitions.
    static constexpr std::array<std::uint64_t, 13> ways_to_grow{0,  1, 16, 2, 14, 9, 7,
                                                                15, 8, 3,  4, 5,  6};
    /// The ways of resizing that keep a pattern's start, a sample of it, its ends and its end.
    static constexpr std::array<std::uint64_t, 4> ways_to_cut{1, 0, 3, 5};

    virtual ~InputEditor() = default;

    /// A size counts items. Where that count is fixed, it is the largest number in the input.
    virtual bool counts_items() const = 0;
    virtual std::uint64_t size_of(const Arguments& arguments) const = 0;
    virtual std::uint64_t largest_size() const = 0;
    /// So many turns in a row draw every shape. Those that matter most come first.
    virtual std::uint64_t shape_count() const = 0;

    virtual std::optional<Case> apply(const Edit& edit) const = 0;
    /// What each edit gives. Throws Interrupted.
    virtual std::vector<std::optional<Case>> apply_all(std::span<const Edit> edits) const;
    virtual std::optional<Case> in_shape(std::string_view shape, std::uint64_t size,
                                         std::uint64_t number) const = 0;

    std::optional<Case> resized(const Case& parent, std::uint64_t size, std::uint64_t way) const {
        return apply({Edit::Kind::resize, &parent, way, size});
    }
    std::optional<Case> mutated(const Case& parent, std::uint64_t number) const {
        return apply({Edit::Kind::mutate, &parent, number});
    }
    std::optional<Case> planted(const Case& parent, std::int64_t constant, std::uint64_t number,
                                std::uint64_t most_items) const {
        return apply({Edit::Kind::plant, &parent, number, most_items, 0, constant});
    }
};

}  // namespace ricochet
