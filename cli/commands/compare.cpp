#include "bench/compare.h"

#include <fmt/core.h>

#include "checker/ricochet_problem.h"
#include "cli/session.h"

namespace ricochet {

ExitCode run_compare(const Options& options) {
    Options completed = options;
    if (options.operands.empty() && options.commands.empty()) {
        for (const Problem::Builtin& builtin : ricochet_problem().builtins) {
            completed.operands.push_back(std::string(builtin_prefix) + builtin.name);
        }
    }
    Session session(completed, "compare");
    session.plan.cases = session.problem.suite();
    CompareOptions race{.max_slowdown = options.max_slowdown};
    if (options.seconds) race.budget = Seconds(*options.seconds);
    if (options.max_slowdown)
        session.report.settings["max slowdown"] = fmt::format("{:g}", *options.max_slowdown);
    compare(session.submissions, session.problem, session.plan, race, session.workshop,
            session.report);
    return session.finish();
}

}  // namespace ricochet
