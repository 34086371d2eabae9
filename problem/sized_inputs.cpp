#include "problem/sized_inputs.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "generator/values/input_space.h"

namespace ricochet {
namespace {

/// Every third input is a designed one, where there are any.
constexpr std::uint64_t designed_period = 3;

std::uint64_t largest_number(const Arguments& arguments) {
    std::int64_t largest = 1;
    for (const Value& argument : arguments) {
        if (argument.is(Value::Kind::integer)) largest = std::max(largest, argument.integer());
    }
    return largest;
}

}  // namespace

SizedInputs::SizedInputs(const InputSpace& space, Designed designed)
    : space_(std::make_shared<const InputSpace>(space)),
      designed_(std::move(designed)),
      largest_size_(space.largest_size()) {
    if (space.smallest_size() < largest_size_) return;
    const Inputs largest = space.largest(0);
    std::uint64_t number = 1;
    for (std::uint64_t position = 0; position < largest.count; ++position) {
        if (const std::optional<Input> input = largest.at(position))
            number = std::max(number, largest_number(input->arguments));
    }
    counts_items_ = number == 1;
    if (!counts_items_) largest_size_ = number;
}

std::uint64_t SizedInputs::size_of(const Arguments& arguments) const {
    return counts_items_ ? count_items(arguments) : largest_number(arguments);
}

std::uint64_t SizedInputs::weight_of(const Arguments& arguments) {
    return count_items(arguments);
}

std::uint64_t SizedInputs::shape_count() const {
    const std::uint64_t shapes = space_->shapes().size();
    return designed_ ? shapes * designed_period / (designed_period - 1) + 1 : shapes;
}

std::optional<Arguments> SizedInputs::in_shape(std::string_view shape, std::uint64_t size,
                                               std::uint64_t number) const {
    std::optional<Input> input =
        space_->stream(shape, std::min(size, InputSpace::most_items), number).at(0);
    if (!input) return std::nullopt;
    if (counts_items_) return std::move(input->arguments);
    return resized(input->arguments, size, 0);
}

std::optional<Arguments> SizedInputs::drawn(std::uint64_t size, std::uint64_t seed,
                                            std::uint64_t turn) const {
    if (designed_) {
        // A hook may build as many items as it is asked for.
        constexpr std::uint64_t always_allowed = 4096;
        const std::uint64_t most = std::max(space_->largest_size(), always_allowed);
        if (turn % designed_period == designed_period - 1)
            return designed_(std::min(size, most), seed, turn / designed_period);
        turn -= turn / designed_period;
    }
    const std::vector<InputShape> shapes = space_->shapes();
    return in_shape(shapes[turn % shapes.size()].name, size, Random(seed, turn).next());
}

std::optional<Arguments> SizedInputs::uniform(std::uint64_t size, std::uint64_t number) const {
    return in_shape("uniform", size, number);
}

std::optional<Arguments> SizedInputs::mutated(const Arguments& arguments,
                                              std::uint64_t number) const {
    Random random(number, 0);
    return space_->mutate(arguments, random);
}

std::optional<Arguments> SizedInputs::resized(const Arguments& arguments, std::uint64_t size,
                                              std::uint64_t way) const {
    const auto shortfall = [&](const Arguments& given) {
        return static_cast<double>(size) / static_cast<double>(size_of(given));
    };
    const double factor = shortfall(arguments);
    std::optional<Arguments> made = space_->resize(arguments, factor, way);
    // An argument that is at its bound leaves the others more to do.
    if (made && (shortfall(*made) > 1.2 || shortfall(*made) < 0.8))
        made = space_->resize(arguments, factor * shortfall(*made), way);
    if (made && count_items(*made) > InputSpace::most_items) return std::nullopt;
    return made;
}

}  // namespace ricochet
