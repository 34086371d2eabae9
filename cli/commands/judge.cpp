#include <fmt/format.h>

#include <algorithm>

#include "cli/session.h"
#include "problem/catalog/catalog.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

constexpr Seconds allowance_for_one_problem{60};
/// In a repository, one slow file must not hold up hundreds.
constexpr Seconds allowance_among_problems{6};

std::optional<Seconds> default_allowance(const Session& session) {
    if (!session.has_one_problem()) return allowance_among_problems;
    // Ricochet Robot's suite was designed to be cheap for every solution that can pass it.
    if (session.only_problem("judge").description().id == ricochet_robot_number) return {};
    return allowance_for_one_problem;
}

}  // namespace

void plan_judging(Session& session, const Options& options) {
    if (options.seconds) {
        session.plan.allowance = Seconds(*options.seconds);
        session.report.settings["seconds"] = fmt::format("{:g}", *options.seconds);
    }
    if (options.cases.empty() && options.case_id.empty()) {
        if (!options.seconds) session.plan.allowance = default_allowance(session);
        return;
    }
    const Problem& problem = session.only_problem(options.cases.empty() ? "--case" : "--cases");
    std::vector<Case> saved;
    if (!options.cases.empty()) {
        saved = load_cases(options.cases, problem);
        session.report.settings["cases"] = options.cases;
    }
    if (options.case_id.empty()) {
        session.plan.use(listed(std::move(saved)));
        return;
    }
    // A replay shows that very case, as the site would run it.
    const auto named = std::ranges::find(saved, options.case_id, &Case::id);
    Case replayed = named != saved.end() ? *named : find_case(problem, options.case_id);
    replayed.cold = true;
    session.plan.use(listed({replayed}));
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
    session.judge_all(share);
    return session.finish();
}

}  // namespace ricochet
