#include "problem/folder/constraint_editor.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.h"
#include "generator/values/adversarial.h"
#include "generator/values/input_space.h"

namespace ricochet {
namespace {

/// Every third input is a coded one, where there are any.
constexpr std::uint64_t coded_period = 3;

std::uint64_t largest_number(const Arguments& arguments) {
    std::int64_t largest = 1;
    for (const Value& argument : arguments) {
        if (argument.is(Value::Kind::integer)) largest = std::max(largest, argument.integer());
    }
    return largest;
}

}  // namespace

ConstraintEditor::ConstraintEditor(const InputSpace& space, CodedInputs coded)
    : space_(std::make_shared<const InputSpace>(space)), coded_(std::move(coded)) {}

const ConstraintEditor::Scale& ConstraintEditor::scale() const {
    return scale_.get(true, [this] {
        std::uint64_t number = 1;
        const Inputs largest =
            space_->smallest_size() < space_->largest_size() ? Inputs{} : space_->largest(0);
        for (std::uint64_t position = 0; position < largest.count; ++position) {
            if (const std::optional<Input> input = largest.at(position))
                number = std::max(number, largest_number(input->arguments));
        }
        return number == 1 ? Scale{true, space_->largest_size()} : Scale{false, number};
    });
}

std::uint64_t ConstraintEditor::size_of(const Arguments& arguments) const {
    return counts_items() ? count_items(arguments) : largest_number(arguments);
}

std::uint64_t ConstraintEditor::shape_count() const {
    const std::uint64_t shapes = space_->shapes().size();
    return coded_.draw ? shapes * coded_period / (coded_period - 1) + 1 : shapes;
}

std::optional<Case> ConstraintEditor::apply(const Edit& edit) const {
    if (edit.kind == Edit::Kind::draw) return drawn(edit.size, edit.seed, edit.number);
    if (edit.kind == Edit::Kind::resize) return with_size(*edit.parent, edit.size, edit.number);
    if (edit.kind == Edit::Kind::plant) return with_constant(edit);
    return neighbour(*edit.parent, edit.number);
}

std::optional<Case> ConstraintEditor::in_shape(std::string_view shape, std::uint64_t size,
                                               std::uint64_t number) const {
    std::optional<Input> input =
        space_->stream(shape, std::min(size, InputSpace::most_items), number).at(0);
    if (!input) return std::nullopt;
    Case made = case_of(std::move(input->arguments), input->shape);
    return counts_items() ? std::move(made) : with_size(made, size, 0);
}

std::optional<Case> ConstraintEditor::drawn(std::uint64_t size, std::uint64_t seed,
                                            std::uint64_t turn) const {
    if (coded_.draw) {
        // A hook may build as many items as it is asked for.
        constexpr std::uint64_t always_allowed = 4096;
        const std::uint64_t most = std::max(space_->largest_size(), always_allowed);
        if (turn % coded_period == coded_period - 1)
            return coded_.draw(std::min(size, most), seed, turn / coded_period);
        turn -= turn / coded_period;
    }
    const std::vector<InputShape> shapes = space_->shapes();
    return in_shape(shapes[turn % shapes.size()].name, size, Random(seed, turn).next());
}

std::optional<Case> ConstraintEditor::neighbour(const Case& parent, std::uint64_t number) const {
    Random random(hash_bytes(std::as_bytes(std::span(parent.id))), number);
    std::optional<Case> child;
    if (parent.choices && parent.weight <= heaviest_parent && random.below(2) == 0) {
        child = mutated_by_choices(parent, coded_.make, random);
    } else if (std::optional<Arguments> arguments = space_->mutate(parent.arguments, random)) {
        child = case_of(*std::move(arguments), {});
    }
    if (child) name_mutation(*child, parent, number);
    if (child && is_adversarial(parent.family)) child->family = parent.family;
    return child;
}

std::optional<Case> ConstraintEditor::with_constant(const Edit& edit) const {
    Random random(edit.constant, edit.number);
    std::optional<Arguments> made =
        space_->plant(edit.parent->arguments, {edit.constant, edit.size}, random);
    if (!made) return std::nullopt;
    return case_of(*std::move(made), planted_family);
}

std::optional<Case> ConstraintEditor::with_size(const Case& parent, std::uint64_t size,
                                                std::uint64_t way) const {
    const auto shortfall = [&](const Arguments& given) {
        return static_cast<double>(size) / static_cast<double>(size_of(given));
    };
    const double factor = shortfall(parent.arguments);
    std::optional<Arguments> made = space_->resize(parent.arguments, factor, way);
    // An argument that is at its bound leaves the others more to do.
    if (made && (shortfall(*made) > 1.2 || shortfall(*made) < 0.8))
        made = space_->resize(parent.arguments, factor * shortfall(*made), way);
    if (!made || count_items(*made) > InputSpace::most_items) return std::nullopt;
    return case_of(*std::move(made), parent.family);
}

}  // namespace ricochet
