#include "problem/search/extreme_answers.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.h"
#include "problem/search/edit_ids.h"
#include "tests/support/constrained_inputs.h"

namespace ricochet {
namespace {

using Items = std::span<const std::int64_t>;

class FunctionOracle : public Oracle {
public:
    explicit FunctionOracle(std::function<Value(Items)> solve) : solve_(std::move(solve)) {}

    void answer(std::span<std::optional<Case>> cases) const override {
        for (std::optional<Case>& each : cases) {
            if (!each) continue;
            items += each->weight;
            each->expected = solve_(each->arguments[0].integers());
            if (!each->is_answered()) each->reference_fault = Message("too slow");
        }
    }

    mutable std::uint64_t items = 0;

private:
    std::function<Value(Items)> solve_;
};

/// Random arrays of digits, both small and of the full size, and what a search makes of them.
struct Searched {
    explicit Searched(std::function<Value(Items)> solve) : oracle(std::move(solve)) {
        for (std::uint64_t number = 0; number < 2040; ++number) {
            const bool is_small = number < 2000;
            Case drawn = editor.in_shape("uniform", is_small ? 8 : 3000, number).value();
            drawn.id = std::to_string(number);
            drawn.priority = is_small ? Priority::small : Priority::always;
            known.push_back(std::move(drawn));
        }
        known = oracle.answer_all(std::move(known));
        known_items = std::exchange(oracle.items, 0);
        ExtremeAnswers feedback(editor, oracle, packed(known));
        search(editor, feedback);
        found = feedback.found();
    }

    ConstrainedInputs arrays{"int f(int[] a)", "1 <= len(a) <= 3000; 0 <= a[i] <= 9"};
    const InputEditor& editor = arrays.inputs;
    FunctionOracle oracle;
    std::vector<Case> known;
    std::uint64_t known_items = 0;
    std::vector<Case> found;
};

/// Random items give about 0, and 9, 0, 9, 0, ... gives the most: 13,500.
std::int64_t alternating_sum(Items a) {
    std::int64_t sum = 0;
    for (std::size_t at = 0; at < a.size(); ++at) sum += at % 2 == 0 ? a[at] : -a[at];
    return sum;
}

TEST(ExtremeAnswers, FindsFarHigherAndLowerAnswersThanChanceForAShareOfItsEffort) {
    const Searched searched(alternating_sum);
    const auto answer = [](const Case& each) { return each.expected.integer(); };
    EXPECT_LT(answer(std::ranges::max(searched.known, {}, answer)), 600);
    EXPECT_GT(answer(std::ranges::max(searched.found, {}, answer)), 3000);
    EXPECT_LT(answer(std::ranges::min(searched.found, {}, answer)), -3000);
    EXPECT_LE(searched.found.size(), 4);
    EXPECT_LT(searched.oracle.items, searched.known_items / 3);
}

TEST(ExtremeAnswers, ReadsTheNumbersThatAProgramPrints) {
    const Searched searched([](Items a) { return "sum\n1 " + std::to_string(alternating_sum(a)); });
    EXPECT_TRUE(std::ranges::any_of(searched.found, [](const Case& each) {
        return alternating_sum(each.arguments[0].integers()) > 3000;
    }));
}

TEST(ExtremeAnswers, GivesIdsThatMakeTheSameInputsAgain) {
    const Searched searched(alternating_sum);
    ASSERT_THAT(searched.found,
                testing::Contains(testing::Field(&Case::id, testing::HasSubstr("x"))));
    for (const Case& each : searched.found) {
        std::string_view id = each.id;
        Case replayed = searched.known.at(parse_number<std::size_t>(take_until(id, '+')).value());
        while (!id.empty())
            replayed = replay_edit(searched.editor, replayed, take_until(id, '+')).value();
        EXPECT_EQ(replayed.id, each.id);
        EXPECT_EQ(replayed.arguments, each.arguments) << each.id;
    }
}

TEST(ExtremeAnswers, SpendsNothingOnAnswersThatAreAllAlike) {
    EXPECT_EQ(Searched([](Items a) { return a[0] > 4; }).oracle.items, 0);
}

TEST(ExtremeAnswers, KeepsNoInputOnWhichTheReferenceFails) {
    const Searched searched(
        [](Items a) { return alternating_sum(a) > 1000 ? Value() : Value(alternating_sum(a)); });
    ASSERT_THAT(searched.found, testing::Not(testing::IsEmpty()));
    for (const Case& each : searched.found) EXPECT_TRUE(each.is_answered());
}

}  // namespace
}  // namespace ricochet
