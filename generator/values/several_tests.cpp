#include "generator/values/several_tests.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "generator/values/edits/edits.h"
#include "generator/values/schedule.h"

namespace ricochet::inputs {
namespace {

constexpr std::uint64_t greatest_least_tests = 100;
constexpr std::uint64_t most_tests_probed = 1 << 19;
constexpr std::uint64_t assumed_most_tests = 100;
constexpr std::uint64_t heaviest_small_test = 1200;
constexpr std::uint64_t most_items_in_full_tests = 1'000'000;
constexpr std::size_t most_tests_shrunk_singly = 8;

}  // namespace

SeveralTests::SeveralTests(std::shared_ptr<const Constraints> whole,
                           std::shared_ptr<const Sampler> one)
    : whole_(std::move(whole)), one_(std::move(one)) {
    std::vector<Arguments> tiny;
    const RequestMix requests(*one_, nullptr, 1);
    for (std::uint64_t position = 0; position < 32; ++position) {
        if (auto drawn = one_->draw(requests.at(0, position))) tiny.push_back(*std::move(drawn));
    }
    if (tiny.empty()) return;
    const Arguments& smallest = *std::ranges::min_element(tiny, {}, count_items);
    for (std::uint64_t count = 1; count <= greatest_least_tests && least_ == 0; ++count) {
        if (join(Tests(count, smallest))) least_ = most_ = count;
    }
    const std::optional<std::size_t> written_count = layout_.count_slot;
    if (least_ == 0 || !written_count) return;
    // Only the count's own conditions are asked, which takes no input of that length.
    const std::size_t count_slot = *written_count;
    Arguments counted = smallest;
    for (std::uint64_t step = most_tests_probed; step > 0; step /= 2) {
        counted[count_slot] = static_cast<std::int64_t>(most_ + step);
        if (layout_.one_test->first_violation(counted) == nullptr) most_ += step;
    }
    counted[count_slot] = INT32_MAX;
    if (layout_.one_test->first_violation(counted) != nullptr) return;
    most_ = assumed_most_tests;
    assumed_bound_ =
        fmt::format("{} <= {}", whole_->signature().parameters[count_slot].name, most_);
}

SeveralTests::Tests SeveralTests::split(const Arguments& arguments) const {
    Tests tests(arguments[layout_.first_slot].size(), Arguments(arguments.size()));
    for (std::size_t index = 0; index < tests.size(); ++index) {
        for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
            const bool is_repeated = slot >= layout_.first_slot && slot < layout_.end_slot;
            tests[index][slot] = is_repeated ? arguments[slot].item(index) : arguments[slot];
        }
    }
    return tests;
}

std::optional<Arguments> SeveralTests::join(const Tests& tests) const {
    if (tests.empty()) return std::nullopt;
    Arguments arguments = tests.front();
    if (layout_.count_slot) arguments[*layout_.count_slot] = std::ssize(tests);
    for (std::size_t slot = layout_.first_slot; slot < layout_.end_slot; ++slot) {
        Value::Items items;
        items.reserve(tests.size());
        for (const Arguments& test : tests) items.push_back(test[slot]);
        arguments[slot] = std::move(items);
    }
    if (whole_->first_violation(arguments) != nullptr) return std::nullopt;
    return arguments;
}

SeveralTests::Tests SeveralTests::draw_like(const Input& one, Random& random) const {
    const std::uint64_t items = count_items(one.arguments);
    Tests tests{one.arguments};
    // What one test leaves behind shows in a few, and work that each repeats shows in the most.
    std::uint64_t count = 1 + random.next() % 4;
    std::uint64_t size = items;
    if (one.enumerated > 0) {
        count = 1;
    } else if (items > heaviest_small_test && count > 2) {
        count = std::min(most_, items / static_cast<std::uint64_t>(one_->sizes.least));
        size = items / std::max<std::uint64_t>(count, 1);
        tests.clear();
    } else if (items > heaviest_small_test && count == 2) {
        count = most_items_in_full_tests / items;
    }
    count = std::clamp(count, least_, most_);
    const bool is_small = items <= heaviest_small_test;
    const Shape* shape = is_small ? nullptr : find_shape(one.shape);
    const RequestMix alike(*one_, shape, size);
    const RequestMix smaller(*one_, shape, 1 + random.next() % size);
    const std::uint64_t seed = random.next();
    for (std::uint64_t position = 0; tests.size() < count && position < 2 * count; ++position) {
        const RequestMix& requests = is_small && position % 2 == 0 ? smaller : alike;
        if (auto drawn = one_->draw(requests.at(seed, position)))
            tests.push_back(*std::move(drawn));
    }
    if (is_small && random.below(2) == 0) std::ranges::reverse(tests);
    return tests;
}

std::optional<Input> SeveralTests::combined(std::optional<Input> one) const {
    if (!one) return one;
    Random random(hash_bytes(std::as_bytes(std::span(one->id))), 0);
    Tests tests = draw_like(*one, random);
    std::optional<Arguments> arguments = join(tests);
    // A total may allow fewer.
    while (!arguments && tests.size() > least_) {
        tests.resize(std::max<std::size_t>(tests.size() * 3 / 4, least_));
        arguments = join(tests);
    }
    if (!arguments) arguments = join(Tests(least_, one->arguments));
    if (!arguments) return std::nullopt;
    one->arguments = *std::move(arguments);
    return one;
}

Inputs SeveralTests::smaller(const Arguments& arguments) const {
    const auto tests = std::make_shared<const Tests>(split(arguments));
    std::vector<std::pair<std::size_t, std::size_t>> removals;
    for (std::size_t length = tests->size() / 2; length > 0; length /= 2) {
        for (std::size_t begin = 0; begin < tests->size(); begin += length)
            removals.emplace_back(begin, std::min(begin + length, tests->size()));
    }
    std::vector<Inputs> within;
    std::uint64_t count = removals.size();
    for (const Arguments& test :
         std::span(*tests).first(std::min(tests->size(), most_tests_shrunk_singly)))
        count += within.emplace_back(shrink(one_, test)).count;

    return {count, [=, self = *this](std::uint64_t position) -> std::optional<Input> {
                Tests edited = *tests;
                if (position < removals.size()) {
                    const auto [begin, end] = removals[position];
                    edited.erase(edited.begin() + static_cast<std::ptrdiff_t>(begin),
                                 edited.begin() + static_cast<std::ptrdiff_t>(end));
                } else {
                    position -= removals.size();
                    std::size_t index = 0;
                    for (; position >= within[index].count; ++index)
                        position -= within[index].count;
                    std::optional<Input> simpler = within[index].at(position);
                    if (!simpler) return std::nullopt;
                    edited[index] = std::move(simpler->arguments);
                }
                std::optional<Arguments> joined = self.join(edited);
                if (!joined || *joined == arguments) return std::nullopt;
                return Input{.arguments = *std::move(joined)};
            }};
}

std::optional<Arguments> SeveralTests::mutate(const Arguments& arguments, Random& random) const {
    Tests tests = split(arguments);
    if (tests.empty()) return std::nullopt;
    const std::size_t index = random.next() % tests.size();
    std::optional<Arguments> near = inputs::mutate(*one_, tests[index], random);
    if (!near) return std::nullopt;
    (tests.size() < most_ && random.below(4) == 0 ? tests.emplace_back() : tests[index]) =
        *std::move(near);
    return join(tests);
}

std::optional<Arguments> SeveralTests::plant(const Arguments& arguments, const Planting& planting,
                                             Random& random) const {
    Tests tests = split(arguments);
    if (tests.empty()) return std::nullopt;
    Arguments& chosen = tests[random.next() % tests.size()];
    const auto count = static_cast<std::uint64_t>(planting.constant);
    if (random.one_in(4) && count >= least_ && count <= most_ && count != tests.size() &&
        count * count_items(chosen) <= planting.most_items) {
        return join(Tests(count, chosen));
    }
    std::optional<Arguments> planted = inputs::plant(*one_, chosen, planting, random);
    if (!planted) return std::nullopt;
    chosen = *std::move(planted);
    return join(tests);
}

std::optional<Arguments> SeveralTests::resize(const Arguments& arguments, double factor,
                                              std::uint64_t way) const {
    const Tests tests = split(arguments);
    if (tests.empty()) return std::nullopt;
    const Arguments& largest = *std::ranges::max_element(tests, {}, count_items);
    const double share = static_cast<double>(least_ * count_items(largest)) /
                         static_cast<double>(count_items(arguments));
    const std::optional<Arguments> resized = inputs::resize(*one_, largest, factor / share, way);
    return resized ? join(Tests(least_, *resized)) : std::nullopt;
}

}  // namespace ricochet::inputs
