#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "value/value.h"

namespace ricochet {

class InputSpace;

/// A problem's inputs at any size, for the search for slow ones. They meet the constraints without
/// `result`; `Problem::answer` tests the rest. The same numbers give the same input. Safe to use
/// from many threads.
class SizedInputs {
public:
    /// Inputs that are made for this one problem, as by a hook.
    using Designed = std::function<std::optional<Arguments>(std::uint64_t size, std::uint64_t seed,
                                                            std::uint64_t index)>;

    /// The ways of `resized` that most often keep an input slow: stretching, tiling and extending,
    /// with the numbers beside the arrays scaled, lowest or kept, and then the other repetitions.
    static constexpr std::array<std::uint64_t, 13> ways_to_grow{0,  1, 16, 2, 14, 9, 7,
                                                                15, 8, 3,  4, 5,  6};
    /// The ways of `resized` that keep a pattern's start, a sample of it, its ends and its end.
    static constexpr std::array<std::uint64_t, 4> ways_to_cut{1, 0, 3, 5};

    explicit SizedInputs(const InputSpace& space, Designed designed = {});

    /// A size counts items. Where that count is fixed, it is the largest number that is an
    /// argument.
    bool counts_items() const { return counts_items_; }
    std::uint64_t size_of(const Arguments& arguments) const;
    std::uint64_t largest_size() const { return largest_size_; }
    /// As in a `Case`.
    static std::uint64_t weight_of(const Arguments& arguments);

    /// So many turns in a row draw every shape.
    std::uint64_t shape_count() const;
    /// A turn has the same shape at every size. The shapes that matter most come first.
    std::optional<Arguments> drawn(std::uint64_t size, std::uint64_t seed,
                                   std::uint64_t turn) const;
    std::optional<Arguments> uniform(std::uint64_t size, std::uint64_t number) const;
    std::optional<Arguments> mutated(const Arguments& arguments, std::uint64_t number) const;
    /// The same pattern at about this size: stretched, tiled, extended or padded, as `way` says.
    std::optional<Arguments> resized(const Arguments& arguments, std::uint64_t size,
                                     std::uint64_t way) const;

private:
    std::optional<Arguments> in_shape(std::string_view shape, std::uint64_t size,
                                      std::uint64_t number) const;

    std::shared_ptr<const InputSpace> space_;
    Designed designed_;
    bool counts_items_ = true;
    std::uint64_t largest_size_ = 0;
};

}  // namespace ricochet
