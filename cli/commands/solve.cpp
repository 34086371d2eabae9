#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "cli/board_file.h"
#include "cli/console.h"
#include "cli/output.h"
#include "problem/ricochet/ricochet_problem.h"
#include "report/drawing/drawing.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

auto solver_named(const std::string& name) {
    if (name.empty()) return &solve;
    const auto variant = std::ranges::find(variants(), name, &Variant::name);
    if (variant != variants().end()) return variant->solve;
    throw InputError(fmt::format("no solver is called `{}`; `ricochet list` names them", name));
}

}  // namespace

ExitCode run_solve(const Options& options) {
    const auto solver = solver_named(options.solver);
    check_output(options, options.operands);
    const Board board = read_board_file(options.operands.empty() ? "-" : options.operands.front());
    std::string text = fmt::format("{}\n", solver(board));
    if (options.path) text += fmt::format("\n{}", draw_text(draw_board(board)));
    if (!options.output.empty()) {
        const bool picture = lower_extension(options.output) == ".svg";
        replace_file(options.output, picture ? draw_svg(draw_board(board)) : text);
    }
    print(text);
    return ExitCode::passed;
}

}  // namespace ricochet
