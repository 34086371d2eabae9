#include "checker/severity.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "checker/magnitude.h"
#include "checker/ordinary_inputs.h"

namespace ricochet {
namespace {

/// Inputs of some sizes, and the part of them on which a common failure shows.
struct SizeBand {
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    std::uint64_t count = 0;
    std::uint64_t common_one_in = 0;
};

/// 0 if it is not known.
std::uint64_t largest_size_of(const Problem& problem) {
    const InputEditor* editor = problem.inputs().editor();
    return editor != nullptr ? editor->largest_size() : 0;
}

/// The small sizes, and a middling one if the limit is far above them.
std::vector<SizeBand> bands_for(const Problem& problem, const Case& first, bool reuses_processes) {
    constexpr std::uint64_t least_small = 5;
    constexpr std::uint64_t most_middling = 20'000;
    const std::uint64_t largest = largest_size_of(problem);
    std::uint64_t most = largest == 0 ? largest_small_size : largest - largest / 4;
    // Another solution may be a brute force, which is only known to answer at this size.
    if (!problem.description().against.empty())
        most = std::min(most, std::max(input_size(problem, first), least_small));
    const std::uint64_t small = std::min(most, largest_small_size);
    std::vector<SizeBand> bands{
        {std::min(least_small, (small + 1) / 2), small, reuses_processes ? 120U : 12U, 20}};
    if (const std::uint64_t middling = std::min({largest / 10, most, most_middling});
        middling > small)
        bands.push_back({middling, middling, 4, 2});
    return bands;
}

/// Whether the answer is past 2^53, and what was returned is that number as a `double` has it.
bool is_lost_to_rounding(const Finding& failure) {
    constexpr double largest_exact = 0x1p53;
    constexpr double relative_error = 1e-12;
    const Value& expected = failure.test_case.expected;
    const std::optional<Value>& returned = failure.outcome.value;
    if (!returned || !expected.is(Value::Kind::integer)) return false;
    const double right = greatest_number(expected);
    return right >= largest_exact &&
           std::abs(greatest_number(*returned) - right) < relative_error * right;
}

class Surveyor {
public:
    Surveyor(CaseRunner& runner, const Problem& problem, const Finding& failure, Survey& survey)
        : runner_(runner), problem_(problem), failure_(failure), survey_(survey) {}

    /// Inputs that have broken other files may have run before the examples.
    void try_examples(const Cases& planned) {
        for (std::uint64_t at = 0; at < planned.count && goes_on(); ++at) {
            std::optional<Case> each = planned.at(at);
            if (!each || each->family == counterexample_family) continue;
            if (each->family != example_family) return;
            if (fails(*std::move(each)).value_or(false)) survey_.fails_example = true;
        }
    }

    void try_band(const SizeBand& band) {
        constexpr std::uint64_t fewest_for_share = 20;
        if (!goes_on() || survey_.is_common) return;
        OrdinarySample sample;
        for (Case& each : ordinary_inputs(problem_, band.least, band.most, band.count)) {
            const bool is_clear = sample.failed * band.common_one_in >= band.count;
            if (!goes_on() || (is_clear && sample.tried >= fewest_for_share)) break;
            const std::optional<bool> failed = fails(std::move(each));
            sample.tried += failed ? 1 : 0;
            sample.failed += failed.value_or(false) ? 1 : 0;
        }
        survey_.is_common = sample.failed > 0 && sample.failed * band.common_one_in >= sample.tried;
        if (survey_.is_common) survey_.sample = {};
        survey_.sample.tried += sample.tried;
        survey_.sample.failed += sample.failed;
    }

private:
    bool goes_on() const { return !has_waited_ && Clock::now() < deadline_; }

    /// Nothing if the input proves invalid, or the run shows neither a pass nor a failure.
    std::optional<bool> fails(Case input) {
        std::optional<Case> answered = std::move(input);
        problem_.oracle().answer({&answered, 1});
        if (!answered) return std::nullopt;
        has_waited_ = !answered->reference_fault.empty();
        if (has_waited_) return std::nullopt;
        Outcome outcome = runner_.observe({&*answered, 1}, never).front();
        // A probe has little time, so only a full run shows that a limit is passed.
        has_waited_ = is_limit(outcome.ending);
        // That wait is not worth it for a failure of another kind.
        if (has_waited_ && (runner_.program().sanitized || !is_limit(failure_.outcome.ending)))
            return std::nullopt;
        const bool is_known =
            outcome.ending == failure_.outcome.ending && is_as_large(*answered, failure_.test_case);
        if (has_waited_ && !is_known) outcome = runner_.decide(*answered);
        const bool failed = runner_.verdict(*answered, outcome) != Verdict::accepted;
        (failed ? survey_.failed : survey_.passed).push_back(*std::move(answered));
        return failed;
    }

    CaseRunner& runner_;
    const Problem& problem_;
    const Finding& failure_;
    Survey& survey_;
    bool has_waited_ = false;
    /// Only a slow file gets this far.
    Clock::time_point deadline_ = after(Seconds(5));
};

}  // namespace

Survey survey_ordinary_inputs(CaseRunner& runner, const Problem& problem, const Cases& planned,
                              const Finding& shrunk, const Finding& first) {
    Survey survey{.fails_example = first.test_case.family == example_family};
    if (survey.fails_example && is_limit(first.outcome.ending)) return survey;
    Surveyor surveyor(runner, problem, shrunk, survey);
    try {
        surveyor.try_examples(planned);
        for (const SizeBand& band : bands_for(problem, first.test_case, runner.reuses_processes()))
            surveyor.try_band(band);
    } catch (const std::runtime_error&) {
        return survey;  // The verdict does not rest on the further cases, so it stands.
    }
    return survey;
}

bool needs_limits(const Problem& problem, const Finding& failure, bool was_shrunk) {
    constexpr std::uint64_t least_limit = 20;
    constexpr std::uint64_t large_size = 10'000;
    constexpr double large_number = 30'000;  // about where a product of two leaves 32 bits
    // Shrinking an input that passes a limit stops early, so its numbers may be large by chance.
    const bool is_smallest = was_shrunk && !is_limit(failure.outcome.ending);
    if (!is_smallest && !is_limit(failure.outcome.ending)) return false;
    const std::uint64_t size = input_size(problem, failure.test_case);
    const std::uint64_t largest = largest_size_of(problem);
    if (largest >= least_limit && size >= largest - largest / 4) return true;
    if (size > largest_small_size && size > (largest == 0 ? large_size : largest / 10)) return true;
    return is_smallest && (greatest_input_number(failure.test_case) >= large_number ||
                           is_lost_to_rounding(failure));
}

}  // namespace ricochet
