#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/random.h"
#include "value/constraints/constraints.h"

namespace ricochet {

namespace inputs {
class Sampler;
class SeveralTests;
}  // namespace inputs

struct Input {
    /// Short, and safe in a shell and as a file name. Empty for a shrunk input.
    std::string id;
    std::string_view shape;  ///< in static storage
    Arguments arguments;
    bool largest = false;  ///< made as large as the constraints allow
    /// For one of all the inputs of a size over tiny ranges: that size, and how many there are.
    std::string enumerated_size;
    std::uint64_t enumerated = 0;
};

/// A sequence that keeps its InputSpace's data alive. `at` is pure, and any thread may call it.
/// A position may hold no input.
struct Inputs {
    static constexpr std::uint64_t endless = UINT64_MAX;

    std::uint64_t count = 0;
    std::function<std::optional<Input>(std::uint64_t position)> at;
};

struct InputShape {
    std::string_view name;
    std::string_view description;
};

/// A number to put into an input, as a value or as a length.
struct Planting {
    std::int64_t constant = 0;
    std::uint64_t most_items = 0;  ///< about how large the input may grow for it
};

/// The inputs that constraints allow. All that comes out has passed `Constraints::first_violation`,
/// and is the same on every machine. Cheap to copy, and safe to use from many threads. All that
/// makes inputs throws Interrupted.
class InputSpace {
public:
    /// No generated input has more items, whatever the constraints allow. One with an array of
    /// numbers has at most half as many.
    static constexpr std::uint64_t most_items = 8'000'000;

    explicit InputSpace(std::shared_ptr<const Constraints> constraints);

    /// Throws InputError, naming the line that rejects most, if no valid input can be built.
    void require_satisfiable() const;

    /// Every input of the smallest sizes over tiny ranges, thousands of small random ones, then
    /// each bound and its neighbours where the input stays small. All are made at once.
    Inputs small_suite() const;
    /// Medium inputs, then the largest ones, in many shapes.
    Inputs large_suite() const;
    /// Endless. An empty shape mixes them all, and an unknown one is an InputError. Without a
    /// size, in items, each magnitude of size gets about the same share of the time.
    Inputs stream(std::string_view shape, std::optional<std::uint64_t> size,
                  std::uint64_t seed) const;
    /// One largest input of each shape.
    Inputs largest(std::uint64_t seed) const;
    /// The input that has this id in any of the sequences above.
    std::optional<Input> find(std::string_view id) const;

    /// Strictly simpler inputs, boldest first, for any valid arguments. After a step is taken,
    /// start again at 0 while the input is large; a small one can go on from the same position.
    Inputs smaller(const Arguments& arguments) const;
    /// A valid neighbour of any valid arguments.
    std::optional<Arguments> mutate(const Arguments& arguments, Random& random) const;
    /// Other valid arguments that hold the constant, at a random place where it is allowed.
    std::optional<Arguments> plant(const Arguments& arguments, const Planting& planting,
                                   Random& random) const;
    /// Valid arguments in the same pattern, at about `factor` times the size; see edits/edits.h.
    std::optional<Arguments> resize(const Arguments& arguments, double factor,
                                    std::uint64_t way) const;

    /// About how many items the smallest and the largest inputs have.
    std::uint64_t smallest_size() const;
    std::uint64_t largest_size() const;
    /// The shapes that make a difference under these constraints.
    std::vector<InputShape> shapes() const;
    /// A sentence for each value that has no bound, and so gets a default one.
    std::vector<std::string> warnings() const;
    /// Each bound that the generator assumes because the constraints have none, as a line of
    /// constraints such as `len(a) <= 300`. The range of an integer's type is no assumption.
    std::vector<std::string> assumed_bounds() const;

private:
    Inputs combined(Inputs single) const;

    std::shared_ptr<const inputs::Sampler> sampler_;
    /// Set if the input has several tests. The sampler then makes one.
    std::shared_ptr<const inputs::SeveralTests> tests_;
};

/// Each number, boolean and character counts as one, and so does an empty array or string.
std::uint64_t count_items(const Arguments& arguments);

/// As in "3 items", or "7x9" where the only array is a grid.
std::string size_name(const Arguments& arguments);

}  // namespace ricochet
