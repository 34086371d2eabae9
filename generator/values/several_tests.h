#pragma once

#include "generator/values/input_space.h"

namespace ricochet::inputs {

/// Puts inputs with several tests together from those with one, each of which then has its own
/// shape. Safe to use from many threads.
class SeveralTests {
public:
    /// `whole` has repeated tests, and `one` makes a single one.
    SeveralTests(std::shared_ptr<const Constraints> whole, std::shared_ptr<const Sampler> one);

    /// False if copies of a small test never make a valid input.
    bool can_combine() const { return least_ > 0; }
    /// As a line of constraints, if they leave the number of tests open.
    const std::string& assumed_bound() const { return assumed_bound_; }

    /// An input of about the same size and shape. Its id decides how many tests it has.
    std::optional<Input> combined(std::optional<Input> one) const;
    /// Whole tests go first, and then each is shrunk.
    Inputs smaller(const Arguments& arguments) const;
    std::optional<Arguments> mutate(const Arguments& arguments, Random& random) const;
    /// The constant goes into one test, or becomes the number of tests.
    std::optional<Arguments> plant(const Arguments& arguments, const Planting& planting,
                                   Random& random) const;
    /// The largest test grows or shrinks by itself.
    std::optional<Arguments> resize(const Arguments& arguments, double factor,
                                    std::uint64_t way) const;

private:
    using Tests = std::vector<Arguments>;

    Tests split(const Arguments& arguments) const;
    /// The arguments outside the tests are those of the first. Nothing if that is not valid.
    std::optional<Arguments> join(const Tests& tests) const;
    Tests draw_like(const Input& one, Random& random) const;

    std::shared_ptr<const Constraints> whole_;
    const RepeatedTests& layout_ = whole_->tests();
    std::shared_ptr<const Sampler> one_;
    std::uint64_t least_ = 0;
    std::uint64_t most_ = 0;
    std::string assumed_bound_;
};

}  // namespace ricochet::inputs
