#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/interrupt.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "generator/boards/enumeration.h"
#include "problem/ricochet/ricochet_problem.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

constexpr std::uint64_t most_unasked_boards = 5'000'000;  // all of 4x4 are within this

Cases chosen_cases(const Problem& problem, const Options& options) {
    if (options.suite) return problem.suite();
    Cases cases =
        problem.generate({options.family, options.size, options.seed.value_or(default_seed)});
    if (options.count || options.family != exhaustive_family) {
        cases.count = std::min(cases.count, options.count.value_or(1));
    } else if (cases.count > most_unasked_boards) {
        throw InputError(fmt::format("there are too many {} boards to write them all; add --count",
                                     options.size));
    }
    return cases;
}

}  // namespace

ExitCode run_gen(const Options& options) {
    const Problem& problem = ricochet_problem();
    const Cases cases = chosen_cases(problem, options);
    if (!options.out.empty()) {
        if (fs::exists(options.out) && !fs::is_directory(options.out)) {
            throw InputError(fmt::format("--out {}: this is not a folder", options.out));
        }
        catch_interrupts();  // between cases, so that none is left without its other half
    }
    std::string pending;
    for (std::uint64_t position = 0; position < cases.count && interruption() == 0; ++position) {
        const std::optional<Case> made = cases.at(position);
        if (!made) continue;
        const std::string input = problem.write(made->arguments);
        if (options.out.empty()) {
            pending += input;
        } else {
            save_case(options.out, made->id, input, made->expected.integer());
        }
        if (pending.size() > 1 << 16) print(std::exchange(pending, {}));
    }
    print(pending);
    return ExitCode::passed;
}

}  // namespace ricochet
