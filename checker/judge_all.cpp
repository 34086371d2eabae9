#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <numeric>

#include "base/interrupt.h"
#include "base/threads.h"
#include "checker/problem_files.h"
#include "report/wording/progress.h"

namespace ricochet {
namespace {

/// Hands out the files of each problem in a row. Those of one problem all wait for its suite, so a
/// thread joins another's problem only when none is left to start.
class FileQueue {
public:
    FileQueue(std::span<const Submission> submissions, std::span<const std::size_t> order,
              int threads)
        : current_(threads, nullptr) {
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            if (turn == 0 ||
                submissions[order[turn]].problem != submissions[order[turn - 1]].problem)
                problems_.emplace_back();
            problems_.back().push_back(order[turn]);
        }
    }

    std::optional<std::size_t> next(int thread) {
        const std::scoped_lock lock(mutex_);
        const auto has_files = [](const Files* files) {
            return files != nullptr && !files->empty();
        };
        Files*& own = current_[thread];
        if (!has_files(own) && started_ < problems_.size()) own = &problems_[started_++];
        const auto other = std::ranges::find_if(current_, has_files);
        if (other == current_.end()) return std::nullopt;
        if (!has_files(own)) own = *other;
        const std::size_t file = own->front();
        own->pop_front();
        return file;
    }

private:
    using Files = std::list<std::size_t>;

    std::mutex mutex_;
    std::vector<Files> problems_;
    std::size_t started_ = 0;
    std::vector<Files*> current_;  ///< by thread
};

}  // namespace

std::vector<SubmissionResult> judge_all(std::span<const Submission> submissions, const Plan& plan,
                                        Builder& builder) {
    // A problem's files come together, so that its suite is made once and then let go.
    std::vector<std::size_t> order(submissions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t at) -> const std::string& {
        return submissions[at].problem->description().id;
    });
    const int at_once = static_cast<int>(std::clamp<std::size_t>(submissions.size(), 1, plan.jobs));
    std::vector<std::optional<SubmissionResult>> slots(submissions.size());
    FileQueue queue(submissions, order, at_once);
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> failed = false;

    Plan each = plan;
    each.jobs = plan.jobs / at_once;
    const auto say_with_bar = [&](std::string_view text) {
        const std::size_t done = finished;
        const double share = static_cast<double>(done) / static_cast<double>(submissions.size());
        plan.progress(fmt::format("{}  {}/{}  {}", progress_bar(share, std::nullopt), done,
                                  submissions.size(), text));
    };
    each.draws_bar = submissions.size() == 1;
    if (plan.progress && !each.draws_bar) each.progress = say_with_bar;
    std::map<const Problem*, ProblemFiles> problems;
    std::vector<std::size_t> index_in_problem(submissions.size());
    for (const std::size_t at : order) {
        const Problem& problem = *submissions[at].problem;
        ProblemFiles& files = problems.try_emplace(&problem, problem, each, builder).first->second;
        index_in_problem[at] = files.size();
        files.add(submissions[at], slots[at]);
    }
    run_together(at_once, failed, [&](int thread) {
        for (std::optional<std::size_t> file;
             !failed && interruption() == 0 && (file = queue.next(thread));) {
            const Problem* problem = submissions[*file].problem.get();
            try {
                const bool was_last = problems.at(problem).judge_file(index_in_problem[*file]);
                if (was_last && problems.size() > 1) problem->release();
            } catch (const Interrupted&) {
                return;
            }
            if (++finished < order.size() && each.progress) each.progress("");
        }
    });

    if (!plan.verdicts.empty()) trim_verdicts(plan.verdicts);
    std::vector<SubmissionResult> results;
    for (std::optional<SubmissionResult>& slot : slots) {
        if (slot) results.push_back(*std::move(slot));
    }
    return results;
}

}  // namespace ricochet
