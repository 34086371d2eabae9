#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "cli/session.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

Case chosen_case(const Problem& problem, const std::vector<Case>& saved, const std::string& id) {
    const auto named = std::ranges::find(saved, id, &Case::id);
    if (named != saved.end()) return *named;
    if (std::optional<Case> found = problem.find(id)) return *std::move(found);
    throw InputError(
        fmt::format("no case has the id `{}`; a failure's replay command gives one", id));
}

}  // namespace

void plan_judging(Session& session, const Options& options) {
    std::vector<Case> saved;
    if (!options.cases.empty()) {
        saved = load_cases(options.cases, session.problem);
        session.report.settings["cases"] = options.cases;
    }
    if (options.case_id.empty()) {
        session.plan.cases = saved.empty() ? session.problem.suite() : listed(std::move(saved));
        return;
    }
    // A replay shows that very case, as the site would run it.
    Case replayed = chosen_case(session.problem, saved, options.case_id);
    replayed.cold = true;
    session.plan.cases = listed({replayed});
    session.plan.shrink_budget = Seconds(options.shrink_seconds.value_or(0));
    session.report.settings["case"] = options.case_id;
}

ExitCode run_judge(const Options& options) {
    if (options.watch) return run_watch(options);
    Session session(options, "judge");
    plan_judging(session, options);
    std::vector<Submission> share;
    std::ranges::copy_if(
        session.submissions, std::back_inserter(share), [&](const Submission& each) {
            return static_cast<int>(each.position % options.shard.count) + 1 == options.shard.index;
        });
    session.report.submissions = judge_all(share, session.problem, session.plan, session.builder);
    return session.finish();
}

}  // namespace ricochet
