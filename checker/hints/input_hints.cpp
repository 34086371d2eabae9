// Hints from what the failing inputs have in common.

#include <fmt/format.h>

#include <algorithm>
#include <compare>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "base/messages/hints.h"
#include "base/text.h"
#include "checker/hints/theories.h"
#include "report/report.h"
#include "report/wording/values.h"

namespace ricochet {
namespace {

/// Nearly every fault needs a few items to show, so a lower threshold says nothing about size.
constexpr std::int64_t least_telling_size = 10;

using InputTest = std::function<bool(const Case&)>;

/// A kind of input that may be the only one on which the submission fails.
struct InputKind {
    Message hint;
    InputTest includes;
    /// The inputs of other kinds that are alike enough for their passing to count.
    InputTest is_comparable = [](const Case&) { return true; };
    double least_failing_share = 0.5;
    std::string condition;  ///< as constraints would say it, if they can
};

/// A number that an argument has.
struct Measure {
    std::string name;  ///< as the constraints spell it
    std::function<std::optional<std::int64_t>(const Arguments&)> of;
    bool is_size = false;
};

std::int64_t length_of(const Value& value) {
    return static_cast<std::int64_t>(value.is(Value::Kind::text) ? count_code_points(value.text())
                                                                 : value.size());
}

std::vector<Measure> measures_of(const Parameter& parameter, std::size_t slot) {
    const auto [scalar, depth] = parameter.type;
    const bool integral = scalar == Scalar::int32 || scalar == Scalar::int64;
    if (depth == 0 && integral) {
        return {
            {parameter.name, [slot](const Arguments& all) { return all[slot].integer(); }, true}};
    }
    if (depth == 0 && scalar != Scalar::string) return {};
    std::vector<Measure> measures{{fmt::format("len({})", parameter.name),
                                   [slot](const Arguments& all) { return length_of(all[slot]); },
                                   true}};
    if (depth == 2) {
        const auto width = [slot](const Arguments& all) {
            return all[slot].size() == 0 ? std::nullopt
                                         : std::optional(length_of(all[slot].item(0)));
        };
        measures.push_back({fmt::format("len({}[0])", parameter.name), width, true});
    }
    if (depth != 1 || !integral) return measures;
    for (const bool largest : {false, true}) {
        const auto extreme = [=](const Arguments& all) -> std::optional<std::int64_t> {
            if (all[slot].size() == 0) return std::nullopt;
            const auto [least, most] = std::ranges::minmax(all[slot].integers());
            return largest ? most : least;
        };
        measures.push_back(
            {fmt::format("{}({})", largest ? "max" : "min", parameter.name), extreme});
    }
    const auto first = [slot](const Arguments& all) {
        return all[slot].size() == 0 ? std::nullopt : std::optional(all[slot].integers().front());
    };
    measures.push_back({parameter.name + "[0]", first});
    return measures;
}

bool has_duplicates(const Value& array) {
    std::set<std::uint64_t> seen;
    for (std::size_t index = 0; index < array.size(); ++index) {
        if (!seen.insert(hash_of(array.item(index))).second) return true;
    }
    return false;
}

/// Long arrays have duplicates more often, so only those as long as the failing one compare.
InputKind with_duplicates(const Parameter& parameter, std::size_t slot, const Trial& failure) {
    const std::size_t length = failure.test_case.arguments[slot].size();
    return {
        .hint = msg::hint_duplicates(parameter.name),
        .includes = [slot](const Case& each) { return has_duplicates(each.arguments[slot]); },
        .is_comparable = [=](const Case& each) { return each.arguments[slot].size() >= length; },
        .least_failing_share = 0.3};
}

InputKind at_bound(const Measure& measure, std::int64_t bound) {
    return {.hint = msg::hint_at_bound(measure.name, bound),
            .includes = [=](const Case& each) { return measure.of(each.arguments) == bound; },
            .condition = fmt::format("{} == {}", measure.name, bound)};
}

InputKind from_size(const Measure& measure, std::int64_t size) {
    return {.hint = msg::hint_from_size(measure.name, size),
            .includes = [=](const Case& each) { return measure.of(each.arguments) >= size; },
            .least_failing_share = 0.9};
}

InputKind with_answer(const Value& answer) {
    return {.hint = msg::hint_answer_is(brief(answer, columns_in_message)),
            .includes = [=](const Case& each) { return each.expected == answer; }};
}

/// With only two answers, every file that always gives one fails just where the other is right.
bool has_many_answers(const Evidence& evidence) {
    std::set<std::uint64_t> answers;
    for (const Trial& trial : evidence.trials()) answers.insert(hash_of(trial.test_case.expected));
    return answers.size() > 2;
}

/// The order that the two have in the failing input.
InputKind in_order(const Measure& left, const Measure& right, const Arguments& failing) {
    const auto order_in = [=](const Arguments& all) { return left.of(all) <=> right.of(all); };
    const std::strong_ordering order = order_in(failing);
    const char* sign = std::is_eq(order) ? "==" : std::is_lt(order) ? "<" : ">";
    const std::string condition = fmt::format("{} {} {}", left.name, sign, right.name);
    return {.hint = msg::hint_condition(condition),
            .includes = [=](const Case& each) { return order_in(each.arguments) == order; },
            .least_failing_share = 0.2,
            .condition = condition};
}

/// The sample reaches every bound that a small input can, so an extreme of it is one.
bool is_extreme(const Evidence& evidence, const Measure& measure, std::int64_t value) {
    bool below = false;
    bool above = false;
    for (const Trial& trial : evidence.trials()) {
        const std::int64_t seen = measure.of(trial.test_case.arguments).value_or(value);
        below |= seen < value;
        above |= seen > value;
    }
    return below != above;
}

/// The share of that kind's inputs on which it fails; 0 unless the trials single the kind out.
double failing_share(Evidence& evidence, const InputKind& kind) {
    constexpr int enough_failures = 5;
    constexpr double enough_spared = 12;
    if (!evidence.every_failure(
            [&](const Trial& trial) { return kind.includes(trial.test_case); })) {
        return 0;
    }
    int included = 0;
    int failures = 0;
    int comparable = 0;
    for (const Trial& trial : evidence.trials()) {
        const bool inside = kind.includes(trial.test_case);
        included += inside;
        failures += trial.failed;
        comparable += !inside && kind.is_comparable(trial.test_case);
    }
    if (failures < enough_failures) return 0;
    const double share = static_cast<double>(failures) / included;
    // If the kind made no difference, this many of the others would have failed too.
    const double spared = share * comparable;
    return share >= kind.least_failing_share && spared >= enough_spared ? share : 0;
}

/// The different inputs of that kind; none unless nearly all fail, and most others pass.
OrdinarySample count_if_mostly_failing(const Evidence& evidence, const InputKind& kind) {
    constexpr std::size_t enough_failures = 5;
    constexpr int enough_passes = 12;
    std::set<std::uint64_t> seen;
    OrdinarySample inside;
    int others = 0;
    int passed = 0;
    for (const Trial& trial : evidence.trials()) {
        if (!seen.insert(hash_of(trial.test_case.arguments)).second) continue;
        if (kind.includes(trial.test_case)) {
            ++inside.tried;
            inside.failed += trial.failed ? 1 : 0;
        } else {
            ++others;
            passed += trial.failed ? 0 : 1;
        }
    }
    const bool is_telling = inside.failed >= enough_failures &&
                            4 * inside.failed >= 3 * inside.tried && passed >= enough_passes &&
                            3 * passed > 2 * others;
    return is_telling ? inside : OrdinarySample{};
}

/// Keeps the kind that tells failing inputs from passing ones best.
class KindSearch {
public:
    explicit KindSearch(Evidence& evidence) : evidence_(evidence) {}

    Message best_hint() {
        const std::vector<Parameter>& parameters = evidence_.problem().signature().parameters;
        const Case& failed = evidence_.failure().test_case;
        evidence_.add_neighbours();
        std::vector<Measure> measures;
        for (std::size_t slot = 0; slot < parameters.size(); ++slot) {
            for (const Measure& measure : measures_of(parameters[slot], slot))
                consider(measures.emplace_back(measure));
            consider(with_duplicates(parameters[slot], slot, evidence_.failure()));
        }
        // There are many of these, so one may fit by chance where a plainer one fits too.
        if (!hint_.empty()) return hint_;
        const InputKind by_answer = with_answer(failed.expected);
        const double share = failing_share(evidence_, by_answer);
        if (has_many_answers(evidence_)) keep_if_best(by_answer, share);
        for (std::size_t right = 1; right < measures.size(); ++right) {
            for (const Measure& left : std::span(measures).first(right))
                consider(in_order(left, measures[right], failed.arguments));
        }
        return hint_.empty() ? mostly_failing_hint(measures) : hint_;
    }

private:
    /// Where other inputs fail too, one kind may still fail nearly every time.
    Message mostly_failing_hint(std::span<const Measure> measures) {
        if (!evidence_.every_failure([](const Trial&) { return true; })) return {};
        const Case& failed = evidence_.failure().test_case;
        std::vector<InputKind> kinds;
        for (std::size_t at = 0; at < measures.size(); ++at) {
            if (const auto value = measures[at].of(failed.arguments))
                kinds.push_back(at_bound(measures[at], *value));
            for (const Measure& left : measures.first(at))
                kinds.push_back(in_order(left, measures[at], failed.arguments));
        }
        Message hint;
        std::size_t most = 0;
        for (const InputKind& kind : kinds) {
            const auto [tried, failures] = count_if_mostly_failing(evidence_, kind);
            if (failures <= most) continue;
            most = failures;
            hint = msg::hint_mostly_when(failures, tried, kind.condition);
        }
        return hint;
    }

    void consider(const InputKind& kind) { keep_if_best(kind, failing_share(evidence_, kind)); }

    void consider(const Measure& measure) {
        const std::optional<std::int64_t> value =
            measure.of(evidence_.failure().test_case.arguments);
        if (!value) return;
        const InputKind bound = at_bound(measure, *value);
        const double share = failing_share(evidence_, bound);
        if (is_extreme(evidence_, measure, *value)) keep_if_best(bound, share);

        if (!measure.is_size || *value < least_telling_size) return;
        if (!std::exchange(has_similar_sizes_, true)) evidence_.add_similar_sizes();
        consider(from_size(measure, *value));
    }

    void keep_if_best(const InputKind& kind, double share) {
        if (share <= share_) return;
        share_ = share;
        hint_ = kind.hint;
    }

    Evidence& evidence_;
    bool has_similar_sizes_ = false;
    double share_ = 0;
    Message hint_;
};

}  // namespace

Message failing_inputs_hint(Evidence& evidence) {
    if (evidence.problem().inputs().editor() == nullptr) return {};  // Its inputs are only texts.
    return KindSearch(evidence).best_hint();
}

}  // namespace ricochet
