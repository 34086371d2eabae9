#include "checker/verify/verify_package.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <map>
#include <utility>

#include "base/interrupt.h"
#include "base/text.h"
#include "checker/verify/declared_solution.h"
#include "problem/folder/hooks.h"
#include "report/wording/quantities.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

constexpr std::uint64_t largest_quick_input = 64 << 10;
/// A solution that is expected to pass spends only so long on the cases that may be left out.
constexpr Seconds passing_allowance{4};

const std::string& text_of(const Case& test_case) {
    return test_case.arguments.front().text();
}

/// Examples are often copied from a web page, with spaces at the ends of their lines.
std::string without_loose_space(std::string_view text) {
    const auto without_end = [](std::string_view part) {
        return part.substr(0, part.find_last_not_of(" \t\n") + 1);
    };
    std::string clean;
    for (text = without_end(text); !text.empty();)
        clean.append(without_end(take_until(text, '\n'))) += '\n';
    return clean;
}

class PackageVerifier {
public:
    PackageVerifier(const std::shared_ptr<const Problem>& problem,
                    const ProblemDefinition& definition, bool quick, Plan plan, Builder& builder)
        : problem_(problem),
          definition_(definition),
          is_quick_(quick),
          plan_(std::move(plan)),
          builder_(builder) {}

    Verification run() {
        found_.warnings = definition_.warnings;
        if (definition_.lacks_checker)
            found_.warnings.emplace_back(
                "it takes several answers but has no checker, so another output than the "
                "reference's gets no verdict");
        if (!definition_.reference)
            found_.warnings.emplace_back(
                "no accepted solution can run here, so only the stored cases judge");
        try {
            check_stored_cases();
            plan_.allowance.reset();
            if (is_quick_) {
                plan_.use(listed(small_cases()));
                plan_.sanitized_cases = 0;
            }
            survey(plan_.cases(*problem_));
            judge_solutions();
        } catch (const Error& error) {
            throw_if_interrupted();
            found_.faults.emplace_back(error.what());
            found_.has_faulty_code = true;
        }
        return std::move(found_);
    }

private:
    /// An input that a program makes may be of any size.
    bool is_left_out(const StoredCase& stored) const {
        const auto* file = std::get_if<fs::path>(&stored.input);
        return is_quick_ &&
               (file == nullptr || std::cmp_greater(stamp_of(*file).size, largest_quick_input));
    }

    void check_stored_cases() {
        const Hooks hooks(std::make_shared<const ProblemDefinition>(definition_),
                          [this]() -> Builder& { return builder_; });
        const auto is_valid = [&](const Arguments& input) {
            const Call call{&input};
            return static_cast<bool>(hooks.valid({&call, 1}).front());
        };
        std::vector<std::string> invalid;
        std::vector<std::string> loose;
        for (const StoredCase& stored : definition_.stored_cases) {
            if (definition_.validators.empty() || is_left_out(stored)) continue;
            const std::optional<Case> loaded = problem_->inputs().find(stored.name);
            if (!loaded || is_valid(loaded->arguments)) continue;
            (is_valid({without_loose_space(text_of(*loaded))}) ? loose : invalid)
                .push_back(stored.name);
        }
        if (!invalid.empty())
            found_.faults.push_back(fmt::format("a validator rejects the stored input {}",
                                                abridged(join(invalid, ", "), 300)));
        if (!loose.empty())
            found_.warnings.push_back(
                fmt::format("a validator rejects the spaces at the ends of lines in {}",
                            abridged(join(loose, ", "), 300)));
    }

    std::vector<Case> small_cases() const {
        constexpr std::uint64_t drawn_positions = 100;
        std::vector<std::optional<Case>> slots;
        for (const StoredCase& stored : definition_.stored_cases) {
            if (!is_left_out(stored)) slots.push_back(problem_->find(stored.name));
        }
        const Cases stream = problem_->inputs().stream({.seed = 1});
        // Without a generator of any kind, the stream is just the stored cases.
        const bool is_stored = stream.count <= definition_.stored_cases.size();
        for (std::uint64_t position = 0;
             !is_stored && position < std::min(drawn_positions, stream.count); ++position) {
            std::optional<Case> drawn = stream.at(position);
            if (drawn && text_of(*drawn).size() <= largest_quick_input)
                slots.push_back(std::move(drawn));
        }
        problem_->oracle().answer(slots);
        std::vector<Case> cases;
        for (std::optional<Case>& slot : slots) {
            if (slot) cases.push_back(*std::move(slot));
        }
        return cases;
    }

    void survey(const Cases& cases) {
        std::map<std::string_view, std::uint64_t> families;
        std::uint64_t total = 0;
        std::uint64_t largest = 0;
        std::uint64_t largest_made = 0;
        for (std::uint64_t position = 0; position < cases.count; ++position) {
            throw_if_interrupted();
            const std::optional<Case> each = cases.at(position);
            if (!each) continue;
            if (!each->reference_fault.empty()) throw HarnessError(each->reference_fault);
            ++total;
            ++families[each->family];
            std::uint64_t& bytes = is_of_our_making(*each) ? largest_made : largest;
            bytes = std::max<std::uint64_t>(bytes, text_of(*each).size());
        }
        std::vector<std::string> counts;
        counts.reserve(families.size());
        for (const auto& [family, count] : families)
            counts.push_back(fmt::format("{} {}", family, format_count(count)));
        found_.checked.push_back(
            fmt::format("{} ({})", counted(total, "case"), fmt::join(counts, ", ")));
        found_.checked.push_back(fmt::format("its largest input has {} B", format_count(largest)));
        if (largest_made > 0)
            found_.checked.push_back(
                fmt::format("the largest from its validator has {} B", format_count(largest_made)));
    }

    /// Those that must pass come first, as their times tell what is slow.
    void judge_solutions() {
        std::vector<DeclaredSolution> solutions = definition_.solutions;
        std::ranges::stable_partition(solutions, [](const DeclaredSolution& each) {
            return may_get(each, Verdict::accepted);
        });
        std::size_t judged = 0;
        for (const DeclaredSolution& solution : solutions) {
            if (!has_toolchain(solution.file)) continue;
            Plan plan = plan_;
            if (may_get(solution, Verdict::accepted)) plan.allowance = passing_allowance;
            // One that is allowed to be slow is not worth the time.
            if (may_get(solution, Verdict::time_limit) &&
                !may_get(solution, Verdict::undefined_behaviour))
                plan.sanitized_cases = 0;
            record(solution, judge_declared(solution, problem_, plan, builder_));
            throw_if_interrupted();
            ++judged;
        }
        found_.checked.push_back(counted(judged, "solution"));
        if (quickest_pass_)
            found_.checked.push_back("the quickest takes up to " + format_seconds(*quickest_pass_));
    }

    bool has_toolchain(const SourceFile& file) {
        try {
            builder_.toolchain(language_of(file.name)->locate);
            return true;
        } catch (const HarnessError& error) {
            found_.warnings.push_back(fmt::format("{} was skipped: {}", file.name, error.what()));
            return false;
        }
    }

    /// Why another result than the declared one is no fault of the package. Empty if it is one.
    std::string_view excuse_for(const DeclaredSolution& solution,
                                const SubmissionResult& result) const {
        // By default, Kattis's time limit is this many times what the accepted solutions take.
        constexpr double slow_factor = 5;
        constexpr double noticeable_seconds = 0.2;
        const bool must_fail = !may_get(solution, Verdict::accepted);
        if (!result.verdict()) return definition_.lacks_checker ? "there is no checker" : "";
        if (result.verdict() == Verdict::undefined_behaviour && !must_fail)
            return "its answers are right without the sanitizers";
        if (!must_fail) return "";
        if (const Coverage* coverage = result.coverage()) {
            if (is_quick_) return "the large inputs did not run";
            const bool is_slow =
                coverage->slowest_seconds >
                std::max(noticeable_seconds, slow_factor * quickest_pass_.value_or(0));
            return is_slow && solution.verdicts.front() == Verdict::time_limit
                       ? "it is slow, and would fail on a slower machine"
                       : "";
        }
        const Failure* failure = result.failure();
        const bool is_ours = failure != nullptr && failure->test_case &&
                             std::ranges::count(definition_.stored_cases, failure->test_case->id,
                                                &StoredCase::name) == 0;
        return is_ours ? "the package does not store that input" : "";
    }

    void record(const DeclaredSolution& solution, const SubmissionResult& result) {
        const Coverage* coverage = result.coverage();
        if (passed(result)) {
            if (coverage == nullptr) return;
            quickest_pass_ = std::min(quickest_pass_.value_or(coverage->slowest_seconds),
                                      coverage->slowest_seconds);
            for (const Message& note : result.notes)
                found_.warnings.push_back(fmt::format("{}: {}", result.path, note.english()));
            return;
        }
        std::string text = fmt::format("{} gets {}", result.path, verdict_phrase(result).text);
        if (coverage == nullptr) text += ": " + what_went_wrong(result);
        if (const Failure* failure = result.failure(); failure != nullptr && failure->test_case)
            text += fmt::format(" (case {})", failure->test_case->id);
        if (const std::string_view excuse = excuse_for(solution, result); !excuse.empty()) {
            found_.warnings.push_back(fmt::format("{}; but {}", text, excuse));
            return;
        }
        found_.faults.push_back(std::move(text));
        found_.has_faulty_code |= !result.verdict();
    }

    const std::shared_ptr<const Problem>& problem_;
    const ProblemDefinition& definition_;
    bool is_quick_;
    Plan plan_;
    Builder& builder_;
    std::optional<double> quickest_pass_;  ///< the seconds of its slowest case
    Verification found_;
};

}  // namespace

Verification verify_package(const std::shared_ptr<const Problem>& problem,
                            const ProblemDefinition& definition, bool quick, const Plan& plan,
                            Builder& builder) {
    return PackageVerifier(problem, definition, quick, plan, builder).run();
}

}  // namespace ricochet
