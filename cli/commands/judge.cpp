#include <fmt/ranges.h>

#include <algorithm>

#include "base/messages/skips.h"
#include "cli/remembering.h"
#include "cli/replay.h"
#include "cli/session.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

/// The saved cases of each problem. The files of a problem that has none are skipped.
std::map<const Problem*, std::vector<Case>> load_saved(Session& session,
                                                       const std::string& folder) {
    const SavedCases saved(folder);
    const std::set<std::string> labels = saved.labels();
    // A case that names no problem could be taken for a case of any.
    if (labels.contains("")) session.only_problem("--cases, for a case that names no problem,");
    std::map<const Problem*, std::vector<Case>> cases;
    std::vector<Submission> kept;
    for (Submission& submission : session.submissions) {
        const Problem& problem = *submission.problem;
        const auto [entry, is_new] = cases.try_emplace(&problem);
        if (is_new) {
            entry->second = saved.load(problem);
            for (const Case& each : entry->second)
                session.depend_on(problem.convention().write(each.arguments));
        }
        if (entry->second.empty()) {
            session.report.skipped.push_back({submission.name, msg::skip_no_saved_case()});
            continue;
        }
        submission.position = kept.size();
        kept.push_back(std::move(submission));
    }
    if (kept.empty()) {
        throw InputError(fmt::format(
            "--cases {}: these are cases of other problems ({}), as their names say before the @",
            folder, fmt::join(labels, ", ")));
    }
    session.submissions = std::move(kept);
    return cases;
}

/// The files of one problem stay together where they can, as each is tried on the others' failures.
std::vector<Submission> share_of(const std::vector<Submission>& submissions, Shard shard) {
    std::map<const Problem*, std::uint64_t> problems;
    for (const Submission& each : submissions)
        problems.emplace(each.problem.get(), problems.size());
    const bool by_problem = std::ssize(problems) >= shard.count;
    std::vector<Submission> share;
    std::ranges::copy_if(submissions, std::back_inserter(share), [&](const Submission& each) {
        const std::uint64_t turn = by_problem ? problems.at(each.problem.get()) : each.position;
        return static_cast<int>(turn % shard.count) + 1 == shard.index;
    });
    return share;
}

}  // namespace

void plan_judging(Session& session, const Options& options) {
    Plan& plan = session.plan;
    if (options.seconds) {
        plan.allowance = Seconds(*options.seconds);
        session.report.settings["seconds"] = fmt::format("{:g}", *options.seconds);
    }
    if (options.cases.empty() && options.case_id.empty()) {
        plan.shares_failures = true;
        plan.reads_submissions = true;
        plan.remembered_inputs = cache_folder_named("ricochet-counterexamples");
        remember_verdicts(plan, options);
        return;
    }
    std::map<const Problem*, std::vector<Case>> saved;
    if (!options.cases.empty()) {
        saved = load_saved(session, options.cases);
        session.report.settings["cases"] = options.cases;
    }
    if (options.case_id.empty()) {
        plan.allowance = plan.allowance.value_or(Seconds::max());
        plan.cases = [saved = std::move(saved)](const Problem& problem) {
            return listed(saved.at(&problem));
        };
        return;
    }
    // A replay shows that very case, as the site would run it.
    const Problem& problem = session.only_problem("--case");
    const auto named = std::ranges::find(saved[&problem], options.case_id, &Case::id);
    Case replayed = named != saved[&problem].end() ? *named : find_case(problem, options.case_id);
    replayed.cold = true;
    plan.use(listed({replayed}));
    plan.shrink_budget = Seconds(options.shrink_seconds.value_or(0));
    session.report.settings["case"] = options.case_id;
}

ExitCode run_judge(const Options& options) {
    if (options.watch) return run_watch(options);
    Session session(options, "judge");
    plan_judging(session, options);
    session.judge_all(share_of(session.submissions, options.shard));
    return session.finish();
}

}  // namespace ricochet
