#include "checker/sweep.h"

#include <algorithm>
#include <future>
#include <limits>
#include <mutex>

#include "base/interrupt.h"
#include "base/threads.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

// A batch should be long enough to hide the trip to the worker, and short enough to stop soon.
constexpr Seconds batch_time = 25ms;
constexpr std::uint64_t largest_batch = 2048;
/// So many cases in a batch are quick ones, which take about as long to make as to run.
constexpr std::uint64_t least_made_ahead = 64;
constexpr std::uint64_t nowhere = std::numeric_limits<std::uint64_t>::max();

class Sweep {
public:
    Sweep(const Problem& problem, const Cases& cases, int jobs, Clock::time_point deadline,
          const Inspect& inspect)
        : problem_(problem), cases_(cases), jobs_(jobs), deadline_(deadline), inspect_(inspect) {}

    std::optional<Finding> run() {
        run_together(jobs_, failed_, [this](int job) { work(job); });
        return std::move(finding_);
    }

private:
    bool pointless(std::uint64_t position) const { return failed_ || position > found_at_; }

    /// Once there is a finding, the cases before it are finished however late it is.
    bool should_stop(std::uint64_t position) const {
        return pointless(position) ||
               (found_at_ == nowhere && position > 0 && Clock::now() > deadline_);
    }

    struct Claim {
        std::uint64_t begin = 0;
        std::uint64_t count = 0;
        std::future<std::vector<std::optional<Case>>> cases;
    };

    /// A large batch is made by another thread, while this one waits for the batch before it.
    Claim claim(std::uint64_t wanted) {
        const std::scoped_lock lock(mutex_);
        // Less towards the end, where a suite keeps its large cases, so that jobs end together.
        const std::uint64_t left = cases_.count - next_;
        const std::uint64_t count = std::min({wanted, left, left / (16 * jobs_) + 1});
        const std::uint64_t begin = std::exchange(next_, next_ + count);
        const auto make = [=, this] { return problem_.take(cases_, begin, begin + count); };
        return {begin, count,
                std::async(count < least_made_ahead ? std::launch::deferred : std::launch::async,
                           make)};
    }

    void work(int job) {
        std::uint64_t wanted = 1;
        for (Claim now = claim(wanted); now.count > 0 && !should_stop(now.begin);) {
            throw_if_interrupted();
            const Clock::time_point started = Clock::now();
            std::vector<std::optional<Case>> made = now.cases.get();
            std::optional<Claim> next;
            if (now.count >= least_made_ahead) next = claim(wanted);
            try {
                run_batch(job, std::move(made));
            } catch (const Abandoned&) {
                return;
            }
            const double growth = std::min(2.0, batch_time / (Clock::now() - started + 1ns));
            const auto fitting =
                static_cast<std::uint64_t>(growth * static_cast<double>(now.count));
            wanted = std::clamp<std::uint64_t>(fitting, 1, largest_batch);
            now = next ? *std::move(next) : claim(wanted);
        }
    }

    void run_batch(int job, std::vector<std::optional<Case>> taken) {
        std::vector<Case> batch;
        batch.reserve(taken.size());
        for (std::optional<Case>& made : taken) {
            if (!made) continue;
            if (!made->reference_fault.empty()) {
                const std::uint64_t position = made->position;
                record({position, *std::move(made)});
                break;
            }
            batch.push_back(*std::move(made));
        }
        for (std::size_t done = 0; done < batch.size() && !should_stop(batch[done].position);) {
            Inspected inspected = inspect_(job, std::span(batch).subspan(done),
                                           [&] { return pointless(batch[done].position); });
            done += inspected.count;
            if (!inspected.found) continue;
            const std::uint64_t position = batch[done - 1].position;
            record({position, std::move(batch[done - 1]), *std::move(inspected.found),
                    inspected.repeats});
            return;
        }
    }

    void record(Finding finding) {
        const std::scoped_lock lock(mutex_);
        if (finding.position > found_at_) return;
        found_at_ = finding.position;
        finding_ = std::move(finding);
    }

    const Problem& problem_;
    const Cases& cases_;
    int jobs_;
    Clock::time_point deadline_;
    const Inspect& inspect_;
    std::mutex mutex_;
    std::uint64_t next_ = 0;
    std::optional<Finding> finding_;
    std::atomic<std::uint64_t> found_at_ = nowhere;
    std::atomic<bool> failed_ = false;
};

}  // namespace

std::optional<Finding> sweep(const Problem& problem, const Cases& cases, int jobs,
                             Clock::time_point deadline, const Inspect& inspect) {
    return Sweep(problem, cases, jobs, deadline, inspect).run();
}

}  // namespace ricochet
